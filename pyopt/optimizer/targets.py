"""What the kernels need to know of a processor."""

from __future__ import annotations

import platform
from typing import Final, NamedTuple

import numpy as np

from pyopt.ir import Type


class Target(NamedTuple):
    vector_bits: int
    registers: int

    def lanes(self, element: Type) -> int:
        return self.vector_bits // max(element.width, 32)


TARGETS: Final = {"avx2": Target(256, 16), "avx512": Target(512, 32), "neon": Target(128, 32)}


def find_target(name: str) -> Target:
    return TARGETS[_host() if name == "host" else name]


def _host() -> str:
    if platform.machine().lower() in ("arm64", "aarch64"):
        return "neon"
    found = np.show_config(mode="dicts")["SIMD Extensions"].get("found", ())
    return "avx512" if {"AVX512F", "X86_V4"} & set(found) else "avx2"
