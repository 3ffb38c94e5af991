{{ config(enabled=in_use('d365')) }}

with

line as (select * from {{ ref('erp_medallion', 'stg_d365__custinvoicetrans') }}),

salesline as (select * from {{ ref('erp_medallion', 'stg_d365__salesline') }}),

salestable as (select * from {{ ref('erp_medallion', 'stg_d365__salestable') }}),

-- Nothing makes these four columns unique. Two headers must not double a line, nor one be guessed.
headers as (
    select
        source_system,
        dataareaid,
        invoiceid,
        invoicedate,
        salesid,
        numbersequencegroup,
        case when min(orderaccount) = max(orderaccount) then min(orderaccount) end as orderaccount,
        case when min(invoiceaccount) = max(invoiceaccount) then min(invoiceaccount) end as invoiceaccount,
        case when min(exchrate_rate) = max(exchrate_rate) then min(exchrate_rate) end as exchrate_rate,
        case when min(custom_fields) = max(custom_fields) then min(custom_fields) end as custom_fields
    from {{ ref('erp_medallion', 'stg_d365__custinvoicejour') }}
    group by source_system, dataareaid, invoiceid, invoicedate, salesid, numbersequencegroup
)

select
    line.source_system,
    line.dataareaid as tenant,
    line.dataareaid as company_id,
    line.inventsiteid as site_id,
    line.itemid as item_id,
    -- One invoice can sum up the orders of several customers, so the line's own order comes first.
    coalesce(salestable.custaccount, headers.orderaccount, salesline.custaccount, headers.invoiceaccount)
        as customer_id,

    line.invoiceid as invoice_number,
    {{ d365_line_number('line.linenum') }} as line_number,
    coalesce(salestable.salestype, salesline.salestype) as invoice_type,
    line.inventtransid as order_line_id,
    coalesce(salesline.salesid, line.origsalesid, nullif(line.salesid, '')) as order_number,
    {{ d365_line_number('salesline.linenum') }} as order_line_number,

    line.invoicedate as invoice_date,
    line.qty_base as quantity,
    {{ d365_quantity_unit('line', 'salesunit') }} as quantity_unit,
    line.qty as entered_quantity,
    line.salesunit as entered_unit,

    line.lineamount as net_amount,
    coalesce(line.currencycode, salesline.currencycode, salestable.currencycode) as currency,
    coalesce(line.lineamountmst, {{ multiply('line.lineamount', 'headers.exchrate_rate') }}) as company_amount,

    line.qty < 0 or line.lineamount < 0 as is_return,
    salestable.intercompanyorder as is_intercompany,
    -- A posted invoice is never cancelled. A credit note offsets it.
    false as is_cancelled,
    {{ trace('line', header='headers') }}
from line
left join headers
    on
        {{ d365_same_company('line', 'headers') }}
        and line.invoiceid = headers.invoiceid
        and line.invoicedate = headers.invoicedate
        and line.salesid = headers.salesid
        and line.numbersequencegroup = headers.numbersequencegroup
left join salesline on {{ d365_same_company('line', 'salesline') }} and line.inventtransid = salesline.inventtransid
left join salestable
    on
        {{ d365_same_company('line', 'salestable') }}
        and coalesce(salesline.salesid, line.origsalesid, line.salesid) = salestable.salesid
