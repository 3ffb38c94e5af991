{{ config(enabled=in_use('ewm')) }}

with

products as (
    {% for table, guid in [('sapapo_matkey', 'matid'), ('mara', 'coalesce(scm_matid_guid16, scm_matid_guid22)')] %}
        select
            product.source_system,
            product.mandt,
            {{ guid }} as matid,
            product.matnr,
            product.matkl,
            coalesce(product.meins_text, product.meins) as base_unit,
            product.lvorm,
            {{ loop.index }} as preference,
            {{ trace('product') }}
        from {{ ref('erp_medallion', 'stg_ewm__' ~ table) }} as product
        {{ 'union all' if not loop.last }}
    {% endfor %}
),

-- On S/4HANA, MATKEY is a view of MARA, so an extract of both has each product twice.
ranked as (
    select
        *,
        row_number() over (partition by source_system, mandt, matid order by preference, matnr) as copy_number
    from products
    where matid is not null
)

select * from ranked
where copy_number = 1
