{{ config(enabled=in_use('netsuite')) }}

with line as (
    select
        *,
        case when quantity < 0 then -direction else direction end as amount_sign,
        -- Goods go back at cost. What the supplier owes for them is on the return authorization.
        direction < 0 and order_amount is not null as is_priced_by_order
    from {{ ref('erp_medallion', 'int_netsuite__deliveries') }}
    -- leaves out: other types of transaction
    where flow = 'receipt'
)

select
    line.source_system,
    line.tenant,
    line.company_id,
    line.site_id,
    line.item_id,
    line.partner as supplier_id,

    line.document_number as receipt_number,
    line.id as line_number,
    line.order_line_id,
    line.order_number,
    line.previousline as order_line_number,

    line.trandate as receipt_date,
    line.direction * abs(line.quantity) as quantity,
    line.quantity_unit,
    line.direction * abs(line.entered_quantity) as entered_quantity,
    line.entered_unit,

    case
        when line.is_priced_by_order
            then {{ divide('-abs(line.quantity) * line.order_amount', 'line.order_quantity', 'amount') }}
        else line.amount_sign * line.foreignamount
    end as net_amount,
    case when line.is_priced_by_order then line.order_currency else line.currency end as currency,
    case
        when not line.is_priced_by_order
            then line.amount_sign * coalesce(
                line.booked_amount, {{ multiply('line.foreignamount', 'nullif(line.exchangerate, 0)') }}
            )
    end as company_amount,

    line.direction < 0 as is_return,
    line.is_intercompany,
    false as is_transfer,
    -- A mistaken receipt is edited or deleted, never reversed.
    false as is_reversal,
    {{ trace('line') }}
from line
