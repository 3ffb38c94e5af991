"""What stops publication, what only warns, and what to do about each."""

from collections.abc import Iterable
from itertools import groupby

from erp_medallion.build import FAILED, Build
from erp_medallion.config import Config
from erp_medallion.errors import ErpMedallionError
from erp_medallion.landing.session import Report
from erp_medallion.limits import shortage
from erp_medallion.publish.thresholds import VAR, Fault
from erp_medallion.reconcile import Reconciliation
from erp_medallion.reconcile.bridge import NOT_CHECKED
from erp_medallion.report.record import Finding, Run
from erp_medallion.report.words import counted, percent

DELIVERY_FACTS = (
    *("source_system", "table_name", "source_file", "status", "message", "rows_read"),
    *("rows_inserted", "rows_updated", "rows_unchanged", "rows_deleted", "rows_superseded"),
    *("rows_rejected", "rows_removed"),
)
STOPS = {
    "refused": "Mend or remove each file, and run again. The other deliveries have landed.",
    "held": "If the file is right, use `erp-medallion land --accept FILE`. If not, replace it.",
}
# These two only repeat the faults and the coverage.
REPEATS = ("no_counted_faults", "no_deciding_column_is_absent")


def stopped_by(error: Exception) -> Finding:
    if isinstance(error, ErpMedallionError | OSError):
        return Finding("error", "The run stopped early.", details=[str(error)])
    advice = "The terminal has the traceback. Run again, and if it recurs, report it as a bug."
    return Finding("error", "The run crashed.", advice, [f"{type(error).__name__}: {error}"])


def of_landing(run: Run, landing: Report) -> None:
    run.deliveries = [{name: getattr(e, name) for name in DELIVERY_FACTS} for e in landing.entries]
    for status, advice in STOPS.items():
        if messages := [entry.message for entry in landing.stopped if entry.status == status]:
            message = f"{counted(len(messages), 'delivery was', 'deliveries were')} {status}."
            run.problems.append(
                Finding(f"{status}_delivery", message, advice, messages, "deliveries")
            )
    if landing.warnings:
        message = f"Landing gave {counted(len(landing.warnings), 'warning')}."
        run.warnings.append(Finding("landing", message, "", landing.warnings, "deliveries"))


def of_no_rows(run: Run, config: Config) -> None:
    if run.problems:  # such as the refusal of every file, which is then the thing to mend
        return
    places = [
        f"{name}: put its extracts in landing/{name}/, each named after its table."
        if system.is_landed
        else f"{name}: load its tables into the schema {system.given['schema']}."
        for name, system in config.systems.items()
    ]
    advice = "`erp-medallion check` says which files and tables it finds."
    run.problems.append(Finding("no_rows", "No system has a row to build from.", advice, places))


def of_build(run: Run, built: Build) -> None:
    slowest = sorted(built.nodes, key=lambda node: -node.seconds)[:5]
    run.slowest_nodes = {node.name: round(node.seconds, 2) for node in slowest}
    failed = [node for node in built.nodes if node.status in FAILED]
    warned = [node for node in built.nodes if node.status == "warn" and node.name not in REPEATS]
    run.checks = [
        {"name": node.name, "model": node.tested, "status": node.status, "message": node.message}
        for node in failed + warned
    ]
    if failed:
        run.problems.append(
            Finding(
                "failed_build",
                f"{counted(len(failed), 'model or test', 'models or tests')} failed"
                + (f", so {built.skipped:,} more did not run." if built.skipped else "."),
                (
                    shortage([node.message for node in failed])
                    or "Mend the rows or the model that it names, and run again."
                )
                + " The full log is logs/dbt.log.",
                [f"{node.tested or node.name}: {node.message}" for node in failed],
                "checks",
            )
        )
    if warned:
        message = f"{counted(len(warned), 'test')} gave a warning."
        details = [f"{node.tested or node.name}: {node.message}" for node in warned]
        run.warnings.append(Finding("test", message, "", details, "checks"))


def of_reconciliation(run: Run, reconciliation: Reconciliation) -> None:
    run.reconciliation_notes = list(reconciliation.notes)
    if differences := list(reconciliation.unexplained):
        run.problems.append(
            Finding(
                "unexplained_difference",
                f"{counted(len(differences), 'difference is', 'differences are')} unexplained.",
                "From source to bronze: extract the table again, and take its totals at the same "
                "moment. In a later step: look up the sample keys in the model that is named.",
                differences,
                "reconciliation",
            )
        )
    if stale := list(reconciliation.stale):
        message = f"{counted(len(stale), 'table is', 'tables are')} overdue."
        advice = "Check that the extract still runs. Until it does, gold holds the old rows."
        run.warnings.append(Finding("stale_table", message, advice, stale, "coverage"))


def of_faults(run: Run, faults: list[Fault]) -> None:
    run.faults = faults
    blocking = sorted((fault for fault in faults if fault.blocks), key=lambda f: (f.kind, f.advice))
    for (kind, advice), group in groupby(blocking, lambda fault: (fault.kind, fault.advice)):
        places = list(group)
        message = f"Too many rows have the fault {kind}, in {counted(len(places), 'table')}."
        advice += f" To publish as it is, raise `{kind}` under `{VAR}` in dbt_project.yml."
        run.problems.append(Finding("too_many_faults", message, advice, _places(places), "faults"))
    if rest := sorted((f for f in faults if not f.blocks), key=lambda fault: -fault.row_count):
        tables = len({(fault.source_system, fault.table_name) for fault in rest})
        message = f"{counted(tables, 'table has', 'tables have')} faults within their thresholds."
        run.warnings.append(Finding("faults", message, "", _places(rest), "faults"))


def _places(faults: Iterable[Fault]) -> list[str]:
    return [
        f"{f.source_system}.{f.table_name}: {f.kind.replace('_', ' ')} in {f.row_count:,} of "
        f"{counted(f.table_rows, 'row')} ({percent(f.row_count, f.table_rows)})"
        + (f", {', '.join(f.columns)}" if f.columns else "")
        for f in faults
    ]


def of_facts(run: Run) -> None:
    _of_closed_months(run)
    _of_coverage(run)
    lines = run.reconciliation or []
    tables = {(x["source_system"], x["table_name"]) for x in lines}
    unchecked = {(x["source_system"], x["table_name"]) for x in lines if x["status"] == NOT_CHECKED}
    if unchecked:
        run.warnings.append(
            Finding(
                "not_checked",
                f"{len(unchecked):,} of {counted(len(tables), 'table')}: {NOT_CHECKED}.",
                "Put the ERP's own totals in landing/reference/control_totals.csv. "
                "`erp-medallion reconcile --sql` prints the SQL that takes them.",
                section="reconciliation",
            )
        )


def _of_coverage(run: Run) -> None:
    missing = [row for row in run.coverage or [] if row["status"] == "missing"]
    if missing:
        details = [
            f"{system}: {', '.join(row['table_name'] for row in rows)}"
            for system, rows in groupby(missing, lambda row: row["source_system"])
        ]
        message = f"{counted(len(missing), 'table was', 'tables were')} not supplied."
        advice = "They read as empty, so the gold tables that need them are empty or partial."
        run.warnings.append(Finding("missing_tables", message, advice, details, "coverage"))
    if details := [
        f"{row['source_system']}.{row['table_name']}: {row['missing_deciding_columns']}"
        for row in run.coverage or []
        if row["missing_deciding_columns"]
    ]:
        message = (
            f"{counted(len(details), 'table lacks', 'tables lack')} columns that move numbers."
        )
        advice = "An absent column reads as unset. Add these to the extract."
        run.warnings.append(Finding("missing_columns", message, advice, details, "coverage"))


def _of_closed_months(run: Run) -> None:
    if run.closed_months is None:
        return
    moves = run.closed_months.moves
    if months := sorted({move.month for move in moves}):
        run.warnings.insert(
            0,
            Finding(
                "closed_month_moved",
                f"Closed months have moved: {', '.join(months)}.",
                "Look for late postings, cancellations and changed rates. "
                "The month-end copies still hold the figures as they were closed.",
                sorted({f"{m.month}: {m.source_system}.{m.table_name}" for m in moves}),
                "closed",
            ),
        )
    if details := [f"{name}: {why}" for name, why in run.closed_months.unreadable.items()]:
        message = (
            f"{counted(len(details), 'month-end copy', 'month-end copies')} could not be read."
        )
        run.warnings.append(Finding("unreadable_copy", message, "", details, "closed"))
