"""A pass that cannot do its work says so, and leaves nothing half done."""

import pytest

import pyopt


def reduction(kind, type):
    return f"""func.func @main(%x: {type}) -> {type} {{
      %0 = affine.parallel (%i) = (0) to (4) reduce ("{kind}") -> {type} {{ affine.yield %x : {type} }}
      return %0 : {type}
    }}"""


NEGATIVE_MODULUS = """func.func @main(%x: index) -> index {
  %0 = affine.apply affine_map<(d0) -> (d0 mod -2)>(%x)
  return %0 : index
}"""


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (reduction("assign", "f32"), "'assign' is not a reduction"),
        (reduction("maxs", "si32"), "not signless"),
        (NEGATIVE_MODULUS, "needs a positive divisor"),
    ],
)
def test_lower_affine_names_the_op_that_it_cannot_lower(text, reason):
    with pytest.raises(pyopt.PyoptError, match=rf":2:\d+: error: 'affine\.\w+' op cannot be lowered: .*{reason}"):
        pyopt.optimize(text, "lower-affine")


def test_a_signed_maximum_of_signless_integers_is_lowered():
    assert pyopt.evaluate(pyopt.optimize(reduction("maxs", "i32"), "lower-affine"), -7) == [-7]


def doubling_calls(depth):
    functions = ["func.func private @f0(%x: i32) -> i32 { %0 = arith.muli %x, %x : i32 return %0 : i32 }"]
    for level in range(1, depth + 1):
        functions.append(f"""func.func @f{level}(%x: i32) -> i32 {{
          %0 = call @f{level - 1}(%x) : (i32) -> i32
          %1 = call @f{level - 1}(%0) : (i32) -> i32
          return %1 : i32
        }}""")
    return "\n".join(functions)


def test_inlining_stops_at_its_limit_of_growth():
    assert "call" not in str(pyopt.optimize(doubling_calls(6), "inline"))
    with pytest.raises(pyopt.PyoptError, match="the limit of growth is"):
        pyopt.optimize(doubling_calls(40), "inline")
