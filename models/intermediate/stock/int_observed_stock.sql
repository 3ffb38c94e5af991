{{ config(enabled=in_use(), materialized='view') }}

select stock.*
from {{ ref('erp_medallion', 'int_current_stock') }} as stock
inner join {{ ref('erp_medallion', 'int_stock_spans') }} as spans on stock.source_system = spans.source_system
where spans.method = 'observed'
