"""A layer of a program that can be repeated, and the pass to run on it."""

from typing import NamedTuple


class Layer(NamedTuple):
    """Computes `%OUT` from `%IN`, both of type `T`. Names that start with `%_` are its own."""

    type: str
    text: str

    def __call__(self, source: str, result: str) -> str:
        text = self.text.replace("%_", f"%{result}_").replace("%IN", f"%{source}").replace("%OUT", f"%{result}")
        return text.replace("$T", self.type)


class Step(NamedTuple):
    layer: Layer
    options: str = ""
    after: str = ""
    """The passes that make its input."""
    script: str = ""
    knows_every_op: bool = False
    """Whether the pass refuses unregistered ops, so that a call must keep values alive."""
