"""The error of each Winograd variant, as a share of the largest exact result.

python benchmarks/winograd_error.py
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

import pyopt

CHANNELS, SIZE = 64, 24
DTYPES = {"f16": np.float16, "f32": np.float32, "f64": np.float64}
VARIANTS = [(0, 3, 3), (2, 3, 3), (4, 3, 3), (6, 3, 3), (2, 5, 5), (4, 5, 5), (2, 1, 7), (2, 7, 7)]
"""m, and the kernel's height and width. An m of 0 is direct convolution."""


def error(m: int, height: int, width: int, element: str) -> float:
    shapes = (1, SIZE + height - 1, SIZE + width - 1, CHANNELS), (CHANNELS, height, width, CHANNELS)
    rng = np.random.default_rng(0)
    image, filter = (rng.standard_normal(shape).astype(DTYPES[element]) for shape in shapes)
    init = np.zeros((1, SIZE, SIZE, CHANNELS), DTYPES[element])
    x, w, y = (f"tensor<{'x'.join(map(str, each.shape))}x{element}>" for each in (image, filter, init))
    text = f"""func.func @main(%x: {x}, %w: {w}, %init: {y}) -> {y} {{
      %y = linalg.conv_2d_nhwc_fhwc ins(%x, %w : {x}, {w}) outs(%init : {y}) -> {y}
      return %y : {y}
    }}"""
    (result,) = pyopt.evaluate(pyopt.optimize(text, f"winograd-conv2d{{m={m}}}") if m else text, image, filter, init)
    windows = sliding_window_view(image.astype(np.longdouble), (height, width), axis=(1, 2))
    exact = np.einsum("nhwcij,fijc->nhwf", windows, filter.astype(np.longdouble))
    return float(np.abs(result - exact).max() / np.abs(exact).max())


def main() -> None:
    print(f"| Variant | {' | '.join(DTYPES)} |\n|---|{'---|' * len(DTYPES)}")
    for m, height, width in VARIANTS:
        name = f"F({m if height > 1 else 1}x{m}, {height}x{width})" if m else f"Direct, {height}x{width}"
        print(f"| {name} | {' | '.join(f'{error(m, height, width, element):.0e}' for element in DTYPES)} |", flush=True)


if __name__ == "__main__":
    main()
