from typing import Final

TITLE: Final = "To LLVM"
PASSES: Final[dict[str, tuple[str, str]]] = {
    "lower-to-llvm": ("lower_to_llvm:LowerToLLVM", "Lower a whole program to the llvm dialect"),
    "convert-arith-to-llvm": ("lowering:ArithToLLVMConversionPass", "Lower arith to the llvm dialect"),
    "convert-math-to-llvm": ("lowering:ConvertMathToLLVMPass", "Lower math to LLVM's intrinsics"),
    "convert-index-to-llvm": ("lowering:ConvertIndexToLLVMPass", "Lower index to the llvm dialect"),
    "convert-complex-to-llvm": ("lowering:ConvertComplexToLLVMPass", "Lower complex arithmetic to the llvm dialect"),
    "convert-ub-to-llvm": ("lowering:UBToLLVMConversionPass", "Lower ub to the llvm dialect"),
    "convert-cf-to-llvm": ("lowering:ConvertControlFlowToLLVMPass", "Lower branches to the llvm dialect"),
    "convert-func-to-llvm": ("lowering:ConvertFuncToLLVMPass", "Lower functions and calls to the llvm dialect"),
    "finalize-memref-to-llvm": ("lowering:FinalizeMemRefToLLVMConversionPass", "Lower memref to the llvm dialect"),
    "convert-openmp-to-llvm": ("openmp:ConvertOpenMPToLLVMPass", "Lower the types in omp ops, and what is around them"),
    "convert-to-llvm": ("lowering:ConvertToLLVMPass", "Lower every dialect that has a direct lowering"),
    "llvm-request-c-wrappers": ("lowering:LLVMRequestCWrappersPass", "Ask for a C interface to each function"),
    "reconcile-unrealized-casts": ("lowering:ReconcileUnrealizedCastsPass", "Remove the casts that undo each other"),
    "require-llvm": ("lower_to_llvm:RequireLLVM", "Fail at an op that is not of the llvm dialect"),
}
