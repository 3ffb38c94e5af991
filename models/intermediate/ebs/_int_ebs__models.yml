models:
  - {name: int_ebs__companies, description: "Operating units, with their ledger's currency."}
  - {name: int_ebs__sites, description: "Inventory organizations, without an item master that is only that."}
  - {name: int_ebs__items, description: "Items, as their master organization has them."}
  - {name: int_ebs__customers, description: "Customer accounts, with their party's name and one address."}
  - {name: int_ebs__suppliers, description: "Suppliers, with one address."}
  - name: int_ebs__sales_lines
    description: Internal. Every sales line, with its numbers and its sign.
    config: {meta: {grain: [source_system, source_table, source_record_key]}}
  - name: int_ebs__sales_order_lines
    description: Booked lines of orders and returns.
    config:
      meta:
        ties:
          oe_order_lines_all:
            column: entered_quantity
            restated:
              returns are negative: case when gold.is_return then -silver.ordered_quantity end
              a cancelled line shows what was ordered:
                case when gold.is_cancelled then case when gold.is_return then -1 else 1 end
                * (silver.ordered_quantity + silver.cancelled_quantity) end
  - name: int_ebs__receiving
    description: Internal. Every receiving transaction, with its receipt's numbers.
    config: {meta: {grain: [source_system, source_table, source_record_key]}}
  - name: int_ebs__shipments
    description: "Shipped delivery details, customers' returns and drop shipments."
    config:
      meta:
        ties:
          wsh_delivery_details: {column: entered_quantity}
          rcv_transactions:
            column: entered_quantity
            restated:
              returns are negative: -silver.primary_quantity
          oe_order_lines_all:
            column: entered_quantity
            restated:
              shipped, as against ordered: silver.shipped_quantity
  - name: int_ebs__invoice_lines
    description: "Lines of complete invoices and memos, without tax and freight."
    config:
      meta:
        ties:
          ra_customer_trx_lines_all: {column: net_amount}
  - name: int_ebs__purchase_lines
    description: Internal. Every line location, with its numbers and its price.
    config: {meta: {grain: [source_system, source_table, source_record_key]}}
  - name: int_ebs__purchase_order_lines
    description: Shipments of placed orders and releases.
    config:
      meta:
        ties:
          po_line_locations_all:
            column: entered_quantity
            restated:
              less what was cancelled: silver.quantity - silver.quantity_cancelled
  - name: int_ebs__receipts
    description: "Receipts, returns to suppliers, and the corrections of both."
    config:
      meta:
        ties:
          rcv_transactions:
            column: entered_quantity
            restated:
              returns are negative:
                case when gold.is_return then -coalesce(silver.source_doc_quantity, silver.primary_quantity) end
              in the order's unit: coalesce(silver.source_doc_quantity, silver.primary_quantity)
  - name: int_ebs__inventory_movements
    description: Material transactions that change what is on hand.
    config:
      meta:
        ties:
          mtl_material_transactions:
            column: entered_quantity
            restated:
              in the unit that was entered: silver.transaction_quantity
  - {name: int_ebs__inventory_balances, description: "Own stock, at the cost that its organization uses."}
  - name: int_ebs__work_orders
    description: Discrete jobs.
    config:
      meta:
        ties:
          wip_discrete_jobs:
            column: planned_quantity
            restated:
              in the item's base unit: coalesce(silver.start_quantity_base, 0)
  - {name: int_ebs__exchange_rates, description: Every daily rate.}
  - {name: int_ebs__conversion_rates, description: The rates that convert amounts.}
  - {name: int_ebs__orphans, description: "Lines whose header is missing, and corrections whose parent is."}
  - {name: int_ebs__faults, description: "Silver's conversion faults, and its codes without a text."}
