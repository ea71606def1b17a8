"""The passes that tidy up after others."""

from __future__ import annotations

from pyopt.ir import Operation
from pyopt.passmanager import Pass, option
from pyopt.rewrite import Pattern, RegionSimplification, rewrite_greedily
from pyopt.transforms.canonical import CanonicalPatterns
from pyopt.transforms.cse import cse


class Canonicalize(Pass):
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

    def run(self, op: Operation) -> None:
        has_settled = rewrite_greedily(
            op,
            CanonicalPatterns(op, self._is_wanted),
            top_down=self.top_down,
            max_sweeps=None if self.max_iterations == -1 else self.max_iterations,
            max_rewrites=None if self.max_num_rewrites == -1 else self.max_num_rewrites,
            regions=self.region_simplify,
        )
        if self.test_convergence and not has_settled:
            raise op.error(f"was still changing when --{self.name} reached max-iterations={self.max_iterations}")

    def _is_wanted(self, pattern: Pattern) -> bool:
        return pattern.name not in self.disable_patterns and pattern.name in (self.enable_patterns or [pattern.name])


class Cse(Pass):
    """Replaces each op by an equal one that dominates it. A read is merged only if no write lies between the two."""

    def run(self, op: Operation) -> None:
        cse(op)
