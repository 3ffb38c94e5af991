{{ config(enabled=in_use()) }}

{{ conformed('orphans') }}
