"""What makes the API pleasant in a notebook."""

import copy
import pickle
from pathlib import Path

import pytest
from environment import TESTDATA

import pyopt
from pyopt import ir, plugins
from pyopt.dialects import arith
from pyopt.extend import load_plugin

MODEL = TESTDATA / "models" / "resnet18.mlir"
TWICE = """func.func @main(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32
  %1 = arith.muli %x, %x : i32
  %2 = arith.addi %0, %1 : i32
  return %2 : i32
}"""
WITH_RESOURCES = """"other.op"() {w = dense_resource<w> : tensor<2xi32>} : () -> () loc("net.py":3:4)
{-# dialect_resources: { builtin: { w: "0x040000000100000002000000" } }, external_resources: { a: { b: true } } #-}"""
CUBES = """
from pyopt.dialects import arith
from pyopt.extend import INTEGER_LIKE, Builder, Op, Pure, SameType, operand, output, pattern

class Power(Op, traits=(Pure,)):
    T = SameType(INTEGER_LIKE)
    base = operand(T)
    result = output(T)

class Square(Power, name="powers.square"):
    def evaluate(self, base):
        return base**2

class Cube(Power, name="powers.cube"):
    def evaluate(self, base):
        return base**3

class Secret(Power, name="powers.secret"):
    pass

@pattern
def multiply(op: Power, b: Builder):
    return [b(arith.MulI(op.base, op.base))]
"""


@pytest.fixture(scope="module")
def powers(tmp_path_factory):
    path = tmp_path_factory.mktemp("plugin") / "powers.py"
    path.write_text(CUBES)
    with plugins.scope():
        load_plugin(path)
        yield


def power(name):
    return f'func.func @main(%x: i32) -> i32 {{\n%0 = "powers.{name}"(%x) : (i32) -> i32\nreturn %0 : i32\n}}'


def test_a_module_shows_its_ir_without_large_constants():
    module = pyopt.parse(MODEL)
    assert "tosa.conv2d" in repr(module)
    assert "__elided__" in repr(module)
    assert '"0x' not in repr(module)
    assert "__elided__" not in str(module)


def test_a_long_module_shows_its_start():
    lines = repr(pyopt.parse("".join(f"func.func private @f{k}()\n" for k in range(1200)))).splitlines()
    assert (len(lines), lines[-1]) == (1001, "// ... and 202 more lines")


def test_an_op_shows_its_ir_even_if_it_is_invalid():
    (op,) = pyopt.parse(TWICE).op.find(arith.AddI)
    assert repr(op) == str(op) == "%2 = arith.addi %0, %1 : i32"
    op.set_operands(op.operands[:1])
    assert '"arith.addi"(%0)' in repr(op)
    assert "arith.addf" in repr(arith.AddF(*ir.Block([ir.f32] * 2).arguments))


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, lambda module: pickle.loads(pickle.dumps(module))])
def test_a_copy_has_everything_and_shares_no_op(duplicate):
    foreign = pyopt.parse(WITH_RESOURCES, allow_unregistered=True)
    for module in foreign, pyopt.optimize(TWICE, "cse", verify_results=True):
        other = duplicate(module)
        assert other.text(debug_info=True) == module.text(debug_info=True)
        assert (other.explanation, list(map(str, other.checks))) == (module.explanation, list(map(str, module.checks)))
        assert set(other.op.walk()).isdisjoint(module.op.walk())


def test_the_explanation_is_that_of_the_command(cli):
    module = pyopt.optimize(pyopt.parse(TWICE, name="<stdin>"), "cse,canonicalize", why_not="arith.addi")
    assert module.explanation.startswith("--cse: 1 rewrite, 1 op fewer\n")
    assert module.explanation == cli("--cse", "--canonicalize", "--why-not=arith.addi", stdin=TWICE).err


def test_an_op_that_says_what_it_computes_is_run_and_checked(powers):
    assert pyopt.evaluate(power("cube"), -3) == [-27]
    checked = pyopt.optimize(power("square"), "canonicalize", verify_results=True)
    assert [check.verdict for check in checked.checks] == ["same"]
    for mode in True, "best-effort":
        with pytest.raises(pyopt.PyoptError, match=r"(?s)--canonicalize changed a result.*'multiply' made the mistake"):
            pyopt.optimize(power("cube"), "canonicalize", verify_results=mode)


def test_what_cannot_be_checked_is_no_pass(powers):
    with pytest.raises(pyopt.PyoptError, match=r"(?s)powers\.secret.*could not be checked"):
        pyopt.optimize(power("secret"), "canonicalize", verify_results=True)
    module = pyopt.optimize(power("secret"), "canonicalize", verify_results="best-effort")
    assert [check.verdict for check in module.checks] == ["unsupported"]


@pytest.mark.parametrize("source", [None, 42, ["text"], Path("missing.mlir"), Path(), Path("a\0"), "\ud800"], ids=ascii)
def test_what_is_no_source_is_refused(source):
    uses = pyopt.parse, pyopt.evaluate, lambda it: pyopt.optimize(it, "cse"), lambda it: pyopt.compare(TWICE, it)
    for use in uses:
        with pytest.raises(pyopt.PyoptError):
            use(source)


def test_a_near_miss_is_named():
    with pytest.raises(pyopt.PyoptError, match=r"give pathlib.Path\('nets/a.mlir'\)"):
        pyopt.parse("nets/a.mlir")
    with pytest.raises(pyopt.PyoptError, match=r"but got a 'builtin\.module' op"):
        pyopt.optimize(pyopt.parse("//a.mlir").op, "cse")


def test_wrong_settings_are_refused():
    with pytest.raises(pyopt.PyoptError, match="expected a pipeline"):
        pyopt.optimize(TWICE, ["cse"])
    with pytest.raises(pyopt.PyoptError, match="verify_results is True, False or"):
        pyopt.optimize(TWICE, "cse", verify_results="no")
