; expect: error `sin` wrong types
target triple = "spir64-unknown-unknown"

define double @f(float %x) {
  %y = call double @_Z3sinf(float %x)
  ret double %y
}

declare double @_Z3sinf(float)
