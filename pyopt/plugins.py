"""Finds passes and dialects by name: pyopt's own, those of loaded files, and those of installed packages.

A package declares each in the entry-point group `pyopt.plugins`, under the name that users type: a pass as
`module:Class`, a dialect as `module`. Nothing of it is imported before it is named.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module, util
from types import ModuleType
from typing import Any, Final, NamedTuple

from pyopt import registry
from pyopt.support.diagnostics import Diagnostic, PyoptError, Severity

ENTRY_POINT_GROUP: Final = "pyopt.plugins"

_PACKAGE_FOLDER: Final = os.path.dirname(__file__) + os.sep

_passes: dict[str, type] = {}
_dialects: dict[str, str] = {}


class _Installed(NamedTuple):
    passes: dict[str, registry.PassEntry]
    dialects: dict[str, str]


def find_pass_class(name: str) -> Any:
    """None if there is no such pass."""
    if name in registry.passes():
        return registry.load(registry.passes()[name].target)
    if name in _passes or name not in _installed().passes:
        return _passes.get(name)
    with _loading(f"the plug-in of --{name}"):
        return registry.load(_installed().passes[name].target)


def find_dialect_module(name: str) -> str | None:
    if known := registry.DIALECTS.get(name) or _dialects.get(name):
        return known
    if installed := _installed().dialects.get(name):
        with _loading(f"the plug-in of dialect '{name}'"):
            import_module(installed)
    return installed


def is_pass(name: str) -> bool:
    return name in registry.passes() or name in _passes or name in _installed().passes


def pass_summaries() -> dict[str, str]:
    """Of every pass, pyopt's own first."""
    summaries = {name: entry.summary for name, entry in registry.passes().items()}
    loaded = {name: (each.__doc__ or "").strip().partition("\n")[0].rstrip(".") for name, each in _passes.items()}
    installed = {name: entry.summary for name, entry in _installed().passes.items() if name not in summaries}
    return summaries | installed | loaded


def dialect_names() -> list[str]:
    return sorted({*registry.DIALECTS, *_dialects, *_installed().dialects})


def add_pass(name: str, definition: type) -> None:
    if name in registry.passes():
        raise PyoptError(f"a plug-in cannot define --{name}: pyopt has a pass of that name")
    _passes[name] = definition


def load_plugin(path: str | os.PathLike[str], /) -> None:
    """Run a Python file, and make the passes and the dialect that it defines known by their names."""
    path = os.fspath(path)
    if not (path.endswith(".py") and os.path.isfile(path)):
        raise PyoptError(Diagnostic("cannot load this plug-in: it must be a Python file that exists", file=path))
    with _loading("this plug-in", path):
        module = _import_file(os.path.realpath(path))
    classes = [each for each in vars(module).values() if isinstance(each, type) and each.__module__ == module.__name__]
    named = {each: name for each in classes if isinstance(name := vars(each).get("name"), str)}
    passes = {name: each for each, name in named.items() if hasattr(each, "configured")}
    dialects = {name.partition(".")[0] for each, name in named.items() if hasattr(each, "schema")}
    if not passes and not dialects:
        hint = 'give each class a name, as in `class Mine(Pass, name="my-pass")`'
        raise PyoptError(Diagnostic(f"this plug-in defines no pass and no op; {hint}", file=path))
    if taken := dialects & registry.DIALECTS.keys():
        raise PyoptError(Diagnostic(f"a plug-in cannot add ops to pyopt's dialect '{min(taken)}'", file=path))
    for name, definition in passes.items():
        add_pass(name, definition)
    _dialects.update(dict.fromkeys(dialects, module.__name__))


@contextmanager
def scope() -> Iterator[None]:
    """Forget afterwards the names that were added inside."""
    passes, dialects = dict(_passes), dict(_dialects)
    try:
        yield
    finally:
        _passes.clear()
        _passes.update(passes)
        _dialects.clear()
        _dialects.update(dialects)


def locate_in_python(fault: BaseException, message: str, severity: Severity) -> Diagnostic:
    """A message at the line of Python that is to blame: the last that is not pyopt's own, if there is one."""
    from linecache import getline
    from traceback import extract_tb

    if isinstance(fault, SyntaxError) and fault.lineno and fault.text:
        return Diagnostic(message, severity, fault.filename, fault.lineno, fault.offset or 1, fault.text.rstrip())
    frames = extract_tb(fault.__traceback__)
    libraries = (_PACKAGE_FOLDER, os.path.dirname(os.__file__) + os.sep, "<")
    frame = ([each for each in frames if not each.filename.startswith(libraries)] or frames)[-1]
    file, line = frame.filename.removeprefix(os.getcwd() + os.sep), frame.lineno or 0
    text = getline(frame.filename, line).rstrip()
    return Diagnostic(message, severity, file, line, (frame.colno or 0) + 1, text or None)


@contextmanager
def _loading(what: str, path: str | None = None) -> Iterator[None]:
    try:
        yield
    except Exception as fault:
        reason = fault.msg if isinstance(fault, SyntaxError) else fault
        message = f"cannot load {what}: {type(fault).__name__}: {reason}"
        located = locate_in_python(fault, message, "error")
        raise PyoptError(located if located.source_line else Diagnostic(message, file=path)) from fault


def _import_file(path: str) -> ModuleType:
    """Under its own name if that is free, so that plug-ins in one folder can import each other."""
    folder, name = os.path.split(path.removesuffix(".py"))
    if folder not in sys.path:
        sys.path.append(folder)
    found = util.find_spec(name) if name.isidentifier() else None
    if found and found.origin and os.path.realpath(found.origin) == path:
        return import_module(name)
    if (name := f"_pyopt_plugin_{os.fsencode(path).hex()}") not in sys.modules:
        spec = util.spec_from_file_location(name, path)
        assert spec and spec.loader
        module = sys.modules[name] = util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


@cache
def _installed() -> _Installed:
    """Reading the metadata of every package is slow, so this waits for a name that nothing else knows."""
    from importlib.metadata import entry_points

    found = _Installed({}, {})
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        if entry.attr:
            origin = entry.dist.name if entry.dist else entry.module
            found.passes[entry.name] = registry.PassEntry(f"{entry.module}:{entry.attr}", f"From {origin}")
        else:
            found.dialects[entry.name] = entry.module
    return found
