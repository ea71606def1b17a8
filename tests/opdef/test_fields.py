"""What an op's fields yield: a constructor, accessors, a verifier and effects."""

import pytest

from pyopt.ir import Block, MemRefType, f32, i32
from pyopt.opdef import (
    FLOAT,
    I64,
    MEMREF,
    SEGMENT_SIZES,
    Access,
    Effect,
    Op,
    SameType,
    is_removable,
    operand,
    operands,
    output,
    prop,
)
from pyopt.support.diagnostics import Invalid


class Blend(Op, name="example.blend"):
    T = SameType(FLOAT)
    first = operand(T)
    others = operands(T)
    log = operand(MEMREF, default=None, access=Access.WRITE)
    weight = prop(I64, default=2)
    result = output(T)


@pytest.fixture
def values():
    return Block([f32, f32, i32, MemRefType((), f32)]).arguments


def test_the_constructor_infers_the_result_and_records_the_groups(values):
    x, y, _, _ = values
    op = Blend(x, [y, y])
    assert (op.first, op.others, op.log, op.weight, op.result.type) == (x, (y, y), None, 2, f32)
    assert op.props[SEGMENT_SIZES].values == (1, 2, 0)
    assert op.schema.positions(op, "others") == range(1, 3)


def test_assigning_a_field_moves_the_others(values):
    x, y, _, buffer = values
    op = Blend(x, [y, y], buffer)
    op.others, op.weight = [], 5
    assert (op.operands, op.log, op.weight, y.uses()) == ([x, buffer], buffer, 5, [])


def test_a_missing_field_is_an_error_that_lists_them(values):
    with pytest.raises(TypeError, match="first"):
        Blend(values[0])


def test_constraints_are_checked(values):
    x, _, n, _ = values
    with pytest.raises(Invalid, match=r"operand #1 must be .*but got 'i32'"):
        Blend.schema.check(Blend(x, [n]))


def test_a_declared_access_is_an_effect(values):
    x, _, _, buffer = values
    assert Blend(x, [], buffer).effects() == [Effect(Access.WRITE, buffer)]
    assert not is_removable(Blend(x, [], buffer))
    assert is_removable(Blend(x, []))


def test_a_field_cannot_hide_what_every_op_has():
    with pytest.raises(TypeError, match="cannot have a field named 'block'"):
        type("Wrong", (Op,), {"block": operand()})
