// RUN: pyopt %s --one-shot-bufferize="bufferize-function-boundaries allow-return-allocs-from-loops function-boundary-type-conversion=identity-layout-map"
// EVAL: @countdown([5, 5, 5]) == [0, 1, 2]
func.func @only_one_branch_runs(%t: tensor<2xi32>, %x: i32, %c: i1) -> tensor<2xi32> {
  %c0 = arith.constant 0 : index
  %r = scf.if %c -> tensor<2xi32> {
    %new = tensor.insert %x into %t[%c0] : tensor<2xi32>
    scf.yield %new : tensor<2xi32>
  } else {
    scf.yield %t : tensor<2xi32>
  }
  return %r : tensor<2xi32>
}

func.func @swap(%a: tensor<2xi32>, %b: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %r:2 = affine.for %i = 0 to 3 iter_args(%x = %a, %y = %b) -> (tensor<2xi32>, tensor<2xi32>) {
    affine.yield %y, %x : tensor<2xi32>, tensor<2xi32>
  }
  return %r#0, %r#1 : tensor<2xi32>, tensor<2xi32>
}

// Each thread needs a scratch buffer of its own.
func.func @threads(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %scratch = tensor.empty() : tensor<1xi32>
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xi32> {
    %filled = linalg.fill ins(%x : i32) outs(%scratch : tensor<1xi32>) -> tensor<1xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %filled into %out[%i] [1] [1] : tensor<1xi32> into tensor<4xi32>
    }
  }
  return %r : tensor<4xi32>
}

func.func @blocks(%t: tensor<3xindex>) -> tensor<3xindex> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  cf.br ^loop(%c0, %t : index, tensor<3xindex>)
^loop(%i: index, %old: tensor<3xindex>):
  %new = tensor.insert %i into %old[%i] : tensor<3xindex>
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi ult, %next, %c3 : index
  cf.cond_br %more, ^loop(%next, %new : index, tensor<3xindex>), ^end
^end:
  return %new : tensor<3xindex>
}

func.func @countdown(%t: tensor<3xindex>) -> tensor<3xindex> {
  %c2 = arith.constant 2 : index
  %r = call @from(%t, %c2) : (tensor<3xindex>, index) -> tensor<3xindex>
  return %r : tensor<3xindex>
}

func.func private @from(%t: tensor<3xindex>, %i: index) -> tensor<3xindex> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %new = tensor.insert %i into %t[%i] : tensor<3xindex>
  %done = arith.cmpi eq, %i, %c0 : index
  %r = scf.if %done -> tensor<3xindex> {
    scf.yield %new : tensor<3xindex>
  } else {
    %less = arith.subi %i, %c1 : index
    %rest = func.call @from(%new, %less) : (tensor<3xindex>, index) -> tensor<3xindex>
    scf.yield %rest : tensor<3xindex>
  }
  return %r : tensor<3xindex>
}
