// RUN: pyopt %s --finalize-memref-to-llvm="index-bitwidth=32 use-aligned-alloc use-generic-functions" --llvm-request-c-wrappers --convert-func-to-llvm=index-bitwidth=32 --reconcile-unrealized-casts
// MAY-BE-INCONCLUSIVE: the function only allocates, so its result has no contents
func.func private @allocates(%n: index) -> memref<?xf32> {
  %0 = memref.alloc(%n) : memref<?xf32>
  %1 = memref.alloc() {alignment = 32} : memref<8xf32>
  memref.dealloc %1 : memref<8xf32>
  return %0 : memref<?xf32>
}
