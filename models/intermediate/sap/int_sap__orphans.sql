{{ config(enabled=in_use('sap')) }}

{% for lines, headers, key in [
    ('vbap', 'vbak', ['vbeln']),
    ('lips', 'likp', ['vbeln']),
    ('vbrp', 'vbrk', ['vbeln']),
    ('ekpo', 'ekko', ['ebeln']),
    ('ekbe', 'ekpo', ['ebeln', 'ebelp']),
    ('mseg', 'mkpf', ['mblnr', 'mjahr']),
] %}
    {{ lines_without_header('stg_sap__' ~ lines, 'stg_sap__' ~ headers, ['mandt'] + key, tenant='mandt') }}
    {{ 'union all' if not loop.last }}
{% endfor %}
