{{ config(enabled=in_use(), materialized='view') }}

{{ rejected_rows_of_all_systems() }}
