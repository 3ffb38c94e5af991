# Settings and feeds are declared once, here. The macros read them from dbt's graph, and the
# Python package reads this file.
sources:
  - name: erp_landing
    description: What `erp-medallion land` stores beside bronze.
    schema: audit
    config:
      meta:
        # The vars that a workspace may set.
        vars:
          erp_systems: {type: mapping}
          erp_reporting_currency: {}
          erp_as_of_date: {}

        # What a system under `erp_systems` may set. Each ERP's registry adds its own.
        # `type` is text (the default), list, mapping, boolean or integer; a list of types allows each.
        # `per_table` settings may also stand under `tables: <name>:`.
        settings:
          erp: {}
          schema: {}
          database: {}
          exclude_tenants: {type: list}
          tables: {type: mapping}
          feed: {type: [text, mapping], default: snapshot, per_table: true}
          values: {choices: [internal, display], default: internal, per_table: true}
          date_order: {choices: [dmy, mdy, ymd], per_table: true}
          decimal_mark: {choices: [".", ","], default: ".", per_table: true}
          encoding: {default: utf-8, per_table: true}
          separator: {per_table: true}
          sheet: {per_table: true}
          headers: {type: mapping, per_table: true}
          scope: {type: list, per_table: true}
          same_name: {choices: [add, replace], per_table: true}
          change_log_days: {type: integer, per_table: true}

        # A feed says how a product delivers changes; docs/landing.md explains each entry.
        # A marker maps columns to their values, in any letter case. `true` and `false` stand for:
        spellings:
          "true": ["true", t, "1", "1.0", "y", "yes", x]
          "false": ["false", f, "0", "0.0", "n", "no"]
        own_feed:
          entries: [order, delete, before_image, archived]
          never_an_order: [last_update_date, creation_date, program_update_date]
        feeds:
          snapshot: {is_whole: true}
          window: {}
          append: {is_journal: true}

          fivetran:
            order: [_fivetran_start, _fivetran_synced]
            delete: {_fivetran_deleted: [true]}
            archived: {_fivetran_sap_archived: [true]}
            # History mode keeps closed versions. A key with no open version was deleted.
            closed: {_fivetran_active: [false]}
            version: _fivetran_start
            known: {_fivetran_deleted: [true, false], _fivetran_active: [true, false]}
            stamps: [_fivetran_end, _fivetran_rowid, _fivetran_id]

          datasphere:
            order: [__timestamp, __sequence_number]
            delete: {__operation_type: [x, d]}
            before_image: {__operation_type: [b]}
            archived: {__operation_type: [m]}
            partial: {__operation_type: [m]}
            ties: {__operation_type: [l, i, u, a]}
            known: {__operation_type: [l, i, u, a, b, x, d, m]}

          slt:
            order: [recordstamp]
            delete: {operation_flag: [d], is_deleted: [true]}
            archived: {operation_flag: [a]}
            partial: {operation_flag: [a]}
            ties: {operation_flag: [l, i, u]}
            known: {operation_flag: [l, i, u, d, a], is_deleted: [true, false]}

          qlik:
            order: [header__change_seq]
            delete: {header__change_oper: [d]}
            before_image: {header__change_oper: [b]}
            # An update of the key leaves the old key only in its before-image.
            moves_keys: true
            known: {header__change_oper: [i, u, b, d]}
            stamps:
              - header__change_mask
              - header__stream_position
              - header__operation
              - header__transaction_id
              - header__timestamp
            file_names: ["(?:.*[.])?(?P<table>[^.]+?)(?:__ct)?"]

          goldengate:
            order: [pos]
            delete: {op_type: [d]}
            truncate: {op_type: [t]}
            partial: {op_type: [u]}
            null_text: "NULL"
            envelope: {before: before, after: after}
            known: {op_type: [i, u, d, t]}
            stamps: [table, op_ts, current_ts, primary_keys, tokens]
            file_names: ["(?:.*[.])?(?P<table>[a-z][^.]*?)(?:_(?P<order>[0-9]{4}-[0-9_.-]+))?"]

          synapse_link:
            key: [id]
            order: [versionnumber, {column: sinkmodifiedon, date_order: mdy}]
            delete: {isdelete: [true]}
            known: {isdelete: [true, false]}
            stamps: [sinkcreatedon]
            layout: synapse_link
            snapshots: [globaloptionsetmetadata]

          m3_data_lake:
            order: [variationnumber]
            delete: {deleted: [true]}
            archived: {archived: [true]}
            known: {deleted: [true, false], archived: [true, false]}
            stamps: [timestamp, lastmodified]
            omits_blanks: true

          bicc:
            order: [last_update_date]
            layout: bicc
            file_names: ["file_(?P<table>.+)-batch[0-9]+-(?P<order>[0-9]{8}_[0-9]{6}).*"]
    tables:
      - name: load_ledger
        description: One row per delivery, with what became of its rows.
      - name: landing_rejects
        description: Delivered rows that have no key.
