{{ config(enabled=in_use()) }}

with faults as (
    select
        source_system,
        'conversion_fault' as kind,
        table_name,
        column_name,
        raw_value as example,
        1 as row_count
    from {{ ref('erp_medallion', 'conversion_faults') }}

    union all

    select
        source_system,
        kind,
        table_name,
        column_name,
        concat_ws(' in ', record_key, source_file) as example,
        row_count
    from {{ ref('erp_medallion', 'int_faults') }}
    where kind = 'required_value'

    union all

    select
        source_system,
        'rejected_row' as kind,
        table_name,
        {{ null_as('text') }} as column_name,
        reason as example,
        1 as row_count
    from {{ ref('erp_medallion', 'rejected_rows') }}

    union all

    select
        source_system,
        kind,
        table_name,
        column_name,
        missing_value as example,
        row_count
    from {{ ref('erp_medallion', 'gaps') }}
)

select
    source_system,
    kind,
    table_name,
    column_name,
    cast(sum(row_count) as bigint) as row_count,
    min(example) as example,
    case kind
        when 'conversion_fault'
            then
                'See audit.conversion_faults. Check the settings values, date_order and decimal_mark, '
                || 'and that the header and the table of decimals are supplied.'
        when 'required_value' then 'See audit.required_values, and deliver those rows again with the value.'
        when 'rejected_row' then 'See audit.rejected_rows.'
        else 'See audit.gaps.'
    end as advice
from faults
group by source_system, kind, table_name, column_name
