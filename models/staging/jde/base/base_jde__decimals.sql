{{ config(enabled=in_use('jde')) }}

{{ jde_decimals_by_alias(ref('erp_medallion', 'stg_jde__f9210')) }}
