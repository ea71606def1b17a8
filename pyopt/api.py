"""The Python interface. Import these names from `pyopt`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from copy import copy
from os import PathLike, fsdecode
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from pyopt.asm import ParsedFile, PrintOptions, print_file
from pyopt.equivalence.verdicts import Comparison, Terms
from pyopt.explanation import Explainer
from pyopt.ir import Operation, clone
from pyopt.native.function import CompiledFunction
from pyopt.passmanager import Instrument, PassManager, parse_pipeline
from pyopt.preview import preview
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


class _Account(NamedTuple):
    """Of the run that made a module."""

    remarks: tuple[Diagnostic, ...] = ()
    explanation: str = ""
    checks: tuple[Comparison, ...] = ()


class Module:
    """Verified IR, as `parse` and `optimize` return it.

    `str(module)` is what mlir-opt would print, and `repr(module)` leaves out large constants. A copy shares no op.
    """

    def __init__(self, _file: ParsedFile, _account: _Account | None = None) -> None:
        self._file = _file
        self._account = _account or _Account()

    @property
    def op(self) -> Operation:
        """The `builtin.module` op."""
        return self._file.root

    @property
    def remarks(self) -> tuple[Diagnostic, ...]:
        """The remarks and warnings of the passes that made this module."""
        return self._account.remarks

    @property
    def explanation(self) -> str:
        """What `--explain` would say of the passes that made this module."""
        return self._account.explanation

    @property
    def checks(self) -> tuple[Comparison, ...]:
        """With `verify_results`, one for each function that each pass changed."""
        return self._account.checks

    def text(self, *, generic: bool = False, debug_info: bool = False) -> str:
        with room_to_work():
            chunks = print_file(self.op, PrintOptions(generic=generic, debug_info=debug_info), self._file.resources)
            return b"".join(chunks).decode("utf-8", "surrogateescape")

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return preview(self.op)

    def __copy__(self) -> Module:
        return Module(self._file._replace(root=clone(self.op)), self._account)

    def __deepcopy__(self, memo: object) -> Module:
        return copy(self)

    def __getstate__(self) -> tuple[bytes, _Account]:
        """As bytecode, which keeps locations and resources, and nests to any depth."""
        from pyopt.bytecode.writer import write_bytecode

        with room_to_work():
            Verifier().verify(self.op)
            return b"".join(write_bytecode(self.op, self._file.resources)), self._account

    def __setstate__(self, state: tuple[bytes, _Account]) -> None:
        bytecode, self._account = state
        self._file = parse(bytecode, name="<pickle>", allow_unregistered=True)._file


def parse(
    source: str | bytes | PathLike[str], /, *, name: str = "<string>", allow_unregistered: bool = False
) -> Module:
    """Read and verify MLIR text, or the file at a path. `name` is what diagnostics call the text."""
    with room_to_work():
        return Module(read_file(Verifier(), _read(source, name), allow_unregistered=allow_unregistered))


def optimize(
    module: Module | str | bytes | PathLike[str],
    pipeline: str,
    /,
    *,
    verify_results: bool | Literal["best-effort"] = False,
    why_not: str | Sequence[str] = (),
) -> Module:
    """Run a pipeline, written in any way that the command takes it, on a copy of the module.

    With `verify_results`, a pass that changes a result raises `PyoptError`. So does one that cannot be checked, unless
    it is "best-effort". `why_not` names the ops and patterns whose every refusal the `explanation` is to give.
    """
    if not isinstance(pipeline, str):
        raise PyoptError(f"expected a pipeline such as 'cse,canonicalize', but got {type(pipeline).__name__}")
    if verify_results not in (False, True, "best-effort"):
        raise PyoptError(f"verify_results is True, False or 'best-effort', but not {verify_results!r}")
    steps = parse_pipeline(pipeline)
    remarks: list[Diagnostic] = []
    checks: list[Comparison] = []
    explainer = Explainer([why_not] if isinstance(why_not, str) else why_not)
    instruments = [_result_checker(checks), explainer] if verify_results else [explainer]
    with room_to_work(), Journal(remarks.append, keep_attempts=True).recording():
        file = (copy(module) if isinstance(module, Module) else parse(module))._file
        PassManager(instruments, verifier=Verifier()).run(steps, file.root)
    if verify_results != "best-effort" and not all(checks):
        reasons = [each for check in checks for each in check.diagnostics]
        advice = "a changed function could not be checked; verify_results='best-effort' goes on without"
        raise PyoptError(*dict.fromkeys(reasons), advice)
    explanation = "".join(f"{part}\n" for part in explainer.parts())
    return Module(file, _Account(tuple(remarks), explanation, tuple(checks)))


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


def _read(source: object, name: str) -> Source:
    try:
        match source:
            case str() if re.fullmatch(r"(?!//)\S+\.mlir(bc)?", source):
                raise PyoptError(f"a str is read as MLIR text; for a file, give pathlib.Path({source!r})")
            case str():
                return Source(source.encode("utf-8", "surrogateescape"), name)
            case bytes() | bytearray() | memoryview():
                return Source(bytes(source), name)
            case PathLike():
                name = fsdecode(source)
                return Source(Path(name).read_bytes(), name)
    except OSError as fault:
        raise PyoptError(Diagnostic(fault.strerror or str(fault), file=name)) from fault
    except ValueError as fault:  # A lone surrogate in the text, or a NUL in the path.
        raise PyoptError(Diagnostic(str(fault), file=name)) from fault
    kind = f"a '{source.name}' op" if isinstance(source, Operation) else type(source).__name__
    raise PyoptError(f"expected MLIR as text or bytes, or the pathlib.Path of a file, but got {kind}")


def _result_checker(checks: list[Comparison]) -> Instrument:
    from pyopt.equivalence.checker import ResultChecker

    return ResultChecker(lambda step, comparison: checks.append(comparison))


def _root_of(module: Module | str | bytes | PathLike[str]) -> Operation:
    return (module if isinstance(module, Module) else parse(module, allow_unregistered=True)).op
