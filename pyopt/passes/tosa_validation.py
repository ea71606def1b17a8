"""The passes that check a model against the part of the TOSA specification that its target implements."""

from typing import Literal

from pyopt.dialects import tosa
from pyopt.ir import Operation
from pyopt.passmanager import ModulePass, option
from pyopt.transforms.tosa.validation.conformance import attach_target, validate


class TosaAttachTarget(ModulePass):
    """Sets the module's `tosa.target_env`, which `--tosa-validate` reads."""

    example = "--tosa-attach-target='profiles=pro_int extensions=int16,doubleround' --tosa-validate"

    specification_version: Literal["1.0", "1.1.draft"] = option(
        "1.0", "The version of the specification", key="specification_version"
    )
    level: Literal["8k", "none"] = option("8k", "The bounds on ranks, sizes, kernels and strides")
    profiles: tuple[str, ...] = option((), "Any of pro_int and pro_fp")
    extensions: tuple[str, ...] = option((), "Such as int16, bf16, fft, variable, controlflow or dynamic")

    def check_options(self) -> None:
        for what, names, kind in (
            ("profile", self.profiles, tosa.PROFILE),
            ("extension", self.extensions, tosa.EXTENSION),
        ):
            known = ", ".join(name for name in kind.members if name != "none")
            for name in names:
                if name not in kind.members:
                    raise ValueError(f"Unknown TOSA {what} name passed in '{name}', supported {what}s are: {known}")

    def run(self, op: Operation) -> None:
        attach_target(op, tosa.TargetEnv(self.specification_version, self.level, self.profiles, self.extensions))


class TosaValidation(ModulePass):
    """Reports each op whose types or sizes the module's target does not allow. It changes nothing.

    Without a `tosa.target_env`, the target is version 1.0 at level 8K, with both profiles and no extension.
    """

    strict_op_spec_alignment: bool = option(False, "Also check profiles, extensions and the specification's conditions")
    allow_invalid_op_datatype_combinations: bool = option(False, "Accept types that no profile or extension combines")

    def run(self, op: Operation) -> None:
        validate(
            op, is_strict=self.strict_op_spec_alignment, allows_any_types=self.allow_invalid_op_datatype_combinations
        )
