"""All the steps from a program that frees nothing to one that leaks nothing."""

from __future__ import annotations

from pyopt.analysis.aliases import Aliases, AliasIndex
from pyopt.analysis.buffer_flow import is_buffer
from pyopt.analysis.callers import returns_of
from pyopt.dialects import bufferization, func
from pyopt.ir import Builder, Operation, visibility
from pyopt.transforms.buffers.lowering import lower_deallocations
from pyopt.transforms.buffers.ownership import insert_deallocations, is_manual_result
from pyopt.transforms.buffers.realloc import expand_reallocs
from pyopt.transforms.buffers.simplification import simplify_deallocations
from pyopt.transforms.canonical import canonicalize
from pyopt.transforms.generic.cse import cse


def deallocate_buffers(root: Operation, *, dynamic_ownership: bool = False, distinct_results: bool = False) -> None:
    """With `distinct_results`, no two results of a public function share memory, so its caller may free each."""
    expand_reallocs(root, frees_source=False)
    canonicalize(root)
    if distinct_results:
        _separate_results(root)
    insert_deallocations(root, dynamic_ownership=dynamic_ownership)
    canonicalize(root)
    simplify_deallocations(root)
    lower_deallocations(root)
    cse(root)
    canonicalize(root)


def _separate_results(root: Operation) -> None:
    aliases = Aliases()
    aliases.learn_calls(root)
    for end in (end for each in root.find(func.Func) if visibility(each) == "public" for end in returns_of(each)):
        b, positions = Builder.before(end), [k for k, value in enumerate(end.operands) if is_buffer(value)]
        results = [end.operands[k] for k in positions]
        index = AliasIndex(aliases, results)
        for k, result in enumerate(results):
            is_shared = any(other < k for other in index.aliases_of(result))
            if is_shared and end.parent and not is_manual_result(end.parent, positions[k]):
                b.set_operand(end, positions[k], b(bufferization.Clone(result, result_type=result.type)))
