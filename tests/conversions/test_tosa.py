"""What the corpus lacks: Fourier transforms and 48-bit accumulators, against NumPy, before and after lowering."""

import numpy as np
import pytest
from environment import TESTDATA, mlir_opt, needs_llvm

import pyopt

RNG = np.random.default_rng(0)


def both_forms(text, pipeline="lower-tosa"):
    lowered = pyopt.optimize(text, pipeline)
    assert "tosa." not in str(lowered)
    return text, lowered


@pytest.mark.parametrize("inverse", [False, True])
def test_fft2d(inverse):
    t = "tensor<2x4x8xf32>"
    text = f"""func.func @main(%re: {t}, %im: {t}) -> ({t}, {t}) {{
      %0:2 = tosa.fft2d %re, %im {{inverse = {str(inverse).lower()}}} : ({t}, {t}) -> ({t}, {t})
      return %0#0, %0#1 : {t}, {t}
    }}"""
    real, imaginary = RNG.standard_normal((2, 2, 4, 8), np.float32)
    signal = real + 1j * imaginary
    want = np.fft.ifft2(signal, norm="forward") if inverse else np.fft.fft2(signal)
    for module in both_forms(text):
        np.testing.assert_allclose(pyopt.evaluate(module, real, imaginary), [want.real, want.imag], atol=1e-4)


def test_rfft2d():
    t, half = "tensor<2x4x8xf32>", "tensor<2x4x5xf32>"
    text = f"""func.func @main(%x: {t}) -> ({half}, {half}) {{
      %0:2 = tosa.rfft2d %x : ({t}) -> ({half}, {half})
      return %0#0, %0#1 : {half}, {half}
    }}"""
    signal = RNG.standard_normal((2, 4, 8), np.float32)
    want = np.fft.rfft2(signal)
    for module in both_forms(text):
        np.testing.assert_allclose(pyopt.evaluate(module, signal), [want.real, want.imag], atol=1e-4)


def test_matmul_and_rescale_in_48_bits():
    text = """func.func @main(%a: tensor<1x2x64xi16>, %b: tensor<1x64x3xi16>)
        -> (tensor<1x2x3xi48>, tensor<1x2x3xi32>) {
      %zero = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
      %0 = tosa.matmul %a, %b, %zero, %zero
        : (tensor<1x2x64xi16>, tensor<1x64x3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x2x3xi48>
      %multiplier = "tosa.const"() <{values = dense<12345> : tensor<1xi16>}> : () -> tensor<1xi16>
      %shift = "tosa.const"() <{values = dense<22> : tensor<1xi8>}> : () -> tensor<1xi8>
      %in = "tosa.const"() <{values = dense<0> : tensor<1xi48>}> : () -> tensor<1xi48>
      %out = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
      %1 = tosa.rescale %0, %multiplier, %shift, %in, %out {input_unsigned = false, output_unsigned = false,
          per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false}
        : (tensor<1x2x3xi48>, tensor<1xi16>, tensor<1xi8>, tensor<1xi48>, tensor<1xi32>) -> tensor<1x2x3xi32>
      return %0, %1 : tensor<1x2x3xi48>, tensor<1x2x3xi32>
    }"""
    a, b = RNG.integers(20000, 32767, (1, 2, 64), np.int16), RNG.integers(-32768, -20000, (1, 64, 3), np.int16)
    product = a.astype(np.int64) @ b
    assert product.max() < -(2**32)
    for module in both_forms(text):
        np.testing.assert_array_equal(pyopt.evaluate(module, a, b), [product, (product * 12345 + 2**21) >> 22])


def test_convolution_in_48_bits():
    text = """func.func @main(%x: tensor<1x3x3x256xi16>, %w: tensor<2x3x3x256xi8>, %bias: tensor<2xi48>)
        -> tensor<1x1x1x2xi48> {
      %x0 = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
      %w0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
      %0 = tosa.conv2d %x, %w, %bias, %x0, %w0
        {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
        : (tensor<1x3x3x256xi16>, tensor<2x3x3x256xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>)
        -> tensor<1x1x1x2xi48>
      return %0 : tensor<1x1x1x2xi48>
    }"""
    x, w = RNG.integers(30000, 32767, (1, 3, 3, 256), np.int16), RNG.integers(100, 127, (2, 3, 3, 256), np.int8)
    bias = np.array([2**40, -(2**40)])
    for module in both_forms(text):
        (got,) = pyopt.evaluate(module, x, w, bias)
        np.testing.assert_array_equal(got.ravel(), (x.astype(np.int64) * w).sum((1, 2, 3)) + bias)


@pytest.mark.parametrize("narrow", ["true", "false"])
def test_scaling_with_and_without_64_bits(narrow):
    t = "tensor<200xi32>"
    text = f"""func.func @main(%x: {t}, %m: {t}, %s: tensor<200xi8>) -> {t} {{
      %0 = tosa.apply_scale %x, %m, %s {{rounding_mode = SINGLE_ROUND}} : ({t}, {t}, tensor<200xi8>) -> {t}
      return %0 : {t}
    }}"""
    x, m = RNG.integers(-(2**20), 2**20, 200, np.int32), RNG.integers(0, 2**31, 200, np.int32)
    shift = RNG.integers(22, 62, 200)
    for module in both_forms(text, f"tosa-to-arith{{include-apply-rescale=true use-32-bit={narrow}}}"):
        (got,) = pyopt.evaluate(module, x, m, shift.astype(np.int8))
        np.testing.assert_array_equal(got, (x.astype(np.int64) * m + (1 << shift - 1)) >> shift)


def test_an_op_that_cannot_be_lowered_says_why(cli):
    text = """func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
      %0 = tosa.custom %x {operator_name = "mine", domain_name = "here", implementation_attrs = ""}
        : (tensor<2xf32>) -> tensor<2xf32>
      return %0 : tensor<2xf32>
    }"""
    status, out, err = cli("--lower-tosa", stdin=text)
    assert (status, out) == (1, "")
    assert err.startswith("<stdin>:2:12: error: ")
    assert "tosa.custom" in err.splitlines()[0]


@needs_llvm
def test_the_main_job(cli):
    model = TESTDATA / "models" / "resnet18.mlir"
    status, out, _ = cli(model, "--tosa-to-linalg,--winograd-conv2d")
    assert (status, out.count("linalg.winograd_output_transform")) == (0, 13)
    assert cli(stdin=out).out == out == mlir_opt(out)
    (got,) = pyopt.evaluate(out, model.with_suffix(".input0.npy"))
    np.testing.assert_allclose(got, np.load(model.with_suffix(".expected0.npy")), rtol=1e-3, atol=1e-4)


def test_a_clamp_to_both_booleans_goes():
    text = """func.func @f(%x: tensor<2xi1>) -> tensor<2xi1> {
      %0 = tosa.clamp %x {min_val = false, max_val = true} : (tensor<2xi1>) -> tensor<2xi1>
      return %0 : tensor<2xi1>
    }"""
    after = pyopt.optimize(text, "canonicalize")
    assert "tosa.clamp" not in str(after)
    assert pyopt.evaluate(after, [False, True])[0].tolist() == [False, True]
