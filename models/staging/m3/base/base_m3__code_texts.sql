{{ config(enabled=in_use('m3')) }}

{% set language = 'upper(' ~ system_setting('m3', 'language', 'csytab') ~ ')' %}

with csytab as (select * from {{ ref('erp_medallion', 'stg_m3__csytab') }})

-- Some lists are kept per language and most in none, so one language alone would lose texts.
select
    source_system,
    ctcono,
    ctdivi,
    ctstco,
    ctstky,
    coalesce(
        max(case when upper(ctlncd) = {{ language }} then coalesce(cttx40, cttx15) end),
        max(case when ctlncd = '' then coalesce(cttx40, cttx15) end)
    ) as code_text
from csytab
group by source_system, ctcono, ctdivi, ctstco, ctstky
