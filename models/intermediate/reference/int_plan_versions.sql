{{ config(enabled=in_use()) }}

-- depends_on: {{ ref('erp_medallion', 'reference_faults') }}

select
    source_system,
    version as plan_version,
    status,
    approver
from {{ ref('erp_medallion', 'stg_reference__plan_versions') }}
