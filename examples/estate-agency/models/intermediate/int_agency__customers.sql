select
    source_system,
    {{ erp_medallion.tenant_of() }} as tenant,
    code as customer_id,
    code as customer_number,
    name as customer_name,
    null as customer_group,
    'GB' as country,
    null as region,
    town as city,
    not is_archived as is_active,
    {{ erp_medallion.trace('contact') }}
from {{ ref('stg_agency__contact') }} as contact
