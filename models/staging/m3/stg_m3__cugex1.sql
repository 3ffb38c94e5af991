{{ config(enabled=in_use('m3')) }}

{% do m3_check_extension_fields() %}

with cugex1 as ({{ bronze('m3', 'cugex1') }})

select
    cugex1.source_system,
    {{ m3_company('cugex1.f1cono') }} as f1cono,
    upper({{ key_text('cugex1.f1file') }}) as f1file,
    {{ m3_id('cugex1.f1pk01', is_key=true) }} as f1pk01,
    {{ m3_id('cugex1.f1pk02', is_key=true) }} as f1pk02,
    {{ m3_id('cugex1.f1pk03', is_key=true) }} as f1pk03,
    {{ m3_id('cugex1.f1pk04', is_key=true) }} as f1pk04,
    {{ m3_id('cugex1.f1pk05', is_key=true) }} as f1pk05,
    {{ m3_id('cugex1.f1pk06', is_key=true) }} as f1pk06,
    {{ m3_id('cugex1.f1pk07', is_key=true) }} as f1pk07,
    {{ m3_id('cugex1.f1pk08', is_key=true) }} as f1pk08,

    {% for n in range(10) %}
        {{ clean_text('cugex1.f1a' ~ n ~ '30') }} as f1a{{ n }}30,
    {% endfor %}
    {{ clean_text('cugex1.f1a121') }} as f1a121,
    {% for n in range(10) %}
        {{ m3_number('cugex1.f1n' ~ n ~ '96') }} as f1n{{ n }}96,
    {% endfor %}
    {% for n in range(1, 10) %}
        {{ m3_flag('cugex1.f1chb' ~ n) }} as f1chb{{ n }},
    {% endfor %}
    {{ m3_date('cugex1.f1dat1') }} as f1dat1,

    {{ lineage('cugex1') }}
from cugex1
