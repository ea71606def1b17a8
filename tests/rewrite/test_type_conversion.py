"""A conversion of one type to two, op by op, after which no cast is left."""

import pytest

import pyopt
from pyopt.dialects import arith, complex, func
from pyopt.ir import Builder, ComplexType, FunctionType, f32, index
from pyopt.rewrite import Pattern, TypeConverter, convert, reconcile_casts
from pyopt.support.diagnostics import Invalid
from pyopt.verifier import Verifier

PARTS = TypeConverter(lambda type: [type.part] * 2 if isinstance(type, ComplexType) else type)

TEXT = """func.func @f(%z: complex<f32>, %c: i1) -> f32 {
  %twice = complex.add %z, %z : complex<f32>
  cf.cond_br %c, ^end(%z : complex<f32>), ^end(%twice : complex<f32>)
^end(%w: complex<f32>):
  %im = complex.im %w : complex<f32>
  return %im : f32
}"""


def add_parts(op, b):
    lhs, rhs = (PARTS.expand_value(b, value) for value in op.operands)
    return PARTS.restore(b, [b(arith.AddF(x, y)) for x, y in zip(lhs, rhs, strict=True)], op.result_types)


def convert_function(module):
    (function,) = module.op.find(func.Func)
    PARTS.convert_region(Builder.before(function), function.body)
    function.function_type = FunctionType(function.body.entry.argument_types, function.function_type.results)


def convert_ops(module):
    take_part = Pattern("take_part", [complex.Im], lambda op, b: PARTS.expand_value(b, op.operands[0])[1:])
    convert(module.op, [Pattern("add_parts", [complex.Add], add_parts), take_part])


@pytest.mark.parametrize("steps", [(convert_function, convert_ops), (convert_ops, convert_function)])
def test_the_ir_is_valid_at_each_step_and_the_casts_cancel(steps):
    module = pyopt.parse(TEXT)
    for step in steps:
        assert step is steps[0] or reconcile_casts(module.op)
        step(module)
        Verifier().verify(module.op)
    assert reconcile_casts(module.op) == []
    assert "complex" not in str(module)
    assert [pyopt.evaluate(module, 1.0, 3.0, condition) for condition in (True, False)] == [[3.0], [6.0]]


def test_a_type_with_no_conversion_is_a_reason_to_refuse():
    with pytest.raises(Invalid, match="the type 'index' cannot be converted"):
        TypeConverter(lambda type: None).expand(index)
    with pytest.raises(Invalid, match="becomes 2 types"):
        PARTS.convert(ComplexType(f32))
