{{ config(enabled=in_use()) }}

{{ dimension('site') }}
