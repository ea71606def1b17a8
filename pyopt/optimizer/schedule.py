"""`--emit-kernels`: goes through each block, and replaces its layers by calls."""

from __future__ import annotations

from pyopt.dialects import func, scf
from pyopt.ir import Block, Builder, Operation, Value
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
        blocks = list(function.body.blocks)
        for block in blocks:
            _replace_layers(block, Caller(library, function))
            blocks += [each for op in block if _is_control_flow(op) for region in op.regions for each in region.blocks]
        erase_unused(function)


def _is_control_flow(op: Operation) -> bool:
    return op.dialect in ("scf", "affine") and not isinstance(op, scf.InParallel)


def _replace_layers(block: Block, caller: Caller) -> None:
    """The old ops stay until nothing uses them, so that views can be traced through them to the end."""
    graph = Graph(block)
    results = Results(graph.fused, caller)
    exports: list[tuple[Value, Value, list[Operation]]] = []
    for op in list(block):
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
        Builder(block).replace_uses(old, new, users)
