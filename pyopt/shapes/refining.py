"""Moving what is known about sizes out of operands and casts, and into attributes and types."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from pyopt.ir import DYNAMIC, Shape, TensorType, Type, Value, constant_int, shapes_agree
from pyopt.shapes.mixed import Mixed, mix, static_part
from pyopt.shapes.windows import Window


def knows_as_much(type: Type, other: Type) -> bool:
    """Whether both are ranked tensor types, and the first says all that the other does."""
    if not (isinstance(type, TensorType) and isinstance(other, TensorType)):
        return False
    is_alike = (type.element, type.encoding) == (other.element, other.encoding)
    return is_alike and joined_shape(type.shape, other.shape) == type.shape


def joined_shape(first: Shape, second: Shape) -> Shape | None:
    """All that either says; None if they contradict each other."""
    return tuple(map(max, first, second)) if shapes_agree(first, second) else None  # DYNAMIC is the least number.


def with_constants(items: Iterable[Mixed], *, least: int = DYNAMIC + 1) -> list[Mixed]:
    """Each constant value becomes a number, if that is no less than `least`."""
    return [item if (number := constant_int(item)) is None or number < least else number for item in items]


def with_static_sizes(sizes: Iterable[Mixed], shape: Iterable[int]) -> list[Mixed]:
    """Each size that the shape knows becomes that number."""
    return [size if known == DYNAMIC else known for size, known in zip(sizes, shape, strict=True)]


def sizes_from_constants(type: Type, dynamic_sizes: Sequence[Value]) -> list[Mixed] | None:
    """All the sizes of a new tensor or buffer, if constants among them make its type more static."""
    if not dynamic_sizes:
        return None
    sizes = with_constants(mix(type.shape, dynamic_sizes), least=0)
    return sizes if static_part(sizes) != type.shape else None


def constant_window(window: Window) -> Window | None:
    """The window with numbers for its constant offsets or, failing that, its sizes or its strides."""
    strides = [stride if constant_int(stride) == 0 else with_constants([stride])[0] for stride in window.strides]
    candidates = (
        window._replace(offsets=with_constants(window.offsets, least=0)),
        window._replace(sizes=with_constants(window.sizes, least=0)),
        window._replace(strides=strides),
    )
    return next((each for each in candidates if each != window), None)


def fits_within(window: Window, shape: Shape) -> bool:
    """Whether no number in the window is out of bounds, so that an op with it would verify."""
    for extent, offset, size, stride in zip(shape, *map(static_part, window), strict=True):
        reach = 0 if DYNAMIC in (size, stride) else max((size - 1) * stride, 0)
        if DYNAMIC not in (extent, offset) and offset + reach >= extent:
            return False
    return True


def is_whole(window: Window, shape: Shape) -> bool:
    """Whether the window is sure to cover a value of this shape exactly."""
    return Window(*map(with_constants, window)) == Window.at_origin(list(shape))
