// RUN: pyopt %s --affine-loop-fusion

// The buffer between the nests shrinks to one element.
func.func @shifted(%a: memref<8xi32>, %b: memref<7xi32>) {
  %squares = memref.alloca() : memref<8xi32>
  affine.for %i = 0 to 8 {
    %x = affine.load %a[%i] : memref<8xi32>
    %y = arith.muli %x, %x : i32
    affine.store %y, %squares[%i] : memref<8xi32>
  }
  affine.for %i = 0 to 7 {
    %y = affine.load %squares[%i + 1] : memref<8xi32>
    affine.store %y, %b[%i] : memref<7xi32>
  }
  return
}

func.func @siblings(%a: memref<4xi32>, %b: memref<4xi32>, %c: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i] : memref<4xi32>
    affine.store %x, %b[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i] : memref<4xi32>
    affine.store %x, %c[3 - %i] : memref<4xi32>
  }
  return
}

// The consumer would overwrite what the producer has yet to read.
func.func @overwrites_the_input(%a: memref<5xi32>, %b: memref<4xi32>) {
  affine.for %i = 0 to 4 {
    %x = affine.load %a[%i] : memref<5xi32>
    affine.store %x, %b[%i] : memref<4xi32>
  }
  affine.for %i = 0 to 4 {
    %x = affine.load %b[%i] : memref<4xi32>
    affine.store %x, %a[%i + 1] : memref<5xi32>
  }
  return
}

// The running total of a row lives in a buffer of that row, so a row is not cut into slices.
func.func @buffer_of_each_row(%a: memref<3x3xi32>, %b: memref<3x3xi32>, %c: memref<3x3xi32>) {
  affine.for %i = 0 to 3 {
    %totals = memref.alloca() : memref<4xi32>
    affine.for %j = 0 to 3 {
      %x = affine.load %a[%i, %j] : memref<3x3xi32>
      affine.store %x, %totals[%j + 1] : memref<4xi32>
      affine.if affine_set<(j) : (j - 1 >= 0)>(%j) {
        %before = affine.load %totals[%j] : memref<4xi32>
        %sum = arith.addi %before, %x : i32
        affine.store %sum, %totals[%j + 1] : memref<4xi32>
      }
      %total = affine.load %totals[%j + 1] : memref<4xi32>
      affine.store %total, %b[%i, %j] : memref<3x3xi32>
    }
  }
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 3 {
      %x = affine.load %b[%i, %j] : memref<3x3xi32>
      affine.store %x, %c[%i, %j] : memref<3x3xi32>
    }
  }
  return
}

// Inside a loop, and with a buffer that each of its iterations fills anew.
func.func @within_a_loop(%a: memref<3x4xi32>) {
  %row = memref.alloca() : memref<4xi32>
  affine.for %i = 0 to 3 {
    affine.for %j = 0 to 4 {
      %x = affine.load %a[%i, %j] : memref<3x4xi32>
      affine.store %x, %row[%j] : memref<4xi32>
    }
    affine.for %j = 0 to 4 {
      %x = affine.load %row[%j] : memref<4xi32>
      %y = arith.muli %x, %x : i32
      affine.store %y, %a[%i, %j] : memref<3x4xi32>
    }
  }
  return
}
