{{ config(enabled=in_use('ewm')) }}

{{ collect_faults([
    'stg_ewm__lime_nquan', 'stg_ewm__mara', 'stg_ewm__sapapo_matkey', 'stg_ewm__sapapo_mattxt',
    'stg_ewm__scdl_db_proch', 'stg_ewm__scwm_aqua', 'stg_ewm__scwm_huhdr', 'stg_ewm__scwm_lagp',
    'stg_ewm__scwm_ordim', 'stg_ewm__scwm_quan', 'stg_ewm__scwm_stock', 'stg_ewm__scwm_t300t', 'stg_ewm__scwm_tcat',
    'stg_ewm__scwm_tmapplant', 'stg_ewm__scwm_tmapstloc', 'stg_ewm__t006a',
]) }}
