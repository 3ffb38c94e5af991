{# Internal: decisions that several of Dynamics 365's int_ models share. #}

{# Internal. A line number as screens show it: 1.5 and 10, not 1.5000000000. #}
{% macro d365_line_number(column) -%}
    {{ erp_medallion.without_match('cast(' ~ column ~ ' as string)', '[.]?0+$') }}
{%- endmacro %}


{# Internal. The unit of a line's `_base` quantities. #}
{% macro d365_quantity_unit(alias, unit) -%}
    case when {{ alias }}.itemid is null then {{ alias }}.{{ unit }} else {{ alias }}.base_unit end
{%- endmacro %}


{# Internal. Joins, as `fulfilled`, what the shipments or receipts of each order line add up to: NULL if one is unknown. #}
{% macro d365_join_fulfilled(alias, entity) -%}
    left join (
        select
            source_system,
            tenant as dataareaid,
            order_line_id,
            {{ erp_medallion.whole_sum('quantity') }} as quantity
        from {{ ref('erp_medallion', 'int_d365__' ~ entity) }}
        group by source_system, tenant, order_line_id
    ) as fulfilled
        on {{ erp_medallion.d365_same_company(alias, 'fulfilled') }} and {{ alias }}.inventtransid = fulfilled.order_line_id
{%- endmacro %}


{#
    Internal. After d365_join_fulfilled(). Where a line has no shipment or receipt but its status says that goods
    have moved, the quantity is unknown. So it is without the slips, unless the remainder shows that nothing has.
#}
{% macro d365_fulfilled_quantity(status, quantity, remainder, slips) -%}
    case
        when fulfilled.order_line_id is not null then fulfilled.quantity
        when {{ status }} in (2, 3) and {{ quantity }} <> 0 then null
        when {{ erp_medallion.is_supplied('d365', slips, status.split('.')[0]) }} then 0
        when {{ status }} = 4 or {{ quantity }} in (0, {{ remainder }}) then 0
    end
{%- endmacro %}


{# Internal. Joins what d365_net_amount() reads: each order line's invoiced value, without and with the tax in its price. #}
{% macro d365_join_invoiced(alias, invoice_lines) -%}
    left join (
        select
            source_system,
            dataareaid,
            inventtransid,
            sum(abs(lineamount)) as net,
            sum(abs(lineamount + lineamounttax)) as gross
        from {{ ref('erp_medallion', 'stg_d365__' ~ invoice_lines) }}
        where lineamounttax is not null
        group by source_system, dataareaid, inventtransid
    ) as invoiced
        on {{ erp_medallion.d365_same_company(alias, 'invoiced') }} and {{ alias }}.inventtransid = invoiced.inventtransid
{%- endmacro %}


{# Internal. An order line's value without tax. Where prices include tax, only an invoice tells how much. #}
{% macro d365_net_amount(alias, header) -%}
    {% set amount = 'coalesce(' ~ alias ~ '.lineamount, ' ~ alias ~ '.lineamount_from_price)' -%}
    case
        when {{ header }}.incltax and {{ amount }} <> 0 then {{ erp_medallion.apply_factor(amount, 'invoiced.net', 'invoiced.gross') }}
        else {{ amount }}
    end
{%- endmacro %}


{# Internal. Joins, as `addresses`, the main address of the party whose RecId is `party`. #}
{% macro d365_join_party_address(alias, party) -%}
    {{ erp_medallion.join_code_text(
        'locations', ref('erp_medallion', 'stg_d365__dirpartytable'), 'primaryaddresslocation',
        {'source_system': alias ~ '.source_system', 'recid': alias ~ '.' ~ party}
    ) }}
    left join {{ ref('erp_medallion', 'base_d365__addresses') }} as addresses
        on {{ erp_medallion.same_tenant(alias, 'addresses') }} and locations.code_text = addresses.location
{%- endmacro %}


{# Internal. Sold, deducted, purchased or received. InventTrans also holds what is only ordered, reserved or picked. #}
{% macro d365_has_moved(alias) -%}
    ({{ alias }}.statusissue in (1, 2) or {{ alias }}.statusreceipt in (1, 2))
{%- endmacro %}


{# Internal. A row of InventSum's stock. PhysicalInvent also counts what is registered or picked, and so has not moved yet. #}
{% macro d365_on_hand(alias) -%}
    {{ alias }}.postedqty + {{ alias }}.received - {{ alias }}.deducted
{%- endmacro %}


{# Internal. Joins, as `placed`, a row if the transfers of int_d365__transit_stock stand in for a row of InventSum. #}
{% macro d365_join_placed(alias) -%}
    left join (
        select distinct source_system, tenant as dataareaid, storage_location, item_id
        from {{ ref('erp_medallion', 'int_d365__transit_stock') }}
    ) as placed
        on {{ erp_medallion.d365_same_company(alias, 'placed') }}
        and {{ alias }}.inventlocationid = placed.storage_location and {{ alias }}.itemid = placed.item_id
{%- endmacro %}


{# Internal. Joins, as `headers`, the row of int_d365__invoices that an invoice line belongs to. #}
{% macro d365_join_invoice(alias) -%}
    left join {{ ref('erp_medallion', 'int_d365__invoices') }} as headers
        on {{ erp_medallion.d365_same_company(alias, 'headers') }}
        and {{ alias }}.invoiceid = headers.invoiceid and {{ alias }}.invoicedate = headers.invoicedate
        and {{ alias }}.salesid = headers.salesid and {{ alias }}.numbersequencegroup = headers.numbersequencegroup
{%- endmacro %}


{# Internal. After d365_join_invoice(). A line's amount, less its share of the discount on the whole invoice. #}
{% macro d365_after_total_discount(amount) -%}
    case
        when coalesce(headers.enddisc, 0) = 0 then {{ amount }}
        else {{ erp_medallion.divide(
            erp_medallion.multiply(amount, 'headers.salesbalance - headers.enddisc'), 'headers.salesbalance', 'amount'
        ) }}
    end
{%- endmacro %}


{# Internal. Joins, as `consigned`, the dimensions of a stock row if a supplier owns it. #}
{% macro d365_join_consigned(alias) -%}
    left join {{ ref('erp_medallion', 'stg_d365__inventdim') }} as consigned
        on {{ erp_medallion.d365_same_company(alias, 'consigned') }} and {{ alias }}.inventdimid = consigned.inventdimid
        and consigned.inventownerid_ru <> consigned.dataareaid
        and not {{ erp_medallion.is_listed('d365', 'own_stock_owners', 'consigned', 'consigned.inventownerid_ru') }}
{%- endmacro %}


{# Internal. Joins, as `model_group`, the model group of a stock row's item. #}
{% macro d365_join_model_group(alias) -%}
    left join {{ ref('erp_medallion', 'stg_d365__inventmodelgroupitem') }} as item_model
        on {{ erp_medallion.same_tenant(alias, 'item_model', 'dataareaid', 'itemdataareaid') }}
        and {{ alias }}.itemid = item_model.itemid
    left join {{ ref('erp_medallion', 'stg_d365__inventmodelgroup') }} as model_group
        on {{ erp_medallion.same_tenant('item_model', 'model_group') }}
        and coalesce(item_model.modelgroupdataareaid, item_model.itemdataareaid) = model_group.dataareaid
        and item_model.modelgroupid = model_group.modelgroupid
{%- endmacro %}


{#
    Internal. After d365_join_model_group(). Stock transactions have a cost even where the ledger does not carry it,
    because the item was expensed when it was bought.
#}
{% macro d365_if_expensed(then, otherwise) -%}
    case when not model_group.postonhandfinancial then {{ then }} else {{ otherwise }} end
{%- endmacro %}
