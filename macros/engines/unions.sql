{#
    Internal. Many selects as one, in brackets by halves. Spark nests a plain chain as deep as it is long, and
    takes minutes to plan one of two hundred.
#}
{% macro union_all(selects) %}
    {% if selects | length <= 4 %}
        {{ return(selects | join('\nunion all\n')) }}
    {% endif %}
    {% set half = selects | length // 2 %}
    {{ return(
        'select * from (' ~ erp_medallion.union_all(selects[:half]) ~ '\n) as first_half\nunion all\n'
        ~ 'select * from (' ~ erp_medallion.union_all(selects[half:]) ~ '\n) as second_half'
    ) }}
{% endmacro %}
