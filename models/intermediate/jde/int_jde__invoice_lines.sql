{{ config(enabled=in_use('jde')) }}

with sales_lines as (select * from {{ ref('erp_medallion', 'int_jde__sales_lines') }})

select
    line.source_system,
    line.tenant,
    line.company_id,
    line.site_id,
    line.item_id,
    line.customer_id,

    line.sddoc as invoice_number,
    line.line_number,
    line.sddct as invoice_type,
    line.order_line_id,
    line.order_number,
    line.order_line_number,

    coalesce(line.sdivd, line.sddgl) as invoice_date,
    case when line.is_component then 0 else line.sdsoqs_base end as quantity,
    line.quantity_unit,
    line.sdsoqs as entered_quantity,
    line.entered_unit,

    line.net_amount,
    line.currency,
    line.company_amount,

    line.is_return,
    line.is_intercompany,
    false as is_cancelled,
    {{ trace('line') }}
from sales_lines as line
where
    -- leaves out: lines that are not invoiced
    line.sddoc is not null
    -- An invoice can print cancelled and backordered lines too, and bills nothing for them.
    -- leaves out: cancelled lines
    and not line.is_cancelled
    -- leaves out: backordered lines
    and not coalesce(line.sdsoqs = 0 and line.sduorg <> 0, false)
