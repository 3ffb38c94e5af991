{{ config(enabled=in_use()) }}

{{ dimension('item') }}
