"""SQL for what a delivered row is: its key, its place in the feed's order, and its kind."""

import zlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import Any

from erp_medallion.core.sql import among, any_of, literal, quoted
from erp_medallion.spec.feeds import NOT_NULL, Feed, Marker, Order
from erp_medallion.spec.registry import Column, Table, landing_meta

DATE_FORMATS = {"dmy": "%d/%m/%Y", "mdy": "%m/%d/%Y", "ymd": "%Y/%m/%d"}
TIME_FORMATS = (" %I:%M:%S %p", " %I:%M %p", " %H:%M:%S.%f", " %H:%M:%S", " %H:%M", "")
# It needs no time zone's rules, which are slow.
UTC_TIMESTAMP = "[0-9]{4}-[0-9]{2}-[0-9]{2}[ T][0-9:]{8}([.][0-9]+)?(Z|[+]00(:00)?)?"
# A position in SQL Server's log. It has one width, so it sorts as text.
LOG_SEQUENCE_NUMBER = "[0-9a-fA-F]{8}:[0-9a-fA-F]{8}:[0-9a-fA-F]{4}"
# How a column of the key is spelled. Few need any tidying, and only ANY can be spoiled.
DIGITS, WORD, ANY = range(3)
WORD_PATTERN = "[0-9A-Za-z_-]*"


class Rows:
    """Expressions over a relation that has the columns `present`."""

    def __init__(
        self, table: Table, feed: Feed, settings: Mapping[str, Any], present: Collection[str]
    ) -> None:
        self.table, self.feed, self.settings, self.present = table, feed, settings, present
        self._ready: dict[str, str] = {}  # an expression, and the column that already holds it
        self._spellings: Mapping[str, int] = {}

    def spellings(self) -> dict[str, str]:
        """For each column of the key, an aggregate: the least tidy spelling that it holds."""
        found = {}
        for name in self.table.key:
            if column := self.table.find(name, self.present):
                raw = self.stored(column)
                found[name] = f"""max(case
                    when {raw} is null or regexp_full_match({raw}, '[0-9]{{1,18}}') then {DIGITS}
                    when regexp_full_match({raw}, '{WORD_PATTERN}') then {WORD} else {ANY}
                end)"""
        return found

    def is_digits(self, name: str) -> bool:
        return self._spellings.get(name) == DIGITS

    def _is_tidy(self, name: str) -> bool:
        return self._spellings.get(name) in (DIGITS, WORD)

    def prepared(self, spellings: Mapping[str, int]) -> tuple[str, "Rows"]:
        """SQL for columns that hold the values which many expressions read, and rows that read
        them there. Inside a `case`, DuckDB would work each out again wherever it is named.

        Those rows leave out the work for what, by `spellings`, no key holds.
        """
        rows = copy(self)
        rows._spellings = spellings
        values = [rows.key_part(name) for name in self.table.key if self.has(name)]
        values += [rows.text(name) for name in sorted(self.feed.columns) if self.has(name)]
        rows._ready = {value: f"_erp_ready_{number}" for number, value in enumerate(values)}
        return "".join(f"{value} as {name}, " for value, name in rows._ready.items()), rows

    def has(self, name: str) -> bool:
        return self.table.find(name, self.present) is not None

    def stored(self, column: str) -> str:
        """A delivered column as bronze keeps it."""
        null_text = self.feed.null_text
        return f"nullif({quoted(column)}, {literal(null_text)})" if null_text else quoted(column)

    def text(self, name: str) -> str:
        """A column's trimmed value, and '' where it is NULL or absent."""
        column = self.table.find(name, self.present)
        value = f"coalesce(trim({self.stored(column)}), '')" if column else "''"
        if column and self._is_tidy(name):
            value = f"coalesce({self.stored(column)}, '')"
        return self._ready.get(value, value)

    def key_part(self, name: str) -> str:
        """The same, as a key spells it."""
        column = self.table.find(name, self.present)
        if not column or self._is_tidy(name):
            return self.text(name)
        raw = self.stored(column)
        tidied = _escaped(_unwrapped(f"coalesce(trim({raw}), '')"))
        value = f"if(regexp_full_match({raw}, '{WORD_PATTERN}'), {raw}, {tidied})"
        return self._ready.get(value, value)

    def plain(self, name: str) -> str:
        """One spelling for all that silver reads as the same value."""
        return self._plain(name, _unwrapped(self.text(name)))

    def _plain(self, name: str, value: str) -> str:
        # A pattern with a group is slow, so the usual spellings are settled before it is tried.
        column = self.table.column(name)
        # Beside a decimal comma, 1.000 is a thousand.
        zeros = "[.]0+" if self.settings["decimal_mark"] == "." else "[.]0"
        is_number = column.kind in ("integer", "decimal") or column.zero_padded
        if is_number and self.is_digits(name):
            return f"coalesce(try_cast({value} as bigint)::varchar, '')"
        if is_number:
            value = rf"""
                case
                    when not starts_with({value}, '0') and not contains({value}, '.') then {value}
                    when regexp_full_match({value}, '[0-9]{{1,18}}') then {value}::bigint::varchar
                    else regexp_replace({value}, '^0*([0-9]+?)(?:{zeros})?$', '\1')
                end"""
        elif column.kind in ("date", "timestamp"):
            day = "^([0-9]{4})-?([0-9]{2})-?([0-9]{2})(?:[.]0|[ T]00:00:00(?:[.]0+)?Z?)?$"
            value = (
                rf"if(strlen({value}) <= 8, {value}, regexp_replace({value}, '{day}', '\1\2\3'))"
            )
        elif column.drops_point_zero and not self._is_tidy(name):
            whole = rf"regexp_replace({value}, '^([0-9]+)[.]0$', '\1')"
            value = f"if(ends_with({value}, '.0'), {whole}, {value})"
        return f"upper({value})" if column.fold_case else value

    def record_key(self) -> str:
        return _joined(map(self.key_part, self.table.key))

    def match_key(self) -> str:
        if self.feed.key:
            return _joined(_escaped(f"lower({self.text(name)})") for name in self.feed.key)
        return _joined(self._plain(name, self.key_part(name)) for name in self.table.key)

    def scope(self) -> str:
        return _joined(_escaped(self.plain(name.lower())) for name in self.settings["scope"] or [])

    def row_text(self, first_columns: Sequence[str]) -> str:
        """What is hashed. It is the same for equal values, whatever the columns' order and
        whichever are empty. The columns that a table began with go by place, which halves it."""
        # A column of the table counts even where the feed orders by it.
        names = sorted(set(self.present) - (self.feed.columns - set(self.table.columns)))
        # Without a key the hash is the key, and must not depend on which file came first.
        placed = first_columns if self.table.key and not self.feed.is_journal else []
        values = [f"{self.stored(name) if name in names else 'null'}, chr(31)" for name in placed]
        values += [
            f"chr(31) || {literal(name + '=')} || nullif({self.stored(name)}, '')"
            for name in names
            if name not in placed
        ]
        return f"concat({', '.join(values) or 'null'})"

    def marked(self, kind: str) -> str:
        return self.holds(self.feed.markers.get(kind, {}))

    def holds(self, marker: Marker) -> str:
        unset = literal(landing_meta()["unset"])
        tests = [
            f"not regexp_full_match(lower({self.text(name)}), {unset})"
            if NOT_NULL in values
            else among(f"lower({self.text(name)})", values)
            for name, values in marker.items()
            if self.has(name)
        ]
        return any_of(tests) if tests else "false"

    def is_update(self) -> str:
        """Where the feed names its operations."""
        return self.holds(dict.fromkeys(self.feed.markers.get("ties", {}), ("u",)))

    def row_id(self) -> str:
        """The feed's id of this version of a row, or ''. Without a key, the values are that id."""
        return self.text(self.feed.row_id) if self.feed.row_id and self.table.key else "''"

    def kind(self) -> str:
        """Reads `_erp_row_text`. A row that is `retired` deletes only the one with its `row_id`."""
        deletes = f"{self.marked('delete')} and not {self.marked('archived')}"
        lacks = [f"contains(_erp_row_text, {literal(text)})" for text in self.feed.unavailable]
        version = self.text(self.feed.version) if self.feed.version else "''"
        cases = [
            (deletes if self.feed.deletes_first else "false", "'delete'"),
            (self.marked("before_image"), "'before'"),
            (self.marked("truncate"), "'truncate'"),
            (self.marked("closed"), f"if({version} = '', 'closed', 'delete')"),
            (deletes, f"if({self.row_id()} = '', 'delete', 'retired')"),
            (self.marked("old_image"), "'delete'"),
            *((test, "'partial'") for test in [self.marked("partial"), *lacks]),
        ]
        # Planning a branch costs a small delivery more than its rows do.
        whens = [f"when {test} then {kind}" for test, kind in cases if not test.startswith("false")]
        return f"case {' '.join(whens)} else 'full' end" if whens else "'full'"

    def signature(self) -> str:
        """Starts each order, so that the order of another feed is never compared with it."""
        columns = " ".join(part.column for part in self.feed.order)
        columns += self.feed.name if self.feed.by_line else ""
        return f"{zlib.crc32(columns.encode()) % 4096:03x}"

    def position(self) -> str:
        """The feed's order as one text that sorts; NULL if a value cannot be read."""
        parts = [self.order_part(part) for part in self.feed.order]
        return " || ' ' || ".join([*parts, "''"])

    def tie(self) -> str:
        """Which of two changes at one position is the later. Reads `_erp_kind`."""
        ranks = [
            f"list_position({literal(values)}, lower({self.text(name)}))"
            for name, values in self.feed.markers.get("ties", {}).items()
        ]
        return f"""
            case
                when _erp_kind in ('closed', 'before') or {self.marked("old_image")} then '0'
                when _erp_kind in ('delete', 'retired') then '9'
                when _erp_is_archived then '8'
                else (1 + coalesce({", ".join([*ranks, "0"])}))::varchar
            end"""

    def order_part(self, part: Order) -> str:
        first, *others = [self.text(name) for name in part.columns if self.has(name)] or ["''"]
        filled = ", ".join(f"nullif({each}, '')" for each in [first, *others])
        value = f"coalesce({filled}, '')" if others else first
        if part.as_text or value == "''":
            return value
        is_iso = f"regexp_matches({value}, '^[0-9]{{4}}-[0-9]{{2}}-')"
        moment = f"make_timestamp(epoch_us(try_cast(if({is_iso}, {value}, null) as timestamptz)))"
        if date_order := part.date_order or self.settings["date_order"]:
            day = DATE_FORMATS[date_order]
            long = [day + time for time in TIME_FORMATS]
            formats = [*(each.replace("%Y", "%y") for each in long), *long]
            slashed = rf"regexp_replace({value}, '^([0-9]+)[.-]([0-9]+)[.-]', '\1/\2/')"
            moment = f"coalesce({moment}, try_strptime({slashed}, {literal(formats)}))"
            if date_order != "ymd":
                is_usual = f"regexp_matches({value}, '^[0-9]{{1,2}}/[0-9]{{1,2}}/[0-9]{{4}} ')"
                moment = f"if({is_usual}, try_strptime({value}, {literal(long)}), {moment})"
        # Digits behind their count sort as numbers do, however many they are.
        digits = f"ltrim(split_part({value}, '.', 1), '0')"
        return f"""
            case
                when {value} = '' then ''
                when regexp_full_match({value}, '{UTC_TIMESTAMP}')
                    then '14' || strftime(try_cast({value} as timestamp), '%Y%m%d%H%M%S')
                        || rtrim(split_part({value}, '.', 2), '0Z+:')
                when regexp_full_match({value}, '[0-9]{{1,99}}([.][0-9]*)?')
                    then lpad(length({digits})::varchar, 2, '0') || {digits}
                        || rtrim(split_part({value}, '.', 2), '0')
                when regexp_full_match({value}, '{LOG_SEQUENCE_NUMBER}') then lower({value})
                else '14' || strftime({moment}, '%Y%m%d%H%M%S')
                    || rtrim(regexp_extract({value}, ':[0-9]{{2}}[.]([0-9]+)', 1), '0')
            end"""

    def rejection(self) -> str:
        """Why a row has no key, or NULL. Reads `_erp_kind`."""
        cases = ["when _erp_kind = 'truncate' then null"]
        if self.feed.key:
            cases += [self._blank(self.feed.key), "when _erp_kind = 'delete' then null"]
        if identity := self.table.listed("identity"):
            cases.append(self._blank(identity))
        if len(self.table.key) > 1 and not self.is_digits(self.table.key[0]):
            # A rule or a row of units under the header. One code alone may really be a dash.
            first, *others = map(self.key_part, self.table.key)
            dashes = " and ".join(f"trim({part}, '-') = ''" for part in [first, *others])
            cases.append(f"when starts_with({first}, '-') and {dashes} then 'no key: only dashes'")
        for name in filter(self.has, self.table.key):
            if self.is_digits(name):
                continue
            value = self.key_part(name)
            column = self.table.column(name)
            if not self._is_tidy(name):
                reason = literal(f"a spreadsheet has rounded the key {name} to ")
                cases.append(
                    f"when contains({value}, '+') "
                    f"and regexp_full_match({value}, '[0-9]([.,][0-9]+)?[Ee][+][0-9]+') "
                    f"then {reason} || {value}"
                )
            # D365's enums may arrive as their names.
            if column.kind == "integer" and column.data_type != "enum":
                reason = literal(f"the key {name} is no whole number: ")
                cases.append(
                    f"when not regexp_full_match({value}, {literal(self._whole_number(column))}) "
                    f"then {reason} || {value}"
                )
            elif column.kind in ("date", "timestamp"):
                reason = literal(f"the key {name} is no date: ")
                cases.append(f"when regexp_full_match({value}, '[^0-9]+') then {reason} || {value}")
            if column.zero_padded and not self._is_tidy(name):
                marks = "\u00a0\u202f" + ("." if self.settings["decimal_mark"] == "," else ",")
                grouped = f"[0-9]{{1,3}}([{marks}][0-9]{{3}}){{2,}}([.,]0+)?"
                reason = literal(f"a spreadsheet has put thousands marks in the key {name}: ")
                cases.append(
                    f"when strlen({value}) > 8 and regexp_full_match({value}, '{grouped}') "
                    f"then {reason} || {value}"
                )
        return f"(case {' '.join(cases)} end)::varchar"

    def _whole_number(self, column: Column) -> str:
        """A pattern for the key parts that silver reads as a number. A blank one is 0."""
        mark = self.settings["decimal_mark"]
        digits, fraction = "0*[0-9]{1,19}", f"[{mark}]0*|[.]0"
        if self.settings["values"] == "display":
            groups = ("." if mark == "," else ",") + "' \u00a0\u202f"
            digits += f"|[1-9][0-9]{{0,2}}([{groups}][0-9]{{3}}){{1,5}}"
            if column.data_type == "line":  # JDE's screens show line 1500 as 1.500
                fraction += f"|[{mark}][0-9]{{1,3}}0*"
                digits += "|"
        return f"([-+\u2212]?({digits})({fraction})?( ?-)?)?"

    def _blank(self, names: Collection[str]) -> str:
        blank = " and ".join(f"{self.key_part(name)} = ''" for name in names)
        return f"when {blank} then {literal('no key: ' + ', '.join(names) + ' is blank')}"


def _unwrapped(value: str) -> str:
    """`="00010"` is how a file keeps a spreadsheet from dropping the zeros."""
    inside = f"trim(substring({value}, 3, length({value}) - 3))"
    return f"""case when {value} like '="%"' then {inside} else {value} end"""


def _escaped(part: str) -> str:
    return f"replace(replace({part}, '%', '%25'), '|', '%7C')"


def _joined(parts: Iterable[str]) -> str:
    return "concat(" + (", '|', ".join(parts) or "''") + ")"
