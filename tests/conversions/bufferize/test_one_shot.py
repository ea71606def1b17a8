"""What the golden files cannot show: explanations, plug-ins, options and weights."""

import re
from pathlib import Path

import pytest

import pyopt
from pyopt import plugins
from pyopt.extend import load_plugin
from pyopt.support.blob import Blob

BUFFERIZE = "one-shot-bufferize{bufferize-function-boundaries}"

READ_LATER = """func.func @main(%t: tensor<8xf32>, %x: f32, %i: index) -> (tensor<8xf32>, f32) {
  %early = tensor.extract %t[%i] : tensor<8xf32>
  %new = tensor.insert %x into %t[%i] : tensor<8xf32>
  %late = tensor.extract %t[%i] : tensor<8xf32>
  %later = tensor.extract %t[%i] : tensor<8xf32>
  return %new, %late : tensor<8xf32>, f32
}"""


def test_a_copy_is_explained_at_the_first_read_that_forces_it(cli):
    status, _, err = cli("--one-shot-bufferize=bufferize-function-boundaries", "--explain", stdin=READ_LATER)
    assert status == 0
    assert re.search(r":4:11 +tensor.extract reads it afterwards +tensor.insert at 3:10 +tensor<8xf32>", err), err
    assert re.search(r"@main +1 +1 +32\b", err), err


def test_the_peak_counts_only_buffers_that_are_needed_at_once(cli):
    text = """func.func @main(%x: f32, %i: index) -> f32 {
      %a = tensor.splat %x : tensor<100xf32>
      %view = tensor.extract_slice %a[0] [50] [1] : tensor<100xf32> to tensor<50xf32>
      %b = tensor.splat %x : tensor<10xf32>
      %y = tensor.extract %view[%i] : tensor<50xf32>
      %c = tensor.splat %y : tensor<60xf32>
      %z = tensor.extract %c[%i] : tensor<60xf32>
      return %z : f32
    }"""
    assert re.search(r"@main +3 +0 +440\b", cli("--one-shot-bufferize", "--explain", stdin=text).err)


def test_only_the_named_functions_copy_before_every_write():
    body = """(%t: tensor<2xf32>, %x: f32, %i: index) -> tensor<2xf32> {
      %new = tensor.insert %x into %t[%i] : tensor<2xf32>
      return %new : tensor<2xf32>
    }"""
    options = "{bufferize-function-boundaries no-analysis-func-filter=plain}"
    text = str(pyopt.optimize(f"func.func @clever{body} func.func @plain{body}", f"one-shot-bufferize{options}"))
    assert ["memref.copy" in function for function in text.split("func.func")[1:]] == [False, True]


def test_a_second_run_finishes_what_the_first_left():
    first = pyopt.optimize(READ_LATER, "one-shot-bufferize")
    second = pyopt.optimize(first, BUFFERIZE)
    assert "tensor<" not in str(second)
    assert pyopt.evaluate(second, [1] * 8, 5, 0)[1] == 1


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("must-infer-memory-space", "could not infer memory space"),
        ("must-infer-memory-space use-encoding-for-memory-space", "exclude each other"),
        ("unknown-type-conversion=infer-layout-map", "cannot be infer-layout-map"),
        ("print-conflicts", "need test-analysis-only"),
        ("copy-before-write test-analysis-only", "skips the analysis"),
        ("buffer-alignment=3", "power of two"),
    ],
)
def test_refused_options(options, complaint):
    with pytest.raises(pyopt.PyoptError, match=complaint):
        pyopt.optimize(READ_LATER, f"one-shot-bufferize{{{options}}}")


def test_weights_are_not_decoded(monkeypatch):
    digits = bytes(range(256)).hex().upper() * 16
    module = pyopt.parse(f"""func.func @main() -> tensor<1024xi32> {{
      %weights = arith.constant dense<"0x{digits}"> : tensor<1024xi32>
      return %weights : tensor<1024xi32>
    }}""")
    monkeypatch.setattr(Blob, "__bytes__", lambda _: pytest.fail("the weights were decoded"))
    assert digits in str(pyopt.optimize(module, BUFFERIZE))


@pytest.fixture
def negating():
    with plugins.scope():
        load_plugin(Path(__file__).with_name("negating.py"))
        yield


def test_a_plug_ins_op_writes_in_place_unless_its_operand_is_read_later(negating):
    text = """func.func @main(%t: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
      %cleared = "negating.clear"(%t) : (tensor<2xi32>) -> tensor<2xi32>
      %again = "negating.clear"(%cleared) : (tensor<2xi32>) -> tensor<2xi32>
      return %t, %again : tensor<2xi32>, tensor<2xi32>
    }"""
    module = pyopt.optimize(text, BUFFERIZE)
    assert str(module).count("memref.copy") == 1
    assert [each.tolist() for each in pyopt.evaluate(module, [3, 4])] == [[3, 4], [0, 4]]


def test_an_op_in_destination_style_needs_no_rewrite_of_its_own(negating):
    text = """func.func @main(%t: tensor<2xi32>) -> tensor<2xi32> {
      %r = "negating.negate"(%t, %t) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
      return %r : tensor<2xi32>
    }"""
    printed = str(pyopt.optimize(text, BUFFERIZE))
    assert '"negating.negate"(%arg0, %arg0) : (memref<' in printed
    assert "return %arg0" in printed
