{{ config(enabled=in_use('netsuite')) }}

with

-- A rate cannot be edited, so a correction is a second row for the same day. The last one holds.
entered as (
    select
        *,
        row_number() over (
            partition by source_system, basecurrency, transactioncurrency, effectivedate
            order by lastmodifieddate desc nulls last, id desc
        ) as recency
    from {{ ref('erp_medallion', 'stg_netsuite__currencyrate') }}
)

select
    entered.source_system,
    {{ tenant_of() }} as tenant,
    {{ null_as('text') }} as company_id,
    'daily' as rate_type,
    entered.transactioncurrency_text as from_currency,
    entered.basecurrency_text as to_currency,
    entered.effectivedate as valid_from,
    lead(entered.effectivedate) over (
        partition by entered.source_system, entered.basecurrency, entered.transactioncurrency
        order by entered.effectivedate asc nulls first
    ) - 1 as valid_to,
    case when entered.exchangerate > 0 then entered.exchangerate end as rate,
    {{ trace('entered') }}
from entered
-- leaves out: rates that were corrected on the same day
where (entered.recency = 1 or entered.effectivedate is null)
