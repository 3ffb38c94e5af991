"""The source tables and columns whose faults can move no total."""

from dataclasses import dataclass, field

Table = tuple[str, str]  # an ERP and its table


@dataclass(frozen=True)
class Weightless:
    """What lineage proves to feed no measure, date or filter. Anything else may."""

    tables: set[Table] = field(default_factory=set)
    columns: set[tuple[str, str, str]] = field(default_factory=set)
