{# The body of a member's snapshot. It hands out the keys, in a column that it does not check. #}
{% macro member_history(member) %}
    {% set entity = erp_medallion.members()[member] %}
    {% set tracked = ['tenant'] + erp_medallion.shape(entity) | list %}
    {% set columns = (['source_system', 'id_scope'] + tracked + ['source_table', 'source_record_key']) | join(', ') %}
    {% set has_history = execute and load_relation(this) is not none %}

    {{ config(
        enabled=erp_medallion.in_use(),
        strategy='check', unique_key='member_id', check_cols=tracked, hard_deletes='invalidate'
    ) }}

    with

    delivered as (select {{ columns }} from {{ ref('erp_medallion', 'int_' ~ entity) }} as conformed),

    members as (
        select * from delivered
        {%- if has_history %}

        union all

        {# A system with no members is switched off, or the run is --empty. That is no delete. #}
        select {{ columns }} from {{ this }}
        where dbt_valid_to is null and source_system not in (select source_system from delivered)
        {%- endif %}
    )

    select
        cast(
            {% if has_history %}(select coalesce(max({{ member }}_key), 0) from {{ this }}) + {% endif -%}
            row_number() over (order by source_system, id_scope, {{ member }}_id) as bigint
        ) as {{ member }}_key,
        {{ erp_medallion.join_key(['source_system', 'id_scope', member ~ '_id']) }} as member_id,
        1 as format_version,
        {{ columns }}
    from members
{% endmacro %}


{#
    A member's versions and the unknown member. Versions touch, from the beginning of time to its
    end, so that every fact finds exactly one, also after the source has deleted the member.
#}
{% macro dimension(member) %}
    {% set entity = erp_medallion.members()[member] %}
    {% set shape = erp_medallion.shape(entity) %}

    with versions as (
        select
            *,
            row_number() over (partition by member_id order by dbt_valid_from, {{ member }}_key) as version_number,
            lead(dbt_valid_from) over (partition by member_id order by dbt_valid_from, {{ member }}_key) as replaced_at
        from {{ ref('erp_medallion', member ~ '_history') }} as history
        where {{ erp_medallion.is_included('history') }}
    )

    select
        versions.{{ member }}_key,
        max(versions.{{ member }}_key) over (partition by versions.member_id) as current_{{ member }}_key,
        versions.source_system,
        versions.tenant,
        versions.id_scope,
        {%- for name in shape %}
        versions.{{ name }},
        {%- endfor %}
        case when versions.version_number = 1 then {{ erp_medallion.beginning_of_time() }} else versions.dbt_valid_from end as valid_from,
        coalesce(versions.replaced_at, {{ erp_medallion.end_of_time() }}) as valid_to,
        versions.dbt_valid_to is null as is_current,
        versions.dbt_valid_to is not null and versions.replaced_at is null as is_deleted,
        versions.source_table,
        versions.source_record_key,
        delivered.custom_fields
    from versions
    left join {{ ref('erp_medallion', 'int_' ~ entity) }} as delivered
        on {{ erp_medallion.same_tenant('versions', 'delivered', 'id_scope') }}
        and versions.{{ member }}_id = delivered.{{ member }}_id

    union all

    select
        -1, -1, null, null, null,
        {%- for name in shape %}
        {{ "'Unknown'" if name == member ~ '_name' else 'null' }},
        {%- endfor %}
        {{ erp_medallion.beginning_of_time() }}, {{ erp_medallion.end_of_time() }}, true, false, null, null, null
{% endmacro %}


{% macro beginning_of_time() -%}
    timestamp '0001-01-01 00:00:00'
{%- endmacro %}


{% macro end_of_time() -%}
    timestamp '9999-12-31 00:00:00'
{%- endmacro %}
