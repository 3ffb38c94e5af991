{{ config(enabled=in_use('fusion')) }}

with transactions as (select * from {{ ref('erp_medallion', 'stg_fusion__rcv_transactions') }})

-- Only its header says whether an order line belongs to the live revision.
{{ lines_without_header(
    'stg_fusion__doo_fulfill_lines_all', 'stg_fusion__doo_headers_all', ['header_id'], is_left_out=true
) }}

{% for lines, headers, key in [
    ('ra_customer_trx_lines_all', 'ra_customer_trx_all', 'customer_trx_id'),
    ('po_lines_all', 'po_headers_all', 'po_header_id'),
    ('po_line_locations_all', 'po_lines_all', 'po_line_id'),
] %}
    union all
    {{ lines_without_header('stg_fusion__' ~ lines, 'stg_fusion__' ~ headers, [key]) }}
{% endfor %}

union all

{{ lines_without_header(
    'stg_fusion__rcv_transactions', 'stg_fusion__po_line_locations_all',
    {'po_line_location_id': 'line_location_id'}, only_with='po_line_location_id'
) }}

union all

-- Only its parent says what a correction corrects.
select
    transactions.source_system,
    {{ tenant_of() }} as tenant,
    'rcv_transactions' as header_table,
    true as is_left_out,
    {{ trace('transactions') }}
from transactions
left join transactions as parents
    on {{ same_tenant('transactions', 'parents') }} and transactions.parent_transaction_id = parents.transaction_id
where transactions.transaction_type = 'CORRECT' and parents.transaction_id is null
