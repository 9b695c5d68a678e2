; about: Whatever follows an abort or a trap, it ends a block. A message that is passed in memory is loaded.
; flags: --spirv-ext=+SPV_KHR_abort
; needs: SPV_KHR_abort
; has: OpAbortKHR %Message %\d+$
; has: OpAbortKHR %uint %uint_4294967295$
; has: OpAbortKHR %uint %uint_12$
; ir-has: call spir_func void @_Z16__spirv_AbortKHRj\(i32 12\).*\n  unreachable
target triple = "spir64-unknown-unknown"

%Message = type { i32, float }

declare spir_func void @_Z16__spirv_AbortKHR7Message(ptr byval(%Message))

define spir_func i32 @checked(i32 %code, ptr %message) {
entry:
  switch i32 %code, label %end [i32 1, label %report  i32 2, label %trap  i32 3, label %sanitise]
report:
  call spir_func void @_Z16__spirv_AbortKHR7Message(ptr byval(%Message) %message)
  br label %end
trap:
  call void @llvm.trap()
  unreachable
sanitise:
  call void @llvm.ubsantrap(i8 12)
  ret i32 0
end:
  %result = phi i32 [%code, %entry], [1, %report]
  ret i32 %result
}
