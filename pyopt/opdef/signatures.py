"""The constructor of an op as `help`, an editor and an error message show it."""

from __future__ import annotations

from collections.abc import Collection
from inspect import Parameter, Signature, get_annotations

from pyopt.opdef.schema import Schema
from pyopt.support.diagnostics import did_you_mean


def signature_of(kind: type, schema: Schema) -> Signature:
    annotations = {name: each for base in reversed(kind.__mro__) for name, each in get_annotations(base).items()}
    keywords = [name for name, field in schema.fields.items() if field.init and field.kw_only]
    defaults = dict(schema.optional)
    if schema.results:
        has_one = [group.arity for group in schema.results] in (["one"], ["optional"])
        keywords.append("result_type" if has_one else "result_types")
        defaults[keywords[-1]] = None
    parameters = [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY if name in keywords else Parameter.POSITIONAL_OR_KEYWORD,
            default=defaults.get(name, Parameter.empty),
            annotation=annotations.get(name, Parameter.empty),
        )
        for name in (*schema.positional, *keywords)
    ]
    return Signature(parameters, __validate_parameters__=False)  # A required field may follow an optional one.


def misuse(kind: type, schema: Schema, positional: int, keywords: Collection[str]) -> TypeError:
    """Why the constructor cannot take these arguments, and which it does take."""
    parameters = signature_of(kind, schema).parameters
    given = {*schema.positional[:positional], *keywords, *schema.optional}
    if unknown := [name for name in keywords if name not in schema.parameters]:
        fault = f"has no keyword '{unknown[0]}'{did_you_mean(unknown[0], parameters) or '.'}"
    elif repeated := [name for name in schema.positional[:positional] if name in keywords]:
        fault = f"was given '{repeated[0]}' twice."
    elif positional > len(schema.positional):
        fault = f"was given {positional} positional arguments."
    else:
        fault = f"needs {', '.join(repr(name) for name in parameters if name in schema.parameters - given)}."
    brief = [each.replace(annotation=each.empty) for each in parameters.values()]
    return TypeError(f"{kind.__name__} {fault} It takes {Signature(brief, __validate_parameters__=False)}")
