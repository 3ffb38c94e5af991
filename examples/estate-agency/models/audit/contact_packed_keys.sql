{{ config(meta={'grain': ['source_system', 'source_table', 'packed_key']}) }}

-- Which keys the offices really use: look here before you choose the fields to read out.
with contact as ({{ erp_medallion.bronze_with_archive('agency', 'contact', 'contact_archive') }})

{{ erp_medallion.packed_keys('contact', erp_medallion.numbered_columns('extra', 9)) }}
