"""Reads pipelines. Flags, lists of names and mlir-opt's nested form are all one language."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from pyopt.passmanager.passes import FunctionPass, ModulePass, Pass, find_pass
from pyopt.support.diagnostics import Diagnostic, PyoptError

MODULE = "builtin.module"
FUNCTION = "func.func"
ANY = "any"

_NAME = re.compile(r"\s*-{0,2}([A-Za-z_][\w.-]*)\s*")
_BRACED = re.compile(r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}\s*")
# After `=`, a comma belongs to the options unless a flag follows: `--linalg-tile=sizes=5,0,7,--cse`.
_AFTER_EQUALS = re.compile(r"""=(?:"([^"]*)"\s*|'([^']*)'\s*|(.*?)(?=[,\s]\s*--?[A-Za-z]|\)|$))""", re.DOTALL)
_SEPARATOR = re.compile(r",\s*|(?<=\s)(?=-)|\s+(?=-)")


@dataclass
class Nest:
    """Steps that run on each op of one kind."""

    anchor: str = MODULE
    steps: list[Pass | Nest] = field(default_factory=list)
    is_implicit: bool = False
    """The nest that function passes get by themselves. It finds the functions of inner modules too."""

    def add(self, step: Pass | Nest) -> None:
        if isinstance(step, FunctionPass) and self.anchor == MODULE:
            step = Nest(FUNCTION, [step], is_implicit=True)
        if isinstance(step, ModulePass) and self.anchor not in (MODULE, ANY):
            raise PyoptError(f"{step.name} runs on a module, so it cannot be nested in {self.anchor}")
        last = self.steps[-1] if self.steps else None
        if isinstance(step, Nest) and isinstance(last, Nest) and last._is_like(step):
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


def parse_pipeline(*texts: str) -> Nest:
    """The pipeline that runs each of these in turn on a module."""
    root = Nest()
    for text in texts:
        reader = _PipelineReader(text)
        steps = reader.steps()
        if reader.position < len(text.rstrip()):
            raise reader.error("expected ',' between passes")
        if len(steps) == 1 and isinstance(steps[0], Nest) and steps[0].anchor in (MODULE, ANY):
            steps = steps[0].steps
        for step in steps:
            root.add(step)
    return root


class _PipelineReader:
    def __init__(self, text: str) -> None:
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
        if self._scan(re.compile(r"\(")):
            nest = Nest(name[1])
            for step in self.steps():
                nest.add(step)
            if not self._scan(re.compile(r"\s*\)\s*")):
                raise self.error("expected ',' or ')'")
            return nest
        settings = self._scan(_BRACED) or self._scan(_AFTER_EQUALS)
        if self.text.startswith("{", self.position):
            raise self.error("these options have no closing '}'")
        return find_pass(name[1]).configured(name[1], "".join(settings.groups("")) if settings else "")

    def _scan(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.position):
            self.position = match.end()
        return match

    def error(self, message: str) -> PyoptError:
        return PyoptError(Diagnostic(message, "error", "<pipeline>", 1, self.position + 1, self.text))
