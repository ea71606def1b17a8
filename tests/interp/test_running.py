"""`pyopt-run`, and the faults that the interpreter reports."""

import numpy as np
import pytest

import pyopt
from pyopt.cli.run.command import main

DOUBLE = """func.func @main(%x: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.addi %x, %x : tensor<?xi8>
  return %0 : tensor<?xi8>
}"""


@pytest.fixture
def double(tmp_path):
    (path := tmp_path / "double.mlir").write_text(DOUBLE)
    return str(path)


def test_arrays_go_in_and_out_as_files(double, tmp_path):
    np.save(tmp_path / "x.npy", np.array([1, 100], np.int8))
    assert main([double, "--input", str(tmp_path / "x.npy"), "--output-dir", str(tmp_path / "out")]) == 0
    assert np.load(tmp_path / "out" / "output0.npy").tolist() == [2, -56]


@pytest.mark.parametrize(
    ("array", "complaint"), [(np.zeros((2, 2), np.int8), "tensor<?xi8>"), (np.array([{}], object), "x.npy")]
)
def test_a_wrong_input_is_named(double, tmp_path, capsys, array, complaint):
    np.save(tmp_path / "x.npy", array)
    assert main([double, "--input", str(tmp_path / "x.npy")]) != 0
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(("op", "status"), [("arith.addi", 0), ("arith.muli", 1), ('"test.op"', 2)])
def test_the_status_of_a_comparison(double, tmp_path, op, status):
    generic = '"test.op"(%x) : (tensor<?xi8>) ->'
    (other := tmp_path / "other.mlir").write_text(
        DOUBLE.replace("arith.addi %x, %x :", generic if status == 2 else f"{op} %x, %x :")
    )
    assert main([double, "--compare", str(other)]) == status


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("%r = arith.divsi %one, %zero : index", "zero"),
        ("%r = tensor.extract %empty[%one] : tensor<1xindex>", "out of bounds"),
        ("%r = tensor.extract %empty[%zero] : tensor<1xindex>", "tensor.empty"),
        ("%r = ub.poison : index", "poison"),
        ("%r, %s = affine.delinearize_index %one into (1, 1) : index, index", "exceeds its basis"),
        ("%q, %r = affine.delinearize_index %one into (1, 1) : index, index", "exceeds its basis"),
        ("cf.br ^again ^again: cf.br ^again ^never(%r: index):", "steps"),
    ],
)
def test_undefined_behaviour_is_located(body, fault):
    text = f"""func.func @main(%zero: index, %one: index) -> index {{
      %empty = tensor.empty() : tensor<1xindex>
      {body}
      return %r : index
    }}"""
    with pytest.raises(pyopt.PyoptError, match=rf"(?s)<string>:\d+:\d+: error: .*{fault}"):
        pyopt.evaluate(text, 0, 1, max_steps=1000)


def test_narrow_floats_are_compared():
    text = "func.func @main(%x: bf16) -> bf16 { %0 = arith.addf %x, %x : bf16 return %0 : bf16 }"
    assert pyopt.compare(text, text.replace("addf", "mulf")).verdict == "different"
