"""Fusion into tiles."""

from steps.core import ELEMENTWISE
from steps.layers import Step

STEPS = {"linalg-tile-and-fuse": Step(ELEMENTWISE, "sizes=3", after="--convert-elementwise-to-linalg")}
