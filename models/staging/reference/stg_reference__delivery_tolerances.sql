{{ config(enabled=in_use()) }}

with own as ({{ bronze('reference', 'delivery_tolerances') }})

select
    own.source_system,
    lower({{ clean_text('own.member_type') }}) as member_type,
    lower({{ clean_text('own.system') }}) as system,
    {{ clean_text('own.tenant') }} as tenant,
    {{ clean_text('own.number') }} as number,
    {{ convert_integer('own.days_early') }} as days_early,
    {{ convert_integer('own.days_late') }} as days_late,
    {{ convert_decimal('own.percent_under') }} as percent_under,
    {{ convert_decimal('own.percent_over') }} as percent_over,
    {{ lineage('own') }}
from own
