"""One system's share of what the warehouse keeps: bronze, its log, rejected rows and history."""

import json
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from erp_medallion.core.sql import among, first_values, literal, quoted
from erp_medallion.landing.erasure.holders import CODE, MEMBERS, Holder, Id, holders, personal_of
from erp_medallion.landing.store import Store
from erp_medallion.spec.systems import System

REJECTS = ("audit.landing_rejects", "audit._erp_past_rejects")


@dataclass(frozen=True)
class Match:
    """A customer or supplier that a number or an id names."""

    id: Id
    is_by_number: bool


class Kept:
    def __init__(self, connection: DuckDBPyConnection, system: System) -> None:
        self.connection, self.system = connection, system
        query = "select schema_name || '.' || table_name from duckdb_tables()"
        self.tables = set(first_values(connection, query))
        self.holders = {holder.table.name: holder for holder in holders(system)}
        self.stores = {name: Store(connection, system.name, name) for name in self.holders}

    def _versions(self, table: str) -> list[str]:
        """The relations that have a table's rows, as they are and as they were."""
        store = self.stores[table]
        return [store.rows] * store.exists + [store.log] * store.has_log

    def _history(self, member: str) -> str | None:
        name = f"history.{member}_history"
        return name if name in self.tables and member in personal_of(self.system) else None

    def _history_as_master(self, member: str) -> tuple[str, list[str]]:
        """History's keys under the names of the master table, to be spelled as those are."""
        master = personal_of(self.system)[member]
        names = {master.get("number", ""): f"{member}_number", master["id"]: f"{member}_id"}
        names[self.holders[master["table"]].table.meta.get("tenant", "")] = "tenant"
        names.pop("", None)
        columns = ", ".join(f"{column} as {quoted(name)}" for name, column in names.items())
        rows = f"""(
            select {member}_key as _erp_key, {columns} from history.{member}_history
            where source_system = {literal(self.system.name)}
        )"""
        return rows, list(names)

    def matches(self, member: str, text: str, tenant: str | None) -> set[Match]:
        master = personal_of(self.system)[member]
        holder = self.holders[master["table"]]
        present = self.stores[master["table"]].columns
        places = [(rows, present) for rows in self._versions(master["table"])]
        places += [self._history_as_master(member)] if self._history(member) else []
        found = set()
        for column in {master["id"], master.get("number", master["id"])}:
            wanted = self._spelled(holder, column, text)
            for rows, columns in places:
                for each in self.connection.execute(
                    f"select {holder.tenant(member, columns)}, "
                    f"{holder.plain(master['id'], columns)} "
                    f"from {rows} where {holder.plain(column, columns)} = {literal(wanted)}"
                ).fetchall():
                    found.add(Match(Id(member, *each), column == master.get("number", column)))
        found = found or set(self._on_documents(member, self._spelled(holder, master["id"], text)))
        if tenant is not None:
            wanted = self._spelled(holder, holder.table.meta["tenant"], tenant)
            found = {each for each in found if each.id.tenant == wanted}
        return {each for each in found if each.id.value}

    def _on_documents(self, member: str, value: str) -> Iterator[Match]:
        """A guest of the shop has no master row, nor has anyone whose master is not extracted."""
        for name, holder in self.holders.items():
            columns = self.stores[name].columns
            for rows in self._versions(name):
                query = f"select distinct {holder.tenant(member, columns)} from {rows}"
                for tenant in first_values(self.connection, query):
                    theirs = holder.is_theirs([Id(member, tenant, value)], columns)
                    if first_values(
                        self.connection, f"select 1 from {rows} where {theirs} limit 1"
                    ):
                        yield Match(Id(member, tenant, value), False)

    def _spelled(self, holder: Holder, column: str, text: str) -> str:
        row = f"(select {literal(text)} as {quoted(column)})"
        query = f"select {holder.plain(column, [column])} from {row}"
        return str(first_values(self.connection, query)[0])

    def names(self, ids: Collection[Id]) -> list[str]:
        """What gold last called these members."""
        return [
            name
            for member in filter(self._history, MEMBERS)
            for name in first_values(
                self.connection,
                f"select distinct {member}_name from history.{member}_history "
                f"where {self._in_history(member, ids)} and {member}_name is not null order by 1",
            )
        ]

    def linked(self, ids: Collection[Id]) -> set[Id]:
        """These, and every id that their rows lead to: parties, other accounts, addresses."""
        found, count = set(ids), 0
        while count < len(found):
            count = len(found)
            for name, holder in self.holders.items():
                columns = self.stores[name].columns
                for rows in self._versions(name):
                    for kind, tenant, value in holder.gives(columns):
                        pairs = self.connection.execute(
                            f"select distinct {tenant}, {value} from {rows} "
                            # 0 is how some ERPs say that there is none.
                            f"where {holder.is_theirs(found, columns)} and {value} not in ('', '0')"
                        ).fetchall()
                        found |= {Id(kind, *pair) for pair in pairs}
        return found

    def blank(self, ids: Collection[Id]) -> Counter[str]:
        """Returns how many rows changed in each place. A second call changes none."""
        changed: Counter[str] = Counter()
        for name, holder in self.holders.items():
            store = self.stores[name]
            theirs, blanks = holder.is_theirs(ids, store.columns), holder.blanks(store.columns)
            for rows in self._versions(name):
                place = name if rows == store.rows else f"the change log of {name}"
                changed[place] += self._update(rows, blanks, theirs)
            if store.has_events:
                # A partial change may have nothing but its key to say whose it is.
                keys = " union ".join(
                    f"select _erp_match_key from {rows} where {theirs}"
                    for rows in [store.events, *self._versions(name)]
                )
                changed[f"the change log of {name}"] += self._update(
                    store.events, blanks, f"_erp_match_key in ({keys})"
                )
            for rows in filter(self.tables.__contains__, REJECTS):
                changed["rejected rows"] += self._blank_rejects(rows, holder, ids)
        for member in filter(self._history, MEMBERS):
            blanks = dict.fromkeys([f"{member}_name", "region", "city"], "null")
            if self.holders[personal_of(self.system)[member]["table"]].entry.get("may_be_a_name"):
                is_code = f"regexp_full_match({member}_number, '{CODE}')"
                blanks[f"{member}_number"] = f"if({is_code}, {member}_number, {member}_id)"
                # With no other name, gold calls a member by such a number.
                blanks[f"{member}_name"] = f"if({is_code}, {member}_number, null)"
            rows = f"history.{member}_history"
            changed[rows] += self._update(rows, blanks, self._in_history(member, ids))
        return +changed

    def _in_history(self, member: str, ids: Collection[Id]) -> str:
        master = personal_of(self.system)[member]
        holder, (rows, columns) = self.holders[master["table"]], self._history_as_master(member)
        key = f"{holder.tenant(member, columns)} || '|' || {holder.plain(master['id'], columns)}"
        own = among(key, [f"{each.tenant}|{each.value}" for each in ids if each.kind == member])
        return f"{member}_key in (select _erp_key from {rows} where {own})"

    def _update(self, rows: str, blanks: dict[str, str], condition: str) -> int:
        if not blanks:
            return 0
        changes = ", ".join(f"{quoted(name)} = {sql}" for name, sql in blanks.items())
        differs = " or ".join(f"{quoted(n)} is distinct from {sql}" for n, sql in blanks.items())
        query = f"update {rows} set {changes} where {condition} and ({differs})"
        return int(first_values(self.connection, query)[0])

    def _blank_rejects(self, rows: str, holder: Holder, ids: Collection[Id]) -> int:
        """A rejected row lacks its key. In a master or an address table it could be anyone's."""
        own = (
            f"source_system = {literal(self.system.name)} "
            f"and table_name = {literal(holder.table.name)}"
        )
        query = f"select distinct unnest(json_keys(raw_row)) from {rows} where {own}"
        if not (present := first_values(self.connection, query)):
            return 0
        table = holder.table
        is_master = holder.is_party and not table.meta.get("control_total")
        is_anyones = is_master and not set(table.required).isdisjoint(holder.entry["by"])
        cells = ", ".join(
            f"raw_row ->> {literal('$.' + json.dumps(name))} as {quoted(name)}" for name in present
        )
        theirs = self.connection.execute(
            f"""
            select _erp_row, _erp_raw
            from (select rowid as _erp_row, raw_row as _erp_raw, {cells} from {rows} where {own})
            where {"true" if is_anyones else holder.is_theirs(ids, present)}"""
        ).fetchall()
        blanks, count = holder.blanks(present), 0
        for row, raw in theirs:
            values = json.loads(raw)
            if values.keys() & blanks.keys():
                left = {name: value for name, value in values.items() if name not in blanks}
                text = json.dumps(left, ensure_ascii=False, separators=(",", ":"))
                self.connection.execute(
                    f"update {rows} set raw_row = ? where rowid = ?", [text, row]
                )
                count += 1
        return count
