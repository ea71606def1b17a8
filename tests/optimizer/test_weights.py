"""How far `--fold-weights` lets a constant grow."""

import numpy as np
import pytest

import pyopt


def doubled(element, row):
    """Two broadcasts of a row of three, side by side."""
    return f"""func.func @main() -> tensor<20000x6x{element}> {{
      %row = arith.constant dense<{row}> : tensor<3x{element}>
      %empty = tensor.empty() : tensor<20000x3x{element}>
      %rows = linalg.broadcast ins(%row : tensor<3x{element}>) outs(%empty : tensor<20000x3x{element}>) dimensions = [0]
      %both = tensor.concat dim(1) %rows, %rows
          : (tensor<20000x3x{element}>, tensor<20000x3x{element}>) -> tensor<20000x6x{element}>
      return %both : tensor<20000x6x{element}>
    }}"""


def test_a_table_of_indices_is_spelled_out():
    module = pyopt.optimize(doubled("i32", [4, 5, 6]), "fold-weights")
    assert "tensor.concat" not in str(module)
    np.testing.assert_array_equal(pyopt.evaluate(module)[0], np.tile([4, 5, 6], (20000, 2)))


@pytest.mark.parametrize(("element", "row"), [("f32", [4.0, 5.0, 6.0]), ("i8", [4, 5, 6]), ("i32", 7)])
def test_weights_and_splats_are_not(element, row):
    assert "tensor.concat" in str(pyopt.optimize(doubled(element, row), "fold-weights"))
