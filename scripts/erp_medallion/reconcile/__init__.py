"""Does gold tie to the ERP? Counts and a control total, from source to bronze, silver and gold."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from erp_medallion.cluster import Cluster
from erp_medallion.config import Config
from erp_medallion.errors import DataError
from erp_medallion.landing import ledger
from erp_medallion.reconcile.bridge import STEPS, WORST_LAST, Bridge, store
from erp_medallion.reconcile.bronze import Bronze
from erp_medallion.reconcile.compare import Comparer
from erp_medallion.reconcile.deliveries import stale_tables
from erp_medallion.reconcile.engine import BUILD_FIRST, connect
from erp_medallion.reconcile.layers import Layers
from erp_medallion.reconcile.project import load_models, our_model
from erp_medallion.reconcile.source import source_bridges

REACH = (
    "Dimensions and stock balances are compared only as far as silver.",
    "KPIs and converted amounts are not compared.",
)


@dataclass(frozen=True)
class Reconciliation:
    bridges: Sequence[Bridge]
    stale: list[str]
    notes: Sequence[str]
    source_rows: int  # that bronze holds, over all systems

    @property
    def unexplained(self) -> list[str]:
        return [message for bridge in self.bridges for message in bridge.messages()]

    def summary(self) -> str:
        """For each step, the tables by their worst status."""
        lines = ["Reconciliation:"]
        for step in STEPS:
            own = [bridge for bridge in self.bridges if bridge.step == step]
            own.sort(key=lambda bridge: WORST_LAST.index(bridge.status))
            worst = Counter({(b.source_system, b.table_name): b.status for b in own}.values())
            counts = [f"{worst[each]} table(s) {each}" for each in WORST_LAST if worst[each]]
            lines.append(f"  {step}: {', '.join(counts) or 'not compared'}")
        return "\n".join([*lines, *(f"  {note}" for note in self.notes)])


def reconcile(config: Config, now: datetime | None = None) -> Reconciliation:
    """Compare the layers of the last build, and keep the result in `audit.reconciliation`."""
    now = now or datetime.now(UTC).replace(tzinfo=None)
    systems = dict(config.systems)
    with connect(config) as connection:
        models = load_models(config.directory, connection)
        control_rows = our_model(models, "control_rows")
        if isinstance(connection, Cluster):
            connection.schema, landed = control_rows.place[0], []
        else:
            landed = [entry for entry in ledger.read(connection) if entry.status == "landed"]
        if landed and landed[-1].landed_at > control_rows.compiled_at():
            raise DataError(f"{landed[-1].source_file} landed after the last build. {BUILD_FIRST}")
        bronze = Bronze(connection, control_rows.relation, list(systems))
        bridges = list(source_bridges(connection, systems, models, bronze, landed))
        layers, comparer = Layers(connection, models, systems), Comparer(connection, bronze)
        for comparison in [*layers.to_silver(), *layers.to_gold()]:
            bridges += comparer.bridges(comparison)
        bridges.sort(key=lambda b: (b.source_system, b.table_name, STEPS.index(b.step), b.target))
        store(connection, bridges)

    stale: list[str] = []
    notes = []
    for name, system in systems.items():
        stale += stale_tables(system, [e for e in landed if e.source_system == name], now)
        if not system.is_landed and any(
            system.settings(table)["stale_after_days"] is not None for table in system.erp.tables
        ):
            notes.append(f"{name} is not landed here: `dbt source freshness` judges its age.")
        if access := system.erp.meta.get("source_access"):
            notes.append(f"{access}.")
    source_rows = sum(map(bronze.row_count, bronze.tables))
    return Reconciliation(bridges, stale, [*sorted(set(notes)), *REACH], source_rows)
