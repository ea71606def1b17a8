// RUN: pyopt %s --one-shot-bufferize=bufferize-function-boundaries --split-input-file --verify-diagnostics
func.func @elementwise(%t: tensor<2xf32>) -> tensor<2xf32> {
  // expected-error @below {{'math.exp' op was not bufferized; lower it first with --convert-elementwise-to-linalg}}
  %r = math.exp %t : tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----
func.func @loop(%t: tensor<2xf32>, %x: f32, %n: index) -> tensor<2xf32> {
  %r = scf.for %i = %n to %n step %n iter_args(%carried = %t) -> tensor<2xf32> {
    %new = tensor.splat %x : tensor<2xf32>
    // expected-error @below {{operand #0 is not equivalent to the corresponding iter bbArg; pass allow-return-allocs}}
    scf.yield %new : tensor<2xf32>
  }
  return %r : tensor<2xf32>
}

// -----
func.func @destination_is_read(%t: tensor<2xf32>, %dest: tensor<2xf32>, %i: index) -> f32 {
  // expected-error @below {{not bufferizable under the given constraints: cannot avoid RaW conflict}}
  %r = bufferization.materialize_in_destination %t in %dest : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  // expected-note @below {{'tensor.extract' reads it afterwards}}
  %old = tensor.extract %dest[%i] : tensor<2xf32>
  return %old : f32
}

// -----
func.func @destination_is_constant(%t: tensor<2xf32>) {
  // expected-note @below {{'arith.constant' gives a read-only buffer}}
  %dest = arith.constant dense<0.0> : tensor<2xf32>
  // expected-error @below {{would write to a read-only buffer}}
  %r = bufferization.materialize_in_destination %t in %dest : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----
func.func private @overwrite(tensor<*xf32>)
func.func @unranked(%t: tensor<*xf32>) -> tensor<*xf32> {
  // expected-error @below {{a tensor of unknown rank cannot be copied}}
  call @overwrite(%t) : (tensor<*xf32>) -> ()
  return %t : tensor<*xf32>
}

// -----
func.func @spaces(%c: i1) -> tensor<2xf32> {
  %near = bufferization.alloc_tensor() {memory_space = 1} : tensor<2xf32>
  %far = bufferization.alloc_tensor() {memory_space = 2} : tensor<2xf32>
  // expected-error @below {{has inconsistent memory spaces}}
  %r = arith.select %c, %near, %far : tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----
// expected-error @below {{needs 'bufferization.access' to be one of none, read, write, read-write}}
func.func @access(%t: tensor<2xf32> {bufferization.access = "all"}) {
  return
}

// -----
func.func private @same(%t: tensor<2xf32>) -> tensor<2xf32> {
  return %t : tensor<2xf32>
}
func.func @function_value() -> ((tensor<2xf32>) -> tensor<2xf32>) {
  // expected-error @below {{'func.constant' op was not bufferized; call the function by its name}}
  %f = func.constant @same : (tensor<2xf32>) -> tensor<2xf32>
  return %f : (tensor<2xf32>) -> tensor<2xf32>
}

// -----
// expected-error @below {{a global buffer needs a static shape}}
ml_program.global private mutable @state : tensor<?xf32>
