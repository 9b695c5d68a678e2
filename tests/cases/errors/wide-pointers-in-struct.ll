; expect: error layout %node
target datalayout = "e-p:64:64"
target triple = "spir-unknown-unknown"

%node = type { ptr, i32 }

@first = addrspace(1) global %node { ptr null, i32 1 }
