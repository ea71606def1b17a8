"""Which convolutions are rewritten, how, and what the user is told."""

import pytest

import pyopt


def convolution(image="1x10x10x64", filter="64x3x3x64", output="1x8x8x64", element="f32", attributes=""):
    image, filter, output = (f"tensor<{shape}x{element}>" for shape in (image, filter, output))
    return f"""
        func.func @main(%x: {image}, %w: {filter}, %init: {output}) -> {output} {{
          %y = linalg.conv_2d_nhwc_fhwc {attributes} ins(%x, %w : {image}, {filter}) outs(%init : {output}) -> {output}
          return %y : {output}
        }}
    """


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [
        (convolution(output="1x4x4x64", attributes="{strides = dense<2> : tensor<2xi64>}"), "", "stride is 2x2"),
        (convolution(output="1x6x6x64", attributes="{dilations = dense<2> : tensor<2xi64>}"), "", "dilation is 2x2"),
        (convolution(element="i32"), "", "type i32"),
        (convolution(image="1x?x10x64", output="1x?x8x64"), "", "shape is dynamic"),
        (convolution(filter="64x1x1x64"), "", "kernel is 1x1"),
        (convolution(filter="64x9x9x64", output="1x2x2x64"), "", "would lose accuracy"),
        (convolution(), "r=5", "r is 5"),
        (convolution("1x4x4x1", "1x3x3x1", "1x2x2x1"), "only-profitable=true", "would not pay"),
    ],
)
def test_a_skipped_convolution_stays_as_it_is_with_the_reason(text, options, reason):
    module = pyopt.optimize(text, f"winograd-conv2d{{{options}}}")
    assert str(module) == str(pyopt.parse(text))
    (remark,) = module.remarks
    assert remark.message.startswith("skipped: ")
    assert reason in remark.message


@pytest.mark.parametrize(
    ("text", "options", "variant"),
    [
        (convolution("1x34x34x64", output="1x32x32x64"), "", "F(4x4, 3x3) saves"),
        (convolution("1x4x4x64", output="1x2x2x64"), "", "F(2x2, 3x3) adds"),
        (convolution(), "m=6", "F(6x6, 3x3)"),
        (convolution(filter="64x1x7x64", output="1x10x4x64"), "", "F(1x2, 1x7)"),
    ],
)
def test_the_remark_names_the_variant(text, options, variant):
    (remark,) = pyopt.optimize(text, f"winograd-conv2d{{{options}}}").remarks
    assert remark.message.startswith(f"Winograd {variant}")


@pytest.mark.parametrize("options", ["m=1", "r=0", "m=12 r=3"])
def test_impossible_variants_are_refused(options):
    with pytest.raises(pyopt.PyoptError, match="m and r must be at least 2"):
        pyopt.optimize(convolution(), f"winograd-conv2d{{{options}}}")
