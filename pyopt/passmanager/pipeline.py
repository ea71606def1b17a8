"""Reads pipelines. Flags, lists of names and mlir-opt's nested form are all one language."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from pyopt.opdef import find_dialect
from pyopt.passmanager.passes import FunctionPass, ModulePass, Pass, Pipeline, find_pass
from pyopt.support.diagnostics import Diagnostic, PyoptError, did_you_mean

MODULE = "builtin.module"
FUNCTION = "func.func"
ANY = "any"

_NAME = r"\s*-{0,2}([A-Za-z_][\w.-]*)\s*"
_BRACED = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}\s*"
# After `=`, a comma belongs to the options unless a flag follows: `--linalg-tile=sizes=5,0,7,--cse`.
_AFTER_EQUALS = r"""=(?:"([^"]*)"\s*|'([^']*)'\s*|((?:\([^()]*+\)|[^)])*?)(?=[,\s]\s*--?[A-Za-z]|\)|$))"""
_SEPARATOR = r",\s*|(?<=\s)(?=-)|\s+(?=-)"

StandIn = Callable[[str, str], Pass | None]
"""Given the name and the options of a pass, what runs in its place, if anything does."""


class Nest:
    """Steps that run on each op of one kind."""

    def __init__(self, anchor: str = MODULE, steps: Iterable[Pass | Nest] = (), is_implicit: bool = False) -> None:
        self.anchor = anchor
        self.steps = list(steps)
        self.is_implicit = is_implicit
        """The nest that function passes get by themselves. It finds the functions of inner modules too."""

    def add(self, step: Pass | Nest) -> None:
        if isinstance(step, FunctionPass) and self.anchor == MODULE:
            step = Nest(FUNCTION, [step], is_implicit=True)
        if isinstance(step, ModulePass) and self.anchor not in (MODULE, ANY):
            raise PyoptError(f"{step.name} runs on a module, so it cannot be nested in {self.anchor}")
        last = self.steps[-1] if self.steps else None
        if isinstance(step, Pipeline):
            for text, only_for in step.steps():
                (each,) = _PipelineReader(text).steps()
                assert isinstance(each, Pass)
                each.only_for = only_for
                self.add(each)
        elif isinstance(step, Nest) and isinstance(last, Nest) and last._is_like(step):
            for each in step.steps:  # One function goes through all of them before the next starts.
                last.add(each)
        else:
            self.steps.append(step)

    def _is_like(self, other: Nest) -> bool:
        return (self.anchor, self.is_implicit) == (other.anchor, other.is_implicit)

    def passes(self) -> list[Pass]:
        return [each for step in self.steps for each in (step.passes() if isinstance(step, Nest) else [step])]

    def __str__(self) -> str:
        return f"{self.anchor}({','.join(map(str, self.steps))})"

    def indented(self, indent: str = "") -> str:
        """With a line for each step."""
        inner = indent + "  "
        steps = [step.indented(inner) if isinstance(step, Nest) else f"{inner}{step}" for step in self.steps]
        return "\n".join([f"{indent}{self.anchor}(", ",\n".join(steps), f"{indent})"])


def parse_pipeline(*texts: str, anchor: str = MODULE, stand_in: StandIn | None = None) -> Nest:
    """The pipeline that runs each of these in turn on an op of the name `anchor`."""
    root = Nest(anchor)
    for text in texts:
        reader = _PipelineReader(text, stand_in)
        steps = reader.steps()
        if reader.position < len(text.rstrip()):
            raise reader.error("expected ',' between passes")
        if len(steps) == 1 and isinstance(steps[0], Nest) and steps[0].anchor in (anchor, MODULE, ANY):
            if steps[0].anchor not in (anchor, ANY):
                raise PyoptError(f"can't run '{MODULE}' pass manager on '{anchor}' op")
            steps = steps[0].steps
        for step in steps:
            root.add(step)
    return root


class _PipelineReader:
    def __init__(self, text: str, stand_in: StandIn | None = None) -> None:
        self._stand_in = stand_in
        self.text = text.replace("\n", " ")
        self.position = 0

    def steps(self) -> list[Pass | Nest]:
        if self.text[self.position :].lstrip()[:1] in ("", ")"):
            return []
        steps = [self._step()]
        while self._scan(_SEPARATOR):
            steps.append(self._step())
        return steps

    def _step(self) -> Pass | Nest:
        if not (name := self._scan(_NAME)):
            raise self.error("expected the name of a pass")
        if self._scan(r"\("):
            nest = Nest(self._checked_anchor(name))
            for step in self.steps():
                nest.add(step)
            if not self._scan(r"\s*\)\s*"):
                raise self.error("expected ',' or ')'")
            return nest
        settings = self._scan(_BRACED) or self._scan(_AFTER_EQUALS)
        if self.text.startswith("{", self.position):
            raise self.error("these options have no closing '}'")
        options = "".join(settings.groups("")) if settings else ""
        other = self._stand_in(name[1], options) if self._stand_in else None
        return other or find_pass(name[1]).configured(name[1], options)

    def _checked_anchor(self, name: re.Match[str]) -> str:
        """A mistyped op would match nothing, and its passes would quietly never run."""
        anchor = name[1]
        dialect = find_dialect(anchor.partition(".")[0]) if "." in anchor else None
        is_unknown = anchor not in dialect.ops and not dialect.is_partial if dialect else "." not in anchor
        if is_unknown and anchor != ANY:
            self.position = name.start(1)
            hint = did_you_mean(anchor, [MODULE, FUNCTION]) or "; options go in braces, as in name{key=value}"
            raise self.error(f"cannot nest passes in '{anchor}', which is not an op{hint}")
        return anchor

    def _scan(self, pattern: str) -> re.Match[str] | None:
        if match := re.compile(pattern).match(self.text, self.position):
            self.position = match.end()
        return match

    def error(self, message: str) -> PyoptError:
        return PyoptError(Diagnostic(message, "error", "<pipeline>", 1, self.position + 1, self.text))
