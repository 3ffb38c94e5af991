# The contract's enriched tables. A row that lacks a required input is left out, and blocks publication.
models:
  - name: int_attributed_purchases
    description: >
      One row per order, with the same customer's latest cart that was created at or before it, and at most
      `erp_commerce_attribution_hours` before. Of two carts created at once, the higher id wins. A cart's status is
      ignored, and one cart can serve several orders. So `is_recovered` does not say that the cart was abandoned:
      where a shop copies the cart's time into the order, nearly every order is recovered.
    config: {contract: {enforced: true}, docs: {node_color: "#c29200"}}
    constraints:
      - {type: primary_key, columns: [source_system, order_id]}
    data_tests: [erp_medallion.declared_keys]
    columns:
      - name: source_system
        data_type: string
        description: "{{ doc('erp_source_system') }}"
        constraints: [{type: not_null}]
      - name: order_id
        data_type: string
        description: The order.
        constraints: [{type: not_null}]
      - name: customer_id
        data_type: string
        description: The buyer, who may be a guest.
        constraints: [{type: not_null}]
      - name: order_date
        data_type: timestamp
        description: When the order was placed.
        constraints: [{type: not_null}]
      - name: cart_id
        data_type: string
        description: The cart that led to it. NULL if none is in the window.
      - name: is_recovered
        data_type: boolean
        description: There is such a cart.
        constraints: [{type: not_null}]

  - name: int_inventory_risk
    description: >
      One row per product in the catalog, scored on all the orders and returns held. A ratio is 0 unless its divisor
      is positive, and a missing input is 0. So a sold-out product with no returns scores 0 and is HEALTHY: the score
      is no warning of a stock-out.
    config: {contract: {enforced: true}, docs: {node_color: "#c29200"}}
    constraints:
      - {type: primary_key, columns: [source_system, product_id]}
    data_tests: [erp_medallion.declared_keys]
    columns:
      - name: source_system
        data_type: string
        description: "{{ doc('erp_source_system') }}"
        constraints: [{type: not_null}]
      - name: product_id
        data_type: bigint
        description: The product.
        constraints: [{type: not_null}]
      - name: attention_score
        data_type: double
        description: Units sold over units in stock, plus units returned over units sold, kept within 0 and 1.
        constraints: [{type: not_null}]
      - name: risk_tier
        data_type: string
        description: HIGH from `erp_commerce_high_risk`, MODERATE from `erp_commerce_moderate_risk`, else HEALTHY.
        constraints: [{type: not_null}]
      - name: locked_capital
        data_type: double
        description: Cost price times units in stock, in the shop's currency. 0 if either is missing.
        constraints: [{type: not_null}]

  - name: int_customer_retention_signals
    description: >
      One row per customer who has ordered by the as-of date. The contract allows no NULL day count, so a customer who
      never ordered has no row; nor has a guest without a customer row. "First" means first of all the orders held,
      not of a recent window. The loyalty tier is compared in any letter case, and a customer without one needs no
      nudge.
    config: {contract: {enforced: true}, docs: {node_color: "#c29200"}}
    constraints:
      - {type: primary_key, columns: [source_system, customer_id]}
    data_tests: [erp_medallion.declared_keys]
    columns:
      - name: source_system
        data_type: string
        description: "{{ doc('erp_source_system') }}"
        constraints: [{type: not_null}]
      - name: customer_id
        data_type: string
        description: The customer.
        constraints: [{type: not_null}]
      - name: days_since_first_buy
        data_type: bigint
        description: Whole days from the first order's date to the as-of date.
        constraints: [{type: not_null}]
      - name: days_since_last_buy
        data_type: bigint
        description: Whole days from the last order's date to the as-of date.
        constraints: [{type: not_null}]
      - name: is_in_danger_zone
        data_type: boolean
        description: >
          Exactly one order, `erp_commerce_danger_from_days` to `erp_commerce_danger_to_days` ago, inclusive.
        constraints: [{type: not_null}]
      - name: needs_bronze_nudge
        data_type: boolean
        description: The tier is Bronze, and the last order is more than `erp_commerce_nudge_days` old.
        constraints: [{type: not_null}]

  - name: int_sales_velocity
    description: >
      One row per product and day on which it was ordered. The window is the product's latest
      `erp_commerce_velocity_days` rows, the current one included, so it counts selling days and not calendar days.
      The contract allows no NULL average, so the first rows take the mean of as many as there are. It also wants
      `order_date` as a timestamp, which is the day's midnight. A line whose order is missing has no day, and is left
      out.
    config: {contract: {enforced: true}, docs: {node_color: "#c29200"}}
    constraints:
      - {type: primary_key, columns: [source_system, product_id, order_date]}
    data_tests: [erp_medallion.declared_keys]
    columns:
      - name: source_system
        data_type: string
        description: "{{ doc('erp_source_system') }}"
        constraints: [{type: not_null}]
      - name: product_id
        data_type: bigint
        description: The product.
        constraints: [{type: not_null}]
      - name: order_date
        data_type: timestamp
        description: The start of the day.
        constraints: [{type: not_null}]
      - name: velocity_avg
        data_type: double
        description: The mean of the units ordered on each day of the window.
        constraints: [{type: not_null}]
      - name: trend_signal
        data_type: string
        description: >
          UP above `erp_commerce_trend_up` times the mean, DOWN below `erp_commerce_trend_down` times it, else STABLE.
        constraints: [{type: not_null}]

  - name: int_regional_financials
    description: >
      One row per order, with its region. A `region` column that the shop adds to the order, or else to the customer,
      wins. Otherwise the state is read from the shipping address, or from the billing address if there is no shipping
      address. The contract allows no NULL region, so an address that names no state is UNKNOWN. A military address
      has no comma before its state, and is read all the same: `DPO AE 16572` is US-AE. No tax is added.
    config: {contract: {enforced: true}, docs: {node_color: "#c29200"}}
    constraints:
      - {type: primary_key, columns: [source_system, order_id]}
    data_tests: [erp_medallion.declared_keys]
    columns:
      - name: source_system
        data_type: string
        description: "{{ doc('erp_source_system') }}"
        constraints: [{type: not_null}]
      - name: order_id
        data_type: string
        description: The order.
        constraints: [{type: not_null}]
      - name: region
        data_type: string
        description: Such as US-TX, or the shop's own region, or UNKNOWN.
        constraints: [{type: not_null}]
      - name: gross_total
        data_type: double
        description: The order's value before discounts, in the shop's currency.
        constraints: [{type: not_null}]
      - name: net_total
        data_type: double
        description: The gross total less discounts, without shipping.
        constraints: [{type: not_null}]
