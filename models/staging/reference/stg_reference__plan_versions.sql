{{ config(enabled=in_use()) }}

with own as ({{ bronze('reference', 'plan_versions') }})

select
    own.source_system,
    {{ clean_text('own.version') }} as version,
    lower({{ clean_text('own.status') }}) as status,
    {{ clean_text('own.approver') }} as approver,
    {{ lineage('own') }}
from own
