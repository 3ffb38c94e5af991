{{ config(enabled=in_use(), materialized='view') }}

{{ decisions_in_force() }}
