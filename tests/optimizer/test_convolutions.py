"""The kernels of convolutions, against NumPy."""

import re

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import pyopt


def tensor(shape):
    return f"tensor<{'x'.join(map(str, shape))}xf32>"


def layer(image_shape, filters, taps=3):
    """An NCHW convolution that keeps the size of the image, and what it should give."""
    batch, channels, height, width = image_shape
    weights = np.random.default_rng(0).normal(size=(filters, channels, taps, taps)).astype("<f4")
    border = [0, 0, taps // 2, taps // 2]
    image, result = tensor(image_shape), tensor((batch, filters, height, width))
    padded = tensor(np.add(image_shape, np.multiply(border, 2)))
    text = f"""func.func @main(%x: {image}) -> {result} {{
      %zero = arith.constant 0.0 : f32
      %ones = arith.constant dense<1.0> : {result}
      %w = arith.constant dense<"0x{weights.tobytes().hex()}"> : {tensor(weights.shape)}
      %p = tensor.pad %x low{border} high{border} {{
      ^bb0(%n: index, %c: index, %h: index, %v: index):
        tensor.yield %zero : f32
      }} : {image} to {padded}
      %y = linalg.conv_2d_nchw_fchw ins(%p, %w : {padded}, {tensor(weights.shape)}) outs(%ones : {result}) -> {result}
      return %y : {result}
    }}"""

    def expected(x):
        windows = sliding_window_view(np.pad(x.astype(float), np.transpose([border] * 2)), (taps, taps), (2, 3))
        return 1 + np.einsum("nchwij,fcij->nfhw", windows, weights)

    return text, expected


@pytest.mark.parametrize(("shape", "filters", "taps"), [((2, 17, 29, 18), 19, 3), ((1, 16, 11, 12), 16, 5)])
def test_winograd_on_ragged_sizes_and_with_values_that_are_not_finite(shape, filters, taps):
    text, expected = layer(shape, filters, taps)
    module = pyopt.optimize(text, "optimize")
    assert "call @winograd" in str(module)
    x = np.random.default_rng(1).normal(size=shape).astype("f4")
    with pyopt.compile(module) as run:
        for special in 0, np.inf, np.nan:
            x[-1, -1, -2, 5] = special
            np.testing.assert_allclose(run(x)[0], expected(x), atol=2e-4)


def test_large_weights_are_prefetched():
    text, expected = layer((1, 96, 5, 5), 100)
    module = pyopt.optimize(text, "optimize{winograd=false}")
    assert "memref.prefetch" in str(module)
    assert "call @winograd" not in str(module)
    x = np.random.default_rng(1).normal(size=(1, 96, 5, 5)).astype("f4")
    np.testing.assert_allclose(pyopt.compile(module)(x)[0], expected(x), atol=2e-4)


@pytest.mark.parametrize(("target", "lanes"), [("avx2", 8), ("avx512", 16), ("neon", 4)])
def test_the_target_sets_the_width(target, lanes):
    text = str(pyopt.optimize(layer((1, 2, 6, 6), 32)[0], f"optimize{{target={target}}}"))
    assert {line.rpartition(" ")[2] for line in text.splitlines() if "vector.fma" in line} == {f"vector<{lanes}xf32>"}


def test_explain_gives_each_layer_its_kernel_or_a_reason(cli, tmp_path):
    path = tmp_path / "layers.mlir"
    path.write_text(
        layer((1, 2, 6, 6), 4)[0]
        + """func.func @dynamic(%x: tensor<?xf32>) -> tensor<?xf32> {
          %y = linalg.square ins(%x : tensor<?xf32>) outs(%x : tensor<?xf32>) -> tensor<?xf32>
          return %y : tensor<?xf32>
        }"""
    )
    lines = cli(path, "--emit-kernels", "--explain").err.splitlines()
    assert any("@matmul" in line and f"{6 * 6 * 2 * 9 * 4:,}" in line for line in lines)
    assert any("linalg.square" in line and "stays: a size is dynamic" in line for line in lines)


def test_a_depthwise_multiplier_leaves_the_channels_in_the_lanes():
    weights = np.random.default_rng(0).normal(size=(3, 3, 19, 2)).astype("<f4")
    image, result = tensor((1, 6, 7, 19)), tensor((1, 4, 5, 19, 2))
    text = f"""func.func @main(%x: {image}) -> {result} {{
      %ones = arith.constant dense<1.0> : {result}
      %w = arith.constant dense<"0x{weights.tobytes().hex()}"> : {tensor(weights.shape)}
      %y = linalg.depthwise_conv_2d_nhwc_hwcm ins(%x, %w : {image}, {tensor(weights.shape)})
          outs(%ones : {result}) -> {result}
      return %y : {result}
    }}"""
    module = pyopt.optimize(text, "optimize")
    assert re.search(r"vector\.fma .* vector<8xf32>", str(module))
    x = np.random.default_rng(1).normal(size=(1, 6, 7, 19)).astype("f4")
    expected = 1 + np.einsum("nhwcij,ijcm->nhwcm", sliding_window_view(x, (3, 3), (1, 2)), weights)
    np.testing.assert_allclose(pyopt.evaluate(module, x)[0], expected, atol=1e-5)
