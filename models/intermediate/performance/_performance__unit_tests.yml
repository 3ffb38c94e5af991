unit_tests:
  - name: a_reversal_comes_off_the_latest_delivery_before_it
    description: >
      6 and 4 arrive, and 5 go back: 5 of the first delivery stayed, and none of the second. The parts of a split line
      add up, a return counts upwards, and a receipt is no shipment although their lines share an id.
    model: int_line_deliveries
    config: &demo_only
      enabled: "{{ (project_name == 'erp_medallion' and var('erp_systems', none) is none and target.type == 'duckdb') | as_bool }}"
    given:
      - input: ref('erp_medallion', 'int_ordered_lines')
        format: csv
        rows: |
          source_system,id_scope,member_type,order_line_id,ordered_line_id,direction
          s,*,supplier,reversed,reversed,1
          s,*,customer,split,split,1
          s,*,customer,its_rest,split,1
          s,*,customer,return,return,-1
          s,*,customer,undated,undated,1
      - input: ref('erp_medallion', 'int_shipments')
        format: csv
        rows: |
          source_system,id_scope,order_line_id,shipment_date,quantity
          s,*,split,2026-03-01,3
          s,*,its_rest,2026-03-01,2
          s,*,return,2026-03-01,-4
          s,*,undated,,7
          s,*,reversed,2026-03-01,100
      - input: ref('erp_medallion', 'int_receipts')
        format: csv
        rows: |
          source_system,id_scope,order_line_id,receipt_date,quantity
          s,*,reversed,2026-03-01,6
          s,*,reversed,2026-03-02,4
          s,*,reversed,2026-03-03,-5
          s,*,reversed,2026-03-04,5
    expect:
      format: csv
      rows: |
        ordered_line_id,delivery_date,quantity,is_unknown
        reversed,2026-03-01,5,false
        reversed,2026-03-02,0,false
        reversed,2026-03-03,0,false
        reversed,2026-03-04,5,false
        split,2026-03-01,5,false
        return,2026-03-01,4,false
        undated,,7,true

  - name: by_arrival_a_sale_is_due_at_the_customer
    description: A purchase's ordinary dates are days of arrival already. A sale with no such date is due on no day.
    model: int_ordered_lines
    config: *demo_only
    overrides:
      vars: {erp_on_time_at: arrival, erp_date_basis: requested}
    given:
      - input: ref('erp_medallion', 'int_sales_order_lines')
        format: csv
        rows: |
          line_number,order_line_id,requested_date,requested_arrival_date,promised_arrival_date
          1,asked,2026-03-01,2026-03-05,2026-03-09
          2,only_promised,2026-03-01,,2026-03-09
          3,no_arrival,2026-03-01,,
      - input: ref('erp_medallion', 'int_purchase_order_lines')
        rows: [{order_line_id: purchase, requested_date: "2026-03-01"}]
    expect:
      format: csv
      rows: |
        order_line_id,due_date
        asked,2026-03-05
        only_promised,2026-03-09
        no_arrival,
        purchase,2026-03-01

  - name: by_arrival_a_shipment_without_proof_has_no_day
    model: int_line_deliveries
    config: *demo_only
    overrides:
      vars: {erp_on_time_at: arrival}
    given:
      - input: ref('erp_medallion', 'int_ordered_lines')
        format: csv
        rows: |
          source_system,id_scope,member_type,order_line_id,ordered_line_id,direction
          s,*,customer,proved,proved,1
          s,*,customer,on_its_way,on_its_way,1
          s,*,supplier,purchase,purchase,1
      - input: ref('erp_medallion', 'int_shipments')
        format: csv
        rows: |
          source_system,id_scope,order_line_id,shipment_date,arrival_date,quantity
          s,*,proved,2026-03-01,2026-03-04,3
          s,*,on_its_way,2026-03-01,,2
      - input: ref('erp_medallion', 'int_receipts')
        rows: [{source_system: s, id_scope: "*", order_line_id: purchase, receipt_date: "2026-03-02", quantity: 6}]
    expect:
      format: csv
      rows: |
        ordered_line_id,delivery_date,is_unknown
        proved,2026-03-04,false
        on_its_way,,true
        purchase,2026-03-02,false

  - name: the_most_specific_tolerance_on_the_due_date_applies
    description: >
      The first run was on 1 February, and its tolerances reach back. On 1 March the usual days late went from 1 to 2.
      Customer A has agreed 5 days late and 3% under, and takes the rest from the usual ones.
    model: int_line_terms
    config: *demo_only
    overrides:
      vars: {erp_tolerance_source: line}
    given:
      - input: ref('erp_medallion', 'int_whole_lines')
        format: csv
        rows: |
          source_system,id_scope,member_type,member_id,ordered_line_id,due_date
          s,*,customer,B,before_the_first_run,2026-01-15
          s,*,customer,B,before_the_change,2026-02-28
          s,*,customer,B,after_the_change,2026-03-01
          s,*,customer,A,agreed,2026-03-01
          s,*,supplier,A,a_supplier_of_that_id,2026-03-01
          s,*,customer,A,its_own,2026-03-01
          s,*,customer,A,own_are_both_0,2026-03-01
          other,*,customer,A,none_at_all,2026-03-01
      - input: ref('erp_medallion', 'line_tolerance_history')
        format: csv
        rows: |
          history_id,source_system,id_scope,member_type,order_line_id,under_tolerance_percent,over_tolerance_percent,dbt_valid_from
          1,s,*,customer,its_own,0,20,2026-03-15
          2,s,*,customer,own_are_both_0,0,0,2026-02-01
      - input: ref('erp_medallion', 'tolerance_history')
        format: csv
        rows: |
          source_system,id_scope,member_type,member_id,days_early,days_late,percent_under,percent_over,dbt_valid_from,dbt_valid_to
          s,*,default,*,7,1,1,10,2026-02-01,2026-03-01
          s,*,default,*,7,2,1,10,2026-03-01,
          s,*,customer,A,,5,3,,2026-02-01,
    expect:
      format: csv
      rows: |
        ordered_line_id,days_early,days_late,percent_under,percent_over
        before_the_first_run,7,1,1,10
        before_the_change,7,1,1,10
        after_the_change,7,2,1,10
        agreed,7,5,3,10
        a_supplier_of_that_id,7,2,1,10
        its_own,7,5,0,20
        own_are_both_0,7,5,3,10
        none_at_all,,0,0,

  - name: on_time_and_in_full_end_exactly_at_the_tolerances
    description: >
      100 are due on 10 March. They may come from the 7th to the 12th, and be 95 to 110. Today is the 20th, the last
      day for a line that is due on the 18th.
    model: int_line_scores
    config: *demo_only
    overrides:
      vars: {erp_as_of_date: "2026-03-20"}
    given:
      - input: ref('erp_medallion', 'int_line_terms')
        rows:
          - &line {ordered_line_id: first_and_last_day, source_system: s, id_scope: "*", member_type: customer, is_kit: false,
                   due_date: "2026-03-10", ordered_quantity: 100, open_quantity: 0, fulfilled_quantity: 100,
                   days_early: 3, days_late: 2, percent_under: 5, percent_over: 10}
          - {<<: *line, ordered_line_id: part_early}
          - {<<: *line, ordered_line_id: part_late}
          - {<<: *line, ordered_line_id: just_enough, fulfilled_quantity: 95, open_quantity: 5}
          - {<<: *line, ordered_line_id: closed_short, fulfilled_quantity: 94}
          - {<<: *line, ordered_line_id: short_and_open, fulfilled_quantity: 94, open_quantity: 6}
          - {<<: *line, ordered_line_id: most_allowed, fulfilled_quantity: 110}
          - {<<: *line, ordered_line_id: too_much, fulfilled_quantity: 111}
          - {<<: *line, ordered_line_id: overdue, fulfilled_quantity: 0, open_quantity: 100, due_date: "2026-03-17"}
          - {<<: *line, ordered_line_id: still_time, fulfilled_quantity: 0, open_quantity: 100, due_date: "2026-03-18"}
          - {<<: *line, ordered_line_id: no_date, due_date: null}
          - {<<: *line, ordered_line_id: deliveries_not_held}
          - {<<: *line, ordered_line_id: service, fulfilled_quantity: null}
          - {<<: *line, ordered_line_id: system_has_no_days, source_system: t, fulfilled_quantity: 0, open_quantity: 100}
      - input: ref('erp_medallion', 'int_line_deliveries')
        format: csv
        rows: |
          source_system,id_scope,member_type,ordered_line_id,delivery_date,quantity
          s,*,customer,first_and_last_day,2026-03-07,60
          s,*,customer,first_and_last_day,2026-03-12,40
          s,*,customer,part_early,2026-03-06,60
          s,*,customer,part_early,2026-03-10,40
          s,*,customer,part_late,2026-03-10,60
          s,*,customer,part_late,2026-03-13,40
          s,*,customer,just_enough,2026-03-10,95
          s,*,customer,closed_short,2026-03-10,94
          s,*,customer,short_and_open,2026-03-10,94
          s,*,customer,most_allowed,2026-03-10,110
          s,*,customer,too_much,2026-03-10,111
          s,*,customer,no_date,2026-03-10,100
          t,*,customer,another_line,,100
      - {input: "ref('erp_medallion', 'int_kit_deliveries')", rows: []}
    expect:
      format: csv
      rows: |
        ordered_line_id,is_done,is_scored,is_on_time,is_in_full,filled_quantity,delay_days
        first_and_last_day,true,true,true,true,100,2
        part_early,true,true,false,true,100,0
        part_late,true,true,false,true,60,3
        just_enough,true,true,true,true,95,0
        closed_short,true,true,true,false,94,0
        short_and_open,false,true,false,false,94,10
        most_allowed,true,true,true,true,100,0
        too_much,true,true,true,false,100,0
        overdue,false,true,false,false,0,3
        still_time,false,false,,,0,
        no_date,true,false,,,0,
        deliveries_not_held,false,false,,,,
        service,false,false,,,,
        system_has_no_days,false,false,,,0,

  - name: the_parts_of_a_split_line_are_one_line_again
    description: >
      6 of 10 shipped, and the ERP split off the rest, which was then cancelled. The line is due with its last part. A
      part of unknown size leaves the whole unknown.
    model: int_whole_lines
    config: *demo_only
    given:
      - input: ref('erp_medallion', 'int_ordered_lines')
        format: csv
        rows: |
          source_system,id_scope,member_type,order_line_id,ordered_line_id,due_date,ordered_quantity,fulfilled_quantity,is_cancelled
          s,*,customer,split,split,2026-03-01,6,6,false
          s,*,customer,its_rest,split,2026-03-08,4,0,true
          s,*,supplier,split,split,2026-03-01,50,0,true
          s,*,customer,unknown,unknown,2026-03-01,6,6,false
          s,*,customer,unknown_rest,unknown,2026-03-01,,0,false
    expect:
      format: csv
      rows: |
        member_type,ordered_line_id,due_date,ordered_quantity,fulfilled_quantity,is_cancelled
        customer,split,2026-03-08,10,6,false
        supplier,split,2026-03-01,50,0,true
        customer,unknown,2026-03-01,,6,false

  - name: a_kit_has_left_as_far_as_its_scarcest_part_has
    description: >
      10 kits hold 20 hinges and 200 screws. All the hinges and 60 screws leave on the 1st, which makes 3 kits, and the
      rest on the 5th. The kit's own line on the first delivery, a text and a cancelled part hold nothing up. A part
      that is still awaited does.
    model: int_kit_deliveries
    config: *demo_only
    given:
      - input: ref('erp_medallion', 'int_ordered_lines')
        format: csv
        rows: |
          source_system,id_scope,member_type,kit_id,ordered_line_id,ordered_quantity,fulfilled_quantity,is_cancelled
          s,*,customer,kit,kit,10,10,false
          s,*,customer,kit,hinges,20,20,false
          s,*,customer,kit,screws,200,200,false
          s,*,customer,kit,text,1,,false
          s,*,customer,kit,cancelled,10,0,true
          s,*,customer,short,short,1,0,false
          s,*,customer,short,sent,2,2,false
          s,*,customer,short,awaited,2,0,false
      - input: ref('erp_medallion', 'int_line_deliveries')
        format: csv
        rows: |
          source_system,id_scope,member_type,ordered_line_id,delivery_date,quantity,is_unknown
          s,*,customer,kit,2026-03-01,10,false
          s,*,customer,hinges,2026-03-01,20,false
          s,*,customer,screws,2026-03-01,60,false
          s,*,customer,screws,2026-03-05,140,false
          s,*,customer,sent,2026-03-01,2,false
          s,*,supplier,awaited,2026-03-01,2,false
    expect:
      format: csv
      rows: |
        ordered_line_id,delivery_date,quantity,is_unknown
        kit,2026-03-01,3,false
        kit,2026-03-05,7,false
        short,2026-03-01,0,false
