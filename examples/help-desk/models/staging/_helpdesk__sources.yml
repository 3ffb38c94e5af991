sources:
  - name: erp_helpdesk
    description: A help desk's exports.
    tables:
      - name: tickets
        description: The tickets closed on one day. One that is opened again can close twice, so there is no key.
        config:
          meta: {key: [], identity: [ticket_id], required: [minutes_spent], control_total: minutes_spent}
        columns:
          - {name: ticket_id, data_type: id, description: Ticket number}
          - {name: closed_on, data_type: date, description: The day that it was closed}
          - {name: agent, data_type: id, description: The login of the agent who closed it}
          - {name: minutes_spent, data_type: integer, description: Working time}
          - {name: status, data_type: text, description: solved or spam}

      - name: roster
        description: The agents. Each export is the whole list.
        config:
          meta: {key: [agent]}
        columns:
          - {name: agent, data_type: id, description: Login}
          - {name: team, data_type: text, description: The agent's team}

models:
  - name: stg_helpdesk__tickets
    description: One row per closing of a ticket.
    data_tests: [erp_medallion.silver_contract]
  - name: stg_helpdesk__roster
    description: One row per agent.
    data_tests: [erp_medallion.silver_contract]
