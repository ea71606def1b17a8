"""Small programs that would take without end: each gives a result, or a refusal that names its limit."""

import pytest

import pyopt
from pyopt.support import limits


def test_integers_fold_up_to_the_limit_of_width():
    def folds(width):
        text = f"""func.func @main() -> i{width} {{
          %a = arith.constant -1 : i{width}
          %b = arith.constant 3 : i{width}
          %r = arith.divui %a, %b : i{width}
          return %r : i{width}
        }}"""
        return "divui" not in str(pyopt.optimize(text, "canonicalize"))

    assert folds(limits.MAX_FOLDED_WIDTH)
    assert not folds(limits.MAX_FOLDED_WIDTH + 1)
    assert not folds(limits.MAX_INTEGER_WIDTH)


DOUBLING = "affine_map<(d0) -> (d0 floordiv 3 + d0 mod 5)>"


def test_a_chain_of_affine_maps_is_composed_in_pieces():
    links = "\n".join(f"%a{k + 1} = affine.apply {DOUBLING}(%a{k})" for k in range(20))
    text = f"func.func @main(%a0: index) -> index {{ {links} \n return %a20 : index }}"
    after = pyopt.optimize(text, "canonicalize")
    assert 1 < str(after).count("affine.apply") < 20
    assert str(after).count("floordiv") < 4 * limits.MAX_COMPOSED_SIZE
    assert pyopt.evaluate(after, 10**15) == pyopt.evaluate(text, 10**15)


def test_fusion_stops_before_a_map_grows_too_large():
    def link(k):
        return f"""%a{k + 1} = linalg.generic {{indexing_maps = [{DOUBLING}, affine_map<(d0) -> (d0)>],
          iterator_types = ["parallel"]}} ins(%a{k} : tensor<9xf32>) outs(%e : tensor<9xf32>) {{
          ^bb0(%x: f32, %y: f32):
            %n = arith.negf %x : f32
            linalg.yield %n : f32
        }} -> tensor<9xf32>"""

    links = "\n".join(map(link, range(16)))
    text = f"""func.func @main(%a0: tensor<9xf32>) -> tensor<9xf32> {{
      %e = tensor.empty() : tensor<9xf32>
      {links}
      return %a16 : tensor<9xf32>
    }}"""
    after = str(pyopt.optimize(text, "linalg-fuse-elementwise-ops"))
    assert 1 < after.count("linalg.generic") < 16
    assert after.count("floordiv") < 4 * limits.MAX_COMPOSED_SIZE


def reduction(op, numbers, type, result, axis=0):
    return f"""func.func @main() -> tensor<{result}> {{
      %c = "tosa.const"() {{values = dense<{numbers}> : tensor<{type}>}} : () -> tensor<{type}>
      %r = tosa.reduce_{op} %c {{axis = {axis} : i32}} : (tensor<{type}>) -> tensor<{result}>
      return %r : tensor<{result}>
    }}"""


@pytest.mark.parametrize(("op", "total"), [("sum", 3 << 40), ("product", pow(3, 1 << 40, 1 << 48)), ("max", 3)])
def test_a_splat_is_reduced_in_one_step(op, total):
    after = pyopt.optimize(reduction(op, 3, f"{1 << 40}xi48", "1xi48"), "tosa-layerwise-constant-fold")
    assert pyopt.evaluate(after)[0].item() % (1 << 48) == total


@pytest.mark.parametrize("op", ["sum", "product", "max", "min"])
@pytest.mark.parametrize("element", ["i8", "ui8", "i64"])
def test_other_constants_are_reduced_as_they_run(op, element):
    text = reduction(op, "[[200, 3, 100], [7, 129, 2]]", f"2x3x{element}", f"2x1x{element}", axis=1)
    after = pyopt.optimize(text, "tosa-layerwise-constant-fold")
    assert "reduce" not in str(after)
    assert pyopt.evaluate(after)[0].tolist() == pyopt.evaluate(text)[0].tolist()


def test_a_run_refuses_a_splat_past_the_limit():
    with pytest.raises(pyopt.PyoptError, match=f"the limit for a run is {limits.MAX_RUN_SPLAT}"):
        pyopt.evaluate(reduction("sum", 0, f"{limits.MAX_RUN_SPLAT + 1}xi32", "1xi32"))


def test_a_splat_that_stands_for_a_list_has_a_limit():
    text = '"tosa.variable"() <{sym_name = "v", type = f32, var_shape = dense<1> : tensor<1000000xindex>}> : () -> ()'
    with pytest.raises(pyopt.PyoptError, match=f"the limit is {limits.MAX_SPLAT_LIST}"):
        pyopt.parse(text)


def script(depth, includes):
    def sequence(name, callee, count):
        step = f"transform.include @{callee} failures(propagate) (%op) : (!transform.any_op) -> ()\n"
        head = f"transform.named_sequence @{name}(%op: !transform.any_op {{transform.readonly}})"
        return f"{head} {{ {step * count} transform.yield }}"

    chain = [sequence(f"s{k}", f"s{k + 1}", includes) for k in range(1, depth)]
    sequences = "\n".join([sequence("__transform_main", "s1", 1), *chain, sequence(f"s{depth}", "", 0)])
    return f"module attributes {{transform.with_named_sequence}} {{ {sequences} }}"


def test_includes_nest_up_to_a_limit():
    pyopt.optimize(script(limits.MAX_SCRIPT_DEPTH, 1), "transform-interpreter")
    with pytest.raises(pyopt.PyoptError, match=f"deeper than the limit of {limits.MAX_SCRIPT_DEPTH}"):
        pyopt.optimize(script(5 * limits.MAX_SCRIPT_DEPTH, 1), "transform-interpreter")


def test_includes_that_double_end_at_a_limit():
    with pytest.raises(pyopt.PyoptError, match=f"more includes than the limit of {limits.MAX_SCRIPT_INCLUDES}"):
        pyopt.optimize(script(60, 2), "transform-interpreter")
