{{ config(enabled=in_use('ebs')) }}

{% for lines, headers, key, tenant in [
    ('oe_order_lines_all', 'oe_order_headers_all', 'header_id', 'operating_unit_id'),
    ('ra_customer_trx_lines_all', 'ra_customer_trx_all', 'customer_trx_id', 'operating_unit_id'),
    ('po_lines_all', 'po_headers_all', 'po_header_id', none),
    ('po_line_locations_all', 'po_lines_all', 'po_line_id', 'operating_unit_id'),
] %}
    {{ lines_without_header('stg_ebs__' ~ lines, 'stg_ebs__' ~ headers, [key], tenant) }}
    union all
{% endfor %}

-- Only its parent tells whether a correction changes what was received.
select
    rt.source_system,
    {{ tenant_of('rt.operating_unit_id') }} as tenant,
    'rcv_transactions' as header_table,
    true as is_left_out,
    {{ trace('rt') }}
from {{ ref('erp_medallion', 'stg_ebs__rcv_transactions') }} as rt
where {{ oracle_receipt_sign('rt.transaction_type', 'rt.parent_transaction_type') }} is null

union all

select
    rt.source_system,
    {{ tenant_of('rt.operating_unit_id') }} as tenant,
    'po_line_locations_all' as header_table,
    false as is_left_out,
    {{ trace('rt') }}
from {{ ref('erp_medallion', 'stg_ebs__rcv_transactions') }} as rt
left join {{ ref('erp_medallion', 'stg_ebs__po_line_locations_all') }} as locations
    on {{ same_tenant('rt', 'locations') }} and rt.po_line_location_id = locations.line_location_id
where rt.po_line_location_id is not null and locations.line_location_id is null

union all

select
    details.source_system,
    {{ tenant_of('details.operating_unit_id') }} as tenant,
    'oe_order_lines_all' as header_table,
    false as is_left_out,
    {{ trace('details') }}
from {{ ref('erp_medallion', 'stg_ebs__wsh_delivery_details') }} as details
left join {{ ref('erp_medallion', 'stg_ebs__oe_order_lines_all') }} as order_lines
    on {{ same_tenant('details', 'order_lines') }} and details.source_line_id = order_lines.line_id
where details.source_code = 'OE' and order_lines.line_id is null
