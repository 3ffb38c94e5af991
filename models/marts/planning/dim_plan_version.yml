models:
  - name: dim_plan_version
    description: >
      One row per state of a plan version.
    constraints:
      - {type: primary_key, columns: [plan_version_key]}
    data_tests: [erp_medallion.declared_keys]
    columns:
      - {name: plan_version_key, data_type: bigint, description: "Handed out once for each state, and kept."}
      - {name: plan_version, data_type: string, description: The version's name.}
      - {name: status, data_type: string, description: "`draft`, `approved`, `superseded` or `rejected`."}
      - {name: approver, data_type: string, description: Who approved it.}
      - name: in_force_from
        data_type: date
        description: The day on which a run first saw this state. What the first run saw reaches back to the year 1.
      - {name: in_force_until, data_type: date, description: "The day on which a run saw the next, exclusive."}
      - {name: is_current, data_type: boolean, description: The version stands like this now.}
