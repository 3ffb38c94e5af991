"""Reads one select into steps. This is the only walk over SQL that resolves names."""

from collections.abc import Callable, Iterator, Mapping

import sqlglot
from sqlglot import exp
from sqlglot.errors import ParseError, SqlglotError

from erp_medallion.dbt.lineage.outline import arguments, is_macro
from erp_medallion.dbt.lineage.steps import LINEAGE, Column, MacroRows, Rows, Step
from erp_medallion.dbt.project import Node


class UnreadableError(Exception):
    """Its text finishes a sentence that starts with "The SQL"."""


def parse_select(sql: str, dialect: str) -> exp.Query:
    try:
        parsed = sqlglot.parse(sql, read=dialect)
    except (SqlglotError, RecursionError) as error:
        at = error.errors[0] if isinstance(error, ParseError) and error.errors else None
        cause = f"line {at['line']}, at `{at['highlight']}`" if at else str(error)[:80]
        raise UnreadableError(f"does not parse as {dialect}: {cause}.") from None
    statements = [each for each in parsed if each and not isinstance(each, exp.Semicolon)]
    if len(statements) == 1 and isinstance(statements[0], exp.Query):
        return statements[0]
    raise UnreadableError("is not one select.")


class Statement:
    """A model's query. `open_table` gives the rows of a table outside it, if they are known."""

    def __init__(
        self, model: Node, query: exp.Query, open_table: Callable[[exp.Table], Rows | None]
    ) -> None:
        self.model, self._open = model, open_table
        self.steps: list[Step] = []
        # The tables that its SQL is seen to read.
        self.opened: set[Node] = set()
        self.rows = self._rows(query, "select", {}, None)

    def _rows(
        self, query: exp.Expr, name: str, ctes: Mapping[str, Rows], outer: Step | None
    ) -> Rows:
        ctes = dict(ctes)
        for cte in query.ctes if isinstance(query, exp.Query) else []:
            alias = cte.alias.lower()
            if cte.parent and cte.parent.args.get("recursive"):
                ctes[alias] = Rows(is_open=True)
            ctes[alias] = _renamed(self._rows(cte.this, alias, ctes, outer), cte)

        rows = self._before_pivots(query, name, ctes, outer)
        # What goes into a pivot is read, but the columns that come out depend on the data.
        return Rows(is_open=True) if query.args.get("pivots") else rows

    def _before_pivots(
        self, query: exp.Expr, name: str, ctes: Mapping[str, Rows], outer: Step | None
    ) -> Rows:
        if isinstance(query, exp.Subquery | exp.Lateral | exp.Paren):
            return _renamed(self._rows(query.this, name, ctes, outer), query)
        elif isinstance(query, exp.SetOperation):
            sides = [self._rows(side, name, ctes, outer) for side in (query.left, query.right)]
            return _union(sides, query) if isinstance(query, exp.Union) else sides[0]
        elif isinstance(query, exp.Select):
            bronze = self._noted(_bronze(query, self.model))
            return bronze or self._step(Step(query, name, self.model, outer), ctes)
        elif isinstance(query, exp.Table):
            return self._table(query, ctes)
        elif isinstance(query, exp.Pivot):
            self._rows(query.this, name, ctes, outer)
        return Rows(is_open=True)

    def _table(self, table: exp.Table, ctes: Mapping[str, Rows]) -> Rows:
        if is_macro(table.this):
            given = arguments(table.this)
            first = ctes.get(given[0]) if given else None
            return MacroRows(table.this, first or self._noted(self._open(table)))
        if not isinstance(table.this, exp.Identifier):
            return Rows(is_open=True)
        if not table.db and table.name.lower() in ctes:
            return ctes[table.name.lower()]
        return self._noted(self._open(table)) or Rows(is_open=True)

    def _noted(self, rows: Rows | None) -> Rows | None:
        tables = [] if not rows else [rows] if rows.node else rows.parts
        self.opened.update(each.node for each in tables if each.node)
        return rows

    def _step(self, step: Step, ctes: Mapping[str, Rows]) -> Step:
        select = step.select
        for source, clause in _sources(select):
            alias = source.alias_or_name.lower() or f"subquery {len(step.sources) + 1}"
            outer = step if isinstance(source, exp.Lateral) else step.outer
            step.sources[alias] = self._rows(source, alias, ctes, outer)
            if isinstance(clause, exp.Join):
                step.joins[alias] = clause
        for lateral in select.args.get("laterals") or []:
            step.sources[lateral.alias.lower()] = Rows(is_open=True)

        for output in select.expressions:
            if output.is_star and isinstance(output, exp.Star | exp.Column):
                _expand_star(step, output)
            elif is_macro(output):
                step.parts.append(MacroRows(output, None))
                step.is_open = True
            else:
                name = output.alias_or_name.lower()
                if not isinstance(output, exp.Alias | exp.Column) or name in step.columns:
                    name = f"column {len(step.columns) + 1}"
                step.columns[name] = Column(name, (output.unalias(), step))

        waiting = [each for each in select.iter_expressions() if each.arg_key != "with_"]
        waiting += filter(None, (join.args.get("on") for join in step.joins.values()))
        while waiting:
            part = waiting.pop()
            if isinstance(part, exp.Select | exp.SetOperation):
                step.subqueries.append((part, self._rows(part, step.name, ctes, step)))
            elif not isinstance(part, exp.From | exp.Join | exp.Column | exp.Literal):
                if isinstance(part, exp.Func | exp.Mul | exp.Div | exp.IntDiv | exp.Window):
                    step.operations.append(part)
                waiting += part.iter_expressions()
        self.steps.append(step)
        return step


def _sources(part: exp.Expr, clause: exp.Expr | None = None) -> Iterator[tuple[exp.Expr, exp.Expr]]:
    """Each source with its `from` or join. Joins in brackets hang on a table, not on the select."""
    if isinstance(part, exp.Select):
        if first := part.args.get("from_"):
            yield from _sources(first.this, first)
    elif isinstance(part, exp.Subquery) and _brackets_a_join(part):
        yield from _sources(part.this, clause)
    elif clause:
        yield part, clause
    for join in part.args.get("joins") or []:
        yield from _sources(join.this, join)


def _brackets_a_join(part: exp.Subquery) -> bool:
    return isinstance(part.this, exp.Table | exp.Subquery) and bool(part.this.args.get("joins"))


def _expand_star(step: Step, output: exp.Expr) -> None:
    table = output.table.lower() if isinstance(output, exp.Column) else ""
    star = output.this if table else output
    left_out = {each.name.lower() for each in star.args.get("except_") or []}
    renamed = {e.this.name.lower(): e.alias.lower() for e in star.args.get("rename") or []}
    for alias, rows in step.sources.items():
        if table in ("", alias):
            step.parts.append(rows)
            step.is_open |= rows.is_open
            for name, column in rows.columns.items():
                if name not in left_out:
                    step.columns.setdefault(renamed.get(name, name), column)
    for each in star.args.get("replace") or []:
        step.columns[each.alias.lower()] = Column(each.alias.lower(), (each.this, step))


def _renamed(rows: Rows, aliased: exp.Expr) -> Rows:
    names = [name.lower() for name in aliased.alias_column_names]
    if not names:
        return rows
    names += list(rows.columns)[len(names) :]
    return Rows(dict(zip(names, rows.columns.values(), strict=False)), [rows], None, rows.is_open)


def _union(sides: list[Rows], union: exp.Union) -> Rows:
    rows = Rows(parts=sides, is_open=any(side.is_open for side in sides))
    for side in sides:
        names = side.columns if union.args.get("by_name") else sides[0].columns
        for name, column in zip(names, side.columns.values(), strict=False):
            copies = rows.columns.setdefault(name, Column(name)).copies
            if not (isinstance(side, Step) and side.is_empty):
                copies.append(column)
    return rows


def _bronze(select: exp.Select, model: Node) -> Rows | None:
    """A select that bronze() wrote stands for its source table. Its feed logic is not read."""
    outputs = {each.alias.lower(): each.this for each in select.expressions if each.alias}
    if not outputs.keys() >= LINEAGE or outputs["source_system"].find(exp.Column):
        return None
    # A table that nobody supplies is not named, but its columns are. A model that counts all
    # bronze rows reaches their tables only through other models.
    name = outputs["source_table"].name
    near = [*model.parents, *(each for each in model.ancestors if each.name == name)]
    tables = [t for t in near if t.is_registered and outputs.keys() >= t.declared.keys()]
    # That model also selects only the key and the columns that it needs.
    named = [t for t in near if t.is_registered and t.name == name]
    tables = tables or [t for t in named if outputs.keys() >= set(t.listed("key"))]
    if not tables:
        return None
    table = max(tables, key=lambda t: (t.name == name, len(t.declared)))
    rows = Rows({name: Column(name, node=table) for name in outputs}, node=table)
    if select.args.get("from_"):
        for name in table.declared.keys() & outputs.keys():
            if isinstance(outputs[name], exp.Cast) and isinstance(outputs[name].this, exp.Null):
                rows.columns[name].formula = outputs[name], Step(select, table.name, model, None)
    return rows
