"""What is public stays: a line may be added to `public_surface.txt`, but no promise in it may change or go."""

import inspect
import re
from pathlib import Path

import pyopt
import pyopt.extend
from pyopt import registry
from pyopt.cli.opt import command as opt
from pyopt.cli.run import command as run
from pyopt.passmanager import find_pass


def spelled(function):
    signature = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    return re.sub(r"<[^<>]* at 0x\w+>", "...", str(inspect.Signature(bare)))


def surface():
    for module in pyopt, pyopt.extend:
        for name in module.__all__:
            item = getattr(module, name)
            yield f"{module.__name__}.{name}{spelled(item) if inspect.isfunction(item) else ''}"
    for kind in pyopt.Module, pyopt.extend.MatrixBuilder:
        for name, member in vars(kind).items():
            if not name.startswith("_"):
                yield f"{kind.__name__}.{name}{spelled(member) if inspect.isfunction(member) else ''}"
    for command in opt.command, run.command:
        yield from (f"{command.name} {flag}" for each in command.params for flag in each.opts if flag[0] == "-")
    for name in registry.passes():
        yield f"pyopt --{name}"
        yield from (f"pyopt --{name}={key}" for key in find_pass(name).options())


def promises(lines):
    """A function may gain keywords, so each of those is a promise by itself."""
    for line in lines:
        positional, _, keywords = line.removesuffix(")").partition("*, ")
        yield positional.removesuffix(", ")
        yield from (f"{positional.partition('(')[0]}({keyword})" for keyword in keywords.split(", ") if keyword)


def test_the_surface_is_the_recorded_one(request):
    record, current = Path(__file__).with_name("public_surface.txt"), set(surface())
    promised = set(record.read_text().splitlines())
    assert set(promises(promised)) - set(promises(current)) == set()
    if request.config.getoption("--bless"):
        record.write_text("".join(f"{line}\n" for line in sorted(current)))
    else:
        assert current - promised == set(), "run pytest --bless if these are meant to be public for good"
