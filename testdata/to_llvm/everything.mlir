// RUN: pyopt %s --convert-to-llvm
func.func @sum_of_squares(%n: index) -> f32 {
  %zero = arith.constant 0 : index
  %one = index.constant 1
  %total = memref.alloca() : memref<f32>
  %nothing = arith.constant 0.0 : f32
  memref.store %nothing, %total[] : memref<f32>
  cf.br ^test(%zero : index)
^test(%i: index):
  %more = index.cmp slt(%i, %n)
  %sum = memref.load %total[] : memref<f32>
  cf.cond_br %more, ^body, ^done
^body:
  %integer = arith.index_cast %i : index to i32
  %x = arith.sitofp %integer : i32 to f32
  %new = math.fma %x, %x, %sum : f32
  memref.store %new, %total[] : memref<f32>
  %next = arith.addi %i, %one : index
  cf.br ^test(%next : index)
^done:
  return %sum : f32
}
