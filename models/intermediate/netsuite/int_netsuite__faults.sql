{{ config(enabled=in_use('netsuite')) }}

{{ collect_faults([
    'stg_netsuite__accountingbook', 'stg_netsuite__accountingperiod', 'stg_netsuite__aggregateitemlocation',
    'stg_netsuite__classification', 'stg_netsuite__consolidatedexchangerate', 'stg_netsuite__currency',
    'stg_netsuite__currencyrate', 'stg_netsuite__customer', 'stg_netsuite__customercategory',
    'stg_netsuite__customersubsidiaryrelationship', 'stg_netsuite__deletedrecord', 'stg_netsuite__entity',
    'stg_netsuite__entityaddress', 'stg_netsuite__inventoryitemlocations', 'stg_netsuite__item',
    'stg_netsuite__location', 'stg_netsuite__locationmainaddress', 'stg_netsuite__nexttransactionlinelink',
    'stg_netsuite__subsidiary', 'stg_netsuite__transaction', 'stg_netsuite__transactionaccountingline',
    'stg_netsuite__transactionline', 'stg_netsuite__transactionstatus', 'stg_netsuite__unitstypeuom',
    'stg_netsuite__vendor', 'stg_netsuite__vendorcategory', 'stg_netsuite__vendorsubsidiaryrelationship',
]) }}
