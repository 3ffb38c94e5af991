models:
  - {name: int_current_stock, description: "Today's quantity and cost of each item at each site where it has been."}
  - {name: int_stock_spans, description: "For each system, how far back its stock is known, and how."}
  - {name: int_observed_stock, description: "Today's stock of the systems that have no movements, for the snapshot."}
  - {name: int_inventory_snapshots, description: "Stock at each period end, in the conformed shape."}
