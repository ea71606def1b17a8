"""`--verify-results`: compares each function that a pass has changed with what it was."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from pyopt import ir
from pyopt.equivalence.bisection import find_culprit
from pyopt.equivalence.functions import can_follow, compare_functions
from pyopt.equivalence.inputs import from_command_line
from pyopt.equivalence.lowered import types_to_remember
from pyopt.equivalence.modules import missing
from pyopt.equivalence.programs import Program
from pyopt.equivalence.reproducer import save_mismatch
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
    _has_stages: bool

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
        self._former_types: dict[str, ir.Type] = {}
        self._terms = Terms(seed=seed, max_steps=max_steps, rtol=rtol, atol=atol, former_types=self._former_types)
        self._save_to = save_to
        self._warned: set[Diagnostic] = set()

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None:
        self._root = root
        self._list_functions()
        if self._entry or self._given:
            self._entry = find_entry(root, self._entry)

    def before_pass(self, step: Pass, op: Operation) -> None:
        self._copy, self._has_stages = ir.clone(op), False

    def after_stage(self, step: Pass, op: Operation, script_op: Operation) -> None:
        self._has_stages = True

    def after_pass(self, step: Pass, op: Operation) -> None:
        if op_key(op) == op_key(self._copy):
            return
        terms = self._terms._replace(is_exact=step.is_exact, added_error=step.added_error, may_leak=step.may_leak)
        for comparison in self._compare(op, terms):
            self._on_check(step, comparison)
            if comparison.verdict == "different":
                raise self._mismatch(step, op, comparison, terms)
            state = "inconclusive" if comparison.verdict == "inconclusive" else "unchecked"
            for warning in comparison.diagnostics:
                if warning not in self._warned:
                    self._warned.add(warning)
                    current_journal().emit(warning._replace(message=f"--{step.name} is {state}: {warning.message}"))

    def _list_functions(self) -> None:
        """A pass on one function cannot add or remove others, so this serves until a pass has run on a module."""
        self._functions = functions_in(self._root)
        self._symbols = ir.Symbols()
        modules = dict.fromkeys(function.parent for function in self._functions.values())
        self._former_types.update(types_to_remember(op for module in modules if module for op in module.children()))
        self._names = {function: name for name, function in self._functions.items()}

    def _compare(self, op: Operation, terms: Terms) -> Iterator[Comparison]:
        if is_on_function := op in self._names:
            assert isinstance(self._copy, Function)
            old = {self._names[op]: self._copy}
        else:
            old = functions_in(self._copy, _scope_of(op))
            self._list_functions()
        first, second = Machine({op: self._copy}, self._symbols), Machine({}, self._symbols)

        def compare(name: str) -> Comparison:
            before, after = Program(first, old.get(name, self._functions[name])), Program(second, self._functions[name])
            return compare_functions(name, before, after, terms, self._given if name == self._entry else None)

        for name in self._chosen(old, first, is_on_function=is_on_function):
            if name not in self._functions:
                yield missing(name, old)
            elif (comparison := compare(name)).verdict in ("same", "different"):
                yield comparison
            else:  # A private function may need inputs that only its callers make.
                yield from list(map(compare, self._callers(name, second) if is_on_function else [])) or [comparison]

    def _chosen(self, old: dict[str, Function], machine: Machine, *, is_on_function: bool) -> list[str]:
        """A pass on a module may change a private function in any way that its callers cannot tell."""
        if self._entry and self._is_entry_alone:
            return [self._entry]
        exported = [name for name, function in old.items() if name == self._entry or _is_exported(function)]
        called = {op for name in exported for op in Program(machine, old[name]).ops if isinstance(op, Function)}
        chosen = []
        for name, function in old.items():
            if (new := self._functions.get(name)) is None:
                is_chosen = name in exported
            else:
                versions = Program(machine, function), Program(Machine({}, self._symbols), new)
                stands_alone = name in exported or (function not in called and can_follow(*versions, self._terms))
                is_chosen = stands_alone and _may_differ(function, new)
            if is_chosen:
                chosen.append(name)
        is_entry_affected = is_on_function and self._entry and self._entry not in old
        return [*chosen, self._entry] if self._entry and is_entry_affected else chosen

    def _callers(self, name: str, machine: Machine) -> list[str]:
        callee = self._functions[name]
        exported = {} if _is_exported(callee) else {k: f for k, f in self._functions.items() if _is_exported(f)}
        return [name for name, function in exported.items() if callee in Program(machine, function).ops]

    def _mismatch(self, step: Pass, op: Operation, comparison: Comparison, terms: Terms) -> PyoptError:
        (error,) = comparison.diagnostics
        before, _ = self._as_before(op)
        notes = [*self._blame(step, op, before, comparison, terms), *error.notes]
        try:
            advice = f"to see it again, run: {save_mismatch(before, self._root, comparison, terms, self._save_to)}"
        except OSError as fault:
            advice = f"the IR and the inputs could not be saved in '{fault.filename}': {fault.strerror}"
        message = f"--{step.name} changed a result: {error.message}"
        return PyoptError(error._replace(message=message, notes=(*notes, Diagnostic(advice, "note"))))

    def _blame(
        self, step: Pass, op: Operation, before: Operation, comparison: Comparison, terms: Terms
    ) -> list[Diagnostic]:
        """A note that names the op of a script, or else the rewrite, if one can be found."""
        name = comparison.function
        assert name
        original = Program(Machine(), functions_in(before)[name])
        given = comparison.inputs if len(comparison.inputs) == len(original.function.function_type.inputs) else None

        def is_wrong(root: Operation) -> bool | None:
            if (function := functions_in(root).get(name)) is None:
                return True
            partial = Program(Machine(), function)
            verdict = compare_functions(name, original, partial, terms._replace(explains=False), given).verdict
            return None if verdict == "unsupported" else verdict == "different"

        def start() -> tuple[Operation, Operation]:
            return self._as_before(op)

        if self._has_stages and (stage := find_culprit(step, start, is_wrong, by_stages=True)):
            _, op_name, loc, _ = stage.rewrite
            return [ir.diagnose(loc, f"'{op_name}' made the mistake, in step {stage.number} of {stage.total}", "note")]
        if (culprit := find_culprit(step, start, is_wrong)) is None:
            return []
        pattern, op_name, loc, _ = culprit.rewrite
        message = f"'{pattern}' made the mistake on this '{op_name}' op, in rewrite {culprit.number} of {culprit.total}"
        return [ir.diagnose(loc, message, "note")]

    def _as_before(self, op: Operation) -> tuple[Operation, Operation]:
        """A copy of the whole module as it was before the pass ran on one op in it, and that op."""
        copy = ir.clone(self._copy)
        if op is self._root:
            return copy, copy
        root = ir.clone(self._root)
        changed = root.walk()[self._root.walk().index(op)]
        assert changed.block
        changed.block.insert(copy, changed)
        changed.erase()
        return root, copy


def _scope_of(module: Operation) -> str:
    """What the names of the functions in a module start with."""
    modules = [module, *module.ancestors()][-2::-1]
    return "".join(f"{name}::" for each in modules if (name := ir.symbol_name(each)))


def _is_exported(function: Function) -> bool:
    return all(ir.visibility(each) == "public" for each in (function, *function.ancestors()))


def _may_differ(before: Function, after: Function) -> bool:
    """A function that is as it was may still call one that is not."""
    return op_key(before) != op_key(after) or any(any(ir.symbol_references(op)) for op in after.walk())
