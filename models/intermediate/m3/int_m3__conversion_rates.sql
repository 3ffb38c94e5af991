{{ config(enabled=in_use('m3')) }}

select
    rates.*,
    true as is_invertible
from {{ ref('erp_medallion', 'int_m3__exchange_rates') }} as rates
where cast(rates.rate_type as string) = {{ system_setting('m3', 'rate_type', 'rates') }}
