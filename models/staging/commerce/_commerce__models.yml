# A NULL in a required column, a key too, is counted by int_commerce__faults and blocks publication.
models:
  - name: stg_commerce__orders
    description: Orders, as placed and paid at the checkout.
    data_tests:
      - erp_medallion.silver_contract: {arguments: {may_be_null: [order_id]}}

  - name: stg_commerce__order_items
    description: Order lines, one for each product of an order.
    data_tests:
      - erp_medallion.silver_contract: {arguments: {may_be_null: [order_id, product_id]}}

  - name: stg_commerce__customers
    description: Registered customers. Guests usually have no row.
    data_tests:
      - erp_medallion.silver_contract: {arguments: {may_be_null: [customer_id]}}

  - name: stg_commerce__product_catalog
    description: Products, with their stock now.
    data_tests:
      - erp_medallion.silver_contract: {arguments: {may_be_null: [product_id]}}

  - name: stg_commerce__shopping_carts
    description: Carts, whether bought or not.
    data_tests:
      - erp_medallion.silver_contract: {arguments: {may_be_null: [cart_id]}}

  - name: stg_commerce__cart_items
    description: What was put into each cart.
    data_tests:
      - erp_medallion.silver_contract: {arguments: {may_be_null: [cart_item_id]}}

  - name: stg_commerce__returns
    description: Returns, each against one order.
    data_tests:
      - erp_medallion.silver_contract: {arguments: {may_be_null: [return_id]}}

  - name: stg_commerce__return_items
    description: Return lines.
    data_tests:
      - erp_medallion.silver_contract: {arguments: {may_be_null: [return_item_id]}}

  # The contract fixes the columns of the models above, so what is read out of an address is kept apart.
  - name: base_commerce__order_regions
    description: Internal. The US state that an order goes to, and the region that the shop may add to it.
    config: {meta: {grain: [source_system, source_record_key]}}

  - name: base_commerce__customer_regions
    description: Internal. A customer's US state, and the region that the shop may add to them.
    config: {meta: {grain: [source_system, source_record_key]}}
