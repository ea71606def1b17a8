// RUN: pyopt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect --buffer-results-to-out-params --ownership-based-buffer-deallocation
func.func @frees_already(%x: memref<i32>) {
  // expected-error @below {{frees a buffer, which this pass would free again}}
  memref.dealloc %x : memref<i32>
  return
}

// -----

func.func @ran_already(%x: memref<i32>, %c: i1) {
  // expected-error @below {{no deallocation operations may precede this pass}}
  bufferization.dealloc (%x : memref<i32>) if (%c)
  return
}

// -----

func.func @unknown_effects(%x: memref<i32>) {
  // expected-error @below {{has unknown memory side effects}}
  "other.keep"(%x) : (memref<i32>) -> ()
  return
}

// -----

func.func private @of_any_size(%x: memref<?xi32>) -> memref<?xi32> {
  return %x : memref<?xi32>
}

func.func @cannot_allocate(%x: memref<?xi32>) {
  // expected-error @below {{cannot create out param for dynamically shaped result}}
  %y = call @of_any_size(%x) : (memref<?xi32>) -> memref<?xi32>
  return
}
