models:
  - {name: int_fusion__companies, description: "Business units, with their ledger's currency."}
  - {name: int_fusion__sites, description: Inventory organizations.}
  - {name: int_fusion__items, description: "Items as their master organization has them, without templates."}
  - {name: int_fusion__customers, description: Customer accounts.}
  - {name: int_fusion__suppliers, description: Suppliers.}
  - name: int_fusion__sales_lines
    description: Internal. Fulfillment lines of every revision, with their numbers and customer, and whether they are live.
    config:
      materialized: table
      meta:
        grain: [source_system, source_table, source_record_key]
  - name: int_fusion__sales_order_lines
    description: Fulfillment lines of each order's live revision.
    config:
      meta:
        ties:
          doo_fulfill_lines_all:
            column: entered_quantity
            restated:
              returns are negative: case when gold.is_return then -abs(silver.ordered_qty) end
              sales are positive: case when not gold.is_return then abs(silver.ordered_qty) end
              a cancelled line shows what was ordered:
                case when gold.is_cancelled then case when gold.is_return then -1 else 1 end * abs(silver.canceled_qty) end
  - name: int_fusion__shipments
    description: "Shipment lines that have left, and returns that have arrived."
    config:
      meta:
        ties:
          wsh_delivery_details: {column: entered_quantity}
          doo_fulfill_lines_all:
            column: entered_quantity
            restated:
              what came back, negative: -abs(coalesce(silver.rma_delivered_qty, silver.shipped_qty))
  - name: int_fusion__invoice_lines
    description: "Lines of complete invoices and memos, without tax and freight."
    config:
      meta:
        ties:
          ra_customer_trx_lines_all: {column: net_amount}
  - name: int_fusion__purchase_lines
    description: Internal. Schedules and price breaks, with their numbers, supplier and price.
    config:
      materialized: table
      meta:
        grain: [source_system, source_table, source_record_key]
  - name: int_fusion__purchase_order_lines
    description: "Schedules of purchase orders, without drafts."
    config:
      meta:
        ties:
          po_line_locations_all:
            column: entered_quantity
            restated:
              less what was cancelled: silver.quantity - silver.quantity_cancelled
  - name: int_fusion__receipts
    description: "Receipts, returns to suppliers, and corrections of either."
    config:
      meta:
        ties:
          rcv_transactions:
            column: entered_quantity
            restated:
              returns are negative:
                case when gold.is_return then -coalesce(silver.quantity, silver.primary_quantity) end
              in the unit that was entered: coalesce(silver.quantity, silver.primary_quantity)
  - name: int_fusion__inventory_movements
    description: Inventory transactions that change stock.
    config:
      meta:
        ties:
          inv_material_txns:
            column: entered_quantity
            restated:
              in the unit that was entered: silver.transaction_quantity
  - {name: int_fusion__inventory_balances, description: "Own stock, in receipt layers."}
  - {name: int_fusion__exchange_rates, description: Every daily rate.}
  - {name: int_fusion__conversion_rates, description: The rates that convert amounts.}
  - {name: int_fusion__orphans, description: "Lines whose header is missing, and corrections whose parent is."}
  - {name: int_fusion__faults, description: "Silver's conversion faults, and its codes without a text."}
