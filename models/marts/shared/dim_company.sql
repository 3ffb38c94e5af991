{{ config(enabled=in_use()) }}

{{ dimension('company') }}
