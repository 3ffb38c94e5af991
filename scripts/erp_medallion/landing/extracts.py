"""What `extract` delivers: a folder of Parquet files, each with the source's own figures in it."""

from decimal import Decimal

from pydantic import BaseModel, ValidationError

from erp_medallion.core.errors import DataError
from erp_medallion.core.sql import literal
from erp_medallion.engines.engine import Engine
from erp_medallion.landing.batch import Batch
from erp_medallion.landing.readers.tables import literal_path
from erp_medallion.spec.systems import System

TOTALS_KEY = "erp_medallion.totals"
MARK = "source_totals"


class Totals(BaseModel):
    """As the source's database worked them out."""

    rows: int
    sums: dict[str, Decimal]


def keep_totals(batch: Batch) -> None:
    """They stay with bronze, so the table is still tied once its file is cleared away."""
    part = batch.staged.loaded.delivery.parts[0]
    query = f"select value from parquet_kv_metadata(?) where key = {literal(TOTALS_KEY)}"
    for (text,) in batch.connection.execute(query, [literal_path(part.path)]).fetchall():
        try:
            totals = Totals.model_validate_json(text)
        except ValidationError:
            raise DataError(f"{part.name}: its totals are damaged. Extract again.") from None
        batch.mark(MARK, f"select '', {literal(totals.model_dump_json())}")


def kept_totals(engine: Engine, system: System) -> dict[str, Totals]:
    """By batch."""
    query = f"select batch_id, mark from {system.schema}._erp_marks where kind = '{MARK}'"
    return {batch: Totals.model_validate_json(text) for batch, text in engine.rows(query)}
