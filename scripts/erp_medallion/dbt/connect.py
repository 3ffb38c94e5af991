"""Opens the engine that a profile names. This is here because only dbt can reach a cluster."""

from collections.abc import Iterator
from contextlib import contextmanager

from erp_medallion.core.errors import ConfigError
from erp_medallion.dbt.adapter import open_adapter
from erp_medallion.engines.duck import DuckDB, open_warehouse, reading_warehouse
from erp_medallion.engines.engine import Engine
from erp_medallion.workspace.config import Config

BUILD_FIRST = "Run `erp-medallion run` first, or on a cluster `dbt build`."


class NoWarehouseError(ConfigError):
    """Nothing has landed or been built yet."""


@contextmanager
def connect(config: Config, *, read_only: bool = False) -> Iterator[Engine]:
    kind, file = config.profile.engine, config.profile.file
    if file:
        if not file.path.exists():
            raise NoWarehouseError(f"{file.path} does not exist. {BUILD_FIRST}")
        with reading_warehouse(file) if read_only else open_warehouse(file) as connection:
            yield DuckDB(connection)
        return
    # This imports sqlglot, which is slow to load.
    from erp_medallion.engines.cluster import FILE_FORMATS, Cluster

    if kind in FILE_FORMATS:
        with open_adapter(config.paths.root, kind) as adapter:
            cluster = Cluster(adapter)
            try:
                yield cluster
            finally:
                cluster.drop_scratch()
    else:
        raise ConfigError(f"profiles.yml: the target is {kind}. Use duckdb, spark or databricks.")
