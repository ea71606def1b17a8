"""The dtypes of MLIR's floats. Importing `ml_dtypes` can take most of a second, so only a narrow float does it."""

from __future__ import annotations

from importlib import import_module
from typing import Any, Final

import numpy as np
from numpy.typing import DTypeLike

_NARROW: Final = {
    "f4E2M1FN": "float4_e2m1fn",
    "f6E2M3FN": "float6_e2m3fn",
    "f6E3M2FN": "float6_e3m2fn",
    "f8E3M4": "float8_e3m4",
    "f8E4M3": "float8_e4m3",
    "f8E4M3FN": "float8_e4m3fn",
    "f8E4M3FNUZ": "float8_e4m3fnuz",
    "f8E4M3B11FNUZ": "float8_e4m3b11fnuz",
    "f8E5M2": "float8_e5m2",
    "f8E5M2FNUZ": "float8_e5m2fnuz",
    "f8E8M0FNU": "float8_e8m0fnu",
    "bf16": "bfloat16",
}
DTYPE_NAMES: Final = _NARROW | {"f16": "float16", "f32": "float32", "f64": "float64", "tf32": "float32"}
"""By the name of the type. Of two types with one dtype, the usual comes first."""


def float_dtype(name: str) -> np.dtype[Any]:
    dtype: np.dtype[Any] = np.dtype(getattr(_library(name in _NARROW), DTYPE_NAMES[name]))
    return dtype


def is_narrow(dtype: DTypeLike) -> bool:
    """Whether it is a float that NumPy lacks."""
    return np.dtype(dtype).type.__name__ in _NARROW.values()


def finfo(dtype: DTypeLike) -> Any:
    """As `numpy.finfo`."""
    return _library(is_narrow(dtype)).finfo(dtype)


def _library(for_narrow: bool) -> Any:
    return import_module("ml_dtypes") if for_narrow else np
