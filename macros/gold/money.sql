{% macro reporting_currency() %}
    {{ return(var('erp_reporting_currency', 'USD')) }}
{% endmacro %}


{% macro join_rates(alias, date) -%}
    left join {{ ref('erp_medallion', 'int_document_rates') }} as rates
        on {{ erp_medallion.same_tenant(alias, 'rates', 'id_scope') }}
        and {{ alias }}.company_id is not distinct from rates.company_id
        and {{ alias }}.currency is not distinct from rates.currency
        and {{ alias }}.{{ date }} is not distinct from rates.rate_date
{%- endmacro %}


{#
    A fact's amount in three currencies, after join_rates(). What the ERP booked for the company beats
    a table rate. The reporting amount goes through the company's currency where no direct rate exists.
#}
{% macro amounts(alias) -%}
    {% set net = alias ~ '.net_amount' -%}
    {% set reporting = erp_medallion.literal(erp_medallion.reporting_currency()) -%}
    {% set company_amount -%}
        case
            when {{ alias }}.currency = rates.company_currency then {{ net }}
            when rates.company_currency is not null
                then coalesce({{ alias }}.company_amount, {{ erp_medallion.multiply(net, 'rates.document_to_company') }})
        end
    {%- endset -%}

    {{ net }},
    {{ alias }}.currency,
    {{ company_amount }} as company_amount,
    rates.company_currency,
    case
        when {{ alias }}.currency = {{ reporting }} then {{ net }}
        when rates.company_currency = {{ reporting }} then {{ company_amount }}
        else coalesce(
            {{ erp_medallion.multiply(net, 'rates.document_to_reporting') }},
            {{ erp_medallion.multiply(company_amount, 'rates.company_to_reporting') }}
        )
    end as reporting_amount,
    {{ reporting }} as reporting_currency
{%- endmacro %}
