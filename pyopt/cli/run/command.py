"""The flags of the `pyopt-run` command."""

from __future__ import annotations

import re
import sys
from collections.abc import Sequence
from typing import Any, Final

import click

from pyopt import __version__
from pyopt.cli.command import run_command
from pyopt.cli.statuses import DIFFERENT, UNSURE
from pyopt.cli.values import Seconds, Tolerance, check_inputs
from pyopt.support.limits import DEFAULT_MAX_STEPS

_WHEN_COMPARING: Final = {1: UNSURE, DIFFERENT: 1}
"""As for `diff`, 1 means a difference and nothing else. So a command that fails is unsure."""


@click.command("pyopt-run", context_settings={"max_content_width": 120})
@click.argument("file", metavar="[FILE]", default="-")
@click.option(
    "--entry", metavar="NAME", help="The function to run. The default is main, the only public one, or entry."
)
@click.option(
    "--input",
    "inputs",
    metavar="VALUE",
    multiple=True,
    callback=check_inputs,
    help="The next argument: a .npy or .npz file, a literal, or 'random'.",
)
@click.option(
    "--seed", type=click.IntRange(min=0), metavar="N", help="Of random inputs. Without --input, all are random."
)
@click.option("--output-dir", metavar="DIR", help="Write output0.npy, output1.npy and so on here, and print nothing.")
@click.option("--native", is_flag=True, help="Lower the function, compile it for this machine, and run that.")
@click.option("--timeout", type=Seconds(), metavar="SECONDS", help="With --native: stop a call that takes longer.")
@click.option(
    "--benchmark", type=click.IntRange(min=1), metavar="N", help="Print the best and median CPU time of N calls."
)
@click.option(
    "--expect",
    "expected",
    metavar="FILE",
    multiple=True,
    help="The next result, as a .npy or .npz file. Print the largest error, and exit 1 if it is too large.",
)
@click.option("--compare", "other", metavar="FILE", help="Exit 0 if it gives the same results, 1 if not, 2 if unsure.")
@click.option("--exact", is_flag=True, help="With --compare: want equal bits, and try NaNs, infinities and extremes.")
@click.option(
    "--rtol", type=Tolerance(), metavar="X", help="With --compare or --expect: the relative tolerance of floats."
)
@click.option(
    "--atol", type=Tolerance(), metavar="X", help="With --compare or --expect: the absolute tolerance of floats."
)
@click.option(
    "--max-steps",
    type=click.IntRange(min=1),
    metavar="N",
    default=DEFAULT_MAX_STEPS,
    help=f"Give up after so many iterations, branches and calls. The default is {DEFAULT_MAX_STEPS}.",
)
@click.option("--load-dialect-plugin", metavar="FILE", expose_value=False, help="Know the ops of a Python file too.")
@click.option("--traceback", is_flag=True, help="Show Python's traceback if the interpreter crashes.")
@click.version_option(__version__, message="pyopt-run %(version)s")
@click.help_option("--help", "-h")
def command(**flags: Any) -> int:
    """Run a function of FILE and print its results, or compare them with those of another file."""
    from pyopt.cli.run.job import Running

    return Running(**flags).run()


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    status = run_command(command, arguments)
    is_comparing = any(re.match("--?compare(=|$)", argument) for argument in arguments)
    return _WHEN_COMPARING.get(status, status) if is_comparing else status
