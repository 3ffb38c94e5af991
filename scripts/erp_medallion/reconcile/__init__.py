"""Does gold tie to the ERP? Rows and their values, from source to bronze, silver and gold."""

from dataclasses import dataclass
from datetime import UTC, datetime

from erp_medallion.dbt.connect import connect
from erp_medallion.engines.engine import Engine, Place, QueryError
from erp_medallion.landing import ledger
from erp_medallion.reconcile.answers import Answers
from erp_medallion.reconcile.deliveries import stale_tables
from erp_medallion.reconcile.result import Compared, Reconciliation
from erp_medallion.workspace.config import Config
from erp_medallion.workspace.kept import NO_VERSIONS, Versions, recall, remember

__all__ = ["Reconciliation", "reconcile"]

REACH = ("Dimensions are compared only as far as silver, and KPIs are not compared.",)


@dataclass(frozen=True)
class _Last:
    compared: Compared
    versions: list[tuple[Place, str]] | None  # unless it read something that had none
    answers: dict[str, str]
    stored: str  # a fingerprint of the tables that it wrote


def reconcile(
    config: Config, now: datetime | None = None, *, versions: Versions = NO_VERSIONS
) -> Reconciliation:
    """Compare the layers of the last build, and keep the result in `audit.reconciliation`.

    Rows that have the `versions` that they had last time are not compared again.
    """
    now = now or datetime.now(UTC).replace(tzinfo=None)
    with connect(config) as engine:
        compared = _compare(config, engine, versions)
        landed = _landed(engine)

    stale: list[str] = []
    notes = []
    for name, system in config.systems.items():
        stale += stale_tables(system, [e for e in landed if e.source_system == name], now)
        if not system.is_landed and any(
            system.settings(table)["stale_after_days"] is not None for table in system.erp.tables
        ):
            notes.append(f"{name} is not landed here: `dbt source freshness` judges its age.")
        if count := compared.excluded_rows[name]:
            notes.append(f"{name}: {count:,} row(s) of excluded tenants are not compared.")
        if access := system.erp.meta.get("source_access"):
            notes.append(f"{access}.")
    notes = [*sorted(set(notes)), *REACH]
    return Reconciliation(compared.bridges, stale, notes, compared.source_rows)


def _compare(config: Config, engine: Engine, versions: Versions) -> Compared:
    path = config.paths.kept("reconciled.json")
    last = recall(path, _Last, versions)
    if last and last.stored != _stored(engine):
        last = None
    if last and last.versions == sorted(versions.items()):
        return last.compared

    # These import sqlglot, which a run with nothing new can do without.
    from erp_medallion.reconcile.project import load_models, our_model
    from erp_medallion.reconcile.steps import compare_all, expect_built

    models = load_models(config.paths, engine)
    engine.audit_models_are_in(our_model(models, "control_rows").place[0])
    landed = _landed(engine)
    if not versions:  # A run has just built.
        expect_built(models, landed)
    answers = Answers(engine, versions, last.answers if last else {})
    compared = compare_all(config, answers, models, landed)
    stored = _stored(engine) if versions else ""
    known = sorted(versions.items()) if answers.is_all_known else None
    remember(path, _Last(compared, known, answers.given, stored), versions)
    return compared


def _landed(engine: Engine) -> list[ledger.Entry]:
    return [entry for entry in ledger.read(engine) if entry.status == "landed"]


def _stored(engine: Engine) -> str:
    query = " union all ".join(
        f"select '{name}', count(*), sum(hash(line)) from {engine.audit_schema}.{name} as line"
        for name in ("reconciliation", "reconciled_totals")
    )
    try:
        return str(sorted(engine.rows(query)))
    except QueryError:
        return ""
