"""The Python interface. Import these names from `pyopt`."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pyopt.asm import ParsedFile, PrintOptions, print_file
from pyopt.equivalence.verdicts import Comparison, Terms
from pyopt.ir import Operation, clone
from pyopt.native.function import CompiledFunction
from pyopt.passmanager import PassManager, parse_pipeline
from pyopt.reading import read_file
from pyopt.rewrite import Journal
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.limits import DEFAULT_MAX_STEPS, MAX_TIMEOUT, room_to_work
from pyopt.support.source import Source
from pyopt.verifier import Verifier

if TYPE_CHECKING:
    from numpy.typing import NDArray

__all__ = [
    "Comparison",
    "CompiledFunction",
    "Diagnostic",
    "Module",
    "PyoptError",
    "compare",
    "compile",
    "evaluate",
    "optimize",
    "parse",
]


class Module:
    """Verified IR, as `parse` and `optimize` return it. `str(module)` is what mlir-opt would print."""

    def __init__(self, _file: ParsedFile, _remarks: Sequence[Diagnostic] = ()) -> None:
        self._file = _file
        self._remarks = tuple(_remarks)

    @property
    def op(self) -> Operation:
        """The `builtin.module` op."""
        return self._file.root

    @property
    def remarks(self) -> tuple[Diagnostic, ...]:
        """The remarks and warnings of the passes that made this module."""
        return self._remarks

    def text(self, *, generic: bool = False, debug_info: bool = False) -> str:
        with room_to_work():
            chunks = print_file(self.op, PrintOptions(generic=generic, debug_info=debug_info), self._file.resources)
            return b"".join(chunks).decode("utf-8", "surrogateescape")

    def __str__(self) -> str:
        return self.text()


def parse(
    source: str | bytes | PathLike[str], /, *, name: str = "<string>", allow_unregistered: bool = False
) -> Module:
    """Read and verify MLIR text, or the file at a path. `name` is what diagnostics call the text."""
    if isinstance(source, PathLike):
        name = fspath(source)
        source = Path(name).read_bytes()
    content = source.encode("utf-8", "surrogateescape") if isinstance(source, str) else source
    with room_to_work():
        return Module(read_file(Verifier(), Source(content, name), allow_unregistered=allow_unregistered))


def optimize(module: Module | str | bytes | PathLike[str], pipeline: str, /) -> Module:
    """Run a pipeline, written in any way that the command takes it, on a copy of the module."""
    steps = parse_pipeline(pipeline)
    remarks: list[Diagnostic] = []
    with room_to_work(), Journal(remarks.append).recording():
        file = module._file._replace(root=clone(module.op)) if isinstance(module, Module) else parse(module)._file
        PassManager(verifier=Verifier()).run(steps, file.root)
    return Module(file, remarks)


def evaluate(
    module: Module | str | bytes | PathLike[str],
    /,
    *inputs: object,
    entry: str | None = None,
    seed: int | None = None,
    max_steps: int = DEFAULT_MAX_STEPS,
) -> list[NDArray[Any]]:
    """Run a function and return its results, or the final contents of its memref arguments if it has none.

    An input is an array, Python numbers, an MLIR literal, the path of a `.npy` file, or "random". With a `seed` and
    no inputs, all are random. The `entry` is by default `main`, or the only public function.
    """
    from pyopt.equivalence.inputs import run_entry

    with room_to_work():
        outcome = run_entry(_root_of(module), entry, inputs, seed, max_steps)
    return [each.data.values.copy() for each in outcome.outputs]


def compile(
    module: Module | str | bytes | PathLike[str], /, *, entry: str | None = None, timeout: float | None = None
) -> CompiledFunction:
    """Lower a function, and compile it for this machine. It takes and gives what `evaluate` does.

    A call that takes more than `timeout` seconds raises `PyoptError`. This needs the extra `native`.
    """
    from pyopt.equivalence.inputs import entry_of
    from pyopt.equivalence.natively import executable_of
    from pyopt.native.executable import require_available

    require_available("pyopt.compile")
    if timeout is not None and not 0 < timeout <= MAX_TIMEOUT:
        raise PyoptError(f"a timeout must be above 0 and at most {MAX_TIMEOUT} seconds, but is {timeout}")
    with room_to_work():
        program = entry_of(_root_of(module), entry)
        return CompiledFunction(executable_of(program), program.function, timeout)


def compare(
    before: Module | str | bytes | PathLike[str],
    after: Module | str | bytes | PathLike[str],
    /,
    *,
    entry: str | None = None,
    inputs: Sequence[object] | None = None,
    exact: bool = False,
    seed: int = 0,
    rtol: float | None = None,
    atol: float | None = None,
    max_steps: int = DEFAULT_MAX_STEPS,
) -> Comparison:
    """Run the public functions of both, or only the entry, on seeded inputs or on those given.

    Floats get a tolerance that follows from their type. With `exact` they must keep every bit that `before`
    specifies, and the inputs include NaNs, infinities and extremes.
    """
    from pyopt.equivalence.modules import compare_modules

    terms = Terms(exact, seed, max_steps, rtol, atol)
    with room_to_work():
        return compare_modules(_root_of(before), _root_of(after), terms, entry, inputs)


def _root_of(module: Module | str | bytes | PathLike[str]) -> Operation:
    return (module if isinstance(module, Module) else parse(module, allow_unregistered=True)).op
