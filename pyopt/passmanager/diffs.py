"""Unified diffs that stay fast on a listing of 100,000 lines."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from difflib import Match, SequenceMatcher
from typing import Final

_CONTEXT: Final = 2

# difflib is quadratic, so a stretch with more pairs of lines than this counts as replaced whole.
_MOST_PAIRS: Final = 1_000_000


def unified_diff(old: Sequence[str], new: Sequence[str]) -> list[str]:
    """The hunks. Each line starts with `@`, `-`, `+` or a space."""
    lines = []
    for hunk in _PatienceMatcher(old, new).get_grouped_opcodes(_CONTEXT):
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
        lines.append(f"@@ -{_range(old_start, old_end)} +{_range(new_start, new_end)} @@")
        for tag, old_from, old_to, new_from, new_to in hunk:
            lines += [f"{' ' if tag == 'equal' else '-'}{line}" for line in old[old_from:old_to]]
            lines += [f"+{line}" for line in new[new_from:new_to] if tag != "equal"]
    return lines


def _range(start: int, end: int) -> str:
    return f"{start + (end > start)},{end - start}"


class _PatienceMatcher(SequenceMatcher[str]):
    """Pins the lines that each side has exactly once, and leaves to difflib only what lies between them."""

    def __init__(self, old: Sequence[str], new: Sequence[str]) -> None:
        super().__init__()
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        old, new = self._old, self._new
        pairs: list[tuple[int, int]] = []
        i = j = 0
        for pin in [*_pinned_lines(old, new), (len(old), len(new))]:
            pairs += [(i + left, j + right) for left, right in _equal_lines(old[i : pin[0]], new[j : pin[1]])]
            pairs.append(pin)
            i, j = pin[0] + 1, pin[1] + 1
        blocks: list[Match] = []
        for i, j in pairs[:-1]:
            if blocks and (last := blocks[-1]).a + last.size == i and last.b + last.size == j:
                blocks[-1] = Match(last.a, last.b, last.size + 1)
            else:
                blocks.append(Match(i, j, 1))
        return [*blocks, Match(len(old), len(new), 0)]


def _pinned_lines(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """The longest run of unique lines that both sides have in the same order, found by patience sorting."""
    old_counts, new_counts = Counter(old), Counter(new)
    places = {line: j for j, line in enumerate(new) if new_counts[line] == 1 == old_counts[line]}
    tops: list[tuple[int, int]] = []
    below: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pin in [(i, places[line]) for i, line in enumerate(old) if line in places]:
        pile = bisect_left(tops, pin[1], key=lambda top: top[1])
        below[pin] = tops[pile - 1] if pile else None
        tops[pile : pile + 1] = [pin]
    run = tops[-1:]
    while run and (earlier := below[run[-1]]):
        run.append(earlier)
    return run[::-1]


def _equal_lines(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    shorter = min(len(old), len(new))
    head = next((k for k in range(shorter) if old[k] != new[k]), shorter)
    tail = next((k for k in range(shorter - head) if old[-1 - k] != new[-1 - k]), shorter - head)
    left, right = old[head : len(old) - tail], new[head : len(new) - tail]
    blocks = [(0, 0, head)]
    if 0 < len(left) * len(right) <= _MOST_PAIRS:
        blocks += [
            (head + i, head + j, size) for i, j, size in SequenceMatcher(None, left, right).get_matching_blocks()
        ]
    blocks.append((len(old) - tail, len(new) - tail, tail))
    return [(i + k, j + k) for i, j, size in blocks for k in range(size)]
