sources:
  - name: erp_agency
    description: An estate agency's database. Each region runs its own copy, so codes repeat between them.
    tables:
      - name: contact
        description: Landlords, tenants and applicants.
        config:
          meta: {key: [code]}
        columns: &contact_columns
          - {name: code, data_type: id, description: Contact code}
          - {name: name, data_type: text, description: Full name}
          - {name: town, data_type: text, description: Town}
          - {name: registered, data_type: date, description: The day of first contact}
          - {name: extra1, data_type: text, description: "Pairs such as PETS=Y; that spill on to extra9"}
          - {name: extra2, data_type: text, description: More pairs}
          - {name: extra3, data_type: text, description: More pairs}
          - {name: extra4, data_type: text, description: More pairs}
          - {name: extra5, data_type: text, description: More pairs}
          - {name: extra6, data_type: text, description: More pairs}
          - {name: extra7, data_type: text, description: More pairs}
          - {name: extra8, data_type: text, description: More pairs}
          - {name: extra9, data_type: text, description: More pairs}

      - name: contact_archive
        description: Contacts who have left. One who comes back is copied to the live table.
        config:
          meta: {key: [code]}
        columns: *contact_columns

      - name: tenancy
        description: Tenancies.
        config: &tenancy_config
          meta: {key: [code], required: [rent], control_total: rent}
        columns: &tenancy_columns
          - {name: code, data_type: id, description: Tenancy code}
          - {name: contact, data_type: id, description: The tenant}
          - {name: starts, data_type: date, description: First day}
          - {name: ends, data_type: date, description: Last day}
          - {name: rent, data_type: decimal, description: "Monthly rent, in pounds"}

      - name: tenancy_archive
        description: Ended tenancies. A nightly job copies them here, and removes them from the live table later.
        config: *tenancy_config
        columns: *tenancy_columns

      - name: journal
        description: Payments. It has no key, and two equal rows are two payments.
        config:
          meta: {key: [], identity: [tenancy], required: [amount], control_total: amount}
        columns:
          - {name: tenancy, data_type: id, description: The tenancy that was paid for}
          - {name: posted, data_type: date, description: The day of the payment}
          - {name: amount, data_type: decimal, description: "Pounds received, or paid back if negative"}
          - {name: bank_reference, data_type: text, description: "The bank's reference, which no export has"}

      - name: viewing
        description: Viewings. They land, and no model reads them yet.
        config:
          meta: {key: [code]}
        columns:
          - {name: code, data_type: id, description: Viewing code}
          - {name: contact, data_type: id, description: The applicant}
