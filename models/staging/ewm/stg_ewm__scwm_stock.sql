{{ config(enabled=in_use('ewm')) }}

with stock as (
    {% for table in ['scwm_stock_iw01', 'scwm_stock_iw02', 'scwm_stock_iw03', 'scwm_stock_iw04'] %}
        {{ bronze('ewm', table) }}
        {{ 'union all' if not loop.last }}
    {% endfor %}
)

select
    stock.source_system,
    {{ sap_client('stock.mandt') }} as mandt,
    {{ ewm_guid('stock.guid_stock') }} as guid_stock,

    {{ ewm_guid('stock.matid') }} as matid,
    {{ convert_id('stock.cat') }} as cat,
    {{ sap_alpha('stock.owner') }} as owner,
    {{ sap_alpha('stock.entitled') }} as entitled,

    {{ lineage('stock') }}
from stock
