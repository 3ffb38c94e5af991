{{ config(enabled=in_use()) }}

with own as ({{ bronze('reference', 'plan_quantities') }})

select
    own.source_system,
    {{ clean_text('own.version') }} as version,
    lower({{ clean_text('own.system') }}) as system,
    {{ clean_text('own.tenant') }} as tenant,
    {{ clean_text('own.item_number') }} as item_number,
    {{ clean_text('own.site_number') }} as site_number,
    {{ convert_date('own.period') }} as period,
    {{ convert_decimal('own.quantity') }} as quantity,
    {{ lineage('own') }}
from own
