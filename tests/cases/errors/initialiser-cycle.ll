; expect: error cycles
target triple = "spir64-unknown-unknown"

@ring = addrspace(1) global ptr addrspace(1) @ring
