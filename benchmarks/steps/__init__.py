"""For every pass, a layer that it rewrites. Each module here adds those of one family of passes."""

from importlib import import_module
from pkgutil import iter_modules

from steps.layers import Step

STEPS: dict[str, Step] = {
    name: step
    for module in iter_modules(__path__)
    for name, step in getattr(import_module(f"{__name__}.{module.name}"), "STEPS", {}).items()
}
