"""Sets up the instruments that the flags ask for, and shows what they saw. Each is imported only if it is used."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Literal

from pyopt import plugins
from pyopt.asm import Chunk, ParsedFile, PrintOptions
from pyopt.cli import streams
from pyopt.cli.files import write_output
from pyopt.cli.opt.flags import Flags
from pyopt.cli.opt.targets import is_input
from pyopt.ir import Operation
from pyopt.passmanager import Instrument, Nest, Pass, find_pass
from pyopt.support.diagnostics import Diagnostic, PyoptError, counted
from pyopt.support.tables import Table

if TYPE_CHECKING:
    from pyopt.equivalence.verdicts import Comparison
    from pyopt.explanation import Explainer
    from pyopt.passmanager.history import Diff
    from pyopt.passmanager.timing import Timer


def print_options(flags: Flags) -> PrintOptions:
    return PrintOptions(
        generic=flags.generic,
        debug_info=flags.debug_info,
        local_scope=flags.local_scope,
        hex_above=flags.hex_above if flags.hex_above >= 0 else None,
        elide_elements_above=flags.elide_elements_above,
        elide_resources_above=flags.elide_resources_above,
    )


class Watch(Instrument):
    """The run of one chunk of the input."""

    def __init__(self, flags: Flags, first_line: int, dump_paths: set[str]) -> None:
        """All chunks share `dump_paths`, which holds those that are taken."""
        self._flags = flags
        self._dump_paths = dump_paths
        self.first_line = first_line
        self.pipeline: Nest | None = None
        self._has_finished = False
        self.diagnostics: list[tuple[Pass | None, Diagnostic]] = []
        self.diffs: list[Diff] = []
        self.checks: list[tuple[Pass, Comparison]] = []
        self.timer: Timer | None = None
        self.history: Explainer | None = None
        if flags.explain or flags.why_not or flags.report:
            from pyopt import explanation

            self.history = explanation.Explainer(flags.why_not)
        if flags.timing or flags.report:
            from pyopt.passmanager import timing

            self.timer = timing.Timer()

    def before_pipeline(self, pipeline: Nest, root: Operation) -> None:
        self.pipeline = pipeline

    def after_pipeline(self, pipeline: Nest, root: Operation) -> None:
        self._has_finished = True

    def note(self, diagnostic: Diagnostic) -> None:
        if self.history:
            self.diagnostics.append((self.history.latest, diagnostic))

    def timed(self, phase: Literal["Parser", "Output"]) -> AbstractContextManager[None]:
        return self.timer.phase(phase) if self.timer else nullcontext()

    @contextmanager
    def watching(self, file: ParsedFile, *, verify_each: bool) -> Iterator[list[Instrument]]:
        """Outermost first: a mismatch is raised after its diff, and the timer sees only passes."""
        flags = self._flags
        wanted = [self, self._result_checker(), self._dumper(), self._differ(verify_each), self.history, self.timer]
        instruments = [each for each in wanted if each]
        if not flags.crash_reproducer:
            yield instruments
            return
        from pyopt.passmanager.reproducers import CrashRecorder, Recipe

        recipe = Recipe("", flags.disable_threading, verify_each)
        recorder = CrashRecorder(file, recipe, print_options(flags), is_local=flags.local_reproducer)
        try:
            yield [recorder, *instruments]
        except PyoptError as error:
            write_output(flags.crash_reproducer, recorder.reproducer)
            raise recorder.explained(error, flags.crash_reproducer) from error.__cause__

    def conclude(self, report: Callable[[Diagnostic], None]) -> None:
        flags = self._flags
        if self.history and (flags.explain or (flags.why_not and not flags.report)):
            for part in self.history.parts():
                if isinstance(part, Table):
                    streams.err().table(part)
                else:
                    streams.err().text(str(part), part.kind)
        if self.pipeline and flags.verify_results:
            report(Diagnostic(self.checks_summary(), "remark", "--verify-results")._replace(notes=self._tally()))
        if self.pipeline and flags.statistics:
            from pyopt.passmanager.timing import statistics_report

            streams.err().text(statistics_report(self.pipeline, flags.statistics_display))
        if self.timer and flags.timing:
            streams.err().text(self.timer.report(flags.timing_display, as_json=flags.timing_format == "json"))

    def checks_summary(self) -> str:
        if not self.checks:
            return "no function changed, so none was run" if self._has_finished else "the run ended before any check"
        verdicts = Counter(comparison.verdict for _, comparison in self.checks)
        summary = f"{counted(len(self.checks), 'check')}: "
        summary += ", ".join(f"{count} {verdict}" for verdict, count in verdicts.items())
        return summary if self._has_finished else f"{summary}; then the run ended"

    def _tally(self) -> tuple[Diagnostic, ...]:
        from pyopt.equivalence.verdicts import Tally

        tallies = [comparison.tally for _, comparison in self.checks if comparison]
        return (Diagnostic(str(Tally.joint(tallies)), "note"),) if tallies else ()

    def _result_checker(self) -> Instrument | None:
        flags = self._flags
        if not flags.verify_results:
            return None
        from pyopt.equivalence.checker import ResultChecker

        return ResultChecker(
            lambda step, comparison: self.checks.append((step, comparison)),
            entry=flags.entry,
            inputs=flags.inputs,
            seed=flags.seed,
            max_steps=flags.max_steps,
            rtol=flags.rtol,
            atol=flags.atol,
            save_to=flags.mismatch_folder,
        )

    def _dumper(self) -> Instrument | None:
        flags = self._flags
        before = _chosen_passes(flags.dump_before, is_all=flags.dump_before_all)
        after = _chosen_passes(flags.dump_after, is_all=flags.dump_after_all)
        if not (before or after or flags.dump_only_failures):
            return None
        from pyopt.passmanager.dumps import DumpChoice, Dumper

        choice = DumpChoice(before, after, flags.dump_only_changes, flags.dump_only_failures, flags.dump_module)
        return Dumper(choice, print_options(flags), self._show_dump, self._dump_paths)

    def _show_dump(self, path: str, text: Iterable[Chunk]) -> None:
        if self._flags.dump_folder:
            path = os.path.join(self._flags.dump_folder, path)
            if is_input(self._flags, path):
                raise PyoptError(Diagnostic("a dump would replace the input; dump to another folder", file=path))
            os.makedirs(os.path.dirname(path), exist_ok=True)
            write_output(path, text)
        else:
            streams.err().ir(text)

    def _differ(self, verify_each: bool) -> Instrument | None:
        if not (self._flags.print_diff or self._flags.report):
            return None
        from pyopt.passmanager.history import Differ

        return Differ(print_options(self._flags), self._show_diff, is_verified=verify_each)

    def _show_diff(self, diff: Diff) -> None:
        self.diffs.append(diff)
        if self._flags.print_diff:
            streams.err().text(f"// -----// Diff of --{diff.step.name} on {diff.scope} //----- //", "strong")
            streams.err().diff(diff.lines)
            streams.err().text("")


def _chosen_passes(lists: Sequence[str], *, is_all: bool) -> list[str]:
    names = [name.lstrip("-") for each in lists for name in each.split(",")]
    for name in names:
        find_pass(name)
    return list(plugins.pass_summaries()) if is_all else names
