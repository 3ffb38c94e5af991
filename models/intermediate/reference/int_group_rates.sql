{{ config(enabled=in_use()) }}

-- depends_on: {{ ref('erp_medallion', 'reference_faults') }}

select
    from_currency,
    to_currency,
    valid_from,
    rate,
    source_record_key
from {{ ref('erp_medallion', 'stg_reference__exchange_rates') }}
where rate_type = {{ literal(switch('erp_group_rate_type')) }}
