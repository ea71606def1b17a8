"""Winograd convolutions against the definition of convolution."""

import random
from dataclasses import dataclass

import numpy as np
import pytest
from environment import TESTDATA, mlir_opt, needs_llvm
from numpy.lib.stride_tricks import sliding_window_view

import pyopt

DTYPES = {"f16": np.float16, "f32": np.float32, "f64": np.float64}
TOLERANCES = {"f16": 2e-3, "f32": 1e-4, "f64": 1e-10}
LAYOUTS = ("nhwc", "fhwc"), ("nhwc", "hwcf"), ("nchw", "fchw")


@dataclass
class Convolution:
    kernel: tuple = (3, 3)
    size: tuple = (5, 7)
    batch: int = 2
    channels: int = 3
    filters: int = 4
    layout: tuple = LAYOUTS[0]
    element: str = "f32"
    is_batch_dynamic: bool = False
    weights: str = "argument"

    def __post_init__(self):
        image = [size + r - 1 for size, r in zip(self.size, self.kernel, strict=True)]
        shapes = (self.batch, *image, self.channels), (self.filters, *self.kernel, self.channels)
        rng = np.random.default_rng(0)
        self.image, self.filter, self.init = (
            rng.standard_normal(shape).astype(DTYPES[self.element])
            for shape in (*shapes, (self.batch, *self.size, self.filters))
        )

    def as_image(self, array):
        return np.einsum(f"nhwc->{self.layout[0]}", array)

    @property
    def arguments(self):
        return self.as_image(self.image), np.einsum(f"fhwc->{self.layout[1]}", self.filter), self.as_image(self.init)

    @property
    def text(self):
        batch = "?" if self.is_batch_dynamic else self.batch
        image, filter, init = (
            f"tensor<{'x'.join(map(str, [first, *array.shape[1:], self.element]))}>"
            for first, array in zip((batch, len(self.arguments[1]), batch), self.arguments, strict=True)
        )
        digits = self.arguments[1].tobytes().hex()
        constant = {"argument": "", "dense": f'dense<"0x{digits}">', "resource": "dense_resource<w>"}[self.weights]
        return f"""
            func.func @main(%x: {image}, %w: {filter}, %init: {init}) -> {init} {{
              {f"%constant = arith.constant {constant} : {filter}" if constant else ""}
              %y = linalg.conv_2d_{"_".join(self.layout)}
                ins(%x, {"%constant" if constant else "%w"} : {image}, {filter}) outs(%init : {init}) -> {init}
              return %y : {init}
            }}
            {{-# dialect_resources: {{builtin: {{w: "0x08000000{digits}"}}}} #-}}
        """

    def assert_computed_by(self, module):
        windows = sliding_window_view(self.image.astype(np.float64), self.kernel, axis=(1, 2))
        want = self.as_image(np.einsum("nhwcij,fijc->nhwf", windows, self.filter) + self.init)
        (got,) = pyopt.evaluate(str(module), *self.arguments)
        assert "linalg.conv" not in str(module)
        assert np.abs(got - want).max() <= TOLERANCES[self.element] * np.abs(want).max()


def random_convolution(rng, r, **fixed):
    return Convolution(
        kernel=rng.choice([(r, r), (r, r), (1, r), (r, 1)]),
        size=(rng.randint(1, 9), rng.randint(1, 9)),
        batch=rng.randint(1, 2),
        channels=rng.randint(1, 3),
        filters=rng.randint(1, 3),
        **fixed,
    )


@pytest.mark.parametrize("seed", range(40))
def test_any_variant_shape_layout_and_type(seed):
    rng = random.Random(seed)
    m, r = rng.choice([(None, 3), (None, 5), (None, 7), (2, 3), (4, 3), (2, 5), (6, 3), (3, 2), (3, 4)])
    convolution = random_convolution(
        rng,
        r,
        layout=rng.choice(LAYOUTS),
        element=rng.choice(list(DTYPES)),
        is_batch_dynamic=rng.random() < 0.25,
        weights=rng.choice(["argument", "dense", "resource"]),
    )
    module = pyopt.optimize(convolution.text, f"winograd-conv2d{{m={m}}}" if m else "winograd-conv2d")
    convolution.assert_computed_by(module)
    module = pyopt.optimize(module, "decompose-winograd-ops")
    assert "linalg.winograd" not in str(module)
    convolution.assert_computed_by(module)


@pytest.mark.parametrize("seed", range(20))
def test_any_tiling(seed):
    rng = random.Random(seed)
    m, r = rng.choice([(2, 3), (4, 3), (2, 5)])
    convolution = random_convolution(rng, r)
    passes = [f"winograd-conv2d{{m={m}}}"]
    for kind, sizes in ("filter", "1,0,0,{}"), ("input", "0,0,2,{},{},{}"), ("output", "0,0,{},2,{},{}"):
        chosen = sizes.format(*rng.choices(range(4), k=3))
        passes.append(f"linalg-tile{{op-name=linalg.winograd_{kind}_transform sizes={chosen}}}")
    module = pyopt.optimize(convolution.text, ",".join(passes))
    assert str(module).count("tensor.insert_slice") == 3
    convolution.assert_computed_by(module)
    convolution.assert_computed_by(pyopt.optimize(module, "decompose-winograd-ops"))


def test_a_large_filter_is_folded_alike_whether_it_is_printed_or_read():
    convolution = Convolution(channels=96, filters=96, size=(4, 4), batch=1, weights="dense")
    module = pyopt.optimize(convolution.text, "winograd-conv2d{m=4}")
    convolution.assert_computed_by(module)
    assert pyopt.compare(module, str(module), exact=True)


def test_reordering_the_product_keeps_its_sums():
    text = pyopt.optimize(Convolution().text, "winograd-conv2d")
    kept, reordered = (pyopt.optimize(text, f"decompose-winograd-ops{{reorder-product={flag}}}") for flag in (0, 1))
    assert ("batch_matmul" in str(kept), "batch_matmul" in str(reordered)) == (True, False)
    assert pyopt.compare(kept, reordered)


@needs_llvm
@pytest.mark.parametrize(("m", "r"), [(2, 3), (4, 3), (2, 5)])
def test_llvm_decomposes_the_ops_around_a_folded_filter(m, r):
    convolution = Convolution(kernel=(r, r), weights="resource")
    folded = str(pyopt.optimize(convolution.text, f"winograd-conv2d{{m={m}}}"))
    assert "winograd_filter_transform" not in folded
    convolution.assert_computed_by(mlir_opt(folded, "--test-linalg-transform-patterns=test-decompose-winograd-ops"))


def test_resnet_keeps_pytorchs_result():
    model = TESTDATA / "models" / "resnet18.mlir"
    text = str(pyopt.optimize(model, "tosa-to-linalg,winograd-conv2d"))
    assert text.count("linalg.winograd_output_transform") == 13
    assert str(pyopt.parse(text)) == text
    (result,) = pyopt.evaluate(text, model.with_suffix(".input0.npy"))
    np.testing.assert_allclose(result, np.load(model.with_suffix(".expected0.npy")), atol=1e-4)
