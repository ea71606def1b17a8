"""The passes that tidy up after others."""

from __future__ import annotations

from functools import partial

from pyopt.ir import UNKNOWN, Listener, Operation, SymbolTable
from pyopt.passmanager import UNCHANGED, Nest, Pass, PassManager, Unchanged, option, parse_pipeline, statistic
from pyopt.rewrite import Pattern, RegionSimplification, rewrite_greedily
from pyopt.transforms.canonical import CanonicalPatterns
from pyopt.transforms.generic.cse import cse
from pyopt.transforms.generic.symbol_dce import erase_dead_symbols


class Canonicalizer(Pass):
    """Folds ops, applies each dialect's simplifications, gathers constants and removes dead code."""

    example = "--canonicalize=region-simplify=aggressive"

    top_down: bool = option(True, "Visit the ops from first to last")
    region_simplify: RegionSimplification = option(
        "normal", "normal removes dead blocks and block arguments; aggressive also merges equal blocks"
    )
    max_iterations: int = option(10, "The most sweeps over the IR, or -1 for no limit")
    max_num_rewrites: int = option(-1, "The most patterns to apply in one sweep, or -1 for no limit")
    test_convergence: bool = option(False, "Fail if the last sweep still changed something")
    disable_patterns: tuple[str, ...] = option((), "The names of patterns to leave out")
    enable_patterns: tuple[str, ...] = option((), "The names of the only patterns to apply")

    def check_options(self) -> None:
        if min(self.max_iterations, self.max_num_rewrites) < -1:
            raise ValueError("a limit must be a count, or -1 for none")

    def run(self, op: Operation) -> Unchanged | None:
        changes = _Changes()
        has_settled = rewrite_greedily(
            op,
            CanonicalPatterns(op, self._is_wanted),
            top_down=self.top_down,
            max_sweeps=None if self.max_iterations == -1 else self.max_iterations,
            max_rewrites=None if self.max_num_rewrites == -1 else self.max_num_rewrites,
            regions=self.region_simplify,
            listener=changes,
        )
        if self.test_convergence and not has_settled:
            raise op.error(f"was still changing when --{self.name} reached max-iterations={self.max_iterations}")
        return None if changes.has_heard else UNCHANGED

    def _is_wanted(self, pattern: Pattern) -> bool:
        return pattern.name not in self.disable_patterns and pattern.name in (self.enable_patterns or [pattern.name])


class CSE(Pass):
    """Replaces each op by an equal one that dominates it. A read is merged only if no write lies between the two."""

    duplicates: int = statistic("num-cse'd", "Number of operations CSE'd")
    unused: int = statistic("num-dce'd", "Number of operations DCE'd")

    def run(self, op: Operation) -> Unchanged | None:
        removed = cse(op)
        self.duplicates += removed.duplicates
        self.unused += removed.unused
        return None if any(removed) else UNCHANGED


class SymbolDCE(Pass):
    """Removes the private functions and globals that no public symbol leads to."""

    removed: int = statistic("num-dce'd", "Number of symbols DCE'd")

    def run(self, op: Operation) -> Unchanged | None:
        count = erase_dead_symbols(_symbol_table(self, op))
        self.removed += count
        return None if count else UNCHANGED


class Inliner(Pass):
    """Replaces calls by the bodies of their callees, and removes the private functions that are then unused.

    Each function is simplified before and after. Recursive functions and those marked `no_inline` stay calls.
    """

    example = "--inline='default-pipeline=canonicalize,cse inlining-threshold=200'"

    default_pipeline: str = option("canonicalize", "The passes that simplify each function")
    op_pipelines: str = option("", "Pipelines such as func.func(cse), which take the place of the default one")
    max_iterations: int = option(4, "How often to inline into a function and simplify it")
    inlining_threshold: int | None = option(None, "The largest callee to inline, in percent of its caller's ops")

    def check_options(self) -> None:
        if self.max_iterations < 1 or (self.inlining_threshold or 0) < 0:
            raise ValueError("max-iterations must be positive, and inlining-threshold cannot be negative")
        self._simplification()

    def run(self, op: Operation) -> None:
        from pyopt.transforms.generic.inlining import inline_calls  # The other passes here start sooner without it.

        simplify = partial(PassManager().run, self._simplification())
        inline_calls(_symbol_table(self, op), simplify, self.max_iterations, self.inlining_threshold)

    def _simplification(self) -> Nest:
        return parse_pipeline(self.op_pipelines or self.default_pipeline, anchor="func.func")


class StripDebugInfo(Pass):
    """Makes the location of every op and block argument unknown."""

    def run(self, op: Operation) -> None:
        for each in op.walk():
            each.loc = UNKNOWN
            for region in each.regions:
                for block in region.blocks:
                    for argument in block.arguments:
                        argument.loc = UNKNOWN


class _Changes(Listener):
    has_heard = False

    def inserted(self, op: Operation) -> None:
        self.has_heard = True

    modified = erasing = inserted


def _symbol_table(step: Pass, op: Operation) -> Operation:
    if not op.has(SymbolTable):
        raise op.error(f"defines no symbol table, so --{step.name} cannot run on it")
    return op
