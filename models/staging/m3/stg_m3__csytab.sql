{{ config(enabled=in_use('m3')) }}

with csytab as ({{ m3_bronze('csytab') }})

select
    csytab.source_system,
    {{ m3_company('csytab.ctcono') }} as ctcono,
    {{ m3_id('csytab.ctdivi', is_key=true) }} as ctdivi,
    {{ key_text('csytab.ctstco') }} as ctstco,
    {{ m3_id('csytab.ctstky', is_key=true) }} as ctstky,
    {{ key_text('csytab.ctlncd') }} as ctlncd,

    {{ clean_text('csytab.cttx40') }} as cttx40,
    {{ clean_text('csytab.cttx15') }} as cttx15,
    {{ clean_text('csytab.ctparm') }} as ctparm,

    {{ lineage('csytab') }}
from csytab
