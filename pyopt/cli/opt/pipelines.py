"""From flags to a pipeline, and back to the flags that make a run fail again."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyopt.cli.opt.flags import SECTIONS, Flags
from pyopt.passmanager import Nest, parse_pipeline

_DECISIVE: Final = (
    *("pass_plugins", "dialect_plugins", "allow_unregistered", "tool", "tool_for_all"),
    *("verify_results", "entry", "inputs", "seed", "rtol", "atol", "max_steps"),
)
"""Besides the passes, the flags on which it depends whether a run fails."""


def read_pipeline(flags: Flags, texts: Sequence[str], anchor: str = "builtin.module") -> Nest:
    """Only the flags can name a program. The texts, which may come from a file, cannot."""
    program = flags.tool_for_all or flags.tool
    if not program:
        return parse_pipeline(*texts, anchor=anchor)
    from pyopt.passes.tool import Tool

    return Tool(program, takes_all=bool(flags.tool_for_all)).pipeline(*texts, anchor=anchor)


def spell_settings(flags: Flags) -> list[str]:
    declared = {flag.name: flag for section in SECTIONS.values() for flag in section}
    words = []
    for name in _DECISIVE:
        flag, value = declared[name], getattr(flags, name)
        if value is None or value is False or value == () or value == flag.default:
            continue
        if value is True or value == flag.bare:
            words.append(flag.opts[0])
        else:
            words += [f"{flag.opts[0]}={each}" for each in (value if flag.multiple else [value])]
    return words


def spell_passes(flags: Flags) -> list[str]:
    """As they were given."""
    words = ["--run-reproducer"] if flags.run_reproducer else []
    for text in flags.pipelines:
        is_one_flag = text.startswith("--") and "--" not in text[2:]
        words.append(text if is_one_flag else f"--pass-pipeline={text}")
    return words
