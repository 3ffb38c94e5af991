# Written by `python -m erp_medallion.simulator.seeds commerce`. Do not edit.
seeds:
- name: commerce__orders
  config:
    schema: bronze_commerce
    alias: orders
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {order_id: string, customer_id: string, order_date: string, email: string, order_channel: string,
      customer_tier: string, clv_bucket: string, payment_method: string, shipping_speed: string, agent_id: string,
      shipping_address: string, billing_address: string, total_items: string, gross_total: string, net_total: string,
      total_discount_amount: string, shipping_cost: string, actual_shipping_cost: string, payment_processing_fee: string,
      is_expedited: string, is_reactivated: string, batch_id: string, ingestion_ts: string, event_id: string}
- name: commerce__order_items
  config:
    schema: bronze_commerce
    alias: order_items
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {order_id: string, product_id: string, product_name: string, category: string, quantity: string,
      unit_price: string, discount_amount: string, cost_price: string, batch_id: string, ingestion_ts: string, event_id: string}
- name: commerce__customers
  config:
    schema: bronze_commerce
    alias: customers
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {customer_id: string, email: string, first_name: string, last_name: string, phone_number: string,
      gender: string, age: string, customer_status: string, signup_date: string, signup_channel: string, loyalty_tier: string,
      initial_loyalty_tier: string, loyalty_enrollment_date: string, clv_bucket: string, mailing_address: string,
      billing_address: string, is_guest: string, email_verified: string, marketing_opt_in: string, batch_id: string,
      ingestion_ts: string, event_id: string}
- name: commerce__product_catalog
  config:
    schema: bronze_commerce
    alias: product_catalog
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {product_id: string, product_name: string, category: string, unit_price: string, cost_price: string,
      inventory_quantity: string, batch_id: string, ingestion_ts: string, event_id: string}
- name: commerce__shopping_carts
  config:
    schema: bronze_commerce
    alias: shopping_carts
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {cart_id: string, customer_id: string, status: string, created_at: string, updated_at: string,
      cart_total: string, batch_id: string, ingestion_ts: string, event_id: string}
- name: commerce__cart_items
  config:
    schema: bronze_commerce
    alias: cart_items
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {cart_item_id: string, cart_id: string, product_id: string, product_name: string, category: string,
      added_at: string, quantity: string, unit_price: string, batch_id: string, ingestion_ts: string, event_id: string}
- name: commerce__returns
  config:
    schema: bronze_commerce
    alias: returns
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {return_id: string, order_id: string, customer_id: string, return_date: string, email: string,
      reason: string, return_type: string, return_channel: string, agent_id: string, refund_method: string, refunded_amount: string,
      batch_id: string, ingestion_ts: string, event_id: string}
- name: commerce__return_items
  config:
    schema: bronze_commerce
    alias: return_items
    enabled: '{{ (project_name == ''erp_medallion'' and var(''erp_systems'', none) is none) | as_bool }}'
    column_types: {return_item_id: string, return_id: string, order_id: string, product_id: string, product_name: string,
      category: string, quantity_returned: string, unit_price: string, cost_price: string, refunded_amount: string,
      batch_id: string, ingestion_ts: string, event_id: string}
