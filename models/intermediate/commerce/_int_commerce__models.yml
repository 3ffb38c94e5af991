models:
  - name: int_commerce__companies
    description: Each shop as one company, in the currency of its settings.
    config:
      meta:
        audit_waivers:
          - rule: no_source
            reason: No table describes the shop itself.
  - {name: int_commerce__items, description: Products.}
  - {name: int_commerce__customers, description: Customers.}
  - name: int_commerce__sales_order_lines
    description: "Order lines and return lines, in decimals."
    config:
      meta:
        ties:
          order_items: {column: entered_quantity}
          return_items:
            column: entered_quantity
            restated:
              returns are negative: -silver.quantity_returned
  - {name: int_commerce__invoice_lines, description: "The same lines, as paid at the checkout or refunded."}
  - {name: int_commerce__orphans, description: "Lines without their order, return or cart, and orders and returns without lines."}
  - {name: int_commerce__faults, description: "Silver's conversion faults, and its required values that are NULL."}
