"""The ops that name the lowerings and simplifications of the vector dialect."""

from __future__ import annotations

from enum import Enum

from pyopt import ir
from pyopt.asm import Directive, Draft, OpParser, OpPrinter
from pyopt.dialects.transform.patterns.base import Patterns
from pyopt.opdef import BOOLEAN, I64, NumberedEnum, Op, prop


class ContractLowering(Enum):
    DOT = 0
    LLVMINTR = 1
    OUTERPRODUCT = 2
    PARALLELARITH = 3


class MultiReductionLowering(Enum):
    INNERPARALLEL = 0
    INNERREDUCTION = 1


class TransposeLowering(Enum):
    ELTWISE = 0
    LLVMINTR = 1
    SHUFFLE_1D = 2
    SHUFFLE_16X16 = 3


class TransferSplit(Enum):
    NONE = 0
    VECTOR_TRANSFER = 1
    LINALG_COPY = 2
    FORCE_IN_BOUNDS = 3


class _HyphenatedEnum(NumberedEnum[TransferSplit]):
    """A keyword with a hyphen is spelled as a string."""

    def __init__(self) -> None:
        super().__init__(TransferSplit, ir.i32)
        self.members = {word.replace("_", "-"): member for word, member in self.members.items()}

    def keyword(self, member: TransferSplit) -> str:
        word = member.name.lower().replace("_", "-")
        return f'"{word}"' if "-" in word else word


class Settings(Directive):
    """`name = value` for each property that is not at its default, in any order."""

    def parse(self, p: OpParser, draft: Draft) -> None:
        pending = dict(draft.definition.schema.props)
        while name := next(filter(p.accept, pending), None):
            p.expect("=")
            draft.props = {**draft.props, name: pending.pop(name).kind.parse(p)}

    def print(self, p: OpPrinter, op: Op) -> None:
        for name, field in op.schema.props.items():
            if getattr(op, name) != field.default:
                p.write(f" {name} = {field.kind.spell(op.props[name], p)}")


class CastAwayLeadingOneDimPatterns(Patterns, name="transform.apply_patterns.vector.cast_away_vector_leading_one_dim"):
    """Drops leading dimensions of size one."""


class FoldArithExtensionPatterns(Patterns, name="transform.apply_patterns.vector.fold_arith_extension"):
    """Lets a contraction extend its factors itself."""


class InterleaveToShufflePatterns(Patterns, name="transform.apply_patterns.vector.interleave_to_shuffle"):
    """Rewrites a 1-D interleave as a shuffle."""


class LowerBitcastPatterns(Patterns, name="transform.apply_patterns.vector.lower_bitcast"):
    """Unrolls bit casts into rows."""


class LowerBroadcastPatterns(Patterns, name="transform.apply_patterns.vector.lower_broadcast"):
    """Leaves only broadcasts of scalars."""


class LowerContractionPatterns(Patterns, name="transform.apply_patterns.vector.lower_contraction"):
    """Rewrites contractions as simpler products."""

    lowering_strategy: ContractLowering = prop(
        NumberedEnum(ContractLowering, ir.i32), default=ContractLowering.OUTERPRODUCT
    )

    syntax = "`` custom<Settings>($lowering_strategy) attr-dict"
    directives = (Settings,)


class LowerCreateMaskPatterns(Patterns, name="transform.apply_patterns.vector.lower_create_mask"):
    """Unrolls masks into rows."""


class LowerGatherPatterns(Patterns, name="transform.apply_patterns.vector.lower_gather"):
    """Unrolls gathers into rows."""


class LowerInterleavePatterns(Patterns, name="transform.apply_patterns.vector.lower_interleave"):
    """Unrolls interleaves and their inverses into rows."""


class LowerMaskedTransfersPatterns(Patterns, name="transform.apply_patterns.vector.lower_masked_transfers"):
    """Moves the mask of a `vector.mask` into the transfer or gather that it holds."""


class LowerMasksPatterns(Patterns, name="transform.apply_patterns.vector.lower_masks"):
    """Unrolls masks into rows."""


class LowerMultiReductionPatterns(Patterns, name="transform.apply_patterns.vector.lower_multi_reduction"):
    """Rewrites reductions of many dimensions as elementwise ops or as reductions of rows."""

    lowering_strategy: MultiReductionLowering = prop(
        NumberedEnum(MultiReductionLowering, ir.i32), default=MultiReductionLowering.INNERPARALLEL
    )

    syntax = "`` custom<Settings>($lowering_strategy) attr-dict"
    directives = (Settings,)


class LowerOuterProductPatterns(Patterns, name="transform.apply_patterns.vector.lower_outerproduct"):
    """Unrolls outer products into fused multiply-adds."""


class LowerScanPatterns(Patterns, name="transform.apply_patterns.vector.lower_scan"):
    """Unrolls scans into slices and arith ops."""


class LowerShapeCastPatterns(Patterns, name="transform.apply_patterns.vector.lower_shape_cast"):
    """Rewrites shape casts as extractions and insertions."""


class LowerTransferPatterns(Patterns, name="transform.apply_patterns.vector.lower_transfer"):
    """Rewrites plain transfers as loads and stores."""

    max_transfer_rank: int = prop(I64, default=1)

    syntax = "`` custom<Settings>($max_transfer_rank) attr-dict"
    directives = (Settings,)


class LowerTransposePatterns(Patterns, name="transform.apply_patterns.vector.lower_transpose"):
    """Rewrites transposes as moves of elements, or as shuffles."""

    lowering_strategy: TransposeLowering = prop(
        NumberedEnum(TransposeLowering, ir.i32), default=TransposeLowering.ELTWISE
    )
    avx2_lowering_strategy: bool = prop(BOOLEAN, default=False)

    syntax = "`` custom<Settings>($lowering_strategy, $avx2_lowering_strategy) attr-dict"
    directives = (Settings,)


class MaterializeMasksPatterns(Patterns, name="transform.apply_patterns.vector.materialize_masks"):
    """Rewrites 1-D masks, and the bounds of 1-D transfers, as comparisons."""


class ReductionToContractPatterns(Patterns, name="transform.apply_patterns.vector.reduction_to_contract"):
    """Makes contractions of sums of products."""


class SinkOpsPatterns(Patterns, name="transform.apply_patterns.vector.sink_ops"):
    """Moves broadcasts and transposes below elementwise ops."""


class SplitTransferPatterns(Patterns, name="transform.apply_patterns.vector.split_transfer_full_partial"):
    """Gives a transfer a fast path for when it is in bounds."""

    split_transfer_strategy: TransferSplit = prop(_HyphenatedEnum(), default=TransferSplit.LINALG_COPY)

    syntax = "`` custom<Settings>($split_transfer_strategy) attr-dict"
    directives = (Settings,)


class TransferPermutationPatterns(Patterns, name="transform.apply_patterns.vector.transfer_permutation_patterns"):
    """Takes the transposes and broadcasts out of transfers."""


class TransferToScfPatterns(Patterns, name="transform.apply_patterns.vector.transfer_to_scf"):
    """Rewrites transfers as loops around ones of lower rank."""

    max_transfer_rank: int = prop(I64, default=1)
    full_unroll: bool = prop(BOOLEAN, default=False)

    syntax = "`` custom<Settings>($max_transfer_rank, $full_unroll) attr-dict"
    directives = (Settings,)


class UnrollFromElementsPatterns(Patterns, name="transform.apply_patterns.vector.unroll_from_elements"):
    """Builds a vector from its elements row by row."""


class UnrollToElementsPatterns(Patterns, name="transform.apply_patterns.vector.unroll_to_elements"):
    """Takes a vector apart row by row."""
