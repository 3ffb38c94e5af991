{{ config(enabled=in_use()) }}

with own as ({{ bronze('reference', 'fiscal_periods') }})

select
    own.source_system,
    {{ clean_text('own.calendar') }} as calendar,
    {{ convert_integer('own.fiscal_year') }} as fiscal_year,
    {{ convert_integer('own.fiscal_period') }} as fiscal_period,
    {{ convert_date('own.first_day') }} as first_day,
    {{ convert_date('own.last_day') }} as last_day,
    {{ lineage('own') }}
from own
