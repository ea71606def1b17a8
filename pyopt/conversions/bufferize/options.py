"""What a user can choose about bufferization."""

from __future__ import annotations

from typing import Literal, NamedTuple

Layout = Literal["infer-layout-map", "identity-layout-map", "fully-dynamic-layout-map"]
Heuristic = Literal["bottom-up", "top-down", "bottom-up-from-terminators"]


class Options(NamedTuple):
    """The options of `--one-shot-bufferize`, which says what each means."""

    allow_return_allocs_from_loops: bool = False
    allow_unknown_ops: bool = False
    analysis_fuzzer_seed: int = 0
    analysis_heuristic: Heuristic = "bottom-up"
    buffer_alignment: int = 64
    bufferize_function_boundaries: bool = False
    check_parallel_regions: bool = True
    copy_before_write: bool = False
    dialect_filter: tuple[str, ...] = ()
    dump_alias_sets: bool = False
    function_boundary_type_conversion: Layout = "infer-layout-map"
    must_infer_memory_space: bool = False
    no_analysis_func_filter: tuple[str, ...] = ()
    print_conflicts: bool = False
    test_analysis_only: bool = False
    unknown_type_conversion: Layout = "fully-dynamic-layout-map"
    use_encoding_for_memory_space: bool = False

    def check(self) -> None:
        """Raise `ValueError` if the options contradict each other."""
        if self.unknown_type_conversion == "infer-layout-map":
            raise ValueError("unknown-type-conversion cannot be infer-layout-map")
        if self.must_infer_memory_space and self.use_encoding_for_memory_space:
            raise ValueError("must-infer-memory-space and use-encoding-for-memory-space exclude each other")
        if self.copy_before_write and self.test_analysis_only:
            raise ValueError("copy-before-write skips the analysis, so it cannot be used with test-analysis-only")
        if (self.print_conflicts or self.dump_alias_sets) and not self.test_analysis_only:
            raise ValueError("print-conflicts and dump-alias-sets need test-analysis-only")
        if self.buffer_alignment < 0 or self.buffer_alignment.bit_count() > 1:
            raise ValueError("buffer-alignment must be a power of two, or 0 for none")
