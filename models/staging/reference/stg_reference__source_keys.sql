{{ config(enabled=in_use()) }}

with own as ({{ bronze('reference', 'source_keys') }})

select
    own.source_system,
    lower({{ clean_text('own.system') }}) as system,
    lower({{ clean_text('own.table_name') }}) as table_name,
    coalesce({{ clean_text('own.record_key') }}, '') as record_key,
    {{ lineage('own') }}
from own
