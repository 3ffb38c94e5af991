{{ config(enabled=in_use()) }}

{{ dimension('supplier') }}
