{{ config(enabled=in_use('ewm')) }}
{{ incremental_silver(follows={'stg_ewm__scdl_db_proch': ['docid', 'rdocid']}) }}

{% set shared_columns %}
    source_system, mandt, lgnum, tanum, who, tostat, procty, trart, flghuto, matid, charg, cat, entitled, vsolm, meins,
    vltyp, vlpla, vlenr, nltyp, nlpla, nlenr, rdoccat, rdocid, created_at, created_at_wh, created_by,
    source_table, source_record_key, source_file, is_archived, custom_fields, batch_id, ingestion_ts, event_id
{% endset %}
{% set result_columns = ['tapos', 'nistm', 'dmeng', 'confirmed_at', 'confirmed_at_wh', 'confirmed_by'] %}

with

ordim_o as ({{ bronze('ewm', 'scwm_ordim_o') }}),

ordim_c as ({{ bronze('ewm', 'scwm_ordim_c') }}),

tcat as (select * from {{ ref('erp_medallion', 'stg_ewm__scwm_tcat') }}),

proch as (select * from {{ ref('erp_medallion', 'stg_ewm__scdl_db_proch') }}),

-- A task that is confirmed in part is rightly in both tables. As in SAP's own view, its open row is item 0.
ordim as (
    select
        {{ result_columns | join(', ') }},
        {{ shared_columns | trim }}
    from ordim_c

    union all

    select
        {% for column in result_columns %}
            {{ null_as('text') }} as {{ column }},
        {% endfor %}
        {{ shared_columns | trim }}
    from ordim_o
),

converted as (
    select
        ordim.source_system,
        {{ sap_client('ordim.mandt') }} as mandt,
        coalesce({{ convert_id('ordim.lgnum') }}, '') as lgnum,
        {{ sap_numc('ordim.tanum', is_key=true) }} as tanum,
        {{ sap_numc('ordim.tapos', is_key=true) }} as tapos,

        {{ sap_numc('ordim.who') }} as who,
        -- Blank means open, which no row of ORDIM_C is.
        {{ ewm_status('ordim.tostat', needed="ordim.source_table = 'scwm_ordim_c'") }} as tostat,
        {{ convert_id('ordim.procty') }} as procty,
        {{ convert_id('ordim.trart') }} as trart,
        {{ sap_flag('ordim.flghuto') }} as flghuto,

        {{ ewm_guid('ordim.matid') }} as matid,
        {{ convert_id('ordim.charg') }} as charg,
        {{ convert_id('ordim.cat') }} as cat,
        {{ sap_alpha('ordim.entitled') }} as entitled,
        {{ ewm_number('ordim.vsolm') }} as vsolm,
        {{ sap_unit('ordim.meins', 'ewm') }} as meins,

        {{ convert_id('ordim.vltyp') }} as vltyp,
        {{ free_id('ordim.vlpla') }} as vlpla,
        {{ sap_alpha('ordim.vlenr', 20) }} as vlenr,
        {{ convert_id('ordim.nltyp') }} as nltyp,
        {{ free_id('ordim.nlpla') }} as nlpla,
        {{ sap_alpha('ordim.nlenr', 20) }} as nlenr,
        {{ upper_code('ordim.rdoccat') }} as rdoccat,
        {{ ewm_guid('ordim.rdocid') }} as rdocid,

        {{ sap_timestamp('ordim.created_at') }} as created_at,
        {{ sap_timestamp('ordim.created_at_wh') }} as created_at_wh,
        {{ clean_text('ordim.created_by') }} as created_by,

        {{ ewm_number('ordim.nistm') }} as nistm,
        {{ ewm_number('ordim.dmeng') }} as dmeng,
        {{ sap_timestamp('ordim.confirmed_at') }} as confirmed_at,
        {{ sap_timestamp('ordim.confirmed_at_wh') }} as confirmed_at_wh,
        {{ clean_text('ordim.confirmed_by') }} as confirmed_by,

        {{ lineage('ordim') }}
    from ordim
)

select
    converted.*,
    tostat_codes.code_text as tostat_text,
    trart_codes.code_text as trart_text,
    units.code_text as meins_text,
    tcat.avlgrp,
    tcat.catlocn,
    proch.docno
from converted
left join tcat
    on {{ sap_same_client('converted', 'tcat') }} and converted.lgnum = tcat.lgnum and converted.cat = tcat.cat
left join proch on {{ sap_same_client('converted', 'proch') }} and converted.rdocid = proch.docid
{{ join_fixed_text('ewm', 'converted.tostat') }}
{{ join_fixed_text('ewm', 'converted.trart') }}
{{ sap_join_unit_text('units', 'converted', 'converted.meins', 'ewm') }}
