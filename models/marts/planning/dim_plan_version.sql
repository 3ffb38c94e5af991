{{ config(enabled=in_use()) }}

with versions as ({{ in_force('plan_version_history') }})

select
    plan_version_key,
    plan_version,
    status,
    approver,
    in_force_from,
    in_force_until,
    dbt_valid_to is null as is_current
from versions
