"""Every op is read and printed in both syntaxes, and every pattern fires, in some golden file of `testdata/`."""

import re
import shlex
from importlib import import_module
from pkgutil import walk_packages

from environment import TESTDATA

import pyopt
from pyopt import plugins, registry
from pyopt.opdef import find_dialect, find_op
from pyopt.rewrite import Journal, Pattern


def test_every_op_is_in_some_expected_text():
    """The plug-in reads each such text back, in both syntaxes."""
    missing = {name for dialect in registry.DIALECTS for name in find_dialect(dialect).ops}
    for path in TESTDATA.rglob("*.expected.mlir"):
        for chunk in path.read_text("utf-8").split("// -----\n"):
            missing -= {op.name for op in pyopt.parse(chunk, allow_unregistered=True).op.walk()}
    assert not missing, " ".join(sorted(missing))


def all_patterns():
    found = {}
    for package in "pyopt.transforms", "pyopt.conversions":
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            for item in vars(import_module(module.name)).values():
                if isinstance(item, Pattern):
                    found.setdefault(item, f"{module.name}.{item.name}")
    return found


def test_every_pattern_fires(cli, monkeypatch):
    fired = {}

    def record(journal, pattern, op, refusal=None, is_routine=False):
        if refusal is None:
            fired.setdefault(pattern, set()).add(op.name)

    monkeypatch.setattr(Journal, "record", record)
    for path in TESTDATA.rglob("*.mlir"):
        for flags in re.findall(r"(?m)^// RUN: pyopt %s(.*)", path.read_text("utf-8")):
            with plugins.scope():
                cli(path, *shlex.split(flags.replace("%S", str(path.parent))))

    def has_fired(pattern):
        kinds = filter(None, map(find_op, fired.get(pattern.name, ())))
        return any(issubclass(kind, pattern.roots) for kind in kinds)

    missing = sorted(name for pattern, name in all_patterns().items() if not has_fired(pattern))
    assert not missing, "\n".join(missing)
