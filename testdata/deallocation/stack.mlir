// RUN: pyopt %s --promote-buffers-to-stack=max-alloc-size-in-bytes=16
func.func private @frees(%x: memref<4xi32>) {
  memref.dealloc %x : memref<4xi32>
  return
}

func.func @only_the_first_two_move(%x: memref<4xi32>) -> memref<4xi32> {
  %small = memref.alloc() {alignment = 16} : memref<4xi32>
  %rank = memref.rank %x : memref<4xi32>
  %shape = memref.alloc(%rank) : memref<?xindex>
  %large = memref.alloc() : memref<5xi32>
  %given_away = memref.alloc() : memref<4xi32>
  call @frees(%given_away) : (memref<4xi32>) -> ()
  %returned = memref.alloc() : memref<4xi32>
  memref.copy %x, %small : memref<4xi32> to memref<4xi32>
  memref.copy %small, %returned : memref<4xi32> to memref<4xi32>
  return %returned : memref<4xi32>
}
