models:
  - {name: int_fusion__companies, description: "Business units, with their ledger's currency."}
  - {name: int_fusion__sites, description: Inventory organizations.}
  - {name: int_fusion__items, description: "Items as their master organization has them, without templates."}
  - {name: int_fusion__customers, description: Customer accounts.}
  - {name: int_fusion__suppliers, description: Suppliers.}
  - name: int_fusion__fulfillment_lines
    description: Internal. Fulfillment lines of every revision, with their numbers and customer, and whether they are live.
    config: {materialized: table}
  - {name: int_fusion__sales_order_lines, description: Fulfillment lines of each order's live revision.}
  - {name: int_fusion__shipments, description: "Shipment lines that have left, and returns that have arrived."}
  - {name: int_fusion__invoice_lines, description: "Lines of complete transactions, without tax and freight."}
  - name: int_fusion__purchase_schedules
    description: Internal. Schedules and price breaks, with their numbers, supplier and price.
    config: {materialized: table}
  - {name: int_fusion__purchase_order_lines, description: "Schedules of purchase orders, without drafts."}
  - {name: int_fusion__receipts, description: "Receipts, returns to suppliers, and corrections of either."}
  - {name: int_fusion__inventory_movements, description: Inventory transactions that change stock.}
  - {name: int_fusion__inventory_balances, description: "Own stock, in receipt layers."}
  - {name: int_fusion__exchange_rates, description: Every daily rate.}
  - {name: int_fusion__conversion_rates, description: The rates that convert amounts.}
  - {name: int_fusion__orphans, description: "Lines whose header is missing, and corrections whose parent is."}
  - {name: int_fusion__faults, description: "Silver's conversion faults, and its codes without a text."}
