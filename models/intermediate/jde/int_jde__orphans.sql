{{ config(enabled=in_use('jde')) }}

{% for lines, headers, key in [
    ('f4211', 'f4201', {'sdkcoo': 'shkcoo', 'sddcto': 'shdcto', 'sddoco': 'shdoco'}),
    ('f4311', 'f4301', {'pdkcoo': 'phkcoo', 'pddcto': 'phdcto', 'pddoco': 'phdoco', 'pdsfxo': 'phsfxo'}),
    (
        'f43121', 'f4311',
        {'prkcoo': 'pdkcoo', 'prdcto': 'pddcto', 'prdoco': 'pddoco', 'prsfxo': 'pdsfxo', 'prlnid': 'pdlnid'}
    ),
] %}
    {{ lines_without_header('stg_jde__' ~ lines, 'stg_jde__' ~ headers, key) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
