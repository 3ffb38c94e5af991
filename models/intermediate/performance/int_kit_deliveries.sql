{{ config(enabled=in_use()) }}

{% set kit = 'source_system, id_scope, kit_id' %}

with

parts as (
    select
        {{ kit }},
        member_type,
        ordered_line_id,
        {{ whole_sum('ordered_quantity') }} as ordered_quantity,
        sum(fulfilled_quantity) = 0 and not {{ all_true('is_cancelled') }} as is_awaited
    from {{ ref('erp_medallion', 'int_ordered_lines') }}
    where kit_id is not null
    group by {{ kit }}, member_type, ordered_line_id
),

delivered as (
    select
        parts.kit_id,
        deliveries.*
    from {{ ref('erp_medallion', 'int_line_deliveries') }} as deliveries
    inner join parts
        on
            {{ same_tenant('deliveries', 'parts', 'id_scope') }}
            and deliveries.member_type = parts.member_type
            and deliveries.ordered_line_id = parts.ordered_line_id
),

days as (
    select
        {{ kit }},
        delivery_date,
        {{ any_true('is_unknown') }} as is_unknown
    from delivered
    group by {{ kit }}, delivery_date
),

so_far as (
    select
        days.source_system,
        days.id_scope,
        days.kit_id,
        days.delivery_date,
        days.is_unknown,
        parts.ordered_quantity,
        sum(
            case
                when delivered.delivery_date <= days.delivery_date or days.delivery_date is null
                    then coalesce(delivered.quantity, 0)
                else 0
            end
        ) as quantity
    from days
    inner join parts on {{ same_tenant('days', 'parts', 'id_scope') }} and days.kit_id = parts.kit_id
    left join delivered
        on {{ same_tenant('parts', 'delivered', 'id_scope') }} and parts.ordered_line_id = delivered.ordered_line_id
    -- The kit's own line, a text or an option that is fulfilled without shipping holds nothing up.
    where
        coalesce(parts.ordered_quantity, 1) > 0
        and (delivered.kit_id is not null or (parts.is_awaited and parts.ordered_line_id <> parts.kit_id))
    group by
        days.source_system, days.id_scope, days.kit_id, days.delivery_date, days.is_unknown, parts.ordered_line_id,
        parts.ordered_quantity
),

-- As much of a kit has left as of its scarcest part.
complete as (
    select
        so_far.source_system,
        so_far.id_scope,
        so_far.kit_id,
        so_far.delivery_date,
        min({{ apply_factor('so_far.quantity', 'kits.ordered_quantity', 'so_far.ordered_quantity') }}) as quantity,
        {{ any_true('so_far.is_unknown or so_far.ordered_quantity is null') }} as is_unknown
    from so_far
    inner join parts as kits on {{ same_tenant('so_far', 'kits', 'id_scope') }} and so_far.kit_id = kits.ordered_line_id
    group by so_far.source_system, so_far.id_scope, so_far.kit_id, so_far.delivery_date
)

select
    'customer' as member_type,
    source_system,
    id_scope,
    kit_id as ordered_line_id,
    delivery_date,
    quantity - coalesce(lag(quantity) over (partition by {{ kit }} order by delivery_date nulls last), 0) as quantity,
    is_unknown
from complete
