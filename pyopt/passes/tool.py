"""Passes that another program runs: `--with-tool`."""

from __future__ import annotations

import re
import subprocess
from typing import Final, NamedTuple

from pyopt import plugins, upstream
from pyopt.asm import PrintOptions, print_file
from pyopt.ir import Builder, Operation
from pyopt.passmanager import Nest, Pass, find_pass, parse_pipeline
from pyopt.passmanager.passes import Pipeline
from pyopt.reading import read_file
from pyopt.rewrite import current_journal
from pyopt.support.diagnostics import Diagnostic, PyoptError
from pyopt.support.source import Source
from pyopt.verifier import Verifier

# In generic syntax, pyopt can carry whatever the tool's own dialects leave in the IR.
_FLAGS: Final = ("--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-debuginfo")
_TIED_TO_AN_OP: Final = rb"restricted to '([\w.]+)' on a PassManager|unable to schedule pass"
"""Such a pass is run again inside that op, as a flag of pyopt's own would be."""
_MOST_LINES_SHOWN: Final = 12


class Tool(NamedTuple):
    program: str
    takes_all: bool
    """Whether it also runs the passes that both have."""

    def pipeline(self, *texts: str, anchor: str) -> Nest:
        """As `parse_pipeline`. The tool sees whole modules, so its passes take their nests along."""
        return _lifted(parse_pipeline(*texts, anchor=anchor, stand_in=self._stand_in), ())

    def _stand_in(self, name: str, settings: str) -> Pass | None:
        is_handed_over = not plugins.is_pass(name) or (self.takes_all and upstream.has("pass", name))
        return ToolPass(self.program, name, settings) if is_handed_over else None


class ToolPass(Pass):
    """Pipes the module through a program that takes mlir-opt's flags."""

    def __init__(self, program: str, name: str, settings: str) -> None:
        super().__init__()
        self.name, self.program, self.settings = name, program, settings
        self.anchors: tuple[str, ...] = ()
        """The nests that it was written in, outermost first."""
        twin = find_pass(name)() if plugins.is_pass(name) else None
        if twin and not isinstance(twin, Pipeline):  # It is held to what pyopt's own promises.
            self.is_exact, self.added_error, self.may_leak = twin.is_exact, twin.added_error, twin.may_leak
        else:
            self.is_exact, self.may_leak = False, True

    @property
    def title(self) -> str:
        return f"{self.name} of {self.program}"

    def __str__(self) -> str:
        return self._nested(self.anchors)

    def run(self, op: Operation) -> None:
        text = b"".join(print_file(op, PrintOptions(debug_info=True)))
        done = self._call(text, (op.name, *self.anchors))
        if done.returncode and (tied := re.search(_TIED_TO_AN_OP, done.stderr)):
            done = self._call(text, (op.name, *self.anchors, (tied[1] or b"func.func").decode()))
        lines = done.stderr.decode("utf-8", "replace").splitlines()
        notes = tuple(Diagnostic(line, "note", self.program) for line in lines[:_MOST_LINES_SHOWN] if line.strip())
        if done.returncode:
            ending = f"crashed with signal {-done.returncode}" if done.returncode < 0 else "failed"
            first = next((line.partition("error: ")[2] for line in lines if "error: " in line), "")
            raise PyoptError(Diagnostic(f"--{self.name} {ending} in {self.program}: {first}".rstrip(": "), notes=notes))
        if notes:
            current_journal().emit(Diagnostic(f"--{self.name} printed this", "remark", self.program, notes=notes))
        self._take_over(op, done.stdout)

    def _nested(self, anchors: tuple[str, ...]) -> str:
        text = f"{self.name}{{{self.settings}}}" if self.settings else self.name
        return "".join(f"{anchor}(" for anchor in anchors) + text + ")" * len(anchors)

    def _call(self, text: bytes, anchors: tuple[str, ...]) -> subprocess.CompletedProcess[bytes]:
        """The pass is never a flag of its own, so that no pipeline can reach the tool's other flags."""
        try:
            command = [self.program, f"--pass-pipeline={self._nested(anchors)}", *_FLAGS]
            return subprocess.run(command, input=text, capture_output=True)
        except OSError as fault:
            raise PyoptError(f"cannot run '{self.program}' for --{self.name}: {fault.strerror}") from None

    def _take_over(self, op: Operation, output: bytes) -> None:
        if not output.strip():
            raise PyoptError(f"{self.program} printed no IR for --{self.name}")
        source = Source(output, f"<output of --{self.name} in {self.program}>")
        new = read_file(Verifier(), source, allow_unregistered=True).root
        for each in new.walk():
            each.loc = each.loc.location  # The place in the user's file, and not in the tool's output.
        op.props, op.attrs = new.props, new.attrs
        Builder(new.regions[0].entry).set_regions(op, new.regions)


def _lifted(nest: Nest, anchors: tuple[str, ...]) -> Nest:
    """The same pipeline, with every pass of the tool's at the top."""
    lifted = Nest(nest.anchor, [], nest.is_implicit)
    for step in nest.steps:
        if isinstance(step, ToolPass):
            step.anchors = anchors
        if not isinstance(step, Nest):
            lifted.steps.append(step)
            continue
        for inner in _lifted(step, (*anchors, step.anchor)).steps:
            lifted.add(inner if isinstance(inner, ToolPass) else Nest(step.anchor, [inner], step.is_implicit))
    return lifted
