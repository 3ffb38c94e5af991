{{ config(enabled=in_use('fusion')) }}

with

items as (select * from {{ ref('erp_medallion', 'base_fusion__item_masters') }}),

texts as (
    select translations.* from {{ ref('erp_medallion', 'stg_fusion__egp_system_items_tl') }} as translations
    where translations.language = upper({{ system_setting('fusion', 'language', 'translations') }})
)

select
    items.source_system,
    {{ tenant_of() }} as tenant,
    items.inventory_item_id as item_id,
    items.item_number,
    texts.description as item_name,
    coalesce(items.item_type_text, items.item_type) as item_type,
    {{ null_as('text') }} as item_group,
    items.primary_uom_code as base_unit,
    not {{ is_listed('fusion', 'inactive_item_statuses', 'items', 'items.inventory_item_status_code') }} as is_active,
    {{ trace('items') }}
from items
left join texts
    on
        {{ same_tenant('items', 'texts') }}
        and items.inventory_item_id = texts.inventory_item_id
        and items.organization_id = texts.organization_id
-- Templates, and items that wait for their first release, cannot be traded.
where not coalesce(items.template_item_flag, false) and coalesce(items.acd_type, 'PROD') = 'PROD'
