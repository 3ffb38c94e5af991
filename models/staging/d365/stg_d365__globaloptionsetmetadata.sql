{{ config(enabled=in_use('d365')) }}

with globaloptionsetmetadata as ({{ bronze('d365', 'globaloptionsetmetadata') }})

select
    globaloptionsetmetadata.source_system,
    {{ d365_name('globaloptionsetmetadata.entityname') }} as entityname,
    {{ d365_name('globaloptionsetmetadata.optionsetname') }} as optionsetname,
    {{ convert_integer('globaloptionsetmetadata.option') }} as option,
    {{ convert_integer('globaloptionsetmetadata.localizedlabellanguagecode') }} as localizedlabellanguagecode,

    {{ clean_text('globaloptionsetmetadata.localizedlabel') }} as localizedlabel,
    {{ clean_text('globaloptionsetmetadata.externalvalue') }} as externalvalue,
    {{ clean_text('globaloptionsetmetadata.globaloptionsetname') }} as globaloptionsetname,
    {{ d365_flag('globaloptionsetmetadata.isuserlocalizedlabel') }} as isuserlocalizedlabel,

    {{ lineage('globaloptionsetmetadata') }}
from globaloptionsetmetadata
