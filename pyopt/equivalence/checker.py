"""`--verify-results`: compares each function that a pass has changed with what it was."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from pyopt import ir
from pyopt.equivalence.functions import compare_functions
from pyopt.equivalence.inputs import Program, from_command_line
from pyopt.equivalence.modules import missing
from pyopt.equivalence.reproducer import save_mismatch
from pyopt.equivalence.signatures import bindings
from pyopt.equivalence.verdicts import Comparison, Terms
from pyopt.interfaces.functions import Function
from pyopt.interp import Machine, find_entry, functions_in
from pyopt.ir import Operation
from pyopt.passmanager import Instrument, Nest, Pass
from pyopt.rewrite import current_journal
from pyopt.rewrite.equality import op_key
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.limits import DEFAULT_MAX_STEPS


class ResultChecker(Instrument):
    """Warns where it cannot tell. On a mismatch it saves what reproduces it, and stops the pipeline."""

    _root: Operation
    _functions: dict[str, Function]
    _names: dict[Operation, str]
    _symbols: ir.Symbols
    _copy: Operation
    """Of the op that the current pass runs on."""

    def __init__(
        self,
        on_check: Callable[[Pass, Comparison], None] = lambda step, comparison: None,
        *,
        entry: str | None = None,
        inputs: Sequence[str] = (),
        seed: int = 0,
        max_steps: int = DEFAULT_MAX_STEPS,
        rtol: float | None = None,
        atol: float | None = None,
        save_to: str | None = None,
    ) -> None:
        """With an `entry`, no other function is checked. `inputs` are for it, or else for the default entry."""
        self._on_check = on_check
        self._entry, self._is_entry_alone = entry, entry is not None
        self._given = from_command_line(inputs) if inputs else None
        self._terms = Terms(seed=seed, max_steps=max_steps, rtol=rtol, atol=atol)
        self._save_to = save_to
        self._warned: set[Diagnostic] = set()

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None:
        self._root = root
        self._list_functions()
        if self._entry or self._given:
            self._entry = find_entry(root, self._entry)

    def before_pass(self, step: Pass, op: Operation) -> None:
        self._copy = ir.clone(op)

    def after_pass(self, step: Pass, op: Operation) -> None:
        if op_key(op) == op_key(self._copy):
            return
        terms = self._terms._replace(is_exact=step.is_exact)
        for comparison in self._compare(op, terms):
            self._on_check(step, comparison)
            if comparison.verdict == "different":
                raise self._mismatch(step, op, comparison, terms)
            for warning in comparison.diagnostics:
                if warning not in self._warned:
                    self._warned.add(warning)
                    current_journal().emit(warning._replace(message=f"--{step.name} is unchecked: {warning.message}"))

    def _list_functions(self) -> None:
        """A pass on one function cannot add or remove others, so this serves until a pass has run on a module."""
        self._functions = functions_in(self._root)
        self._symbols = ir.Symbols()
        self._names = {function: name for name, function in self._functions.items()}

    def _compare(self, op: Operation, terms: Terms) -> Iterator[Comparison]:
        if op in self._names:
            assert isinstance(self._copy, Function)
            old = {self._names[op]: self._copy}
        else:
            old = functions_in(self._copy, _scope_of(op))
            self._list_functions()
        if self._entry in self._functions:
            old.setdefault(self._entry, self._functions[self._entry])
        first, second = Machine({op: self._copy}, self._symbols), Machine({}, self._symbols)
        for name in [self._entry] if self._entry and self._is_entry_alone else old:
            new = self._functions.get(name)
            if new is None and (name == self._entry or _is_exported(old[name])):
                yield missing(name, old)
            elif new and _may_differ(old[name], new) and _can_stand_alone(old[name], new):
                given = self._given if name == self._entry else None
                yield compare_functions(name, Program(first, old[name]), Program(second, new), terms, given)

    def _mismatch(self, step: Pass, op: Operation, comparison: Comparison, terms: Terms) -> PyoptError:
        (error,) = comparison.diagnostics
        try:
            command = save_mismatch(self._as_before(op), self._root, comparison, terms, self._save_to)
            advice = f"to see it again, run: {command}"
        except OSError as fault:
            advice = f"the IR and the inputs could not be saved in '{fault.filename}': {fault.strerror}"
        message = f"--{step.name} changed a result: {error.message}"
        return PyoptError(error._replace(message=message, notes=(*error.notes, Diagnostic(advice, "note"))))

    def _as_before(self, op: Operation) -> Operation:
        """The whole module, as it was before the pass ran on one op in it."""
        if op is self._root:
            return self._copy
        root = ir.clone(self._root)
        changed = root.walk()[self._root.walk().index(op)]
        assert changed.block
        changed.block.insert(self._copy, changed)
        changed.erase()
        return root


def _scope_of(module: Operation) -> str:
    """What the names of the functions in a module start with."""
    modules = [module, *module.ancestors()][-2::-1]
    return "".join(f"{name}::" for each in modules if (name := ir.symbol_name(each)))


def _is_exported(function: Function) -> bool:
    return all(ir.visibility(each) == "public" for each in (function, *function.ancestors()))


def _can_stand_alone(before: Function, after: Function) -> bool:
    """A private function may change its signature in any way. Its callers then show whether that was right."""
    return _is_exported(before) or any(bindings(before, after))


def _may_differ(before: Function, after: Function) -> bool:
    """A function that is as it was may still call one that is not."""
    return op_key(before) != op_key(after) or any(any(ir.symbol_references(op)) for op in after.walk())
