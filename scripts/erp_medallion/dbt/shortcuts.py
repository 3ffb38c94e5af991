"""Work that dbt repeats for every node, done once or not at all. No shortcut changes a result.

Each replaces a method of dbt's while a command runs. One whose method is gone is left out, so that
dbt is only slower. tests/dbt_internals/test_shortcuts.py compares each with the original.
"""

import contextlib
import functools
import gc
import os
import sys
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

from jinja2.bccache import Bucket, FileSystemBytecodeCache

# Names a folder of compiled templates that several projects share.
TEMPLATES = "ERP_MEDALLION_TEMPLATES"

# A class or module, the name of one of its functions, and what stands in for that.
Replacement = tuple[Any, str, Any]


@contextlib.contextmanager
def shortcuts(project: Path) -> Iterator[list[str]]:
    """Gives the names of what it has replaced."""
    # dbt makes millions of small objects, and by default Python keeps searching them for cycles.
    gc.set_threshold(100_000, 50)
    cache = Path(os.environ.get(TEMPLATES) or project / "target" / "templates").absolute()
    every: list[Callable[[], list[Replacement]]] = [
        _bind_macros_by_a_pattern,
        functools.partial(_compile_templates_once, cache),
        _drop_unread_events,
        _take_plain_defaults_as_they_are,
    ]
    replaced = []
    with contextlib.ExitStack() as undo:
        for shortcut in every:
            with contextlib.suppress(ImportError, AttributeError):
                for owner, name, replacement in shortcut():
                    if name in vars(owner):
                        undo.callback(setattr, owner, name, vars(owner)[name])
                    else:
                        undo.callback(delattr, owner, name)
                    setattr(owner, name, replacement)
                    replaced.append(name)
        yield replaced


def _bind_macros_by_a_pattern() -> list[Replacement]:
    """dbt sorts every macro into its namespaces again for each context, and a node has several."""
    from dbt.clients.jinja import MacroGenerator
    from dbt.context.macros import MacroNamespace, MacroNamespaceBuilder

    build = MacroNamespaceBuilder.build_namespace
    patterns: dict[tuple[str, str], Any] = {}

    class Namespace(dict[str, Any], MacroNamespace):
        """A plain dict is copied into the context at once, and dbt's mapping name by name."""

    def build_namespace(builder: Any, by_package: Any, ctx: dict[str, Any]) -> Any:
        macros = [macro for package in by_package.values() for macro in package.values()]
        key = (builder.root_package, builder.search_package)
        if key not in patterns or patterns[key][0] != macros:
            patterns[key] = (macros, build(builder, by_package, ctx))
        pattern = patterns[key][1]

        class Bound(MacroGenerator):
            context, node, stack = ctx, builder.node, builder.thread_ctx
            function = None

            def __init__(self, macro: Any) -> None:
                self.macro = macro

            def get_macro(self) -> Any:
                self.function = self.function or super().get_macro()
                return self.function

        def bound(generators: Any) -> dict[str, Any]:
            return {name: Bound(each.macro) for name, each in generators.items()}

        packages = {name: bound(each) for name, each in pattern.packages.items()}
        root = packages.get(builder.root_package, {}) if pattern.global_namespace else {}
        own = packages.get(builder.search_package, {})
        namespace = Namespace()
        MacroNamespace.__init__(
            namespace, dict(root), dict(own), bound(pattern.global_project_namespace), packages
        )
        for level in reversed(list(namespace._search_order())):
            namespace.update(level)
        return namespace

    return [(MacroNamespaceBuilder, "build_namespace", build_namespace)]


def _compile_templates_once(folder: Path) -> list[Replacement]:
    """dbt parses each macro three times and compiles each model twice, in every command."""
    from dbt_common.clients.jinja import MacroFuzzEnvironment

    jinja: Any = MacroFuzzEnvironment
    parse, parse_to_compile, compile_ = jinja.parse, jinja._parse, jinja.compile
    trees: dict[tuple[type, str], Any] = {}
    codes: dict[tuple[type, str], Any] = {}
    files = FileSystemBytecodeCache(str(folder))
    compiler = f"{version('jinja2')} {version('dbt-common')} {sys.version}"

    def parsed(environment: Any, source: str, *more: Any) -> Any:
        key = (type(environment), source)
        return trees.get(key) or trees.setdefault(key, parse(environment, source, *more))

    def taken(environment: Any, source: str, *more: Any) -> Any:
        # Compiling changes the tree, so nothing else may get it afterwards.
        tree = trees.pop((type(environment), source), None)
        return tree or parse_to_compile(environment, source, *more)

    def stored(environment: Any, source: str) -> Any:
        # A profile's values are templates too, and a password must not reach a file.
        if "\n" not in source or not ("{%" in source or "{{ " in source):
            return compile_(environment, source)
        key = files.get_source_checksum(f"{compiler} {type(environment).__name__} {source}")
        bucket = Bucket(environment, key, key)
        # A file that a crash cut short is written again.
        with contextlib.suppress(OSError, EOFError, UnpicklingError):
            files.load_bytecode(bucket)
        if bucket.code is None:
            bucket.code = compile_(environment, source)
            with contextlib.suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)
                files.set_bucket(bucket)
        return bucket.code

    def compiled(environment: Any, source: Any, *more: Any, **options: Any) -> Any:
        if more or options or not isinstance(source, str):
            return compile_(environment, source, *more, **options)
        key = (type(environment), source)
        if key not in codes:
            codes[key] = stored(environment, source)
        return codes[key]

    return [(jinja, "parse", parsed), (jinja, "_parse", taken), (jinja, "compile", compiled)]


def _drop_unread_events() -> list[Replacement]:
    """Nine events in ten are for the debug log, and dbt formats them even where there is none."""
    from dbt_common.events.base_types import BaseEvent, EventLevel
    from dbt_common.events.event_manager import EventManager

    fill, fire = BaseEvent.__init__, EventManager.fire_event

    def put_off(event: Any, *arguments: Any, **fields: Any) -> None:
        vars(event)["given"] = (arguments, fields)

    class Message:
        """Makes an event's message when it is first read."""

        def __get__(self, event: Any, owner: type) -> Any:
            arguments, fields = vars(event)["given"]
            fill(event, *arguments, **fields)
            return event.pb_msg

    def fire_event(manager: Any, e: Any, level: Any = None, *more: Any, **options: Any) -> None:
        is_read = any(logger.level == EventLevel.DEBUG for logger in manager.loggers)
        may_raise = any([*more, *options.values()])
        if is_read or may_raise or (level or e.level_tag()) != EventLevel.DEBUG:
            fire(manager, e, level, *more, **options)

    return [
        (BaseEvent, "pb_msg", Message()),
        (BaseEvent, "__init__", put_off),
        (EventManager, "fire_event", fire_event),
    ]


def _take_plain_defaults_as_they_are() -> list[Replacement]:
    """To spell a field's default in the JSON schema of a node, a whole class is compiled."""
    from mashumaro.jsonschema import schema

    default = schema._default

    def plain(field_type: Any, value: Any, config: Any) -> Any:
        is_plain = value is None or type(value) in (str, bool, int)
        return value if is_plain else default(field_type, value, config)

    return [(schema, "_default", plain)]
