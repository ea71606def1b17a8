"""The pages of the manual that are generated from the definitions."""

import inspect
from importlib import import_module

from pyopt import registry
from pyopt.cli.opt.help import option_help, pass_description, pass_example, pass_properties
from pyopt.opdef import find_dialect
from pyopt.passmanager import find_pass

NOTICE = "Generated from the definitions by `pytest --bless`."


def table(*rows):
    lines = [f"| {' | '.join(cell.replace('|', '&#124;') for cell in row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def summary(item):
    return " ".join(inspect.cleandoc(vars(item).get("__doc__") or "").partition("\n\n")[0].split())


def passes():
    yield from ("# Passes", NOTICE)
    for title, group in registry.pass_groups().items():
        yield f"## {title}"
        yield table(("Pass", "Does"), *((f"[`--{name}`](#--{name})", entry.summary) for name, entry in group.items()))
        for name in group:
            yield from pass_section(name)


def pass_section(name):
    definition = find_pass(name)
    yield from (f"### --{name}", pass_description(definition), pass_properties(definition))
    if options := option_help(definition):
        yield table(("Option", "Default", "Meaning"), *options)
    yield f"```sh\n{pass_example(name, definition)}\n```"


def dialects():
    yield from ("# Dialects", NOTICE)
    for name, module in registry.DIALECTS.items():
        ops = sorted(find_dialect(name).ops.items())
        rows = [(f"`{op}`", f"`{kind.__name__}`", summary(kind)) for op, kind in ops]
        yield from (f"## {name}", summary(import_module(module)), table(("Op", "Class", "Meaning"), *rows))


PAGES = {"passes.md": passes, "dialects.md": dialects}
