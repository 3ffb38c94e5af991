"""What every step needs to know about the delivery that is being applied."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from duckdb import DuckDBPyConnection

from erp_medallion.errors import DataError
from erp_medallion.landing.ledger import Entry
from erp_medallion.landing.sql import among, literal
from erp_medallion.landing.staging import Staged
from erp_medallion.landing.store import Store


class Held(DataError):
    """The delivery waits for `land --accept`."""

    status = "held"


class Skipped(DataError):
    """The delivery is not applied, and nothing is wrong."""

    status = "skipped"


@dataclass
class Batch:
    store: Store
    staged: Staged
    entry: Entry
    earlier: Sequence[Entry]  # the deliveries that this table holds
    is_accepted: bool
    notes: list[str] = field(default_factory=list)
    columns: Sequence[str] = ()  # those of `latest` that go to bronze

    @property
    def connection(self) -> DuckDBPyConnection:
        return self.store.connection

    @property
    def id(self) -> str:
        return literal(self.entry.batch_id)

    @property
    def file_order(self) -> str:
        return literal(self.staged.loaded.delivery.file_order)

    @property
    def source_file(self) -> str:
        """SQL: the file of a staged row."""
        names = [part.name for part in self.staged.loaded.delivery.parts]
        return literal(names[0]) if len(names) == 1 else f"({literal(names)})[_erp_part + 1]"

    def stands(self, batch_id: str) -> str:
        """SQL: that batch was not replaced under `same_name: replace`."""
        replaced = [batch for entry in [*self.earlier, self.entry] for batch in entry.replaces]
        return f"not {among(batch_id, replaced)}"

    def comparable(self, order: str) -> str:
        """SQL: a stored order, or '' if another feed wrote it."""
        return f"if(starts_with({order}, '{self.staged.rows.signature()}'), {order}, '')"

    def marks(self, kind: str) -> str:
        """SQL: this table's marks of one kind."""
        return f"""(
            from {self.store.marks}
            where {self.store.mine} and kind = '{kind}' and {self.stands("batch_id")}
        )"""

    def mark(self, kind: str, subjects_and_marks: str) -> None:
        own = f"{literal(self.store.table)}, {self.id}, '{kind}'"
        self.connection.execute(
            f"insert into {self.store.marks} select {own}, * from ({subjects_and_marks})"
        )

    def truncated_at(self) -> str:
        """SQL: the position of the last truncate, or ''."""
        if "truncate" not in self.staged.loaded.feed.markers:
            return "''"
        return (
            f"(select coalesce(max({self.comparable('mark')}), '') from {self.marks('truncate')})"
        )

    def note(self, text: str) -> None:
        self.notes.append(f"{self.entry.source_file}: {text}")
