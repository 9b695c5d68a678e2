; has: OpPhi %\w+
; lacks: OpSelect
target triple = "spir64-unknown-unknown"
define target("spirv.Event") @f(i1 %first, target("spirv.Event") %a, target("spirv.Event") %b) {
  %chosen = select i1 %first, target("spirv.Event") %a, target("spirv.Event") %b
  ret target("spirv.Event") %chosen
}
