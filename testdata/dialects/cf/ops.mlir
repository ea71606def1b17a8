// RUN: pyopt %s
func.func @branches(%go: i1, %k: i8) -> i8 {
  cf.assert %go, "must go"
  cf.cond_br %go weights([3, 1]), ^choose, ^exit(%k : i8)
^choose:
  cf.switch %k : i8, [default: ^only, -1: ^exit(%k : i8), 3: ^last]
^only:
  cf.switch %k : i8, [default: ^exit(%k : i8)]
^last:
  cf.br ^exit(%k : i8)
^exit(%result: i8):
  return %result : i8
}
