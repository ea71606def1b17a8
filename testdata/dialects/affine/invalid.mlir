// RUN: pyopt %s --split-input-file --verify-diagnostics
func.func @counter_as_symbol() {
  affine.for %i = 0 to 8 {
    // expected-error @below {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

func.func @loaded_subscript(%indices: memref<8xindex>) {
  affine.for %i = 0 to 8 {
    %j = affine.load %indices[%i] : memref<8xindex>
    // expected-error @below {{operand cannot be used as a dimension id}}
    %k = affine.load %indices[%j] : memref<8xindex>
  }
  return
}

// -----

func.func @two_results(%i: index) {
  // expected-error @below {{mapping must produce one value}}
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%i)
  return
}

// -----

func.func @bounds_without_min() {
  // expected-error @below {{requires the 'min' prefix}}
  affine.for %i = 0 to affine_map<() -> (4, 8)>() {
  }
  return
}

// -----

func.func @integer_reduction_of_floats(%x: f32) {
  // expected-error @below {{result type cannot match reduction attribute}}
  %0 = affine.parallel (%i) = (0) to (8) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @basis_of_zero(%i: index) {
  // expected-error @below {{no basis element may be statically non-positive}}
  %0:2 = affine.delinearize_index %i into (4, 0) : index, index
  return
}
