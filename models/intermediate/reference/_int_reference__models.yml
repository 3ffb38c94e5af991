models:
  - {name: int_members, description: "Every member that a run has seen, with its latest number."}
  - {name: int_cross_reference, description: "The members that the user has given a group-wide number."}
  - {name: int_group_rates, description: "The group's rates of the type in use."}
  - {name: int_line_tolerances, description: "Each order line's own tolerances, as the ERP holds them now."}
  - {name: int_tolerances, description: "Each system's default tolerances, and the user's for single members."}
  - {name: int_plan_versions, description: The plan versions as they stand now.}
  - {name: int_plan_quantities, description: "The planned quantities, on the ERP's own ids."}
