models:
  - {name: int_ewm__products, description: "Internal. One row per product GUID, from MATKEY or else MARA."}
  - {name: int_ewm__items, description: The products of each EWM that stands alone.}
  - {name: int_ewm__sites, description: The warehouses of each EWM that stands alone.}
  - name: int_ewm__warehouse_tasks
    description: "Task items, with their own members or the linked SAP system's."
    config:
      meta:
        ties:
          scwm_ordim_o: {column: planned_quantity}
          scwm_ordim_c:
            column: quantity
            restated:
              a cancelled task shows what was planned:
                case when gold.status = 'cancelled' then coalesce(silver.vsolm, 0) end
              tasks of unknown status have no quantity: case when gold.status is null then 0 end
  - name: int_ewm__lingering_tasks
    description: >
      Open tasks of which an item was confirmed or cancelled over a day before the warehouse's latest
      activity. Many of them mean that the deletes from /SCWM/ORDIM_O do not arrive.
  - {name: int_ewm__faults, description: "Silver's conversion faults, and its codes without a text."}
