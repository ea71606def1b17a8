// RUN: pyopt %s --split-input-file --verify-diagnostics
// expected-error @below {{immutable global must have an initial value}}
ml_program.global private @unset : tensor<4xi32>

// -----
ml_program.global private @fixed(dense<1> : tensor<4xi32>) : tensor<4xi32>
func.func @store(%x: tensor<4xi32>) {
  // expected-error @below {{cannot store to an immutable global @fixed}}
  ml_program.global_store @fixed = %x : tensor<4xi32>
  return
}

// -----
ml_program.global private mutable @state : tensor<4xi32>
func.func @load() {
  // expected-error @below {{cannot load as const from mutable global @state}}
  %0 = ml_program.global_load_const @state : tensor<4xi32>
  return
}

// -----
func.func @load() {
  // expected-error @below {{undefined global: @missing}}
  %0 = ml_program.global_load @missing : tensor<4xi32>
  return
}
