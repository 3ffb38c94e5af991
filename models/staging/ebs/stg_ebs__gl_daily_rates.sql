{{ config(enabled=in_use('ebs')) }}

with gdr as ({{ bronze('ebs', 'gl_daily_rates') }})

select
    gdr.source_system,
    {{ currency_code('gdr.from_currency') }} as from_currency,
    {{ currency_code('gdr.to_currency') }} as to_currency,
    {{ oracle_date('gdr.conversion_date') }} as conversion_date,
    {{ key_text('gdr.conversion_type') }} as conversion_type,

    {{ oracle_number('gdr.conversion_rate', 'rate') }} as conversion_rate,
    {{ oracle_timestamp('gdr.creation_date') }} as creation_date,
    {{ oracle_timestamp('gdr.last_update_date') }} as last_update_date,

    {{ lineage('gdr') }}
from gdr
