"""Compiled SQL with a short name in the place of each `case`. Most of a model's text is in those,
and none of it says where rows come from, so it is never parsed."""

import re

TOKEN = re.compile(r"""(?is)'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|(?<![\w.])(?:(case)|(end))\b""")
NAME = re.compile(r"\b_erp_case_([0-9]+)\b")


class Abridged:
    def __init__(self, sql: str, unless: str) -> None:
        """A `case` stays if it has the text `unless` in it."""
        self._cases: list[str] = []
        kept, done, start, depth = [], 0, 0, 0
        for token in TOKEN.finditer(sql):
            if token[1]:
                start, depth = (start if depth else token.start()), depth + 1
            elif token[2] and depth:
                depth -= 1
                if not depth and unless not in (case := sql[start : token.end()]):
                    kept += [sql[done:start], f"_erp_case_{len(self._cases)}"]
                    self._cases.append(case)
                    done = token.end()
        self.sql = "".join([*kept, sql[done:]])

    def in_full(self, sql: str) -> str:
        """Any SQL that was made from the abridged one."""
        return NAME.sub(lambda name: self._cases[int(name[1])], sql)
