; The hints to the optimiser that LLVM has gained since release 17.
target triple = "spir64-unknown-unknown"

@table = addrspace(1) global [4 x i32] zeroinitializer
@within = addrspace(1) global ptr addrspace(1) getelementptr inbounds inrange(-4, 8) (i8, ptr addrspace(1) @table, i64 4)
@unsigned = addrspace(1) global ptr addrspace(1) getelementptr nuw (i8, ptr addrspace(1) @table, i64 20)
@address = addrspace(1) global i64 ptrtoaddr (ptr addrspace(1) @table to i64)

declare spir_func range(i32 0, 9) i32 @digit(ptr captures(address) dead_on_return, ptr captures(none) initializes((0, 4)),
    ptr writable dead_on_unwind, i8 noext) nocreateundeforpoison nodivergencesource optdebug
declare spir_func void @sets_errno() memory(errnomem: write)
declare spir_func void @reads_other() memory(read, errnomem: none, target_mem0: none)
declare spir_func { float, float } @pair()

define spir_func i64 @flags(ptr %p, i32 %a, i32 %b, float %x) {
  %digit = call spir_func range(i32 1, 5) i32 @digit(ptr captures(none) %p, ptr %p, ptr %p, i8 0)
  %pair = call nnan spir_func { float, float } @pair()
  %or = or disjoint i32 %a, %digit
  %wide = zext nneg i32 %or to i64
  %narrow = trunc nuw i32 %b to i16
  %float = uitofp nneg i16 %narrow to float
  %double = fpext nnan float %float to double
  %unsigned = getelementptr nuw i8, ptr %p, i64 %wide
  %inside = getelementptr inbounds nuw i8, ptr %unsigned, i64 %wide
  store double %double, ptr %inside
  %less = icmp samesign ult i32 %a, %b
  br i1 %less, label %ptrtoaddr, label %done, !prof !{!"branch_weights", !"expected", i32 2000, i32 1}
ptrtoaddr:
  %address = ptrtoaddr ptr %p to i64
  ret i64 %address
done:
  ret i64 0
}
