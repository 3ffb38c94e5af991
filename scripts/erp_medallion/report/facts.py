"""Reads what the report shows from the warehouse, and only from what this run built."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby

import duckdb
from duckdb import DuckDBPyConnection

from erp_medallion.build import Build
from erp_medallion.config import Config
from erp_medallion.landing.sql import among, literal, one_row, quoted
from erp_medallion.publish import closing
from erp_medallion.publish.catalog import has_table, views_of
from erp_medallion.report.kpis import read_kpis
from erp_medallion.report.record import Finding, Rows, Run

SAMPLES = 8
LONGEST_VALUE = 500

# Every column, and then every distinct value, gets a turn before any has a second.
FAULT_SAMPLES = f"""
    with samples as (
        select
            source_system, 'conversion_fault' as kind, table_name, column_name, raw_value,
            count(*) as row_count, min(record_key) as record_key,
            arg_min(source_file, record_key) as source_file, null::bigint as row_number
        from audit.conversion_faults group by all
        union all by name
        select
            source_system, 'rejected_row' as kind, table_name, reason as column_name,
            raw_row as raw_value, 1 as row_count, source_file, row_number
        from audit.rejected_rows
        union all by name
        select
            source_system, kind, table_name, column_name, missing_value as raw_value, row_count,
            example_record_key as record_key
        from audit.gaps
        {{more}}
    ),
    turns as (
        select *, row_number() over (
            partition by source_system, kind, table_name, column_name
            order by row_count desc, source_file, row_number, raw_value
        ) as turn
        from samples
    )
    select * exclude (turn) replace (left(raw_value, {LONGEST_VALUE}) as raw_value)
    from turns
    qualify row_number() over (
        partition by source_system, kind, table_name order by turn, row_count desc, column_name
    ) <= {SAMPLES}
    order by source_system, table_name, kind, column_name, turn
"""

# Only some sources have required values, so this table is not always built.
REQUIRED_VALUES = """
    union all by name
    select *, 'required_value' as kind, 1 as row_count from audit.required_values
"""

COVERAGE = """
    select coverage.*, ledger.last_landed_at
    from audit.coverage
    left join (
        select source_system, table_name, max(landed_at) as last_landed_at
        from audit.load_ledger where status = 'landed' group by all
    ) as ledger using (source_system, table_name)
    order by source_system, table_name
"""


def gather(run: Run, connection: DuckDBPyConnection, config: Config, built: Build) -> None:
    audit, gold = built.made("audit"), built.made("gold")
    with _part(run, "failing rows"):
        queries = {node.name: node.failing_rows for node in built.nodes}
        for check in run.checks or []:
            if check["status"] in ("fail", "warn") and queries[check["name"]]:
                check["rows"] = _rows(
                    connection,
                    f"select left(columns(*)::varchar, {LONGEST_VALUE}) "
                    f"from ({queries[check['name']]}\n) limit {SAMPLES}",
                )
    with _part(run, "fault samples"):
        if run.faults is not None:
            more = REQUIRED_VALUES if "required_values" in audit else ""
            run.fault_samples = _rows(connection, FAULT_SAMPLES.format(more=more))
            _find_files(connection, run.fault_samples)
    with _part(run, "coverage"):
        if "coverage" in audit:
            run.coverage = _rows(connection, COVERAGE)
    with _part(run, "decisions"):
        if "rpt_decisions" in gold:
            query = "from gold.rpt_decisions order by source_system nulls first, switch_name"
            run.decisions = _rows(connection, query)
    if built.failed:
        return
    with _part(run, "reconciliation"):
        order = "source_system, table_name, tenant, step, target, position"
        run.reconciliation = _rows(connection, f"from audit.reconciliation order by {order}")
    with _part(run, "row counts"):
        run.row_counts = {
            name: one_row(connection, f"select count(*) from gold.{quoted(name)}")[0]
            for name in sorted(set(gold) - set(views_of(connection)))
        }
    with _part(run, "closed months"):
        run.closed_months = closing.compare(config.directory, connection)
    with _part(run, "KPIs"):
        run.kpis = read_kpis(connection, gold)


@contextmanager
def _part(run: Run, name: str) -> Iterator[None]:
    """A part that cannot be read must not cost the user the rest of the report."""
    try:
        yield
    except duckdb.Error as error:
        message = f"The report could not read the {name}."
        run.warnings.append(Finding("report", message, details=[str(error)]))


def _rows(connection: DuckDBPyConnection, query: str) -> Rows:
    found = connection.execute(query)
    names = [column[0] for column in found.description]
    return [dict(zip(names, row, strict=True)) for row in found.fetchall()]


def _find_files(connection: DuckDBPyConnection, samples: Rows) -> None:
    """A gap knows the key of one of its rows, and that row knows its file."""
    gaps = [each for each in samples if each["record_key"] and not each["source_file"]]
    for (system, table), group in groupby(gaps, lambda g: (g["source_system"], g["table_name"])):
        if has_table(connection, "gold", table):
            rows = (
                f"select source_record_key as key, source_file as file from gold.{quoted(table)} "
                f"where source_system = {literal(system)}"
            )
        elif has_table(connection, f"bronze_{system}", table):
            rows = (
                "select _erp_record_key as key, _erp_source_file as file "
                f"from bronze_{system}.{quoted(table)}"
            )
        else:
            continue
        own = list(group)
        wanted = among("key", {gap["record_key"] for gap in own})
        query = (
            f"select key, string_agg(distinct file, ' or ') from ({rows}) where {wanted} group by 1"
        )
        files = dict(connection.execute(query).fetchall())
        for gap in own:
            gap["source_file"] = files.get(gap["record_key"])
