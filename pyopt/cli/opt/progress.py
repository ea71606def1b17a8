"""How far a pipeline has come."""

from __future__ import annotations

from pyopt.cli.progress import Progress
from pyopt.ir import Operation, symbol_name
from pyopt.passmanager import Instrument, Nest, Pass


class PipelineProgress(Progress, Instrument):
    def before_pipeline(self, pipeline: Nest, root: Operation) -> None:
        anchors = sum(bool(op.regions) for op in root.children())
        runs = sum(len(step.passes()) * anchors if isinstance(step, Nest) else 1 for step in pipeline.steps)
        self.done, self.total = 0, runs + 1

    def before_pass(self, step: Pass, op: Operation) -> None:
        self.done += 1
        name = symbol_name(op)
        self.activity = f"--{step.name} on @{name}" if name else f"--{step.name}"

    def after_pipeline(self, pipeline: Nest, root: Operation) -> None:
        self.activity = "Printing"
