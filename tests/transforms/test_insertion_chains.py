"""Insertions that overwrite each other are skipped in linear time, in whichever order they are visited."""

import pytest

import pyopt
from pyopt.dialects import tensor

TYPE = "tensor<4xf32>"


@pytest.mark.parametrize("is_each_used", [False, True])
def test_a_long_chain_settles_within_the_budget_of_rewrites(is_each_used):
    count, lines = 600, []
    for k in range(count):
        lines.append(f"%t{k + 1} = tensor.insert_slice %t0 into %t{k}[%n] [4] [1] : {TYPE} into {TYPE}")
        if is_each_used:
            lines.append(f'"test.keep"(%t{k + 1}) : ({TYPE}) -> ()')
    body = "\n".join(lines)
    source = f"func.func @f(%t0: {TYPE}, %n: index) -> {TYPE} {{ {body} return %t{count} : {TYPE} }}"
    module = pyopt.optimize(pyopt.parse(source, allow_unregistered=True), "canonicalize{top-down=false}")
    insertions = [op for op in module.op.walk() if isinstance(op, tensor.InsertSlice)]
    assert len(insertions) == (count if is_each_used else 1)
    assert all(op.dest is op.source for op in insertions)
