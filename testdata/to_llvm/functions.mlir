// RUN: pyopt %s --split-input-file --convert-func-to-llvm
func.func private @pair(%n: index {llvm.noundef}, %m: memref<?xf32>) -> (index, memref<?xf32>) attributes {no_inline} {
  return %n, %m : index, memref<?xf32>
}

func.func private @unranked(%m: memref<*xf32>) -> memref<*xf32> attributes {llvm.emit_c_interface} {
  return %m : memref<*xf32>
}

func.func private @bare(%m: memref<2xf32>) -> memref<2xf32> attributes {llvm.bareptr} {
  return %m : memref<2xf32>
}

func.func @calls(%n: index, %x: f32) -> (index, f32) {
  %buffer = memref.alloca() : memref<2xf32>
  %one = arith.constant 1 : index
  memref.store %x, %buffer[%one] : memref<2xf32>
  %same = call @bare(%buffer) : (memref<2xf32>) -> memref<2xf32>
  %any = memref.cast %same : memref<2xf32> to memref<*xf32>
  %returned = call @unranked(%any) : (memref<*xf32>) -> memref<*xf32>
  %ranked = memref.cast %returned : memref<*xf32> to memref<?xf32>
  %f = constant @pair : (index, memref<?xf32>) -> (index, memref<?xf32>)
  %m, %last = call_indirect %f(%n, %ranked) : (index, memref<?xf32>) -> (index, memref<?xf32>)
  %y = memref.load %last[%one] : memref<?xf32>
  return %m, %y : index, f32
}

// -----

func.func private @from_c(memref<f32>, i32 {llvm.signext}) -> memref<f32> attributes {llvm.emit_c_interface}
func.func private @printf(!llvm.ptr) -> i32 attributes {func.varargs = true}
func.func private @by_value(%x: i32 {llvm.byval = i32}) -> i32 attributes {llvm.readnone, llvm.linkage = #llvm.linkage<weak>} {
  return %x : i32
}
func.func private @stays(%t: tensor<f32>, %n: index) -> index {
  return %n : index
}
