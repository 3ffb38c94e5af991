"""Numbers and dates as the source stores them, read apart from silver's macros, to check those.

Only a plain spelling is read. Any other is NULL here, and is left to silver and its faults.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from erp_medallion.core.sql import among, literal, quoted
from erp_medallion.reconcile.project import Model
from erp_medallion.reconcile.ties import Tie, is_near, parse_tie
from erp_medallion.spec.registry import Column, Table, load_yaml
from erp_medallion.spec.systems import System

NUMBERS, DAYS = ("integer", "decimal", "float"), ("date", "timestamp")
# The settings that stand in for a source's own table of decimals.
OWN_DECIMALS = ("currency_decimals", "base_currency")


@cache
def _known() -> Mapping[str, Any]:
    return dict(load_yaml(Path(__file__).with_name("tables.yml")))


def known_of(erp: str) -> Mapping[str, Any]:
    return dict(_known().get(erp, {}))


def is_shown(system: System, table: str) -> bool:
    """Whether a screen has placed the decimal point already."""
    settings = system.settings(table)
    return settings["values"] == "display" and not settings.get("unshifted_amounts")


def text_column(column: str) -> str:
    return quoted(f"_erp_text_{column}")


def packed(alias: str, column: str) -> str:
    """SQL for a column's text in the model `control_rows`."""
    return f"split_part(split_part({alias}.stored_values, {literal(f'|{column}=')}, 2), '|', 1)"


@dataclass
class Demands:
    """`faults` has each way in which `silver` can differ from what is stored. Its conditions read
    the `columns`, which are added to the stored rows, and the lookups of `scales`."""

    texts: list[str] = field(default_factory=list)  # the delivered columns that it reads
    columns: list[str] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)
    scales: Tie = field(default_factory=Tie)


class Stored:
    """SQL over the `Delivered` rows of one table, under the name `alias`."""

    def __init__(self, systems: Sequence[System], table: Table, alias: str) -> None:
        self.systems, self.table, self.alias = systems, table, alias
        self.day_style = known_of(systems[0].erp.name).get("day")

    def _is_one_of(self, systems: Sequence[System]) -> str:
        if len(systems) == len(self.systems):
            return "true"
        return among(f"{self.alias}.source_system", [system.name for system in systems])

    def _has(self, setting: str, value: str) -> str:
        name = self.table.name
        return self._is_one_of([s for s in self.systems if s.settings(name)[setting] == value])

    def text(self, column: str) -> str:
        return f"trim({self.alias}.{text_column(column)})"

    def number(self, column: str, sql_type: str) -> str:
        value = self._read_as(self.text(column), sql_type)
        return f"case when {self._is_plain(column)} then {value} end"

    def _by_mark(self, by_point: str, by_comma: str) -> str:
        has_comma = self._has("decimal_mark", ",")
        either = f"case when {has_comma} then {by_comma} else {by_point} end"
        return {"false": by_point, "true": by_comma}.get(has_comma, either)

    def _is_plain(self, column: str) -> str:
        text = self.text(column)
        return self._by_mark(*(f"regexp_full_match({text}, '-?[0-9]*[{m}]?[0-9]+')" for m in ".,"))

    def _read_as(self, text: str, sql_type: str) -> str:
        plain = self._by_mark(text, f"replace({text}, ',', '.')")
        return f"try_cast({plain} as {sql_type})"

    def day(self, column: str) -> str:
        """A timestamp gives the day that it spells, which is the source's own."""
        text = self.text(column)
        parts = f"substr({text}, 1, 4), substr({text}, 5, 2), substr({text}, 7, 2)"
        if self.day_style == "julian":
            number = f"cast({text} as integer)"
            first = f"make_date(1900 + cast(floor({number} / 1000) as integer), 1, 1)"
            own = f"when regexp_full_match({text}, '1[0-9]{{2}}[0-3][0-9]{{2}}') and "
            own += f"{self._has('values', 'internal')} then {first} + ({number} % 1000 - 1)"
        else:
            own = f"when regexp_full_match({text}, '(19|20)[0-9]{{6}}([0-9]{{6}})?') and "
            own += f"{self._has('values', 'internal')} "
            own += f"then try_cast(concat_ws('-', {parts}) as date)"
        return f"""case
            when regexp_full_match({text}, '(19|20)[0-9]{{2}}-[0-9]{{2}}-[0-9]{{2}}([ T].*)?')
                then try_cast(substr({text}, 1, 10) as date)
            {own}
        end"""

    def demands(
        self, model: Model, relations: Mapping[str, str], delivered: Collection[str]
    ) -> Demands:
        """A spelling is looked at only in the few rows that seem to differ."""
        entry = dict(known_of(self.systems[0].erp.name).get("scales", {"values": {}}))
        own = [s for s in self.systems if any(map(s.settings().get, OWN_DECIMALS))]
        entry["terms"] = {"has_own_decimals": self._is_one_of(own), **entry.get("terms", {})}
        found = Demands(scales=parse_tie(entry, "tables.yml", relations))
        for name, column in self.table.columns.items():
            if name not in delivered:
                continue
            found.texts.append(name)
            value, sql_type = f"silver.{quoted(name)}", model.columns.get(name, "")
            text = f"{self.alias}.{text_column(name)}"
            if column.kind in ("decimal", "float") and sql_type.startswith(("decimal", "double")):
                alias = f"_erp_stored_{len(found.columns)}"
                found.columns.append(f"{self._read_as(text, 'double')} as {alias}")
                wrong = self._is_other_number(column, value, f"{self.alias}.{alias}", found.scales)
                wrong = f"case when {wrong} then {self._is_plain(name)} else false end"
                found.faults[f"rows whose {name} is not the number that was delivered"] = wrong
            elif column.kind == "date" and sql_type == "date":
                # A time of day may rightly fall on another day in the business's zone.
                found.faults[f"rows whose {name} is not the day that was delivered"] = f"""case
                    when {value} is null or {self._spells(text, value)} then false
                    when length({self.text(name)}) <= 10 and year({value}) < 9999
                        then {value} <> {self.day(name)}
                end"""
        return found

    def _spells(self, text: str, day: str) -> str:
        """A quick test that the ERP's usual spelling passes."""
        if self.day_style == "julian":
            return f"try_cast({text} as integer) = (year({day}) - 1900) * 1000 + dayofyear({day})"
        if self.day_style in ("digits", "number"):
            digits = f"year({day}) * 10000 + month({day}) * 100 + day({day})"
            return f"try_cast({text} as integer) = {digits}"
        return f"{text} = cast({day} as string)"

    def _is_other_number(self, column: Column, value: str, stored: str, scales: Tie) -> str:
        if not column.is_scaled:
            return f"not {is_near(value, stored)}"
        names = [f"{self.table.name}.{column.name}", column.name, self.table.name, "*"]
        declared = next((scales.values[name][0] for name in names if name in scales.values), "null")
        declared = declared.replace("{alias}", column.name[2:])
        shown = self._is_one_of([s for s in self.systems if is_shown(s, self.table.name)])
        # Where only a setting knows the scale, the digits and the sign must still be the same.
        ratio = f"{stored} / nullif({value}, 0)"
        apparent = f"case when {ratio} > 0 then round(log10({ratio})) else 0 end"
        places = f"case when {shown} then 0 else coalesce({declared}, {apparent}) end"
        return f"not {is_near(value, f'{stored} / pow(10, {places})')}"
