"""Variables as LLVM 18 to 20 had them: with a `name`, with their whole type, and also inside functions."""

from pyopt import ir
from pyopt.dialects import builtin, tosa
from pyopt.ir import Builder, Operation
from pyopt.reading.releases.drafts import Upgrade


def split_type(u: Upgrade) -> None:
    if "name" in u.attributes and isinstance(type := u.attributes.get("type"), ir.TensorType):
        name, shape = u.attributes.pop("name"), tosa.as_indices(type.shape)
        u.attributes |= {"sym_name": name, "var_shape": shape, "type": type.element}


def hoist_variables(root: Operation) -> None:
    for variable in root.find(tosa.Variable):
        outermost: Operation = variable
        while outermost.parent and not isinstance(outermost.parent, builtin.Module):
            outermost = outermost.parent
        if outermost is not variable and outermost.block:
            Builder.before(outermost).insert(variable)
