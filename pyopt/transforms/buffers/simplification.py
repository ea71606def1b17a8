"""Settles at compile time the questions of aliasing that a `bufferization.dealloc` would ask as it runs."""

from __future__ import annotations

from itertools import compress

from pyopt import ir
from pyopt.analysis.aliases import Aliases, AliasIndex
from pyopt.dialects import arith, bufferization
from pyopt.ir import Builder, Operation, Value, constant_int
from pyopt.rewrite import NoMatch, Rewrite, pattern, patterns_in, rewrite_greedily
from pyopt.transforms.canonical import deallocation
from pyopt.transforms.canonical.deallocation import build_dealloc, duties_of, set_duties


def simplify_deallocations(root: Operation) -> None:
    aliases = Aliases()
    if root.find(bufferization.Dealloc):
        aliases.learn_calls(root)
    own = [leave_to_retained, retain_only_aliases, split_off_distinct_buffers, leave_to_owned_aliases]
    canonical = [each for each in patterns_in(deallocation) if bufferization.Dealloc in each.roots]
    rewrite_greedily(root, [*(each.with_options(aliases=aliases) for each in own), *canonical], regions="normal")


@pattern
def leave_to_retained(op: bufferization.Dealloc, b: Builder, *, aliases: Aliases) -> Rewrite:
    """A buffer that is surely retained is never freed here. Its condition goes to the flags of its aliases."""
    retained = op.retained
    if len(set(retained)) < len(retained):
        return NoMatch("retains a buffer twice")
    index = AliasIndex(aliases, retained)
    kept, inherited = [], []
    for buffer, condition in duties_of(op):
        heirs: list[int] = []
        for k in index.aliases_of(buffer):
            if not aliases.must_alias(buffer, retained[k]):
                heirs.clear()
                break
            heirs.append(k)
        inherited += [(op.results[k], condition) for k in sorted(heirs)]
        if not heirs:
            kept.append((buffer, condition))
    if not inherited:
        return NoMatch("none of its buffers is known to be retained")
    for flag, condition in inherited:
        b.move_after(op)
        users = list(flag.users)
        b.replace_uses(flag, b(arith.OrI(flag, condition)), users)
    return set_duties(op, kept)


@pattern
def retain_only_aliases(op: bufferization.Dealloc, b: Builder, *, aliases: Aliases) -> Rewrite:
    index = AliasIndex(aliases, op.memrefs)
    needed = [next(index.aliases_of(buffer), None) is not None for buffer in op.retained]
    if all(needed):
        return NoMatch("each retained buffer may alias one that it frees")
    never = arith.constant(b, 0, ir.i1)
    flags = iter(build_dealloc(b, duties_of(op), compress(op.retained, needed)))
    return [next(flags) if is_needed else never for is_needed in needed]


@pattern
def split_off_distinct_buffers(op: bufferization.Dealloc, b: Builder, *, aliases: Aliases) -> Rewrite:
    """A dealloc of one buffer needs no table of addresses."""
    duties, retained = duties_of(op), op.retained
    if len(duties) < 2:
        return NoMatch("lists only one buffer")
    freed, spared = AliasIndex(aliases, op.memrefs), AliasIndex(aliases, retained)
    is_tangled = [any(other != k for other in freed.aliases_of(buffer)) for k, (buffer, _) in enumerate(duties)]
    if all(is_tangled):
        return NoMatch("each of its buffers may alias another")
    contributions: list[tuple[int, Value]] = []
    for duty, is_shared in zip(duties, is_tangled, strict=True):
        if not is_shared:
            heirs = sorted(spared.aliases_of(duty[0]))
            contributions += zip(heirs, build_dealloc(b, [duty], (retained[k] for k in heirs)), strict=True)
    flags = list(build_dealloc(b, list(compress(duties, is_tangled)), retained))
    for k, flag in contributions:
        flags[k] = b(arith.OrI(flags[k], flag))
    return flags


@pattern
def leave_to_owned_aliases(op: bufferization.Dealloc, b: Builder, *, aliases: Aliases) -> Rewrite:
    """If each retained buffer is one whose condition is true, then so are all the flags, and those are not freed."""
    retained, index = op.retained, AliasIndex(aliases, op.retained)
    flags: dict[int, Value] = {}
    kept = []
    for buffer, condition in duties_of(op):
        candidates = index.aliases_of(buffer) if constant_int(condition) else ()
        heirs = [k for k in candidates if aliases.must_alias(buffer, retained[k])]
        flags |= dict.fromkeys(heirs, condition)
        if not heirs:
            kept.append((buffer, condition))
    if not flags or len(flags) < len(retained):
        return NoMatch("not every retained buffer is known to be owned")
    for k, flag in flags.items():
        b.replace_uses(op.results[k], flag)
    return set_duties(op, kept)
