"""`--emit-kernels`: goes through each block, and replaces its layers by calls."""

from __future__ import annotations

from collections.abc import Sequence

from pyopt.dialects import bufferization, func, scf
from pyopt.ir import Block, Builder, Operation, Value
from pyopt.opdef import is_effect_free
from pyopt.optimizer.assemblies import Assembly
from pyopt.optimizer.calls import Caller, Library
from pyopt.optimizer.graph import Graph
from pyopt.optimizer.kernels import Options
from pyopt.optimizer.layers import Layer
from pyopt.optimizer.report import report_obstacle
from pyopt.optimizer.results import Results
from pyopt.rewrite.dead_code import erase_unused


def emit_kernels(module: Operation, options: Options) -> None:
    library = Library(module, options)
    for function in [op for op in module.children() if isinstance(op, func.Func)]:
        blocks, borrows = list(function.body.blocks), bool(function.find(bufferization.ToTensor))
        for block in blocks:
            for ops in _between_writes(block) if borrows else [list(block)]:
                _replace_layers(ops, Caller(library, function))
            blocks += [each for op in block if _is_control_flow(op) for region in op.regions for each in region.blocks]
        erase_unused(function)


def _is_control_flow(op: Operation) -> bool:
    return op.dialect in ("scf", "affine") and not isinstance(op, scf.InParallel)


def _between_writes(block: Block) -> list[list[Operation]]:
    """A kernel may read its operands later than the layer did, which matters if they lie in a buffer of the program."""
    runs: list[list[Operation]] = [[]]
    for op in block:
        runs[-1].append(op)
        if not (is_effect_free(op) or isinstance(op, bufferization.ToTensor)):
            runs.append([])
    return runs


def _replace_layers(ops: Sequence[Operation], caller: Caller) -> None:
    """The old ops stay until nothing uses them, so that views can be traced through them to the end."""
    graph = Graph(ops)
    results = Results(graph, caller)
    exports: list[tuple[Value, Value, list[Operation]]] = []
    for op in ops:
        caller.move_before(op)
        if op in graph.obstacles:
            report_obstacle(op, graph.obstacles[op])
        match graph.nodes.get(op):
            case Layer() as layer:
                results.add_layer(layer, op)
            case Assembly() as assembly:
                results.add_assembly(assembly)
        for result in op.results:
            if users := graph.outside_users(result):
                exports.append((result, results.export(result), users))
    caller.free_buffers()
    for old, new, users in exports:
        Builder.before(ops[0]).replace_uses(old, new, users)
