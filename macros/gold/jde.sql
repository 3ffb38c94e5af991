{# Internal: decisions that several of JD Edwards' int_ models share. #}

{#
    Internal. The columns net_amount, currency and company_amount. A domestic document has 0 in its foreign
    columns. Without a foreign amount the domestic one stands, in its own currency.
#}
{% macro jde_money(alias, domestic, foreign, currency) -%}
    {% set is_foreign = foreign ~ ' <> 0 and ' ~ currency ~ ' <> coalesce(' ~ alias ~ ".domestic_currency, '')" -%}
    case when {{ is_foreign }} then {{ foreign }} else {{ domestic }} end as net_amount,
    case
        when {{ is_foreign }} or ({{ foreign }} = 0 and {{ domestic }} = 0 and {{ currency }} is not null) then {{ currency }}
        else coalesce({{ alias }}.domestic_currency, case when {{ foreign }} = 0 then {{ currency }} end)
    end as currency,
    {{ domestic }} as company_amount
{%- endmacro %}


{# Internal. The order's type says so, or its party is the address of another company. #}
{% macro jde_is_intercompany(order_type, party) -%}
    {% set alias = party.split('.')[0] -%}
    ({{ erp_medallion.is_listed('jde', 'intercompany_order_types', alias, order_type) }} or exists (
        select 1 from {{ ref('erp_medallion', 'stg_jde__f0010') }} as companies
        where {{ erp_medallion.same_tenant(alias, 'companies') }} and {{ party }} = companies.ccan8
            and companies.ccco <> '00000' and companies.ccco <> {{ alias }}.owning_company
    ))
{%- endmacro %}


{# Internal. The category that the setting `movement_categories` gives a document type, or NULL. #}
{% macro jde_given_category(code) -%}
    {% set categories = [
        'opening', 'receipt', 'shipment', 'production_issue', 'production_receipt', 'consumption', 'transfer', 'adjustment', 'other',
    ] -%}
    case
        when {{ code }} is null then cast(null as string)
        {%- for system, given in erp_medallion.setting_by_system('jde', 'movement_categories').items() if given is mapping %}
        {%- for type, category in given.items() %}
        {%- do erp_medallion.expect_one_of(category, categories, 'erp_systems.' ~ system ~ '.movement_categories.' ~ type) %}
        when {{ code.split('.')[0] }}.source_system = '{{ system }}' and {{ code }} = {{ erp_medallion.literal(type | upper) }}
            then '{{ category }}'
        {%- endfor %}
        {%- endfor %}
    end
{%- endmacro %}
