"""What is said of functions, calls, parameters and symbols."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from pyopt import ir
from pyopt.dialects import llvm
from pyopt.dialects.arith import FastMath
from pyopt.ir import Attribute, Attributes, Type
from pyopt.native.emit.spelling import TypeNames, keyword, named, quoted, words

_OF_PARAMETERS: Final = frozenset(
    {
        *("allocalign", "allocptr", "immarg", "inreg", "nest", "noalias", "nocapture", "nofree", "nonnull", "noundef"),
        *("readnone", "readonly", "returned", "signext", "writeonly", "zeroext"),
        *("align", "alignstack", "dereferenceable", "dereferenceable_or_null"),
        *("byref", "byval", "elementtype", "inalloca", "preallocated", "sret"),
    }
)
_SWITCHES: Final = {
    "convergent": "convergent",
    "no_inline": "noinline",
    "always_inline": "alwaysinline",
    "inline_hint": "inlinehint",
    "no_unwind": "nounwind",
    "will_return": "willreturn",
}
_SETTINGS: Final = (
    *("target_cpu", "tune_cpu", "prefer_vector_width", "denormal_fp_math", "fp_contract"),
    *("no_infs_fp_math", "no_nans_fp_math", "no_signed_zeros_fp_math"),
)
_KEYWORDS: Final = frozenset(
    {
        *_SWITCHES.values(),
        *("cold", "hot", "minsize", "mustprogress", "naked", "nobuiltin", "nocallback", "noduplicate", "nofree"),
        *("noimplicitfloat", "nomerge", "nonlazybind", "norecurse", "noredzone", "noreturn", "nosync", "optnone"),
        *("optsize", "returns_twice", "speculatable", "ssp", "sspreq", "sspstrong", "strictfp", "uwtable"),
    }
)
"""The attributes of functions that LLVM knows, and that are therefore not quoted."""
_MEMORIES: Final = {"argMem": "argmem", "inaccessibleMem": "inaccessiblemem", "errnoMem": "errnomem"}
_CONVENTIONS: Final = {
    llvm.CallingConvention.CC_10: "ghccc",
    llvm.CallingConvention.CC_11: "cc11",
    llvm.CallingConvention.AARCH64_VECTORCALLCC: "aarch64_vector_pcs",
    llvm.CallingConvention.AARCH64_SVE_VECTORCALLCC: "aarch64_sve_vector_pcs",
}
_WITHOUT_SUFFIX: Final = ("ptx_", "spir_", "amdgpu_")


def fast_math(flags: FastMath) -> str:
    return "fast" if flags is FastMath.FAST else words(*(str(flag.name).lower() for flag in flags))


def convention(member: llvm.CallingConvention) -> str:
    word = _CONVENTIONS.get(member) or keyword(member)
    return word.removesuffix("cc") if word.startswith(_WITHOUT_SUFFIX) else word


def linking(symbol: llvm.Linked) -> str:
    is_local = symbol.linkage in (llvm.Linkage.PRIVATE, llvm.Linkage.INTERNAL)
    return words(keyword(symbol.linkage), symbol.dso_local and not is_local and "dso_local", keyword(symbol.visibility))


def comdat(reference: ir.SymbolRefAttr | None) -> str:
    return f"comdat({named('$', reference.nested[-1])})" if reference and reference.nested else ""


def of_parameter(types: TypeNames, lists: Sequence[Attributes] | None, position: int) -> str:
    """Or of a result."""
    texts = []
    for key, value in lists[position].items() if lists else ():
        name = key.removeprefix("llvm.")
        if name not in _OF_PARAMETERS:
            continue
        if isinstance(value, ir.IntegerAttr):
            texts.append(f"align {value.value}" if name == "align" else f"{name}({value.value})")
        else:
            texts.append(f"{name}({types[value]})" if isinstance(value, Type) else name)
    return words(*texts)


def of_call(op: llvm.WithCallAttributes) -> str:
    return words(*(word for field, word in _SWITCHES.items() if getattr(op, field)), _memory(op.memory_effects))


def of_function(op: llvm.Func) -> str:
    return words(
        of_call(op), op.optimize_none and "optnone", *map(_passed_through, op.passthrough or ()), *_settings(op)
    )


def _settings(op: llvm.Func) -> Iterator[str]:
    for field in _SETTINGS:
        if (value := getattr(op, field)) is not None:
            yield _setting(field.replace("_", "-"), value if isinstance(value, str) else str(bool(value)).lower())
    if op.target_features:
        lists = [piece for piece in op.target_features.pieces if isinstance(piece, ir.ArrayAttr)]
        features = [each.value for items in lists for each in items.items if isinstance(each, ir.StringAttr)]
        yield _setting("target-features", ",".join(features))
    if op.frame_pointer:
        kind = op.frame_pointer.pieces[1]
        yield _setting("frame-pointer", kind.value if isinstance(kind, ir.StringAttr) else str(kind))
    if op.uwtable_kind and op.uwtable_kind.pieces[1] != "none":
        yield f"uwtable({op.uwtable_kind.pieces[1]})"
    if op.vscale_range:
        bounds = [str(piece.value) for piece in op.vscale_range.pieces if isinstance(piece, ir.IntegerAttr)]
        yield f"vscale_range({','.join(bounds)})"


def _setting(key: str, value: str) -> str:
    return f"{quoted(key)}={quoted(value)}"


def _passed_through(item: Attribute) -> str:
    match item:
        case ir.StringAttr(name):
            return name if name in _KEYWORDS else quoted(name)
        case ir.ArrayAttr((ir.StringAttr("alignstack"), ir.StringAttr(number))) if number.isdigit():
            return f"alignstack({number})"
        case ir.ArrayAttr((ir.StringAttr(key), ir.StringAttr(value))):
            return _setting(key, value)
    return ""


def _memory(effects: llvm.Metadata | None) -> str:
    if effects is None:
        return ""
    text = "".join(map(str, effects.pieces)).strip("<>").replace(",", " =").split(" = ")
    accesses = dict(pairwise(text))
    special = [f"{word}: {accesses[key]}" for key, word in _MEMORIES.items() if key in accesses]
    return f"memory({', '.join([accesses.get('other', 'readwrite'), *special])})"
