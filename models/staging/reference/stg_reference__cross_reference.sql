{{ config(enabled=in_use()) }}

with own as ({{ bronze('reference', 'cross_reference') }})

select
    own.source_system,
    lower({{ clean_text('own.member_type') }}) as member_type,
    lower({{ clean_text('own.system') }}) as system,
    {{ clean_text('own.tenant') }} as tenant,
    {{ clean_text('own.number') }} as number,
    {{ clean_text('own.group_wide_number') }} as group_wide_number,
    {{ clean_text('own.group_wide_unit') }} as group_wide_unit,
    {{ convert_decimal('own.group_wide_factor', 'price') }} as group_wide_factor,
    {{ lineage('own') }}
from own
