{{ config(enabled=in_use()) }}

with own as ({{ bronze('reference', 'exchange_rates') }})

select
    own.source_system,
    coalesce({{ clean_text('own.rate_type') }}, 'group') as rate_type,
    {{ currency_code('own.from_currency') }} as from_currency,
    {{ currency_code('own.to_currency') }} as to_currency,
    {{ convert_date('own.valid_from') }} as valid_from,
    {{ convert_decimal('own.rate', 'rate') }} as rate,
    {{ lineage('own') }}
from own
