source_filename = "spectrum.cpp"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64"
target triple = "spir64_fpga-unknown-unknown"

%"struct.sycl::ext::intel::experimental::timing" = type { i8 }
%"struct.sycl::ext::intel::experimental::timing.2" = type { i8 }
%struct.ConstantPipeStorage = type { i32, i32, i32 }
%struct.Filter = type { i8 }
%"struct.sycl::ext::oneapi::experimental::device_global" = type { i32 }
%"struct.sycl::ext::intel::experimental::timing.7" = type { i8 }
%class._ZTSZ11acknowledgeRN4sycl5queueEPiEUlvE_ = type { ptr addrspace(4) }
%"struct.sycl::ext::oneapi::experimental::annotated_ptr" = type { ptr addrspace(4) }
%"struct.sycl::global_ptr" = type { ptr addrspace(4) }
%"struct.sycl::ext::oneapi::experimental::properties" = type { i8 }
%"struct.sycl::ext::oneapi::experimental::properties.0" = type { i8 }
%struct.Read = type { ptr addrspace(4) }
%struct.Count = type { ptr addrspace(4) }
%"struct.sycl::ext::intel::experimental::fpga_mem" = type { [16 x i32] }
%struct.Tally = type { [8 x i32], i32 }
%struct.Scale = type <{ %"struct.sycl::ext::oneapi::experimental::annotated_arg", %"struct.sycl::ext::oneapi::experimental::annotated_ptr.3", %"struct.sycl::ext::oneapi::experimental::annotated_arg.4", [4 x i8] }>
%"struct.sycl::ext::oneapi::experimental::annotated_arg" = type { ptr addrspace(4) }
%"struct.sycl::ext::oneapi::experimental::annotated_ptr.3" = type { ptr addrspace(4) }
%"struct.sycl::ext::oneapi::experimental::annotated_arg.4" = type { i32 }
%struct.Mistaken = type { ptr addrspace(4) }
%"struct.sycl::ext::oneapi::experimental::properties.5" = type { i8 }

$_ZTSZ11acknowledgeRN4sycl5queueEPiE11Acknowledge = comdat any

$_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEC2EPi = comdat any

$_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEdeEv = comdat any

$_ZN4sycl3ext5intel12experimental3lsuIJEE4loadILi0ELi0ELi0ELi0EEEiNS_10global_ptrIiEENS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE = comdat any

$_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILi0ELi0ELi0ELi0EEEEEC2ES7_ = comdat any

$_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi0ELi1ELi5EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE = comdat any

$_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi0ELi1ELi5EEEEEC2ES7_ = comdat any

$_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii = comdat any

$_ZN4sycl10global_ptrIiEC2EPi = comdat any

$_ZTS4Read = comdat any

$_ZNK4ReadclEv = comdat any

$_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEE4loadENS_10global_ptrIiEE = comdat any

$_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE5writeEi = comdat any

$_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEE4loadENS_10global_ptrIiEE = comdat any

$_ZTS6Filter = comdat any

$_ZNK6FilterclEv = comdat any

$_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE4readEv = comdat any

$_ZN4sycl3ext5intel8fpga_regEi = comdat any

$_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE5writeEi = comdat any

$_ZTSZ4mainE9Histogram = comdat any

$_ZNK5CountclEv = comdat any

$_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi = comdat any

$_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE4readEv = comdat any

$_ZN4sycl3maxIiEET_S1_S1_ = comdat any

$_ZN4sycl3ext6oneapi12experimental13device_globalIiNS2_10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEEE3getEv = comdat any

$_ZTS5Scale = comdat any

$_ZN4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEE6__initES4_ = comdat any

$_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEE6__initEPi = comdat any

$_ZN4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEE6__initEi = comdat any

$_ZNK5ScaleclEv = comdat any

$_ZNK4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEEcvS4_Ev = comdat any

$_ZNK4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEEcviEv = comdat any

$_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEixEi = comdat any

$_ZTS8Mistaken = comdat any

$_ZNK8MistakenclEv = comdat any

$_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi7ELi2ELi2EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE = comdat any

$_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi7ELi2ELi2EEEEEC2ES7_ = comdat any

$_ZN4sycl3ext5intel12experimental17latency_anchor_idILi0EEE = comdat any

$_ZN4sycl3ext5intel12experimental18latency_constraintILi0ELNS2_20latency_control_typeE1ELi5EEE = comdat any

$_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE = comdat any

$_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE = comdat any

$_ZN4sycl3ext5intel12experimental18latency_constraintILi7ELNS2_20latency_control_typeE2ELi2EEE = comdat any

@_ZN4sycl3ext5intel12experimental17latency_anchor_idILi0EEE = linkonce_odr dso_local addrspace(1) constant %"struct.sycl::ext::intel::experimental::timing" zeroinitializer, comdat, align 1, !dbg !0
@_ZN4sycl3ext5intel12experimental18latency_constraintILi0ELNS2_20latency_control_typeE1ELi5EEE = linkonce_odr dso_local addrspace(1) constant %"struct.sycl::ext::intel::experimental::timing.2" zeroinitializer, comdat, align 1, !dbg !17
@.str = private unnamed_addr addrspace(1) constant [16 x i8] c"sycl-properties\00", section "llvm.metadata"
@.str.1 = private unnamed_addr addrspace(1) constant [35 x i8] c"tests/design/include/sycl/sycl.hpp\00", section "llvm.metadata"
@.str.2 = private unnamed_addr addrspace(1) constant [21 x i8] c"sycl-cache-read-hint\00", section "llvm.metadata"
@.str.3 = private unnamed_addr addrspace(1) constant [2 x i8] c"1\00", section "llvm.metadata"
@.args = private unnamed_addr addrspace(1) constant { ptr addrspace(1), ptr addrspace(1) } { ptr addrspace(1) @.str.2, ptr addrspace(1) @.str.3 }, section "llvm.metadata"
@.str.4 = private unnamed_addr addrspace(1) constant [73 x i8] c"{params:0}{cache-size:0}{anchor-id:-1}{target-anchor:0}{type:0}{cycle:0}\00", section "llvm.metadata"
@.str.5 = private unnamed_addr addrspace(1) constant [14 x i8] c"<invalid loc>\00", section "llvm.metadata"
@.str.6 = private unnamed_addr addrspace(1) constant [76 x i8] c"{params:3}{cache-size:1024}{anchor-id:-1}{target-anchor:0}{type:0}{cycle:0}\00", section "llvm.metadata"
@_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE = linkonce_odr dso_local addrspace(1) constant %struct.ConstantPipeStorage { i32 4, i32 4, i32 64 }, comdat, align 4, !dbg !33
@.str.7 = private unnamed_addr addrspace(1) constant [74 x i8] c"{params:12}{cache-size:0}{anchor-id:-1}{target-anchor:0}{type:0}{cycle:0}\00", section "llvm.metadata"
@__const._ZTS6Filter.Filter = private unnamed_addr addrspace(1) constant %struct.Filter undef, align 1
@.str.8 = private unnamed_addr addrspace(1) constant [13 x i8] c"{register:1}\00", section "llvm.metadata"
@.str.9 = private unnamed_addr addrspace(1) constant [34 x i8] c"examples/sycl-design/spectrum.cpp\00", section "llvm.metadata"
@.str.10 = private unnamed_addr addrspace(1) constant [25 x i8] c"__builtin_intel_fpga_reg\00", section "llvm.metadata"
@.str.11 = private unnamed_addr addrspace(1) constant [56 x i8] c"tests/design/include/sycl/ext/intel/fpga_extensions.hpp\00", section "llvm.metadata"
@_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE = linkonce_odr dso_local addrspace(1) constant %struct.ConstantPipeStorage { i32 4, i32 4, i32 128 }, comdat, align 4, !dbg !135
@.str.12 = private unnamed_addr addrspace(1) constant [67 x i8] c"{memory:BLOCK_RAM}{sizeinfo:4,16}{pump:2}{bankwidth:4}{numbanks:4}\00", section "llvm.metadata"
@.str.13 = private unnamed_addr addrspace(1) constant [40 x i8] c"{memory:MLAB}{sizeinfo:4,8}{numbanks:2}\00", section "llvm.metadata"
@peak = dso_local addrspace(1) global %"struct.sycl::ext::oneapi::experimental::device_global" zeroinitializer, align 4, !dbg !158, !spirv.Decorations !208 #0
@.str.14 = private unnamed_addr addrspace(1) constant [14 x i8] c"sycl-resource\00", section "llvm.metadata"
@.str.15 = private unnamed_addr addrspace(1) constant [5 x i8] c"MLAB\00", section "llvm.metadata"
@.str.16 = private unnamed_addr addrspace(1) constant [15 x i8] c"sycl-num-banks\00", section "llvm.metadata"
@.str.17 = private unnamed_addr addrspace(1) constant [2 x i8] c"2\00", section "llvm.metadata"
@.args.18 = private unnamed_addr addrspace(1) constant { ptr addrspace(1), ptr addrspace(1), ptr addrspace(1), ptr addrspace(1) } { ptr addrspace(1) @.str.14, ptr addrspace(1) @.str.15, ptr addrspace(1) @.str.16, ptr addrspace(1) @.str.17 }, section "llvm.metadata"
@.str.19 = private unnamed_addr addrspace(1) constant [21 x i8] c"sycl-buffer-location\00", section "llvm.metadata"
@.args.20 = private unnamed_addr addrspace(1) constant { ptr addrspace(1), ptr addrspace(1) } { ptr addrspace(1) @.str.19, ptr addrspace(1) @.str.17 }, section "llvm.metadata"
@.str.21 = private unnamed_addr addrspace(1) constant [57 x i8] c"{memory:DEFAULT}{sizeinfo:4,8}{bankwidth:16}{numbanks:8}\00", section "llvm.metadata"
@.str.22 = private unnamed_addr addrspace(1) constant [58 x i8] c"{memory:DEFAULT}{sizeinfo:4,16}{pump:1}{merge:pair:depth}\00", section "llvm.metadata"
@.str.23 = private unnamed_addr addrspace(1) constant [58 x i8] c"{memory:DEFAULT}{sizeinfo:4,16}{pump:2}{merge:pair:depth}\00", section "llvm.metadata"
@.str.24 = private unnamed_addr addrspace(1) constant [29 x i8] c"{memory:MLAB}{sizeinfo:4,32}\00", section "llvm.metadata"
@_ZN4sycl3ext5intel12experimental18latency_constraintILi7ELNS2_20latency_control_typeE2ELi2EEE = linkonce_odr dso_local addrspace(1) constant %"struct.sycl::ext::intel::experimental::timing.7" zeroinitializer, comdat, align 1, !dbg !190
@.str.25 = private unnamed_addr addrspace(1) constant [24 x i8] c"{5826:\22MLAB\22}{5827:\222\22}\00", section "llvm.metadata"
@.str.26 = private unnamed_addr addrspace(1) constant [11 x i8] c"{5921:\222\22}\00", section "llvm.metadata"

define weak_odr dso_local spir_kernel void @_ZTSZ11acknowledgeRN4sycl5queueEPiE11Acknowledge(ptr addrspace(1) noundef align 4 %_arg_status) #1 comdat !dbg !218 !spirv.Decorations !222 !srcloc !225 !kernel_arg_buffer_location !226 !max_global_work_dim !227 !ip_interface !228 {
entry:
  %_arg_status.addr = alloca ptr addrspace(1), align 8
  %__SYCLKernel = alloca %class._ZTSZ11acknowledgeRN4sycl5queueEPiEUlvE_, align 8
  %_arg_status.addr.ascast = addrspacecast ptr %_arg_status.addr to ptr addrspace(4)
  %__SYCLKernel.ascast = addrspacecast ptr %__SYCLKernel to ptr addrspace(4)
  store ptr addrspace(1) %_arg_status, ptr addrspace(4) %_arg_status.addr.ascast, align 8
    #dbg_declare(ptr %_arg_status.addr, !229, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !230)
    #dbg_declare(ptr %__SYCLKernel, !231, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !236)
  %status = getelementptr inbounds %class._ZTSZ11acknowledgeRN4sycl5queueEPiEUlvE_, ptr addrspace(4) %__SYCLKernel.ascast, i32 0, i32 0, !dbg !237
  %0 = load ptr addrspace(1), ptr addrspace(4) %_arg_status.addr.ascast, align 8, !dbg !237
  %1 = addrspacecast ptr addrspace(1) %0 to ptr addrspace(4), !dbg !237
  store ptr addrspace(4) %1, ptr addrspace(4) %status, align 8, !dbg !237
  call spir_func void @_ZZ11acknowledgeRN4sycl5queueEPiENKUlvE_clEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %__SYCLKernel.ascast) #8, !dbg !239
  ret void, !dbg !241
}

define internal spir_func void @_ZZ11acknowledgeRN4sycl5queueEPiENKUlvE_clEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this) #2 align 2 !dbg !242 !srcloc !225 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %step = alloca i32, align 4
  %ref.tmp = alloca %"struct.sycl::ext::oneapi::experimental::annotated_ptr", align 8
  %runs = alloca i32, align 4
  %agg.tmp = alloca %"struct.sycl::global_ptr", align 8
  %agg.tmp3 = alloca %"struct.sycl::ext::oneapi::experimental::properties", align 1
  %agg.tmp4 = alloca %"struct.sycl::ext::intel::experimental::timing", align 1
  %agg.tmp6 = alloca %"struct.sycl::global_ptr", align 8
  %agg.tmp9 = alloca %"struct.sycl::ext::oneapi::experimental::properties.0", align 1
  %agg.tmp10 = alloca %"struct.sycl::ext::intel::experimental::timing.2", align 1
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %step.ascast = addrspacecast ptr %step to ptr addrspace(4)
  %ref.tmp.ascast = addrspacecast ptr %ref.tmp to ptr addrspace(4)
  %runs.ascast = addrspacecast ptr %runs to ptr addrspace(4)
  %agg.tmp.ascast = addrspacecast ptr %agg.tmp to ptr addrspace(4)
  %agg.tmp3.ascast = addrspacecast ptr %agg.tmp3 to ptr addrspace(4)
  %agg.tmp4.ascast = addrspacecast ptr %agg.tmp4 to ptr addrspace(4)
  %agg.tmp6.ascast = addrspacecast ptr %agg.tmp6 to ptr addrspace(4)
  %agg.tmp9.ascast = addrspacecast ptr %agg.tmp9 to ptr addrspace(4)
  %agg.tmp10.ascast = addrspacecast ptr %agg.tmp10 to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !248, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !250)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %step, !251, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !252)
  %status = getelementptr inbounds %class._ZTSZ11acknowledgeRN4sycl5queueEPiEUlvE_, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !253
  %0 = load ptr addrspace(4), ptr addrspace(4) %status, align 8, !dbg !253
  %add.ptr = getelementptr inbounds i32, ptr addrspace(4) %0, i64 2, !dbg !254
  call spir_func void @_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEC2EPi(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %ref.tmp.ascast, ptr addrspace(4) noundef %add.ptr) #8, !dbg !255
  %call = call spir_func noundef i32 @_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEdeEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %ref.tmp.ascast) #8, !dbg !256
  store i32 %call, ptr addrspace(4) %step.ascast, align 4, !dbg !252
    #dbg_declare(ptr %runs, !257, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !258)
  %status2 = getelementptr inbounds %class._ZTSZ11acknowledgeRN4sycl5queueEPiEUlvE_, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !259
  %1 = load ptr addrspace(4), ptr addrspace(4) %status2, align 8, !dbg !259
  call spir_func void @_Z6globalPi(ptr addrspace(4) dead_on_unwind writable sret(%"struct.sycl::global_ptr") align 8 %agg.tmp.ascast, ptr addrspace(4) noundef %1) #8, !dbg !260
  %agg.tmp4.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp4.ascast to ptr, !dbg !261
  call spir_func void @_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILi0ELi0ELi0ELi0EEEEEC2ES7_(ptr addrspace(4) noundef align 1 dereferenceable_or_null(1) %agg.tmp3.ascast, ptr noundef byval(%"struct.sycl::ext::intel::experimental::timing") align 1 %agg.tmp4.ascast.ascast) #8, !dbg !261
  %agg.tmp.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp.ascast to ptr, !dbg !262
  %agg.tmp3.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp3.ascast to ptr, !dbg !262
  %call5 = call spir_func noundef i32 @_ZN4sycl3ext5intel12experimental3lsuIJEE4loadILi0ELi0ELi0ELi0EEEiNS_10global_ptrIiEENS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %agg.tmp.ascast.ascast, ptr noundef byval(%"struct.sycl::ext::oneapi::experimental::properties") align 1 %agg.tmp3.ascast.ascast) #8, !dbg !262
  store i32 %call5, ptr addrspace(4) %runs.ascast, align 4, !dbg !258
  %status7 = getelementptr inbounds %class._ZTSZ11acknowledgeRN4sycl5queueEPiEUlvE_, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !263
  %2 = load ptr addrspace(4), ptr addrspace(4) %status7, align 8, !dbg !263
  %add.ptr8 = getelementptr inbounds i32, ptr addrspace(4) %2, i64 1, !dbg !264
  call spir_func void @_Z6globalPi(ptr addrspace(4) dead_on_unwind writable sret(%"struct.sycl::global_ptr") align 8 %agg.tmp6.ascast, ptr addrspace(4) noundef %add.ptr8) #8, !dbg !265
  %3 = load i32, ptr addrspace(4) %runs.ascast, align 4, !dbg !266
  %4 = load i32, ptr addrspace(4) %step.ascast, align 4, !dbg !267
  %add = add nsw i32 %3, %4, !dbg !268
  %agg.tmp10.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp10.ascast to ptr, !dbg !269
  call spir_func void @_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi0ELi1ELi5EEEEEC2ES7_(ptr addrspace(4) noundef align 1 dereferenceable_or_null(1) %agg.tmp9.ascast, ptr noundef byval(%"struct.sycl::ext::intel::experimental::timing.2") align 1 %agg.tmp10.ascast.ascast) #8, !dbg !269
  %agg.tmp6.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp6.ascast to ptr, !dbg !270
  %agg.tmp9.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp9.ascast to ptr, !dbg !270
  call spir_func void @_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi0ELi1ELi5EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %agg.tmp6.ascast.ascast, i32 noundef %add, ptr noundef byval(%"struct.sycl::ext::oneapi::experimental::properties.0") align 1 %agg.tmp9.ascast.ascast) #8, !dbg !270
  ret void, !dbg !271
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEC2EPi(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this, ptr addrspace(4) noundef %held) unnamed_addr #2 comdat align 2 !dbg !272 !srcloc !273 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %held.addr = alloca ptr addrspace(4), align 8
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %held.addr.ascast = addrspacecast ptr %held.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !274, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !276)
  store ptr addrspace(4) %held, ptr addrspace(4) %held.addr.ascast, align 8
    #dbg_declare(ptr %held.addr, !277, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !278)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %held2 = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::annotated_ptr", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !279
  %0 = load ptr addrspace(4), ptr addrspace(4) %held.addr.ascast, align 8, !dbg !280
  store ptr addrspace(4) %0, ptr addrspace(4) %held2, align 8, !dbg !279
  ret void, !dbg !281
}

define linkonce_odr dso_local spir_func noundef i32 @_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEdeEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this) #2 comdat align 2 !dbg !282 !srcloc !283 {
entry:
  %retval = alloca i32, align 4
  %this.addr = alloca ptr addrspace(4), align 8
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !284, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !286)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %held = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::annotated_ptr", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !287
  %0 = load ptr addrspace(4), ptr addrspace(4) %held, align 8, !dbg !287, !spirv.Decorations !288
  %1 = load i32, ptr addrspace(4) %0, align 4, !dbg !290
  ret i32 %1, !dbg !291
}

define linkonce_odr dso_local spir_func noundef i32 @_ZN4sycl3ext5intel12experimental3lsuIJEE4loadILi0ELi0ELi0ELi0EEEiNS_10global_ptrIiEENS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %from, ptr noundef byval(%"struct.sycl::ext::oneapi::experimental::properties") align 1 %0) #2 comdat align 2 !dbg !292 !srcloc !308 {
entry:
  %retval = alloca i32, align 4
  %from.indirect_addr = alloca ptr addrspace(4), align 8
  %.indirect_addr = alloca ptr addrspace(4), align 8
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %from.indirect_addr.ascast = addrspacecast ptr %from.indirect_addr to ptr addrspace(4)
  %.indirect_addr.ascast = addrspacecast ptr %.indirect_addr to ptr addrspace(4)
  %from.ascast = addrspacecast ptr %from to ptr addrspace(4)
  store ptr addrspace(4) %from.ascast, ptr addrspace(4) %from.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %from.indirect_addr.ascast, !309, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !310)
  %1 = addrspacecast ptr %0 to ptr addrspace(4)
  store ptr addrspace(4) %1, ptr addrspace(4) %.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %.indirect_addr.ascast, !311, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !312)
  %address = getelementptr inbounds %"struct.sycl::global_ptr", ptr addrspace(4) %from.ascast, i32 0, i32 0, !dbg !313
  %2 = load ptr addrspace(4), ptr addrspace(4) %address, align 8, !dbg !313
  %call = call spir_func noundef ptr addrspace(4) @_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii(ptr addrspace(4) noundef %2, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0) #8, !dbg !314
  %3 = load i32, ptr addrspace(4) %call, align 4, !dbg !315
  ret i32 %3, !dbg !316
}

define linkonce_odr dso_local spir_func void @_Z6globalPi(ptr addrspace(4) dead_on_unwind noalias writable sret(%"struct.sycl::global_ptr") align 8 %agg.result, ptr addrspace(4) noundef %pointer) #2 !dbg !317 !srcloc !320 {
entry:
  %pointer.addr = alloca ptr addrspace(4), align 8
  %pointer.addr.ascast = addrspacecast ptr %pointer.addr to ptr addrspace(4)
  store ptr addrspace(4) %pointer, ptr addrspace(4) %pointer.addr.ascast, align 8
    #dbg_declare(ptr %pointer.addr, !321, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !322)
  %0 = load ptr addrspace(4), ptr addrspace(4) %pointer.addr.ascast, align 8, !dbg !323
  call spir_func void @_ZN4sycl10global_ptrIiEC2EPi(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %agg.result, ptr addrspace(4) noundef %0) #8, !dbg !324
  ret void, !dbg !325
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILi0ELi0ELi0ELi0EEEEEC2ES7_(ptr addrspace(4) noundef align 1 dereferenceable_or_null(1) %this, ptr noundef byval(%"struct.sycl::ext::intel::experimental::timing") align 1 %0) unnamed_addr #2 comdat align 2 !dbg !326 !srcloc !327 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %.indirect_addr = alloca ptr addrspace(4), align 8
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %.indirect_addr.ascast = addrspacecast ptr %.indirect_addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !328, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !330)
  %1 = addrspacecast ptr %0 to ptr addrspace(4)
  store ptr addrspace(4) %1, ptr addrspace(4) %.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %.indirect_addr.ascast, !331, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !332)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  ret void, !dbg !333
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi0ELi1ELi5EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %to, i32 noundef %value, ptr noundef byval(%"struct.sycl::ext::oneapi::experimental::properties.0") align 1 %0) #2 comdat align 2 !dbg !334 !srcloc !342 {
entry:
  %to.indirect_addr = alloca ptr addrspace(4), align 8
  %value.addr = alloca i32, align 4
  %.indirect_addr = alloca ptr addrspace(4), align 8
  %kind = alloca i32, align 4
  %to.indirect_addr.ascast = addrspacecast ptr %to.indirect_addr to ptr addrspace(4)
  %value.addr.ascast = addrspacecast ptr %value.addr to ptr addrspace(4)
  %.indirect_addr.ascast = addrspacecast ptr %.indirect_addr to ptr addrspace(4)
  %kind.ascast = addrspacecast ptr %kind to ptr addrspace(4)
  %to.ascast = addrspacecast ptr %to to ptr addrspace(4)
  store ptr addrspace(4) %to.ascast, ptr addrspace(4) %to.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %to.indirect_addr.ascast, !343, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !344)
  store i32 %value, ptr addrspace(4) %value.addr.ascast, align 4
    #dbg_declare(ptr %value.addr, !345, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !346)
  %1 = addrspacecast ptr %0 to ptr addrspace(4)
  store ptr addrspace(4) %1, ptr addrspace(4) %.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %.indirect_addr.ascast, !347, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !348)
    #dbg_declare(ptr %kind, !349, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !350)
  store i32 1, ptr addrspace(4) %kind.ascast, align 4, !dbg !350
  %2 = load i32, ptr addrspace(4) %value.addr.ascast, align 4, !dbg !351
  %address = getelementptr inbounds %"struct.sycl::global_ptr", ptr addrspace(4) %to.ascast, i32 0, i32 0, !dbg !352
  %3 = load ptr addrspace(4), ptr addrspace(4) %address, align 8, !dbg !352
  %4 = load i32, ptr addrspace(4) %kind.ascast, align 4, !dbg !353
  %call = call spir_func noundef ptr addrspace(4) @_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii(ptr addrspace(4) noundef %3, i32 noundef -1, i32 noundef 0, i32 noundef %4, i32 noundef 5) #8, !dbg !354
  store i32 %2, ptr addrspace(4) %call, align 4, !dbg !355
  ret void, !dbg !356
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi0ELi1ELi5EEEEEC2ES7_(ptr addrspace(4) noundef align 1 dereferenceable_or_null(1) %this, ptr noundef byval(%"struct.sycl::ext::intel::experimental::timing.2") align 1 %0) unnamed_addr #2 comdat align 2 !dbg !357 !srcloc !327 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %.indirect_addr = alloca ptr addrspace(4), align 8
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %.indirect_addr.ascast = addrspacecast ptr %.indirect_addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !358, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !360)
  %1 = addrspacecast ptr %0 to ptr addrspace(4)
  store ptr addrspace(4) %1, ptr addrspace(4) %.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %.indirect_addr.ascast, !361, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !362)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  ret void, !dbg !363
}

declare ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1)) #3

define linkonce_odr dso_local spir_func noundef ptr addrspace(4) @_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii(ptr addrspace(4) noundef %address, i32 noundef %anchor, i32 noundef %target, i32 noundef %kind, i32 noundef %cycles) #2 comdat align 2 !dbg !364 !srcloc !365 {
entry:
  %retval = alloca ptr addrspace(4), align 8
  %address.addr = alloca ptr addrspace(4), align 8
  %anchor.addr = alloca i32, align 4
  %target.addr = alloca i32, align 4
  %kind.addr = alloca i32, align 4
  %cycles.addr = alloca i32, align 4
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %address.addr.ascast = addrspacecast ptr %address.addr to ptr addrspace(4)
  %anchor.addr.ascast = addrspacecast ptr %anchor.addr to ptr addrspace(4)
  %target.addr.ascast = addrspacecast ptr %target.addr to ptr addrspace(4)
  %kind.addr.ascast = addrspacecast ptr %kind.addr to ptr addrspace(4)
  %cycles.addr.ascast = addrspacecast ptr %cycles.addr to ptr addrspace(4)
  store ptr addrspace(4) %address, ptr addrspace(4) %address.addr.ascast, align 8
    #dbg_declare(ptr %address.addr, !366, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !367)
  store i32 %anchor, ptr addrspace(4) %anchor.addr.ascast, align 4
    #dbg_declare(ptr %anchor.addr, !368, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !369)
  store i32 %target, ptr addrspace(4) %target.addr.ascast, align 4
    #dbg_declare(ptr %target.addr, !370, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !371)
  store i32 %kind, ptr addrspace(4) %kind.addr.ascast, align 4
    #dbg_declare(ptr %kind.addr, !372, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !373)
  store i32 %cycles, ptr addrspace(4) %cycles.addr.ascast, align 4
    #dbg_declare(ptr %cycles.addr, !374, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !375)
  %0 = load ptr addrspace(4), ptr addrspace(4) %address.addr.ascast, align 8, !dbg !376
  %1 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %0, ptr addrspace(1) @.str.4, ptr addrspace(1) @.str.5, i32 0, ptr addrspace(1) null) #9, !dbg !377
  ret ptr addrspace(4) %1, !dbg !378
}

define linkonce_odr dso_local spir_func void @_ZN4sycl10global_ptrIiEC2EPi(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this, ptr addrspace(4) noundef %address) unnamed_addr #2 comdat align 2 !dbg !379 !srcloc !380 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %address.addr = alloca ptr addrspace(4), align 8
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %address.addr.ascast = addrspacecast ptr %address.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !381, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !383)
  store ptr addrspace(4) %address, ptr addrspace(4) %address.addr.ascast, align 8
    #dbg_declare(ptr %address.addr, !384, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !385)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %address2 = getelementptr inbounds %"struct.sycl::global_ptr", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !386
  %0 = load ptr addrspace(4), ptr addrspace(4) %address.addr.ascast, align 8, !dbg !387
  store ptr addrspace(4) %0, ptr addrspace(4) %address2, align 8, !dbg !386
  ret void, !dbg !388
}

define weak_odr dso_local spir_kernel void @_ZTS4Read(ptr addrspace(1) noalias noundef align 4 %_arg_signal) #4 comdat !dbg !389 !srcloc !390 !kernel_arg_buffer_location !226 !max_global_work_dim !227 {
entry:
  %_arg_signal.addr = alloca ptr addrspace(1), align 8
  %Read = alloca %struct.Read, align 8
  %_arg_signal.addr.ascast = addrspacecast ptr %_arg_signal.addr to ptr addrspace(4)
  %Read.ascast = addrspacecast ptr %Read to ptr addrspace(4)
  store ptr addrspace(1) %_arg_signal, ptr addrspace(4) %_arg_signal.addr.ascast, align 8
    #dbg_declare(ptr %_arg_signal.addr, !391, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !392)
    #dbg_declare(ptr %Read, !393, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !403)
  %signal = getelementptr inbounds %struct.Read, ptr addrspace(4) %Read.ascast, i32 0, i32 0, !dbg !404
  %0 = load ptr addrspace(1), ptr addrspace(4) %_arg_signal.addr.ascast, align 8, !dbg !404
  %1 = addrspacecast ptr addrspace(1) %0 to ptr addrspace(4), !dbg !404
  store ptr addrspace(4) %1, ptr addrspace(4) %signal, align 8, !dbg !404
  call spir_func void @_ZNK4ReadclEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %Read.ascast) #8, !dbg !406
  ret void, !dbg !408
}

define linkonce_odr dso_local spir_func void @_ZNK4ReadclEv(ptr addrspace(4) noalias noundef align 8 dereferenceable_or_null(8) %this) #2 comdat align 2 !dbg !409 !srcloc !410 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %offset = alloca i32, align 4
  %agg.tmp = alloca %"struct.sycl::global_ptr", align 8
  %i = alloca i32, align 4
  %agg.tmp2 = alloca %"struct.sycl::global_ptr", align 8
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %offset.ascast = addrspacecast ptr %offset to ptr addrspace(4)
  %agg.tmp.ascast = addrspacecast ptr %agg.tmp to ptr addrspace(4)
  %i.ascast = addrspacecast ptr %i to ptr addrspace(4)
  %agg.tmp2.ascast = addrspacecast ptr %agg.tmp2 to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !411, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !413)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %offset, !414, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !415)
  %signal = getelementptr inbounds %struct.Read, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !416
  %0 = load ptr addrspace(4), ptr addrspace(4) %signal, align 8, !dbg !416
  call spir_func void @_Z6globalPi(ptr addrspace(4) dead_on_unwind writable sret(%"struct.sycl::global_ptr") align 8 %agg.tmp.ascast, ptr addrspace(4) noundef %0) #8, !dbg !417
  %agg.tmp.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp.ascast to ptr, !dbg !418
  %call = call spir_func noundef i32 @_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEE4loadENS_10global_ptrIiEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %agg.tmp.ascast.ascast) #8, !dbg !418
  store i32 %call, ptr addrspace(4) %offset.ascast, align 4, !dbg !415
    #dbg_declare(ptr %i, !419, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !421)
  store i32 0, ptr addrspace(4) %i.ascast, align 4, !dbg !421
  br label %for.cond, !dbg !422

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !423
  %cmp = icmp slt i32 %1, 64, !dbg !425
  br i1 %cmp, label %for.body, label %for.end, !dbg !426

for.body:                                         ; preds = %for.cond
  %signal3 = getelementptr inbounds %struct.Read, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !427
  %2 = load ptr addrspace(4), ptr addrspace(4) %signal3, align 8, !dbg !427
  %3 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !428
  %idx.ext = sext i32 %3 to i64, !dbg !429
  %add.ptr = getelementptr inbounds i32, ptr addrspace(4) %2, i64 %idx.ext, !dbg !429
  call spir_func void @_Z6globalPi(ptr addrspace(4) dead_on_unwind writable sret(%"struct.sycl::global_ptr") align 8 %agg.tmp2.ascast, ptr addrspace(4) noundef %add.ptr) #8, !dbg !430
  %agg.tmp2.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp2.ascast to ptr, !dbg !431
  %call4 = call spir_func noundef i32 @_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEE4loadENS_10global_ptrIiEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %agg.tmp2.ascast.ascast) #8, !dbg !431
  %4 = load i32, ptr addrspace(4) %offset.ascast, align 4, !dbg !432
  %sub = sub nsw i32 %call4, %4, !dbg !433
  call spir_func void @_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE5writeEi(i32 noundef %sub) #8, !dbg !434
  br label %for.inc, !dbg !434

for.inc:                                          ; preds = %for.body
  %5 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !435
  %inc = add nsw i32 %5, 1, !dbg !435
  store i32 %inc, ptr addrspace(4) %i.ascast, align 4, !dbg !435
  br label %for.cond, !dbg !436, !llvm.loop !437

for.end:                                          ; preds = %for.cond
  ret void, !dbg !442
}

define linkonce_odr dso_local spir_func noundef i32 @_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEE4loadENS_10global_ptrIiEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %from) #2 comdat align 2 !dbg !443 !srcloc !468 {
entry:
  %retval = alloca i32, align 4
  %from.indirect_addr = alloca ptr addrspace(4), align 8
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %from.indirect_addr.ascast = addrspacecast ptr %from.indirect_addr to ptr addrspace(4)
  %from.ascast = addrspacecast ptr %from to ptr addrspace(4)
  store ptr addrspace(4) %from.ascast, ptr addrspace(4) %from.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %from.indirect_addr.ascast, !469, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !470)
  %address = getelementptr inbounds %"struct.sycl::global_ptr", ptr addrspace(4) %from.ascast, i32 0, i32 0, !dbg !471
  %0 = load ptr addrspace(4), ptr addrspace(4) %address, align 8, !dbg !471
  %1 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %0, ptr addrspace(1) @.str.6, ptr addrspace(1) @.str.5, i32 0, ptr addrspace(1) null) #9, !dbg !472
  %2 = load i32, ptr addrspace(4) %1, align 4, !dbg !473
  ret i32 %2, !dbg !474
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE5writeEi(i32 noundef %packet) #2 comdat align 2 !dbg !475 !srcloc !476 {
entry:
  %packet.addr = alloca i32, align 4
  %packet.addr.ascast = addrspacecast ptr %packet.addr to ptr addrspace(4)
  store i32 %packet, ptr addrspace(4) %packet.addr.ascast, align 4
    #dbg_declare(ptr %packet.addr, !477, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !478)
  %call = call spir_func target("spirv.Pipe", 1) @_Z39__spirv_CreatePipeFromPipeStorage_writeIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef addrspacecast (ptr addrspace(1) @_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE to ptr addrspace(4))) #8, !dbg !479
  call spir_func void @_Z30__spirv_WritePipeBlockingINTELIiEv8ocl_pipePKT_ii(target("spirv.Pipe", 1) %call, ptr addrspace(4) noundef %packet.addr.ascast, i32 noundef 4, i32 noundef 4) #8, !dbg !480
  ret void, !dbg !481
}

define linkonce_odr dso_local spir_func noundef i32 @_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEE4loadENS_10global_ptrIiEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %from) #2 comdat align 2 !dbg !482 !srcloc !468 {
entry:
  %retval = alloca i32, align 4
  %from.indirect_addr = alloca ptr addrspace(4), align 8
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %from.indirect_addr.ascast = addrspacecast ptr %from.indirect_addr to ptr addrspace(4)
  %from.ascast = addrspacecast ptr %from to ptr addrspace(4)
  store ptr addrspace(4) %from.ascast, ptr addrspace(4) %from.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %from.indirect_addr.ascast, !503, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !504)
  %address = getelementptr inbounds %"struct.sycl::global_ptr", ptr addrspace(4) %from.ascast, i32 0, i32 0, !dbg !505
  %0 = load ptr addrspace(4), ptr addrspace(4) %address, align 8, !dbg !505
  %1 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %0, ptr addrspace(1) @.str.7, ptr addrspace(1) @.str.5, i32 0, ptr addrspace(1) null) #9, !dbg !506
  %2 = load i32, ptr addrspace(4) %1, align 4, !dbg !507
  ret i32 %2, !dbg !508
}

declare dso_local spir_func void @_Z30__spirv_WritePipeBlockingINTELIiEv8ocl_pipePKT_ii(target("spirv.Pipe", 1), ptr addrspace(4) noundef, i32 noundef, i32 noundef) #5

declare dso_local spir_func target("spirv.Pipe", 1) @_Z39__spirv_CreatePipeFromPipeStorage_writeIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef) #5

define weak_odr dso_local spir_kernel void @_ZTS6Filter() #4 comdat !dbg !509 !srcloc !512 !kernel_arg_buffer_location !9 !max_global_work_dim !227 !stall_enable !513 !scheduler_target_fmax_mhz !514 {
entry:
  %Filter = alloca %struct.Filter, align 1
  %Filter.ascast = addrspacecast ptr %Filter to ptr addrspace(4)
    #dbg_declare(ptr %Filter, !515, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !524)
  call void @llvm.memcpy.p4.p1.i64(ptr addrspace(4) align 1 %Filter.ascast, ptr addrspace(1) align 1 @__const._ZTS6Filter.Filter, i64 1, i1 false), !dbg !524
  call spir_func void @_ZNK6FilterclEv(ptr addrspace(4) noundef align 1 dereferenceable_or_null(1) %Filter.ascast) #8, !dbg !525
  ret void, !dbg !528
}

declare void @llvm.memcpy.p4.p1.i64(ptr addrspace(4) noalias writeonly captures(none), ptr addrspace(1) noalias readonly captures(none), i64, i1 immarg) #6

define linkonce_odr dso_local spir_func void @_ZNK6FilterclEv(ptr addrspace(4) noundef align 1 dereferenceable_or_null(1) %this) #2 comdat align 2 !dbg !529 !srcloc !530 !stall_enable !513 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %window = alloca [4 x i32], align 4
  %i = alloca i32, align 4
  %sum = alloca i32, align 4
  %tap = alloca i32, align 4
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %window.ascast = addrspacecast ptr %window to ptr addrspace(4)
  %i.ascast = addrspacecast ptr %i to ptr addrspace(4)
  %sum.ascast = addrspacecast ptr %sum to ptr addrspace(4)
  %tap.ascast = addrspacecast ptr %tap to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !531, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !533)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %window, !534, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !538)
  %window.ascast2 = addrspacecast ptr addrspace(4) %window.ascast to ptr, !dbg !539
  call void @llvm.var.annotation.p0.p1(ptr %window.ascast2, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 36, ptr addrspace(1) null), !dbg !539
  call void @llvm.memset.p4.i64(ptr addrspace(4) align 4 %window.ascast, i8 0, i64 16, i1 false), !dbg !538
    #dbg_declare(ptr %i, !540, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !542)
  store i32 0, ptr addrspace(4) %i.ascast, align 4, !dbg !542
  br label %for.cond, !dbg !543

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !544
  %cmp = icmp slt i32 %0, 64, !dbg !546
  br i1 %cmp, label %for.body, label %for.end11, !dbg !547

for.body:                                         ; preds = %for.cond
    #dbg_declare(ptr %sum, !548, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !550)
  store i32 0, ptr addrspace(4) %sum.ascast, align 4, !dbg !550
  %call = call spir_func noundef i32 @_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE4readEv() #8, !dbg !551
  %1 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !552
  %rem = srem i32 %1, 4, !dbg !553
  %idxprom = sext i32 %rem to i64, !dbg !554
  %arrayidx = getelementptr inbounds [4 x i32], ptr addrspace(4) %window.ascast, i64 0, i64 %idxprom, !dbg !554
  store i32 %call, ptr addrspace(4) %arrayidx, align 4, !dbg !555
    #dbg_declare(ptr %tap, !556, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !558)
  store i32 0, ptr addrspace(4) %tap.ascast, align 4, !dbg !558
  br label %for.cond3, !dbg !559

for.cond3:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr addrspace(4) %tap.ascast, align 4, !dbg !560
  %cmp4 = icmp slt i32 %2, 4, !dbg !562
  br i1 %cmp4, label %for.body5, label %for.end, !dbg !563

for.body5:                                        ; preds = %for.cond3
  %3 = load i32, ptr addrspace(4) %sum.ascast, align 4, !dbg !564
  %call6 = call spir_func noundef i32 @_ZN4sycl3ext5intel8fpga_regEi(i32 noundef %3) #8, !dbg !565
  %4 = load i32, ptr addrspace(4) %tap.ascast, align 4, !dbg !566
  %idxprom7 = sext i32 %4 to i64, !dbg !567
  %arrayidx8 = getelementptr inbounds [4 x i32], ptr addrspace(4) %window.ascast, i64 0, i64 %idxprom7, !dbg !567
  %5 = load i32, ptr addrspace(4) %arrayidx8, align 4, !dbg !567
  %add = add nsw i32 %call6, %5, !dbg !568
  store i32 %add, ptr addrspace(4) %sum.ascast, align 4, !dbg !569
  br label %for.inc, !dbg !570

for.inc:                                          ; preds = %for.body5
  %6 = load i32, ptr addrspace(4) %tap.ascast, align 4, !dbg !571
  %inc = add nsw i32 %6, 1, !dbg !571
  store i32 %inc, ptr addrspace(4) %tap.ascast, align 4, !dbg !571
  br label %for.cond3, !dbg !572, !llvm.loop !573

for.end:                                          ; preds = %for.cond3
  %7 = load i32, ptr addrspace(4) %sum.ascast, align 4, !dbg !576
  %div = sdiv i32 %7, 4, !dbg !577
  call spir_func void @_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE5writeEi(i32 noundef %div) #8, !dbg !578
  br label %for.inc9, !dbg !579

for.inc9:                                         ; preds = %for.end
  %8 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !580
  %inc10 = add nsw i32 %8, 1, !dbg !580
  store i32 %inc10, ptr addrspace(4) %i.ascast, align 4, !dbg !580
  br label %for.cond, !dbg !581, !llvm.loop !582

for.end11:                                        ; preds = %for.cond
  ret void, !dbg !586
}

declare void @llvm.var.annotation.p0.p1(ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1)) #3

declare void @llvm.memset.p4.i64(ptr addrspace(4) writeonly captures(none), i8, i64, i1 immarg) #7

define linkonce_odr dso_local spir_func noundef i32 @_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE4readEv() #2 comdat align 2 !dbg !587 !srcloc !588 {
entry:
  %retval = alloca i32, align 4
  %packet = alloca i32, align 4
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %packet.ascast = addrspacecast ptr %packet to ptr addrspace(4)
    #dbg_declare(ptr %packet, !589, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !590)
  %call = call spir_func target("spirv.Pipe", 0) @_Z38__spirv_CreatePipeFromPipeStorage_readIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef addrspacecast (ptr addrspace(1) @_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE to ptr addrspace(4))) #8, !dbg !591
  call spir_func void @_Z29__spirv_ReadPipeBlockingINTELIiEv8ocl_pipePT_ii(target("spirv.Pipe", 0) %call, ptr addrspace(4) noundef %packet.ascast, i32 noundef 4, i32 noundef 4) #8, !dbg !592
  %0 = load i32, ptr addrspace(4) %packet.ascast, align 4, !dbg !593
  ret i32 %0, !dbg !594
}

define linkonce_odr dso_local spir_func noundef i32 @_ZN4sycl3ext5intel8fpga_regEi(i32 noundef %value) #2 comdat !dbg !595 !srcloc !598 {
entry:
  %retval = alloca i32, align 4
  %value.addr = alloca i32, align 4
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %value.addr.ascast = addrspacecast ptr %value.addr to ptr addrspace(4)
  store i32 %value, ptr addrspace(4) %value.addr.ascast, align 4
    #dbg_declare(ptr %value.addr, !599, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !600)
  %0 = load i32, ptr addrspace(4) %value.addr.ascast, align 4, !dbg !601
  %1 = call i32 @llvm.annotation.i32.p1(i32 %0, ptr addrspace(1) @.str.10, ptr addrspace(1) @.str.11, i32 18), !dbg !602
  ret i32 %1, !dbg !603
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE5writeEi(i32 noundef %packet) #2 comdat align 2 !dbg !604 !srcloc !476 {
entry:
  %packet.addr = alloca i32, align 4
  %packet.addr.ascast = addrspacecast ptr %packet.addr to ptr addrspace(4)
  store i32 %packet, ptr addrspace(4) %packet.addr.ascast, align 4
    #dbg_declare(ptr %packet.addr, !605, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !606)
  %call = call spir_func target("spirv.Pipe", 1) @_Z39__spirv_CreatePipeFromPipeStorage_writeIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef addrspacecast (ptr addrspace(1) @_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE to ptr addrspace(4))) #8, !dbg !607
  call spir_func void @_Z30__spirv_WritePipeBlockingINTELIiEv8ocl_pipePKT_ii(target("spirv.Pipe", 1) %call, ptr addrspace(4) noundef %packet.addr.ascast, i32 noundef 4, i32 noundef 4) #8, !dbg !608
  ret void, !dbg !609
}

declare dso_local spir_func void @_Z29__spirv_ReadPipeBlockingINTELIiEv8ocl_pipePT_ii(target("spirv.Pipe", 0), ptr addrspace(4) noundef, i32 noundef, i32 noundef) #5

declare dso_local spir_func target("spirv.Pipe", 0) @_Z38__spirv_CreatePipeFromPipeStorage_readIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef) #5

declare i32 @llvm.annotation.i32.p1(i32, ptr addrspace(1), ptr addrspace(1), i32) #3

define weak_odr dso_local spir_kernel void @_ZTSZ4mainE9Histogram(ptr addrspace(1) noundef align 4 %_arg_counts) #4 comdat !dbg !610 !srcloc !611 !kernel_arg_buffer_location !226 !max_global_work_dim !227 {
entry:
  %_arg_counts.addr = alloca ptr addrspace(1), align 8
  %Count = alloca %struct.Count, align 8
  %_arg_counts.addr.ascast = addrspacecast ptr %_arg_counts.addr to ptr addrspace(4)
  %Count.ascast = addrspacecast ptr %Count to ptr addrspace(4)
  store ptr addrspace(1) %_arg_counts, ptr addrspace(4) %_arg_counts.addr.ascast, align 8
    #dbg_declare(ptr %_arg_counts.addr, !612, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !613)
    #dbg_declare(ptr %Count, !614, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !624)
  %counts = getelementptr inbounds %struct.Count, ptr addrspace(4) %Count.ascast, i32 0, i32 0, !dbg !625
  %0 = load ptr addrspace(1), ptr addrspace(4) %_arg_counts.addr.ascast, align 8, !dbg !625
  %1 = addrspacecast ptr addrspace(1) %0 to ptr addrspace(4), !dbg !625
  store ptr addrspace(4) %1, ptr addrspace(4) %counts, align 8, !dbg !625
  call spir_func void @_ZNK5CountclEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %Count.ascast) #8, !dbg !627
  ret void, !dbg !629
}

define linkonce_odr dso_local spir_func void @_ZNK5CountclEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this) #2 comdat align 2 !dbg !630 !srcloc !631 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %bins = alloca [16 x i32], align 4
  %latest = alloca %"struct.sycl::ext::intel::experimental::fpga_mem", align 4
  %tally = alloca %struct.Tally, align 4
  %level = alloca i32, align 4
  %i = alloca i32, align 4
  %level6 = alloca i32, align 4
  %level18 = alloca i32, align 4
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %bins.ascast = addrspacecast ptr %bins to ptr addrspace(4)
  %latest.ascast = addrspacecast ptr %latest to ptr addrspace(4)
  %tally.ascast = addrspacecast ptr %tally to ptr addrspace(4)
  %level.ascast = addrspacecast ptr %level to ptr addrspace(4)
  %i.ascast = addrspacecast ptr %i to ptr addrspace(4)
  %level6.ascast = addrspacecast ptr %level6 to ptr addrspace(4)
  %level18.ascast = addrspacecast ptr %level18 to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !632, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !634)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %bins, !635, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !639)
  %bins.ascast2 = addrspacecast ptr addrspace(4) %bins.ascast to ptr, !dbg !640
  call void @llvm.var.annotation.p0.p1(ptr %bins.ascast2, ptr addrspace(1) @.str.12, ptr addrspace(1) @.str.9, i32 61, ptr addrspace(1) null), !dbg !640
    #dbg_declare(ptr %latest, !641, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !673)
    #dbg_declare(ptr %tally, !674, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !682)
  %highest = getelementptr inbounds %struct.Tally, ptr addrspace(4) %tally.ascast, i32 0, i32 1, !dbg !683
  %0 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %highest, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 50, ptr addrspace(1) null), !dbg !683
  store i32 0, ptr addrspace(4) %0, align 4, !dbg !684
    #dbg_declare(ptr %level, !685, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !687)
  store i32 0, ptr addrspace(4) %level.ascast, align 4, !dbg !687
  br label %for.cond, !dbg !688

for.cond:                                         ; preds = %for.inc, %entry
  %1 = load i32, ptr addrspace(4) %level.ascast, align 4, !dbg !689
  %cmp = icmp slt i32 %1, 16, !dbg !691
  br i1 %cmp, label %for.body, label %for.end, !dbg !692

for.body:                                         ; preds = %for.cond
  %2 = load i32, ptr addrspace(4) %level.ascast, align 4, !dbg !693
  %call = call spir_func noundef align 4 dereferenceable(4) ptr addrspace(4) @_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi(ptr addrspace(4) noundef align 4 dereferenceable_or_null(64) %latest.ascast, i32 noundef %2) #8, !dbg !694
  store i32 0, ptr addrspace(4) %call, align 4, !dbg !695
  %3 = load i32, ptr addrspace(4) %level.ascast, align 4, !dbg !696
  %idxprom = sext i32 %3 to i64, !dbg !697
  %arrayidx = getelementptr inbounds [16 x i32], ptr addrspace(4) %bins.ascast, i64 0, i64 %idxprom, !dbg !697, !llvm.index.group !698
  store i32 0, ptr addrspace(4) %arrayidx, align 4, !dbg !699
  br label %for.inc, !dbg !697

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr addrspace(4) %level.ascast, align 4, !dbg !700
  %inc = add nsw i32 %4, 1, !dbg !700
  store i32 %inc, ptr addrspace(4) %level.ascast, align 4, !dbg !700
  br label %for.cond, !dbg !701, !llvm.loop !702

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %i, !706, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !708)
  store i32 0, ptr addrspace(4) %i.ascast, align 4, !dbg !708
  br label %for.cond3, !dbg !709

for.cond3:                                        ; preds = %for.inc15, %for.end
  %5 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !710
  %cmp4 = icmp slt i32 %5, 64, !dbg !712
  br i1 %cmp4, label %for.body5, label %for.end17, !dbg !713

for.body5:                                        ; preds = %for.cond3
    #dbg_declare(ptr %level6, !714, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !716)
  %call7 = call spir_func noundef i32 @_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE4readEv() #8, !dbg !717
  %rem = srem i32 %call7, 16, !dbg !718
  store i32 %rem, ptr addrspace(4) %level6.ascast, align 4, !dbg !716
  %arraydecay = getelementptr inbounds [16 x i32], ptr addrspace(4) %bins.ascast, i64 0, i64 0, !dbg !719
  %6 = load i32, ptr addrspace(4) %level6.ascast, align 4, !dbg !720
  call spir_func void @_Z5countPii(ptr addrspace(4) noundef %arraydecay, i32 noundef %6) #8, !dbg !721
  %7 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !722
  %recent = getelementptr inbounds %struct.Tally, ptr addrspace(4) %tally.ascast, i32 0, i32 0, !dbg !723
  %8 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %recent, ptr addrspace(1) @.str.13, ptr addrspace(1) @.str.9, i32 49, ptr addrspace(1) null), !dbg !723
  %9 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !724
  %rem8 = srem i32 %9, 8, !dbg !725
  %idxprom9 = sext i32 %rem8 to i64, !dbg !726
  %arrayidx10 = getelementptr inbounds [8 x i32], ptr addrspace(4) %8, i64 0, i64 %idxprom9, !dbg !726
  store i32 %7, ptr addrspace(4) %arrayidx10, align 4, !dbg !727
  %10 = load i32, ptr addrspace(4) %level6.ascast, align 4, !dbg !728
  %call11 = call spir_func noundef align 4 dereferenceable(4) ptr addrspace(4) @_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi(ptr addrspace(4) noundef align 4 dereferenceable_or_null(64) %latest.ascast, i32 noundef %10) #8, !dbg !729
  store i32 %7, ptr addrspace(4) %call11, align 4, !dbg !730
  %highest12 = getelementptr inbounds %struct.Tally, ptr addrspace(4) %tally.ascast, i32 0, i32 1, !dbg !731
  %11 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %highest12, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 50, ptr addrspace(1) null), !dbg !731
  %12 = load i32, ptr addrspace(4) %11, align 4, !dbg !731
  %13 = load i32, ptr addrspace(4) %level6.ascast, align 4, !dbg !732
  %call13 = call spir_func noundef i32 @_ZN4sycl3maxIiEET_S1_S1_(i32 noundef %12, i32 noundef %13) #8, !dbg !733
  %highest14 = getelementptr inbounds %struct.Tally, ptr addrspace(4) %tally.ascast, i32 0, i32 1, !dbg !734
  %14 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %highest14, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 50, ptr addrspace(1) null), !dbg !734
  store i32 %call13, ptr addrspace(4) %14, align 4, !dbg !735
  br label %for.inc15, !dbg !736

for.inc15:                                        ; preds = %for.body5
  %15 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !737
  %inc16 = add nsw i32 %15, 1, !dbg !737
  store i32 %inc16, ptr addrspace(4) %i.ascast, align 4, !dbg !737
  br label %for.cond3, !dbg !738, !llvm.loop !739

for.end17:                                        ; preds = %for.cond3
    #dbg_declare(ptr %level18, !742, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !744)
  store i32 0, ptr addrspace(4) %level18.ascast, align 4, !dbg !744
  br label %for.cond19, !dbg !745

for.cond19:                                       ; preds = %for.inc26, %for.end17
  %16 = load i32, ptr addrspace(4) %level18.ascast, align 4, !dbg !746
  %cmp20 = icmp slt i32 %16, 16, !dbg !748
  br i1 %cmp20, label %for.body21, label %for.end28, !dbg !749

for.body21:                                       ; preds = %for.cond19
  %17 = load i32, ptr addrspace(4) %level18.ascast, align 4, !dbg !750
  %idxprom22 = sext i32 %17 to i64, !dbg !751
  %arrayidx23 = getelementptr inbounds [16 x i32], ptr addrspace(4) %bins.ascast, i64 0, i64 %idxprom22, !dbg !751
  %18 = load i32, ptr addrspace(4) %arrayidx23, align 4, !dbg !751
  %counts = getelementptr inbounds %struct.Count, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !752
  %19 = load ptr addrspace(4), ptr addrspace(4) %counts, align 8, !dbg !752
  %20 = load i32, ptr addrspace(4) %level18.ascast, align 4, !dbg !753
  %idxprom24 = sext i32 %20 to i64, !dbg !752
  %arrayidx25 = getelementptr inbounds i32, ptr addrspace(4) %19, i64 %idxprom24, !dbg !752
  store i32 %18, ptr addrspace(4) %arrayidx25, align 4, !dbg !754
  br label %for.inc26, !dbg !752

for.inc26:                                        ; preds = %for.body21
  %21 = load i32, ptr addrspace(4) %level18.ascast, align 4, !dbg !755
  %inc27 = add nsw i32 %21, 1, !dbg !755
  store i32 %inc27, ptr addrspace(4) %level18.ascast, align 4, !dbg !755
  br label %for.cond19, !dbg !756, !llvm.loop !757

for.end28:                                        ; preds = %for.cond19
  %highest29 = getelementptr inbounds %struct.Tally, ptr addrspace(4) %tally.ascast, i32 0, i32 1, !dbg !760
  %22 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %highest29, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 50, ptr addrspace(1) null), !dbg !760
  %23 = load i32, ptr addrspace(4) %22, align 4, !dbg !760
  %recent30 = getelementptr inbounds %struct.Tally, ptr addrspace(4) %tally.ascast, i32 0, i32 0, !dbg !761
  %24 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %recent30, ptr addrspace(1) @.str.13, ptr addrspace(1) @.str.9, i32 49, ptr addrspace(1) null), !dbg !761
  %counts31 = getelementptr inbounds %struct.Count, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !762
  %25 = load ptr addrspace(4), ptr addrspace(4) %counts31, align 8, !dbg !762
  %arrayidx32 = getelementptr inbounds i32, ptr addrspace(4) %25, i64 0, !dbg !762
  %26 = load i32, ptr addrspace(4) %arrayidx32, align 4, !dbg !762
  %rem33 = srem i32 %26, 8, !dbg !763
  %idxprom34 = sext i32 %rem33 to i64, !dbg !764
  %arrayidx35 = getelementptr inbounds [8 x i32], ptr addrspace(4) %24, i64 0, i64 %idxprom34, !dbg !764
  %27 = load i32, ptr addrspace(4) %arrayidx35, align 4, !dbg !764
  %add = add nsw i32 %23, %27, !dbg !765
  %counts36 = getelementptr inbounds %struct.Count, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !766
  %28 = load ptr addrspace(4), ptr addrspace(4) %counts36, align 8, !dbg !766
  %arrayidx37 = getelementptr inbounds i32, ptr addrspace(4) %28, i64 1, !dbg !766
  %29 = load i32, ptr addrspace(4) %arrayidx37, align 4, !dbg !766
  %rem38 = srem i32 %29, 16, !dbg !767
  %call39 = call spir_func noundef align 4 dereferenceable(4) ptr addrspace(4) @_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi(ptr addrspace(4) noundef align 4 dereferenceable_or_null(64) %latest.ascast, i32 noundef %rem38) #8, !dbg !768
  %30 = load i32, ptr addrspace(4) %call39, align 4, !dbg !768
  %add40 = add nsw i32 %add, %30, !dbg !769
  %call41 = call spir_func noundef align 4 dereferenceable(4) ptr addrspace(4) @_ZN4sycl3ext6oneapi12experimental13device_globalIiNS2_10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEEE3getEv(ptr addrspace(4) noundef align 4 dereferenceable_or_null(4) addrspacecast (ptr addrspace(1) @peak to ptr addrspace(4))) #8, !dbg !770
  store i32 %add40, ptr addrspace(4) %call41, align 4, !dbg !771
  ret void, !dbg !772
}

define linkonce_odr dso_local spir_func noundef align 4 dereferenceable(4) ptr addrspace(4) @_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi(ptr addrspace(4) noundef align 4 dereferenceable_or_null(64) %this, i32 noundef %index) #2 comdat align 2 !dbg !773 !srcloc !774 {
entry:
  %retval = alloca ptr addrspace(4), align 8
  %this.addr = alloca ptr addrspace(4), align 8
  %index.addr = alloca i32, align 4
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %index.addr.ascast = addrspacecast ptr %index.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !775, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !777)
  store i32 %index, ptr addrspace(4) %index.addr.ascast, align 4
    #dbg_declare(ptr %index.addr, !778, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !779)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %held = getelementptr inbounds %"struct.sycl::ext::intel::experimental::fpga_mem", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !780
  %0 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %held, ptr addrspace(1) @.str.25, ptr addrspace(1) @.str.11, i32 64, ptr addrspace(1) null), !dbg !780
  %1 = load i32, ptr addrspace(4) %index.addr.ascast, align 4, !dbg !781
  %idxprom = sext i32 %1 to i64, !dbg !780
  %arrayidx = getelementptr inbounds [16 x i32], ptr addrspace(4) %0, i64 0, i64 %idxprom, !dbg !780
  ret ptr addrspace(4) %arrayidx, !dbg !782
}

define linkonce_odr dso_local spir_func noundef i32 @_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE4readEv() #2 comdat align 2 !dbg !783 !srcloc !588 {
entry:
  %retval = alloca i32, align 4
  %packet = alloca i32, align 4
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %packet.ascast = addrspacecast ptr %packet to ptr addrspace(4)
    #dbg_declare(ptr %packet, !784, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !785)
  %call = call spir_func target("spirv.Pipe", 0) @_Z38__spirv_CreatePipeFromPipeStorage_readIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef addrspacecast (ptr addrspace(1) @_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE to ptr addrspace(4))) #8, !dbg !786
  call spir_func void @_Z29__spirv_ReadPipeBlockingINTELIiEv8ocl_pipePT_ii(target("spirv.Pipe", 0) %call, ptr addrspace(4) noundef %packet.ascast, i32 noundef 4, i32 noundef 4) #8, !dbg !787
  %0 = load i32, ptr addrspace(4) %packet.ascast, align 4, !dbg !788
  ret i32 %0, !dbg !789
}

define linkonce_odr dso_local spir_func void @_Z5countPii(ptr addrspace(4) noundef %bins, i32 noundef %level) #2 !dbg !790 !srcloc !793 {
entry:
  %bins.addr = alloca ptr addrspace(4), align 8
  %level.addr = alloca i32, align 4
  %bins.addr.ascast = addrspacecast ptr %bins.addr to ptr addrspace(4)
  %level.addr.ascast = addrspacecast ptr %level.addr to ptr addrspace(4)
  store ptr addrspace(4) %bins, ptr addrspace(4) %bins.addr.ascast, align 8
    #dbg_declare(ptr %bins.addr, !794, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !795)
  store i32 %level, ptr addrspace(4) %level.addr.ascast, align 4
    #dbg_declare(ptr %level.addr, !796, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !797)
  %0 = load ptr addrspace(4), ptr addrspace(4) %bins.addr.ascast, align 8, !dbg !798
  %1 = load i32, ptr addrspace(4) %level.addr.ascast, align 4, !dbg !799
  %idxprom = sext i32 %1 to i64, !dbg !798
  %arrayidx = getelementptr inbounds i32, ptr addrspace(4) %0, i64 %idxprom, !dbg !798
  %2 = load i32, ptr addrspace(4) %arrayidx, align 4, !dbg !800
  %add = add nsw i32 %2, 1, !dbg !800
  store i32 %add, ptr addrspace(4) %arrayidx, align 4, !dbg !800
  ret void, !dbg !801
}

define linkonce_odr dso_local spir_func noundef i32 @_ZN4sycl3maxIiEET_S1_S1_(i32 noundef %a, i32 noundef %b) #2 comdat !dbg !802 !srcloc !805 {
entry:
  %retval = alloca i32, align 4
  %a.addr = alloca i32, align 4
  %b.addr = alloca i32, align 4
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %a.addr.ascast = addrspacecast ptr %a.addr to ptr addrspace(4)
  %b.addr.ascast = addrspacecast ptr %b.addr to ptr addrspace(4)
  store i32 %a, ptr addrspace(4) %a.addr.ascast, align 4
    #dbg_declare(ptr %a.addr, !806, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !807)
  store i32 %b, ptr addrspace(4) %b.addr.ascast, align 4
    #dbg_declare(ptr %b.addr, !808, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !809)
  %0 = load i32, ptr addrspace(4) %a.addr.ascast, align 4, !dbg !810
  %1 = load i32, ptr addrspace(4) %b.addr.ascast, align 4, !dbg !811
  %cmp = icmp slt i32 %0, %1, !dbg !812
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !810

cond.true:                                        ; preds = %entry
  %2 = load i32, ptr addrspace(4) %b.addr.ascast, align 4, !dbg !813
  br label %cond.end, !dbg !810

cond.false:                                       ; preds = %entry
  %3 = load i32, ptr addrspace(4) %a.addr.ascast, align 4, !dbg !814
  br label %cond.end, !dbg !810

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %2, %cond.true ], [ %3, %cond.false ], !dbg !810
  ret i32 %cond, !dbg !815
}

define linkonce_odr dso_local spir_func noundef align 4 dereferenceable(4) ptr addrspace(4) @_ZN4sycl3ext6oneapi12experimental13device_globalIiNS2_10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEEE3getEv(ptr addrspace(4) noundef align 4 dereferenceable_or_null(4) %this) #2 comdat align 2 !dbg !816 !srcloc !817 {
entry:
  %retval = alloca ptr addrspace(4), align 8
  %this.addr = alloca ptr addrspace(4), align 8
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !818, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !820)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %held = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::device_global", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !821
  ret ptr addrspace(4) %held, !dbg !822
}

define weak_odr dso_local spir_kernel void @_ZTS5Scale(ptr addrspace(4) noundef align 4 "sycl-buffer-location"="1" "sycl-dwidth"="64" "sycl-maxburst"="4" %_arg_in, ptr addrspace(4) noundef align 4 "sycl-awidth"="32" "sycl-buffer-location"="2" %_arg_out, i32 noundef "sycl-conduit" "sycl-stable" %_arg_gain) #4 comdat !dbg !823 !srcloc !826 !kernel_arg_buffer_location !827 !max_global_work_dim !227 !spirv.ParameterDecorations !828 {
entry:
  %_arg_in.addr = alloca ptr addrspace(4), align 8
  %_arg_out.addr = alloca ptr addrspace(4), align 8
  %_arg_gain.addr = alloca i32, align 4
  %Scale = alloca %struct.Scale, align 8
  %_arg_in.addr.ascast = addrspacecast ptr %_arg_in.addr to ptr addrspace(4)
  %_arg_out.addr.ascast = addrspacecast ptr %_arg_out.addr to ptr addrspace(4)
  %_arg_gain.addr.ascast = addrspacecast ptr %_arg_gain.addr to ptr addrspace(4)
  %Scale.ascast = addrspacecast ptr %Scale to ptr addrspace(4)
  store ptr addrspace(4) %_arg_in, ptr addrspace(4) %_arg_in.addr.ascast, align 8
    #dbg_declare(ptr %_arg_in.addr, !839, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !840)
  store ptr addrspace(4) %_arg_out, ptr addrspace(4) %_arg_out.addr.ascast, align 8
    #dbg_declare(ptr %_arg_out.addr, !841, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !840)
  store i32 %_arg_gain, ptr addrspace(4) %_arg_gain.addr.ascast, align 4
    #dbg_declare(ptr %_arg_gain.addr, !842, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !840)
    #dbg_declare(ptr %Scale, !843, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !981)
  call void @llvm.memset.p4.i64(ptr addrspace(4) align 8 %Scale.ascast, i8 0, i64 24, i1 false), !dbg !981
  %in = getelementptr inbounds %struct.Scale, ptr addrspace(4) %Scale.ascast, i32 0, i32 0, !dbg !982
  %0 = load ptr addrspace(4), ptr addrspace(4) %_arg_in.addr.ascast, align 8, !dbg !982
  call spir_func void @_ZN4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEE6__initES4_(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %in, ptr addrspace(4) noundef %0) #8, !dbg !982
  %out = getelementptr inbounds %struct.Scale, ptr addrspace(4) %Scale.ascast, i32 0, i32 1, !dbg !982
  %1 = load ptr addrspace(4), ptr addrspace(4) %_arg_out.addr.ascast, align 8, !dbg !982
  call spir_func void @_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEE6__initEPi(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %out, ptr addrspace(4) noundef %1) #8, !dbg !982
  %gain = getelementptr inbounds %struct.Scale, ptr addrspace(4) %Scale.ascast, i32 0, i32 2, !dbg !982
  %2 = load i32, ptr addrspace(4) %_arg_gain.addr.ascast, align 4, !dbg !982
  call spir_func void @_ZN4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEE6__initEi(ptr addrspace(4) noundef align 4 dereferenceable_or_null(4) %gain, i32 noundef %2) #8, !dbg !982
  call spir_func void @_ZNK5ScaleclEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(20) %Scale.ascast) #8, !dbg !984
  ret void, !dbg !986
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEE6__initES4_(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this, ptr addrspace(4) noundef "sycl-buffer-location"="1" "sycl-dwidth"="64" "sycl-maxburst"="4" %argument) #2 comdat align 2 !dbg !987 !srcloc !988 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %argument.addr = alloca ptr addrspace(4), align 8
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %argument.addr.ascast = addrspacecast ptr %argument.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !989, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !991)
  store ptr addrspace(4) %argument, ptr addrspace(4) %argument.addr.ascast, align 8
    #dbg_declare(ptr %argument.addr, !992, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !993)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %0 = load ptr addrspace(4), ptr addrspace(4) %argument.addr.ascast, align 8, !dbg !994
  %held = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::annotated_arg", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !995
  store ptr addrspace(4) %0, ptr addrspace(4) %held, align 8, !dbg !996
  ret void, !dbg !997
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEE6__initEPi(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this, ptr addrspace(4) noundef "sycl-awidth"="32" "sycl-buffer-location"="2" %argument) #2 comdat align 2 !dbg !998 !srcloc !999 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %argument.addr = alloca ptr addrspace(4), align 8
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %argument.addr.ascast = addrspacecast ptr %argument.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !1000, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1002)
  store ptr addrspace(4) %argument, ptr addrspace(4) %argument.addr.ascast, align 8
    #dbg_declare(ptr %argument.addr, !1003, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1004)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %0 = load ptr addrspace(4), ptr addrspace(4) %argument.addr.ascast, align 8, !dbg !1005
  %held = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::annotated_ptr.3", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1006
  store ptr addrspace(4) %0, ptr addrspace(4) %held, align 8, !dbg !1007
  ret void, !dbg !1008
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEE6__initEi(ptr addrspace(4) noundef align 4 dereferenceable_or_null(4) %this, i32 noundef "sycl-conduit" "sycl-stable" %argument) #2 comdat align 2 !dbg !1009 !srcloc !988 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %argument.addr = alloca i32, align 4
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %argument.addr.ascast = addrspacecast ptr %argument.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !1010, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1012)
  store i32 %argument, ptr addrspace(4) %argument.addr.ascast, align 4
    #dbg_declare(ptr %argument.addr, !1013, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1014)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %0 = load i32, ptr addrspace(4) %argument.addr.ascast, align 4, !dbg !1015
  %held = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::annotated_arg.4", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1016
  store i32 %0, ptr addrspace(4) %held, align 4, !dbg !1017
  ret void, !dbg !1018
}

define linkonce_odr dso_local spir_func void @_ZNK5ScaleclEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(20) %this) #2 comdat align 2 !dbg !1019 !srcloc !1020 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %level = alloca i32, align 4
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %level.ascast = addrspacecast ptr %level to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !1021, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1023)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %level, !1024, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1026)
  store i32 0, ptr addrspace(4) %level.ascast, align 4, !dbg !1026
  br label %for.cond, !dbg !1027

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr addrspace(4) %level.ascast, align 4, !dbg !1028
  %cmp = icmp slt i32 %0, 16, !dbg !1030
  br i1 %cmp, label %for.body, label %for.end, !dbg !1031

for.body:                                         ; preds = %for.cond
  %in = getelementptr inbounds %struct.Scale, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1032
  %call = call spir_func noundef ptr addrspace(4) @_ZNK4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEEcvS4_Ev(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %in) #8, !dbg !1032
  %1 = load i32, ptr addrspace(4) %level.ascast, align 4, !dbg !1033
  %idxprom = sext i32 %1 to i64, !dbg !1032
  %arrayidx = getelementptr inbounds i32, ptr addrspace(4) %call, i64 %idxprom, !dbg !1032
  %2 = load i32, ptr addrspace(4) %arrayidx, align 4, !dbg !1032
  %gain = getelementptr inbounds %struct.Scale, ptr addrspace(4) %this1, i32 0, i32 2, !dbg !1034
  %call2 = call spir_func noundef i32 @_ZNK4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEEcviEv(ptr addrspace(4) noundef align 4 dereferenceable_or_null(4) %gain) #8, !dbg !1034
  %mul = mul nsw i32 %2, %call2, !dbg !1035
  %out = getelementptr inbounds %struct.Scale, ptr addrspace(4) %this1, i32 0, i32 1, !dbg !1036
  %3 = load i32, ptr addrspace(4) %level.ascast, align 4, !dbg !1037
  %call3 = call spir_func noundef align 4 dereferenceable(4) ptr addrspace(4) @_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEixEi(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %out, i32 noundef %3) #8, !dbg !1036
  store i32 %mul, ptr addrspace(4) %call3, align 4, !dbg !1038
  br label %for.inc, !dbg !1036

for.inc:                                          ; preds = %for.body
  %4 = load i32, ptr addrspace(4) %level.ascast, align 4, !dbg !1039
  %inc = add nsw i32 %4, 1, !dbg !1039
  store i32 %inc, ptr addrspace(4) %level.ascast, align 4, !dbg !1039
  br label %for.cond, !dbg !1040, !llvm.loop !1041

for.end:                                          ; preds = %for.cond
  ret void, !dbg !1043
}

define linkonce_odr dso_local spir_func noundef ptr addrspace(4) @_ZNK4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEEcvS4_Ev(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this) #2 comdat align 2 !dbg !1044 !srcloc !1045 {
entry:
  %retval = alloca ptr addrspace(4), align 8
  %this.addr = alloca ptr addrspace(4), align 8
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !1046, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1048)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %held = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::annotated_arg", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1049
  %0 = load ptr addrspace(4), ptr addrspace(4) %held, align 8, !dbg !1049
  ret ptr addrspace(4) %0, !dbg !1050
}

define linkonce_odr dso_local spir_func noundef i32 @_ZNK4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEEcviEv(ptr addrspace(4) noundef align 4 dereferenceable_or_null(4) %this) #2 comdat align 2 !dbg !1051 !srcloc !1045 {
entry:
  %retval = alloca i32, align 4
  %this.addr = alloca ptr addrspace(4), align 8
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !1052, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1054)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %held = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::annotated_arg.4", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1055
  %0 = load i32, ptr addrspace(4) %held, align 4, !dbg !1055
  ret i32 %0, !dbg !1056
}

define linkonce_odr dso_local spir_func noundef align 4 dereferenceable(4) ptr addrspace(4) @_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEixEi(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this, i32 noundef %index) #2 comdat align 2 !dbg !1057 !srcloc !1058 {
entry:
  %retval = alloca ptr addrspace(4), align 8
  %this.addr = alloca ptr addrspace(4), align 8
  %index.addr = alloca i32, align 4
  %retval.ascast = addrspacecast ptr %retval to ptr addrspace(4)
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %index.addr.ascast = addrspacecast ptr %index.addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !1059, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1061)
  store i32 %index, ptr addrspace(4) %index.addr.ascast, align 4
    #dbg_declare(ptr %index.addr, !1062, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1063)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  %held = getelementptr inbounds %"struct.sycl::ext::oneapi::experimental::annotated_ptr.3", ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1064
  %0 = load ptr addrspace(4), ptr addrspace(4) %held, align 8, !dbg !1064
  %1 = load i32, ptr addrspace(4) %index.addr.ascast, align 4, !dbg !1065
  %idx.ext = sext i32 %1 to i64, !dbg !1066
  %add.ptr = getelementptr inbounds i32, ptr addrspace(4) %0, i64 %idx.ext, !dbg !1066
  %2 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %add.ptr, ptr addrspace(1) @.str.26, ptr addrspace(1) @.str.1, i32 38, ptr addrspace(1) null), !dbg !1067
  ret ptr addrspace(4) %2, !dbg !1068
}

define weak_odr dso_local spir_kernel void @_ZTS8Mistaken(ptr addrspace(1) noundef align 4 %_arg_data) #4 comdat !dbg !1069 !srcloc !1070 !kernel_arg_buffer_location !226 !max_global_work_dim !227 {
entry:
  %_arg_data.addr = alloca ptr addrspace(1), align 8
  %Mistaken = alloca %struct.Mistaken, align 8
  %_arg_data.addr.ascast = addrspacecast ptr %_arg_data.addr to ptr addrspace(4)
  %Mistaken.ascast = addrspacecast ptr %Mistaken to ptr addrspace(4)
  store ptr addrspace(1) %_arg_data, ptr addrspace(4) %_arg_data.addr.ascast, align 8
    #dbg_declare(ptr %_arg_data.addr, !1071, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1072)
    #dbg_declare(ptr %Mistaken, !1073, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1083)
  %data = getelementptr inbounds %struct.Mistaken, ptr addrspace(4) %Mistaken.ascast, i32 0, i32 0, !dbg !1084
  %0 = load ptr addrspace(1), ptr addrspace(4) %_arg_data.addr.ascast, align 8, !dbg !1084
  %1 = addrspacecast ptr addrspace(1) %0 to ptr addrspace(4), !dbg !1084
  store ptr addrspace(4) %1, ptr addrspace(4) %data, align 8, !dbg !1084
  call spir_func void @_ZNK8MistakenclEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %Mistaken.ascast) #8, !dbg !1086
  ret void, !dbg !1088
}

define linkonce_odr dso_local spir_func void @_ZNK8MistakenclEv(ptr addrspace(4) noundef align 8 dereferenceable_or_null(8) %this) #2 comdat align 2 !dbg !1089 !srcloc !1090 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %narrow = alloca [8 x i32], align 4
  %left = alloca [16 x i32], align 4
  %right = alloca [16 x i32], align 4
  %forgotten = alloca [32 x i32], align 4
  %i = alloca i32, align 4
  %sum = alloca i32, align 4
  %agg.tmp = alloca %"struct.sycl::global_ptr", align 8
  %agg.tmp33 = alloca %"struct.sycl::ext::oneapi::experimental::properties.5", align 1
  %agg.tmp34 = alloca %"struct.sycl::ext::intel::experimental::timing.7", align 1
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %narrow.ascast = addrspacecast ptr %narrow to ptr addrspace(4)
  %left.ascast = addrspacecast ptr %left to ptr addrspace(4)
  %right.ascast = addrspacecast ptr %right to ptr addrspace(4)
  %forgotten.ascast = addrspacecast ptr %forgotten to ptr addrspace(4)
  %i.ascast = addrspacecast ptr %i to ptr addrspace(4)
  %sum.ascast = addrspacecast ptr %sum to ptr addrspace(4)
  %agg.tmp.ascast = addrspacecast ptr %agg.tmp to ptr addrspace(4)
  %agg.tmp33.ascast = addrspacecast ptr %agg.tmp33 to ptr addrspace(4)
  %agg.tmp34.ascast = addrspacecast ptr %agg.tmp34 to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !1091, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1093)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %narrow, !1094, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1095)
  %narrow.ascast2 = addrspacecast ptr addrspace(4) %narrow.ascast to ptr, !dbg !1096
  call void @llvm.var.annotation.p0.p1(ptr %narrow.ascast2, ptr addrspace(1) @.str.21, ptr addrspace(1) @.str.9, i32 106, ptr addrspace(1) null), !dbg !1096
    #dbg_declare(ptr %left, !1097, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1098)
  %left.ascast3 = addrspacecast ptr addrspace(4) %left.ascast to ptr, !dbg !1099
  call void @llvm.var.annotation.p0.p1(ptr %left.ascast3, ptr addrspace(1) @.str.22, ptr addrspace(1) @.str.9, i32 108, ptr addrspace(1) null), !dbg !1099
    #dbg_declare(ptr %right, !1100, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1101)
  %right.ascast4 = addrspacecast ptr addrspace(4) %right.ascast to ptr, !dbg !1102
  call void @llvm.var.annotation.p0.p1(ptr %right.ascast4, ptr addrspace(1) @.str.23, ptr addrspace(1) @.str.9, i32 109, ptr addrspace(1) null), !dbg !1102
    #dbg_declare(ptr %forgotten, !1103, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1107)
  %forgotten.ascast5 = addrspacecast ptr addrspace(4) %forgotten.ascast to ptr, !dbg !1108
  call void @llvm.var.annotation.p0.p1(ptr %forgotten.ascast5, ptr addrspace(1) @.str.24, ptr addrspace(1) @.str.9, i32 111, ptr addrspace(1) null), !dbg !1108
    #dbg_declare(ptr %i, !1109, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1111)
  store i32 0, ptr addrspace(4) %i.ascast, align 4, !dbg !1111
  br label %for.cond, !dbg !1112

for.cond:                                         ; preds = %for.inc, %entry
  %0 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !1113
  %data = getelementptr inbounds %struct.Mistaken, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1115
  %1 = load ptr addrspace(4), ptr addrspace(4) %data, align 8, !dbg !1115
  %arrayidx = getelementptr inbounds i32, ptr addrspace(4) %1, i64 0, !dbg !1115
  %2 = load i32, ptr addrspace(4) %arrayidx, align 4, !dbg !1115
  %cmp = icmp slt i32 %0, %2, !dbg !1116
  br i1 %cmp, label %for.body, label %for.end, !dbg !1117

for.body:                                         ; preds = %for.cond
  %data6 = getelementptr inbounds %struct.Mistaken, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1118
  %3 = load ptr addrspace(4), ptr addrspace(4) %data6, align 8, !dbg !1118
  %4 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !1119
  %idxprom = sext i32 %4 to i64, !dbg !1118
  %arrayidx7 = getelementptr inbounds i32, ptr addrspace(4) %3, i64 %idxprom, !dbg !1118
  %5 = load i32, ptr addrspace(4) %arrayidx7, align 4, !dbg !1118
  %6 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !1120
  %rem = srem i32 %6, 16, !dbg !1121
  %idxprom8 = sext i32 %rem to i64, !dbg !1122
  %arrayidx9 = getelementptr inbounds [16 x i32], ptr addrspace(4) %right.ascast, i64 0, i64 %idxprom8, !dbg !1122
  store i32 %5, ptr addrspace(4) %arrayidx9, align 4, !dbg !1123
  %7 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !1124
  %rem10 = srem i32 %7, 16, !dbg !1125
  %idxprom11 = sext i32 %rem10 to i64, !dbg !1126
  %arrayidx12 = getelementptr inbounds [16 x i32], ptr addrspace(4) %left.ascast, i64 0, i64 %idxprom11, !dbg !1126
  store i32 %5, ptr addrspace(4) %arrayidx12, align 4, !dbg !1127
  %8 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !1128
  %rem13 = srem i32 %8, 8, !dbg !1129
  %idxprom14 = sext i32 %rem13 to i64, !dbg !1130
  %arrayidx15 = getelementptr inbounds [8 x i32], ptr addrspace(4) %narrow.ascast, i64 0, i64 %idxprom14, !dbg !1130
  store i32 %5, ptr addrspace(4) %arrayidx15, align 4, !dbg !1131
  br label %for.inc, !dbg !1130

for.inc:                                          ; preds = %for.body
  %9 = load i32, ptr addrspace(4) %i.ascast, align 4, !dbg !1132
  %inc = add nsw i32 %9, 1, !dbg !1132
  store i32 %inc, ptr addrspace(4) %i.ascast, align 4, !dbg !1132
  br label %for.cond, !dbg !1133, !llvm.loop !1134

for.end:                                          ; preds = %for.cond
    #dbg_declare(ptr %sum, !1138, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1139)
  %data16 = getelementptr inbounds %struct.Mistaken, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1140
  %10 = load ptr addrspace(4), ptr addrspace(4) %data16, align 8, !dbg !1140
  %arrayidx17 = getelementptr inbounds i32, ptr addrspace(4) %10, i64 1, !dbg !1140
  %11 = load i32, ptr addrspace(4) %arrayidx17, align 4, !dbg !1140
  %rem18 = srem i32 %11, 8, !dbg !1141
  %idxprom19 = sext i32 %rem18 to i64, !dbg !1142
  %arrayidx20 = getelementptr inbounds [8 x i32], ptr addrspace(4) %narrow.ascast, i64 0, i64 %idxprom19, !dbg !1142
  %12 = load i32, ptr addrspace(4) %arrayidx20, align 4, !dbg !1142
  %data21 = getelementptr inbounds %struct.Mistaken, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1143
  %13 = load ptr addrspace(4), ptr addrspace(4) %data21, align 8, !dbg !1143
  %arrayidx22 = getelementptr inbounds i32, ptr addrspace(4) %13, i64 2, !dbg !1143
  %14 = load i32, ptr addrspace(4) %arrayidx22, align 4, !dbg !1143
  %rem23 = srem i32 %14, 16, !dbg !1144
  %idxprom24 = sext i32 %rem23 to i64, !dbg !1145
  %arrayidx25 = getelementptr inbounds [16 x i32], ptr addrspace(4) %left.ascast, i64 0, i64 %idxprom24, !dbg !1145
  %15 = load i32, ptr addrspace(4) %arrayidx25, align 4, !dbg !1145
  %add = add nsw i32 %12, %15, !dbg !1146
  %data26 = getelementptr inbounds %struct.Mistaken, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1147
  %16 = load ptr addrspace(4), ptr addrspace(4) %data26, align 8, !dbg !1147
  %arrayidx27 = getelementptr inbounds i32, ptr addrspace(4) %16, i64 3, !dbg !1147
  %17 = load i32, ptr addrspace(4) %arrayidx27, align 4, !dbg !1147
  %rem28 = srem i32 %17, 16, !dbg !1148
  %idxprom29 = sext i32 %rem28 to i64, !dbg !1149
  %arrayidx30 = getelementptr inbounds [16 x i32], ptr addrspace(4) %right.ascast, i64 0, i64 %idxprom29, !dbg !1149
  %18 = load i32, ptr addrspace(4) %arrayidx30, align 4, !dbg !1149
  %add31 = add nsw i32 %add, %18, !dbg !1150
  store i32 %add31, ptr addrspace(4) %sum.ascast, align 4, !dbg !1139
  %data32 = getelementptr inbounds %struct.Mistaken, ptr addrspace(4) %this1, i32 0, i32 0, !dbg !1151
  %19 = load ptr addrspace(4), ptr addrspace(4) %data32, align 8, !dbg !1151
  call spir_func void @_Z6globalPi(ptr addrspace(4) dead_on_unwind writable sret(%"struct.sycl::global_ptr") align 8 %agg.tmp.ascast, ptr addrspace(4) noundef %19) #8, !dbg !1152
  %20 = load i32, ptr addrspace(4) %sum.ascast, align 4, !dbg !1153
  %agg.tmp34.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp34.ascast to ptr, !dbg !1154
  call spir_func void @_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi7ELi2ELi2EEEEEC2ES7_(ptr addrspace(4) noundef align 1 dereferenceable_or_null(1) %agg.tmp33.ascast, ptr noundef byval(%"struct.sycl::ext::intel::experimental::timing.7") align 1 %agg.tmp34.ascast.ascast) #8, !dbg !1154
  %agg.tmp.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp.ascast to ptr, !dbg !1155
  %agg.tmp33.ascast.ascast = addrspacecast ptr addrspace(4) %agg.tmp33.ascast to ptr, !dbg !1155
  call spir_func void @_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi7ELi2ELi2EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %agg.tmp.ascast.ascast, i32 noundef %20, ptr noundef byval(%"struct.sycl::ext::oneapi::experimental::properties.5") align 1 %agg.tmp33.ascast.ascast) #8, !dbg !1155
  ret void, !dbg !1156
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi7ELi2ELi2EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE(ptr noundef byval(%"struct.sycl::global_ptr") align 8 %to, i32 noundef %value, ptr noundef byval(%"struct.sycl::ext::oneapi::experimental::properties.5") align 1 %0) #2 comdat align 2 !dbg !1157 !srcloc !342 {
entry:
  %to.indirect_addr = alloca ptr addrspace(4), align 8
  %value.addr = alloca i32, align 4
  %.indirect_addr = alloca ptr addrspace(4), align 8
  %kind = alloca i32, align 4
  %to.indirect_addr.ascast = addrspacecast ptr %to.indirect_addr to ptr addrspace(4)
  %value.addr.ascast = addrspacecast ptr %value.addr to ptr addrspace(4)
  %.indirect_addr.ascast = addrspacecast ptr %.indirect_addr to ptr addrspace(4)
  %kind.ascast = addrspacecast ptr %kind to ptr addrspace(4)
  %to.ascast = addrspacecast ptr %to to ptr addrspace(4)
  store ptr addrspace(4) %to.ascast, ptr addrspace(4) %to.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %to.indirect_addr.ascast, !1165, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !1166)
  store i32 %value, ptr addrspace(4) %value.addr.ascast, align 4
    #dbg_declare(ptr %value.addr, !1167, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1168)
  %1 = addrspacecast ptr %0 to ptr addrspace(4)
  store ptr addrspace(4) %1, ptr addrspace(4) %.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %.indirect_addr.ascast, !1169, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !1170)
    #dbg_declare(ptr %kind, !1171, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1172)
  store i32 2, ptr addrspace(4) %kind.ascast, align 4, !dbg !1172
  %2 = load i32, ptr addrspace(4) %value.addr.ascast, align 4, !dbg !1173
  %address = getelementptr inbounds %"struct.sycl::global_ptr", ptr addrspace(4) %to.ascast, i32 0, i32 0, !dbg !1174
  %3 = load ptr addrspace(4), ptr addrspace(4) %address, align 8, !dbg !1174
  %4 = load i32, ptr addrspace(4) %kind.ascast, align 4, !dbg !1175
  %call = call spir_func noundef ptr addrspace(4) @_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii(ptr addrspace(4) noundef %3, i32 noundef -1, i32 noundef 7, i32 noundef %4, i32 noundef 2) #8, !dbg !1176
  store i32 %2, ptr addrspace(4) %call, align 4, !dbg !1177
  ret void, !dbg !1178
}

define linkonce_odr dso_local spir_func void @_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi7ELi2ELi2EEEEEC2ES7_(ptr addrspace(4) noundef align 1 dereferenceable_or_null(1) %this, ptr noundef byval(%"struct.sycl::ext::intel::experimental::timing.7") align 1 %0) unnamed_addr #2 comdat align 2 !dbg !1179 !srcloc !327 {
entry:
  %this.addr = alloca ptr addrspace(4), align 8
  %.indirect_addr = alloca ptr addrspace(4), align 8
  %this.addr.ascast = addrspacecast ptr %this.addr to ptr addrspace(4)
  %.indirect_addr.ascast = addrspacecast ptr %.indirect_addr to ptr addrspace(4)
  store ptr addrspace(4) %this, ptr addrspace(4) %this.addr.ascast, align 8
    #dbg_declare(ptr %this.addr, !1180, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1182)
  %1 = addrspacecast ptr %0 to ptr addrspace(4)
  store ptr addrspace(4) %1, ptr addrspace(4) %.indirect_addr.ascast, align 8
    #dbg_declare(ptr addrspace(4) %.indirect_addr.ascast, !1183, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !1184)
  %this1 = load ptr addrspace(4), ptr addrspace(4) %this.addr.ascast, align 8
  ret void, !dbg !1185
}

declare dso_local spir_func i32 @_Z18__spirv_ocl_printfPU3AS2Kcz(ptr addrspace(2), ...)

attributes #0 = { "sycl-device-global-size"="4" "sycl-device-image-scope" "sycl-init-mode"="1" "sycl-unique-id"="_Z4peak" }
attributes #1 = { convergent mustprogress noinline norecurse nounwind optnone "approx-func-fp-math"="true" "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "sycl-module-id"="examples/sycl-design/spectrum.cpp" "sycl-optlevel"="0" "sycl-pipelined"="2" "sycl-single-task" "sycl-streaming-interface"="0" "uniform-work-group-size"="true" "unsafe-fp-math"="true" }
attributes #2 = { convergent mustprogress noinline norecurse nounwind optnone "approx-func-fp-math"="true" "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "sycl-optlevel"="0" "unsafe-fp-math"="true" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #4 = { convergent mustprogress noinline norecurse nounwind optnone "approx-func-fp-math"="true" "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "sycl-module-id"="examples/sycl-design/spectrum.cpp" "sycl-optlevel"="0" "sycl-single-task" "uniform-work-group-size"="true" "unsafe-fp-math"="true" }
attributes #5 = { convergent nounwind "approx-func-fp-math"="true" "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "unsafe-fp-math"="true" }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { convergent nounwind }
attributes #9 = { memory(none) }

!llvm.dbg.cu = !{!35}
!llvm.module.flags = !{!211, !212, !213, !214}
!opencl.spir.version = !{!215}
!spirv.Source = !{!216}
!llvm.ident = !{!217}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!1 = distinct !DIGlobalVariable(name: "latency_anchor_id", linkageName: "_ZN4sycl3ext5intel12experimental17latency_anchor_idILi0EEE", scope: !2, file: !6, line: 70, type: !7, isLocal: false, isDefinition: true, templateParams: !16)
!2 = !DINamespace(name: "experimental", scope: !3)
!3 = !DINamespace(name: "intel", scope: !4)
!4 = !DINamespace(name: "ext", scope: !5)
!5 = !DINamespace(name: "sycl", scope: null)
!6 = !DIFile(filename: "tests/design/include/sycl/ext/intel/fpga_extensions.hpp", directory: ".")
!7 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !8)
!8 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "timing<0, 0, 0, 0>", scope: !2, file: !6, line: 69, size: 8, flags: DIFlagTypePassByValue, elements: !9, templateParams: !10, identifier: "_ZTSN4sycl3ext5intel12experimental6timingILi0ELi0ELi0ELi0EEE")
!9 = !{}
!10 = !{!11, !13, !14, !15}
!11 = !DITemplateValueParameter(name: "Anchor", type: !12, value: i32 0)
!12 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!13 = !DITemplateValueParameter(name: "Target", type: !12, value: i32 0)
!14 = !DITemplateValueParameter(name: "Kind", type: !12, value: i32 0)
!15 = !DITemplateValueParameter(name: "Cycles", type: !12, value: i32 0)
!16 = !{!11}
!17 = !DIGlobalVariableExpression(var: !18, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!18 = distinct !DIGlobalVariable(name: "latency_constraint", linkageName: "_ZN4sycl3ext5intel12experimental18latency_constraintILi0ELNS2_20latency_control_typeE1ELi5EEE", scope: !2, file: !6, line: 71, type: !19, isLocal: false, isDefinition: true, templateParams: !25)
!19 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !20)
!20 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "timing<-1, 0, 1, 5>", scope: !2, file: !6, line: 69, size: 8, flags: DIFlagTypePassByValue, elements: !9, templateParams: !21, identifier: "_ZTSN4sycl3ext5intel12experimental6timingILin1ELi0ELi1ELi5EEE")
!21 = !{!22, !13, !23, !24}
!22 = !DITemplateValueParameter(name: "Anchor", type: !12, value: i32 -1)
!23 = !DITemplateValueParameter(name: "Kind", type: !12, value: i32 1)
!24 = !DITemplateValueParameter(name: "Cycles", type: !12, value: i32 5)
!25 = !{!13, !26, !24}
!26 = !DITemplateValueParameter(name: "Kind", type: !27, value: i32 1)
!27 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "latency_control_type", scope: !2, file: !6, line: 68, baseType: !12, size: 32, flags: DIFlagEnumClass, elements: !28, identifier: "_ZTSN4sycl3ext5intel12experimental20latency_control_typeE")
!28 = !{!29, !30, !31, !32}
!29 = !DIEnumerator(name: "none", value: 0)
!30 = !DIEnumerator(name: "exact", value: 1)
!31 = !DIEnumerator(name: "max", value: 2)
!32 = !DIEnumerator(name: "min", value: 3)
!33 = !DIGlobalVariableExpression(var: !34, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!34 = distinct !DIGlobalVariable(name: "storage", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE", scope: !35, file: !6, line: 21, type: !137, isLocal: false, isDefinition: true, declaration: !199)
!35 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !36, producer: "clang based Intel(R) oneAPI DPC++/C++ Compiler 2024.2.1 (2024.2.1.20240711)", isOptimized: false, flags: " --driver-mode=g++ --intel -I tests/design/include -fintelfpga -fsycl-device-only -fno-sycl-instrument-device-code -D MISTAKES -g -gno-record-command-line -fdebug-compilation-dir=. -w -O0 examples/sycl-design/spectrum.cpp -o tests/design/unoptimised.ll.bc -g -fveclib=SVML -faltmathlib=SVML -fheinous-gnu-extensions", runtimeVersion: 0, emissionKind: FullDebug, enums: !37, retainedTypes: !38, globals: !130, imports: !195, splitDebugInlining: false, nameTableKind: None)
!36 = !DIFile(filename: "examples/sycl-design/spectrum.cpp", directory: ".")
!37 = !{!27}
!38 = !{!39, !87, !97, !107, !115}
!39 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "annotated_ptr<int, sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::read_levels_t<1> > >", scope: !41, file: !40, line: 33, size: 64, flags: DIFlagTypePassByValue, elements: !43, templateParams: !63, identifier: "_ZTSN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEE")
!40 = !DIFile(filename: "tests/design/include/sycl/sycl.hpp", directory: ".")
!41 = !DINamespace(name: "experimental", scope: !42)
!42 = !DINamespace(name: "oneapi", scope: !4)
!43 = !{!44, !46, !50, !53, !54, !60}
!44 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !39, file: !40, line: 34, baseType: !45, size: 64)
!45 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, dwarfAddressSpace: 4)
!46 = !DISubprogram(name: "annotated_ptr", scope: !39, file: !40, line: 35, type: !47, scopeLine: 35, flags: DIFlagPrototyped, spFlags: 0)
!47 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !48)
!48 = !{null, !49}
!49 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !39, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!50 = !DISubprogram(name: "annotated_ptr", scope: !39, file: !40, line: 36, type: !51, scopeLine: 36, flags: DIFlagPrototyped, spFlags: 0)
!51 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !52)
!52 = !{null, !49, !45}
!53 = !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEE6__initEPi", scope: !39, file: !40, line: 37, type: !51, scopeLine: 37, flags: DIFlagPrototyped, spFlags: 0)
!54 = !DISubprogram(name: "operator[]", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEixEi", scope: !39, file: !40, line: 38, type: !55, scopeLine: 38, flags: DIFlagPrototyped, spFlags: 0)
!55 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !56)
!56 = !{!57, !58, !12}
!57 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !12, size: 64, dwarfAddressSpace: 4)
!58 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !59, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!59 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !39)
!60 = !DISubprogram(name: "operator*", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEdeEv", scope: !39, file: !40, line: 39, type: !61, scopeLine: 39, flags: DIFlagPrototyped, spFlags: 0)
!61 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !62)
!62 = !{!12, !58}
!63 = !{!64, !65}
!64 = !DITemplateTypeParameter(name: "T", type: !12)
!65 = !DITemplateTypeParameter(name: "Properties", type: !66)
!66 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::read_levels_t<1> >", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !67, templateParams: !83, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEE")
!67 = !{!68}
!68 = !DISubprogram(name: "properties", scope: !66, file: !40, line: 18, type: !69, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!69 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !70)
!70 = !{null, !71, !72}
!71 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!72 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "read_levels_t<1>", scope: !2, file: !6, line: 54, size: 8, flags: DIFlagTypePassByValue, elements: !73, templateParams: !81, identifier: "_ZTSN4sycl3ext5intel12experimental13read_levels_tILi1EEE")
!73 = !{!74, !79}
!74 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !72, file: !6, line: 54, baseType: !75, flags: DIFlagStaticMember)
!75 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !76)
!76 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !77, size: 64, dwarfAddressSpace: 4)
!77 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !78)
!78 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!79 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !72, file: !6, line: 54, baseType: !80, flags: DIFlagStaticMember, extraData: i32 1)
!80 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !12)
!81 = !{!82}
!82 = !DITemplateValueParameter(name: "N", type: !12, value: i32 1)
!83 = !{!84}
!84 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !85)
!85 = !{!86}
!86 = !DITemplateTypeParameter(type: !72)
!87 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::timing<0, 0, 0, 0> >", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !88, templateParams: !93, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILi0ELi0ELi0ELi0EEEEEE")
!88 = !{!89}
!89 = !DISubprogram(name: "properties", scope: !87, file: !40, line: 18, type: !90, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!90 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !91)
!91 = !{null, !92, !8}
!92 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !87, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!93 = !{!94}
!94 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !95)
!95 = !{!96}
!96 = !DITemplateTypeParameter(type: !8)
!97 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::timing<-1, 0, 1, 5> >", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !98, templateParams: !103, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi0ELi1ELi5EEEEEE")
!98 = !{!99}
!99 = !DISubprogram(name: "properties", scope: !97, file: !40, line: 18, type: !100, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!100 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !101)
!101 = !{null, !102, !20}
!102 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !97, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!103 = !{!104}
!104 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !105)
!105 = !{!106}
!106 = !DITemplateTypeParameter(type: !20)
!107 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "global_ptr<int>", scope: !5, file: !40, line: 9, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !108, templateParams: !114, identifier: "_ZTSN4sycl10global_ptrIiEE")
!108 = !{!109, !110}
!109 = !DIDerivedType(tag: DW_TAG_member, name: "address", scope: !107, file: !40, line: 10, baseType: !45, size: 64)
!110 = !DISubprogram(name: "global_ptr", scope: !107, file: !40, line: 11, type: !111, scopeLine: 11, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: 0)
!111 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !112)
!112 = !{null, !113, !45}
!113 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !107, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!114 = !{!64}
!115 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::timing<-1, 7, 2, 2> >", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !116, templateParams: !126, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi7ELi2ELi2EEEEEE")
!116 = !{!117}
!117 = !DISubprogram(name: "properties", scope: !115, file: !40, line: 18, type: !118, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!118 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !119)
!119 = !{null, !120, !121}
!120 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !115, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!121 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "timing<-1, 7, 2, 2>", scope: !2, file: !6, line: 69, size: 8, flags: DIFlagTypePassByValue, elements: !9, templateParams: !122, identifier: "_ZTSN4sycl3ext5intel12experimental6timingILin1ELi7ELi2ELi2EEE")
!122 = !{!22, !123, !124, !125}
!123 = !DITemplateValueParameter(name: "Target", type: !12, value: i32 7)
!124 = !DITemplateValueParameter(name: "Kind", type: !12, value: i32 2)
!125 = !DITemplateValueParameter(name: "Cycles", type: !12, value: i32 2)
!126 = !{!127}
!127 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !128)
!128 = !{!129}
!129 = !DITemplateTypeParameter(type: !121)
!130 = !{!0, !17, !131, !33, !133, !135, !156, !158, !190}
!131 = !DIGlobalVariableExpression(var: !132, expr: !DIExpression(DW_OP_constu, 64, DW_OP_stack_value))
!132 = distinct !DIGlobalVariable(name: "SAMPLES", scope: !35, file: !36, line: 13, type: !80, isLocal: true, isDefinition: true)
!133 = !DIGlobalVariableExpression(var: !134, expr: !DIExpression(DW_OP_constu, 4, DW_OP_stack_value))
!134 = distinct !DIGlobalVariable(name: "TAPS", scope: !35, file: !36, line: 13, type: !80, isLocal: true, isDefinition: true)
!135 = !DIGlobalVariableExpression(var: !136, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!136 = distinct !DIGlobalVariable(name: "storage", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE", scope: !35, file: !6, line: 21, type: !137, isLocal: false, isDefinition: true, declaration: !143)
!137 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !138)
!138 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "ConstantPipeStorage", file: !6, line: 6, size: 96, flags: DIFlagTypePassByValue, elements: !139, identifier: "_ZTS19ConstantPipeStorage")
!139 = !{!140, !141, !142}
!140 = !DIDerivedType(tag: DW_TAG_member, name: "size", scope: !138, file: !6, line: 7, baseType: !12, size: 32)
!141 = !DIDerivedType(tag: DW_TAG_member, name: "alignment", scope: !138, file: !6, line: 7, baseType: !12, size: 32, offset: 32)
!142 = !DIDerivedType(tag: DW_TAG_member, name: "capacity", scope: !138, file: !6, line: 7, baseType: !12, size: 32, offset: 64)
!143 = !DIDerivedType(tag: DW_TAG_member, name: "storage", scope: !144, file: !6, line: 21, baseType: !137, flags: DIFlagStaticMember)
!144 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pipe<SmoothSamples, int, 128>", scope: !3, file: !6, line: 20, size: 8, flags: DIFlagTypePassByValue, elements: !145, templateParams: !152, identifier: "_ZTSN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EEE")
!145 = !{!143, !146, !149}
!146 = !DISubprogram(name: "write", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE5writeEi", scope: !144, file: !6, line: 22, type: !147, scopeLine: 22, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!147 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !148)
!148 = !{null, !12}
!149 = !DISubprogram(name: "read", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE4readEv", scope: !144, file: !6, line: 23, type: !150, scopeLine: 23, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!150 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !151)
!151 = !{!12}
!152 = !{!153, !64, !155}
!153 = !DITemplateTypeParameter(name: "Name", type: !154)
!154 = !DICompositeType(tag: DW_TAG_class_type, name: "SmoothSamples", file: !36, line: 16, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS13SmoothSamples")
!155 = !DITemplateValueParameter(name: "Capacity", type: !12, value: i32 128)
!156 = !DIGlobalVariableExpression(var: !157, expr: !DIExpression(DW_OP_constu, 16, DW_OP_stack_value))
!157 = distinct !DIGlobalVariable(name: "LEVELS", scope: !35, file: !36, line: 13, type: !80, isLocal: true, isDefinition: true)
!158 = !DIGlobalVariableExpression(var: !159, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!159 = distinct !DIGlobalVariable(name: "peak", scope: !35, file: !36, line: 18, type: !160, isLocal: false, isDefinition: true)
!160 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "device_global<int, sycl::ext::oneapi::experimental::properties<sycl::ext::oneapi::experimental::device_image_scope_t, sycl::ext::oneapi::experimental::init_mode_reset_t> >", scope: !41, file: !40, line: 45, size: 32, flags: DIFlagTypePassByValue, elements: !161, templateParams: !167, identifier: "_ZTSN4sycl3ext6oneapi12experimental13device_globalIiNS2_10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEEEE")
!161 = !{!162, !163}
!162 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !160, file: !40, line: 46, baseType: !12, size: 32)
!163 = !DISubprogram(name: "get", linkageName: "_ZN4sycl3ext6oneapi12experimental13device_globalIiNS2_10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEEE3getEv", scope: !160, file: !40, line: 47, type: !164, scopeLine: 47, flags: DIFlagPrototyped, spFlags: 0)
!164 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !165)
!165 = !{!57, !166}
!166 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !160, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!167 = !{!64, !168}
!168 = !DITemplateTypeParameter(name: "Properties", type: !169)
!169 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::oneapi::experimental::device_image_scope_t, sycl::ext::oneapi::experimental::init_mode_reset_t>", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !170, templateParams: !185, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEE")
!170 = !{!171}
!171 = !DISubprogram(name: "properties", scope: !169, file: !40, line: 18, type: !172, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!172 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !173)
!173 = !{null, !174, !175, !181}
!174 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !169, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!175 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "device_image_scope_t", scope: !41, file: !40, line: 57, size: 8, flags: DIFlagTypePassByValue, elements: !176, identifier: "_ZTSN4sycl3ext6oneapi12experimental20device_image_scope_tE")
!176 = !{!177, !178}
!177 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !175, file: !40, line: 57, baseType: !75, flags: DIFlagStaticMember)
!178 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !175, file: !40, line: 57, baseType: !179, flags: DIFlagStaticMember)
!179 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !180)
!180 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!181 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "init_mode_reset_t", scope: !41, file: !40, line: 58, size: 8, flags: DIFlagTypePassByValue, elements: !182, identifier: "_ZTSN4sycl3ext6oneapi12experimental17init_mode_reset_tE")
!182 = !{!183, !184}
!183 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !181, file: !40, line: 58, baseType: !75, flags: DIFlagStaticMember)
!184 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !181, file: !40, line: 58, baseType: !80, flags: DIFlagStaticMember, extraData: i32 1)
!185 = !{!186}
!186 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !187)
!187 = !{!188, !189}
!188 = !DITemplateTypeParameter(type: !175)
!189 = !DITemplateTypeParameter(type: !181)
!190 = !DIGlobalVariableExpression(var: !191, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!191 = distinct !DIGlobalVariable(name: "latency_constraint", linkageName: "_ZN4sycl3ext5intel12experimental18latency_constraintILi7ELNS2_20latency_control_typeE2ELi2EEE", scope: !2, file: !6, line: 71, type: !192, isLocal: false, isDefinition: true, templateParams: !193)
!192 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !121)
!193 = !{!123, !194, !125}
!194 = !DITemplateValueParameter(name: "Kind", type: !27, value: i32 2)
!195 = !{!196, !197, !198}
!196 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "intel", scope: !35, entity: !3, file: !36, line: 8)
!197 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "fpga", scope: !35, entity: !2, file: !36, line: 9)
!198 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "oneapi", scope: !35, entity: !41, file: !36, line: 10)
!199 = !DIDerivedType(tag: DW_TAG_member, name: "storage", scope: !200, file: !6, line: 21, baseType: !137, flags: DIFlagStaticMember)
!200 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pipe<RawSamples, int, 64>", scope: !3, file: !6, line: 20, size: 8, flags: DIFlagTypePassByValue, elements: !201, templateParams: !204, identifier: "_ZTSN4sycl3ext5intel4pipeI10RawSamplesiLi64EEE")
!201 = !{!199, !202, !203}
!202 = !DISubprogram(name: "write", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE5writeEi", scope: !200, file: !6, line: 22, type: !147, scopeLine: 22, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!203 = !DISubprogram(name: "read", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE4readEv", scope: !200, file: !6, line: 23, type: !150, scopeLine: 23, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!204 = !{!205, !64, !207}
!205 = !DITemplateTypeParameter(name: "Name", type: !206)
!206 = !DICompositeType(tag: DW_TAG_class_type, name: "RawSamples", file: !36, line: 15, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS10RawSamples")
!207 = !DITemplateValueParameter(name: "Capacity", type: !12, value: i32 64)
!208 = !{!209, !210}
!209 = !{i32 6148, i32 1}
!210 = !{i32 6147, i32 2, !"_Z4peak"}
!211 = !{i32 7, !"Dwarf Version", i32 4}
!212 = !{i32 2, !"Debug Info Version", i32 3}
!213 = !{i32 1, !"wchar_size", i32 4}
!214 = !{i32 7, !"frame-pointer", i32 2}
!215 = !{i32 1, i32 2}
!216 = !{i32 4, i32 100000}
!217 = !{!"Intel(R) oneAPI DPC++/C++ Compiler 2024.2.1 (2024.2.1.20240711)"}
!218 = distinct !DISubprogram(name: "_ZTSZ11acknowledgeRN4sycl5queueEPiE11Acknowledge", scope: !36, file: !36, line: 93, type: !219, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!219 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !220)
!220 = !{null, !221}
!221 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, dwarfAddressSpace: 1)
!222 = !{!223, !224}
!223 = !{i32 5919, i32 1}
!224 = !{i32 5917, i32 2}
!225 = !{i32 3684}
!226 = !{i32 -1}
!227 = !{i32 0}
!228 = !{!"streaming"}
!229 = !DILocalVariable(name: "_arg_status", arg: 1, scope: !218, file: !36, type: !221)
!230 = !DILocation(line: 0, scope: !218)
!231 = !DILocalVariable(name: "__SYCLKernel", scope: !232, file: !36, line: 93, type: !233)
!232 = !DILexicalBlockFile(scope: !218, file: !36, discriminator: 0)
!233 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "_ZTSZ11acknowledgeRN4sycl5queueEPiEUlvE_", file: !36, line: 93, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !234)
!234 = !{!235}
!235 = !DIDerivedType(tag: DW_TAG_member, name: "status", scope: !233, file: !36, line: 94, baseType: !45, size: 64)
!236 = !DILocation(line: 93, column: 101, scope: !232)
!237 = !DILocation(line: 65, column: 44, scope: !238)
!238 = !DILexicalBlockFile(scope: !218, file: !40, discriminator: 0)
!239 = !DILocation(line: 66, column: 5, scope: !240)
!240 = distinct !DILexicalBlock(scope: !238, file: !40, line: 65, column: 69)
!241 = !DILocation(line: 67, column: 3, scope: !238)
!242 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ11acknowledgeRN4sycl5queueEPiENKUlvE_clEv", scope: !233, file: !36, line: 93, type: !243, scopeLine: 93, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !35, declaration: !247, retainedNodes: !9)
!243 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !244)
!244 = !{null, !245}
!245 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !246, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!246 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !233)
!247 = !DISubprogram(name: "operator()", scope: !233, file: !36, line: 93, type: !243, scopeLine: 93, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit)
!248 = !DILocalVariable(name: "this", arg: 1, scope: !242, type: !249, flags: DIFlagArtificial | DIFlagObjectPointer)
!249 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !246, size: 64, dwarfAddressSpace: 4)
!250 = !DILocation(line: 0, scope: !242)
!251 = !DILocalVariable(name: "step", scope: !242, file: !36, line: 94, type: !12)
!252 = !DILocation(line: 94, column: 9, scope: !242)
!253 = !DILocation(line: 94, column: 93, scope: !242)
!254 = !DILocation(line: 94, column: 100, scope: !242)
!255 = !DILocation(line: 94, column: 17, scope: !242)
!256 = !DILocation(line: 94, column: 16, scope: !242)
!257 = !DILocalVariable(name: "runs", scope: !242, file: !36, line: 95, type: !12)
!258 = !DILocation(line: 95, column: 9, scope: !242)
!259 = !DILocation(line: 95, column: 41, scope: !242)
!260 = !DILocation(line: 95, column: 34, scope: !242)
!261 = !DILocation(line: 95, column: 50, scope: !242)
!262 = !DILocation(line: 95, column: 16, scope: !242)
!263 = !DILocation(line: 96, column: 31, scope: !242)
!264 = !DILocation(line: 96, column: 38, scope: !242)
!265 = !DILocation(line: 96, column: 24, scope: !242)
!266 = !DILocation(line: 96, column: 44, scope: !242)
!267 = !DILocation(line: 96, column: 51, scope: !242)
!268 = !DILocation(line: 96, column: 49, scope: !242)
!269 = !DILocation(line: 96, column: 57, scope: !242)
!270 = !DILocation(line: 96, column: 5, scope: !242)
!271 = !DILocation(line: 97, column: 3, scope: !242)
!272 = distinct !DISubprogram(name: "annotated_ptr", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEC2EPi", scope: !39, file: !40, line: 36, type: !51, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !50, retainedNodes: !9)
!273 = !{i32 41413}
!274 = !DILocalVariable(name: "this", arg: 1, scope: !272, type: !275, flags: DIFlagArtificial | DIFlagObjectPointer)
!275 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !39, size: 64)
!276 = !DILocation(line: 0, scope: !272)
!277 = !DILocalVariable(name: "held", arg: 2, scope: !272, file: !40, line: 36, type: !45)
!278 = !DILocation(line: 36, column: 20, scope: !272)
!279 = !DILocation(line: 36, column: 28, scope: !272)
!280 = !DILocation(line: 36, column: 33, scope: !272)
!281 = !DILocation(line: 36, column: 40, scope: !272)
!282 = distinct !DISubprogram(name: "operator*", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEdeEv", scope: !39, file: !40, line: 39, type: !61, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !60, retainedNodes: !9)
!283 = !{i32 41732}
!284 = !DILocalVariable(name: "this", arg: 1, scope: !282, type: !285, flags: DIFlagArtificial | DIFlagObjectPointer)
!285 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !59, size: 64)
!286 = !DILocation(line: 0, scope: !282)
!287 = !DILocation(line: 39, column: 69, scope: !282)
!288 = !{!289}
!289 = !{i32 6442, i32 0, i32 0}
!290 = !DILocation(line: 39, column: 32, scope: !282)
!291 = !DILocation(line: 39, column: 25, scope: !282)
!292 = distinct !DISubprogram(name: "load<0, 0, 0, 0>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE4loadILi0ELi0ELi0ELi0EEEiNS_10global_ptrIiEENS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !293, file: !6, line: 74, type: !300, scopeLine: 74, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, templateParams: !303, declaration: !302, retainedNodes: !9)
!293 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "lsu<>", scope: !2, file: !6, line: 73, size: 8, flags: DIFlagTypePassByValue, elements: !294, templateParams: !298, identifier: "_ZTSN4sycl3ext5intel12experimental3lsuIJEEE")
!294 = !{!295}
!295 = !DISubprogram(name: "__latency_control_mem_wrapper", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii", scope: !293, file: !6, line: 81, type: !296, scopeLine: 81, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!296 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !297)
!297 = !{!45, !45, !12, !12, !12, !12}
!298 = !{!299}
!299 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, value: !9)
!300 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !301)
!301 = !{!12, !107, !87}
!302 = !DISubprogram(name: "load<0, 0, 0, 0>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE4loadILi0ELi0ELi0ELi0EEEiNS_10global_ptrIiEENS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !293, file: !6, line: 74, type: !300, scopeLine: 74, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0, templateParams: !303)
!303 = !{!304, !305, !306, !307}
!304 = !DITemplateValueParameter(name: "A", type: !12, value: i32 0)
!305 = !DITemplateValueParameter(name: "T", type: !12, value: i32 0)
!306 = !DITemplateValueParameter(name: "K", type: !12, value: i32 0)
!307 = !DITemplateValueParameter(name: "C", type: !12, value: i32 0)
!308 = !{i32 39452}
!309 = !DILocalVariable(name: "from", arg: 1, scope: !292, file: !6, line: 74, type: !107)
!310 = !DILocation(line: 74, column: 73, scope: !292)
!311 = !DILocalVariable(arg: 2, scope: !292, file: !6, line: 74, type: !87)
!312 = !DILocation(line: 74, column: 109, scope: !292)
!313 = !DILocation(line: 75, column: 48, scope: !292)
!314 = !DILocation(line: 75, column: 13, scope: !292)
!315 = !DILocation(line: 75, column: 12, scope: !292)
!316 = !DILocation(line: 75, column: 5, scope: !292)
!317 = distinct !DISubprogram(name: "global", linkageName: "_Z6globalPi", scope: !36, file: !36, line: 20, type: !318, scopeLine: 20, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!318 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !319)
!319 = !{!107, !45}
!320 = !{i32 766}
!321 = !DILocalVariable(name: "pointer", arg: 1, scope: !317, file: !36, line: 20, type: !45)
!322 = !DILocation(line: 20, column: 18, scope: !317)
!323 = !DILocation(line: 20, column: 58, scope: !317)
!324 = !DILocation(line: 20, column: 36, scope: !317)
!325 = !DILocation(line: 20, column: 29, scope: !317)
!326 = distinct !DISubprogram(name: "properties", linkageName: "_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILi0ELi0ELi0ELi0EEEEEC2ES7_", scope: !87, file: !40, line: 18, type: !90, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !89, retainedNodes: !9)
!327 = !{i32 40640}
!328 = !DILocalVariable(name: "this", arg: 1, scope: !326, type: !329, flags: DIFlagArtificial | DIFlagObjectPointer)
!329 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !87, size: 64)
!330 = !DILocation(line: 0, scope: !326)
!331 = !DILocalVariable(arg: 2, scope: !326, file: !40, line: 18, type: !8)
!332 = !DILocation(line: 18, column: 35, scope: !326)
!333 = !DILocation(line: 18, column: 38, scope: !326)
!334 = distinct !DISubprogram(name: "store<-1, 0, 1, 5>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi0ELi1ELi5EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !293, file: !6, line: 77, type: !335, scopeLine: 77, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, templateParams: !338, declaration: !337, retainedNodes: !9)
!335 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !336)
!336 = !{null, !107, !12, !97}
!337 = !DISubprogram(name: "store<-1, 0, 1, 5>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi0ELi1ELi5EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !293, file: !6, line: 77, type: !335, scopeLine: 77, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0, templateParams: !338)
!338 = !{!339, !305, !340, !341}
!339 = !DITemplateValueParameter(name: "A", type: !12, value: i32 -1)
!340 = !DITemplateValueParameter(name: "K", type: !12, value: i32 1)
!341 = !DITemplateValueParameter(name: "C", type: !12, value: i32 5)
!342 = !{i32 39638}
!343 = !DILocalVariable(name: "to", arg: 1, scope: !334, file: !6, line: 77, type: !107)
!344 = !DILocation(line: 77, column: 75, scope: !334)
!345 = !DILocalVariable(name: "value", arg: 2, scope: !334, file: !6, line: 77, type: !12)
!346 = !DILocation(line: 77, column: 83, scope: !334)
!347 = !DILocalVariable(arg: 3, scope: !334, file: !6, line: 77, type: !97)
!348 = !DILocation(line: 77, column: 120, scope: !334)
!349 = !DILocalVariable(name: "kind", scope: !334, file: !6, line: 78, type: !12)
!350 = !DILocation(line: 78, column: 9, scope: !334)
!351 = !DILocation(line: 79, column: 65, scope: !334)
!352 = !DILocation(line: 79, column: 39, scope: !334)
!353 = !DILocation(line: 79, column: 54, scope: !334)
!354 = !DILocation(line: 79, column: 6, scope: !334)
!355 = !DILocation(line: 79, column: 63, scope: !334)
!356 = !DILocation(line: 80, column: 3, scope: !334)
!357 = distinct !DISubprogram(name: "properties", linkageName: "_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi0ELi1ELi5EEEEEC2ES7_", scope: !97, file: !40, line: 18, type: !100, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !99, retainedNodes: !9)
!358 = !DILocalVariable(name: "this", arg: 1, scope: !357, type: !359, flags: DIFlagArtificial | DIFlagObjectPointer)
!359 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !97, size: 64)
!360 = !DILocation(line: 0, scope: !357)
!361 = !DILocalVariable(arg: 2, scope: !357, file: !40, line: 18, type: !20)
!362 = !DILocation(line: 18, column: 35, scope: !357)
!363 = !DILocation(line: 18, column: 38, scope: !357)
!364 = distinct !DISubprogram(name: "__latency_control_mem_wrapper", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii", scope: !293, file: !6, line: 81, type: !296, scopeLine: 81, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !295, retainedNodes: !9)
!365 = !{i32 39816}
!366 = !DILocalVariable(name: "address", arg: 1, scope: !364, file: !6, line: 81, type: !45)
!367 = !DILocation(line: 81, column: 50, scope: !364)
!368 = !DILocalVariable(name: "anchor", arg: 2, scope: !364, file: !6, line: 81, type: !12)
!369 = !DILocation(line: 81, column: 63, scope: !364)
!370 = !DILocalVariable(name: "target", arg: 3, scope: !364, file: !6, line: 81, type: !12)
!371 = !DILocation(line: 81, column: 75, scope: !364)
!372 = !DILocalVariable(name: "kind", arg: 4, scope: !364, file: !6, line: 81, type: !12)
!373 = !DILocation(line: 81, column: 87, scope: !364)
!374 = !DILocalVariable(name: "cycles", arg: 5, scope: !364, file: !6, line: 81, type: !12)
!375 = !DILocation(line: 81, column: 97, scope: !364)
!376 = !DILocation(line: 82, column: 37, scope: !364)
!377 = !DILocation(line: 82, column: 12, scope: !364)
!378 = !DILocation(line: 82, column: 5, scope: !364)
!379 = distinct !DISubprogram(name: "global_ptr", linkageName: "_ZN4sycl10global_ptrIiEC2EPi", scope: !107, file: !40, line: 11, type: !111, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !110, retainedNodes: !9)
!380 = !{i32 40431}
!381 = !DILocalVariable(name: "this", arg: 1, scope: !379, type: !382, flags: DIFlagArtificial | DIFlagObjectPointer)
!382 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !107, size: 64)
!383 = !DILocation(line: 0, scope: !379)
!384 = !DILocalVariable(name: "address", arg: 2, scope: !379, file: !40, line: 11, type: !45)
!385 = !DILocation(line: 11, column: 26, scope: !379)
!386 = !DILocation(line: 11, column: 37, scope: !379)
!387 = !DILocation(line: 11, column: 45, scope: !379)
!388 = !DILocation(line: 11, column: 55, scope: !379)
!389 = distinct !DISubprogram(name: "_ZTS4Read", scope: !36, file: !36, line: 22, type: !219, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!390 = !{i32 838}
!391 = !DILocalVariable(name: "_arg_signal", arg: 1, scope: !389, file: !36, type: !221)
!392 = !DILocation(line: 0, scope: !389)
!393 = !DILocalVariable(name: "Read", scope: !394, file: !36, line: 22, type: !395)
!394 = !DILexicalBlockFile(scope: !389, file: !36, discriminator: 0)
!395 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Read", file: !36, line: 22, size: 64, flags: DIFlagTypePassByValue, elements: !396, identifier: "_ZTS4Read")
!396 = !{!397, !398}
!397 = !DIDerivedType(tag: DW_TAG_member, name: "signal", scope: !395, file: !36, line: 23, baseType: !45, size: 64)
!398 = !DISubprogram(name: "operator()", linkageName: "_ZNK4ReadclEv", scope: !395, file: !36, line: 25, type: !399, scopeLine: 25, flags: DIFlagPrototyped, spFlags: 0)
!399 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !400)
!400 = !{null, !401}
!401 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !402, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!402 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !395)
!403 = !DILocation(line: 22, column: 8, scope: !394)
!404 = !DILocation(line: 65, column: 44, scope: !405)
!405 = !DILexicalBlockFile(scope: !389, file: !40, discriminator: 0)
!406 = !DILocation(line: 66, column: 5, scope: !407)
!407 = distinct !DILexicalBlock(scope: !405, file: !40, line: 65, column: 69)
!408 = !DILocation(line: 67, column: 3, scope: !405)
!409 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK4ReadclEv", scope: !395, file: !36, line: 25, type: !399, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !398, retainedNodes: !9)
!410 = !{i32 931}
!411 = !DILocalVariable(name: "this", arg: 1, scope: !409, type: !412, flags: DIFlagArtificial | DIFlagObjectPointer)
!412 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !402, size: 64, dwarfAddressSpace: 4)
!413 = !DILocation(line: 0, scope: !409)
!414 = !DILocalVariable(name: "offset", scope: !409, file: !36, line: 28, type: !12)
!415 = !DILocation(line: 28, column: 9, scope: !409)
!416 = !DILocation(line: 28, column: 38, scope: !409)
!417 = !DILocation(line: 28, column: 31, scope: !409)
!418 = !DILocation(line: 28, column: 18, scope: !409)
!419 = !DILocalVariable(name: "i", scope: !420, file: !36, line: 29, type: !12)
!420 = distinct !DILexicalBlock(scope: !409, file: !36, line: 29, column: 72)
!421 = !DILocation(line: 29, column: 81, scope: !420)
!422 = !DILocation(line: 29, column: 77, scope: !420)
!423 = !DILocation(line: 29, column: 88, scope: !424)
!424 = distinct !DILexicalBlock(scope: !420, file: !36, line: 29, column: 72)
!425 = !DILocation(line: 29, column: 90, scope: !424)
!426 = !DILocation(line: 29, column: 72, scope: !420)
!427 = !DILocation(line: 30, column: 43, scope: !424)
!428 = !DILocation(line: 30, column: 52, scope: !424)
!429 = !DILocation(line: 30, column: 50, scope: !424)
!430 = !DILocation(line: 30, column: 36, scope: !424)
!431 = !DILocation(line: 30, column: 18, scope: !424)
!432 = !DILocation(line: 30, column: 58, scope: !424)
!433 = !DILocation(line: 30, column: 56, scope: !424)
!434 = !DILocation(line: 30, column: 7, scope: !424)
!435 = !DILocation(line: 29, column: 102, scope: !424)
!436 = !DILocation(line: 29, column: 72, scope: !424)
!437 = distinct !{!437, !426, !438, !439, !440, !441}
!438 = !DILocation(line: 30, column: 64, scope: !420)
!439 = !{!"llvm.loop.mustprogress"}
!440 = !{!"llvm.loop.ii.count", i32 1}
!441 = !{!"llvm.loop.intel.speculated.iterations.count", i32 2}
!442 = !DILocation(line: 31, column: 3, scope: !409)
!443 = distinct !DISubprogram(name: "load", linkageName: "_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEE4loadENS_10global_ptrIiEE", scope: !444, file: !6, line: 37, type: !447, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !446, retainedNodes: !9)
!444 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "lsu<sycl::ext::intel::unit_option<1, 0>, sycl::ext::intel::unit_option<2, 1024> >", scope: !3, file: !6, line: 36, size: 8, flags: DIFlagTypePassByValue, elements: !445, templateParams: !449, identifier: "_ZTSN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEEE")
!445 = !{!446}
!446 = !DISubprogram(name: "load", linkageName: "_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEE4loadENS_10global_ptrIiEE", scope: !444, file: !6, line: 37, type: !447, scopeLine: 37, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!447 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !448)
!448 = !{!12, !107}
!449 = !{!450}
!450 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Options", value: !451)
!451 = !{!452, !460}
!452 = !DITemplateTypeParameter(type: !453)
!453 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unit_option<1, 0>", scope: !3, file: !6, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !454, templateParams: !457, identifier: "_ZTSN4sycl3ext5intel11unit_optionILi1ELi0EEE")
!454 = !{!455, !456}
!455 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !453, file: !6, line: 30, baseType: !80, flags: DIFlagStaticMember, extraData: i32 1)
!456 = !DIDerivedType(tag: DW_TAG_member, name: "bytes", scope: !453, file: !6, line: 30, baseType: !80, flags: DIFlagStaticMember, extraData: i32 0)
!457 = !{!458, !459}
!458 = !DITemplateValueParameter(name: "Mask", type: !12, value: i32 1)
!459 = !DITemplateValueParameter(name: "Bytes", type: !12, defaulted: true, value: i32 0)
!460 = !DITemplateTypeParameter(type: !461)
!461 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unit_option<2, 1024>", scope: !3, file: !6, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !462, templateParams: !465, identifier: "_ZTSN4sycl3ext5intel11unit_optionILi2ELi1024EEE")
!462 = !{!463, !464}
!463 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !461, file: !6, line: 30, baseType: !80, flags: DIFlagStaticMember, extraData: i32 2)
!464 = !DIDerivedType(tag: DW_TAG_member, name: "bytes", scope: !461, file: !6, line: 30, baseType: !80, flags: DIFlagStaticMember, extraData: i32 1024)
!465 = !{!466, !467}
!466 = !DITemplateValueParameter(name: "Mask", type: !12, value: i32 2)
!467 = !DITemplateValueParameter(name: "Bytes", type: !12, value: i32 1024)
!468 = !{i32 37752}
!469 = !DILocalVariable(name: "from", arg: 1, scope: !443, file: !6, line: 37, type: !107)
!470 = !DILocation(line: 37, column: 35, scope: !443)
!471 = !DILocation(line: 37, column: 81, scope: !443)
!472 = !DILocation(line: 37, column: 51, scope: !443)
!473 = !DILocation(line: 37, column: 50, scope: !443)
!474 = !DILocation(line: 37, column: 43, scope: !443)
!475 = distinct !DISubprogram(name: "write", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE5writeEi", scope: !200, file: !6, line: 22, type: !147, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !202, retainedNodes: !9)
!476 = !{i32 37054}
!477 = !DILocalVariable(name: "packet", arg: 1, scope: !475, file: !6, line: 22, type: !12)
!478 = !DILocation(line: 22, column: 23, scope: !475)
!479 = !DILocation(line: 22, column: 64, scope: !475)
!480 = !DILocation(line: 22, column: 33, scope: !475)
!481 = !DILocation(line: 22, column: 134, scope: !475)
!482 = distinct !DISubprogram(name: "load", linkageName: "_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEE4loadENS_10global_ptrIiEE", scope: !483, file: !6, line: 37, type: !447, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !485, retainedNodes: !9)
!483 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "lsu<sycl::ext::intel::unit_option<8, 0>, sycl::ext::intel::unit_option<4, 0> >", scope: !3, file: !6, line: 36, size: 8, flags: DIFlagTypePassByValue, elements: !484, templateParams: !486, identifier: "_ZTSN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEEE")
!484 = !{!485}
!485 = !DISubprogram(name: "load", linkageName: "_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEE4loadENS_10global_ptrIiEE", scope: !483, file: !6, line: 37, type: !447, scopeLine: 37, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0)
!486 = !{!487}
!487 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Options", value: !488)
!488 = !{!489, !496}
!489 = !DITemplateTypeParameter(type: !490)
!490 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unit_option<8, 0>", scope: !3, file: !6, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !491, templateParams: !494, identifier: "_ZTSN4sycl3ext5intel11unit_optionILi8ELi0EEE")
!491 = !{!492, !493}
!492 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !490, file: !6, line: 30, baseType: !80, flags: DIFlagStaticMember, extraData: i32 8)
!493 = !DIDerivedType(tag: DW_TAG_member, name: "bytes", scope: !490, file: !6, line: 30, baseType: !80, flags: DIFlagStaticMember, extraData: i32 0)
!494 = !{!495, !459}
!495 = !DITemplateValueParameter(name: "Mask", type: !12, value: i32 8)
!496 = !DITemplateTypeParameter(type: !497)
!497 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unit_option<4, 0>", scope: !3, file: !6, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !498, templateParams: !501, identifier: "_ZTSN4sycl3ext5intel11unit_optionILi4ELi0EEE")
!498 = !{!499, !500}
!499 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !497, file: !6, line: 30, baseType: !80, flags: DIFlagStaticMember, extraData: i32 4)
!500 = !DIDerivedType(tag: DW_TAG_member, name: "bytes", scope: !497, file: !6, line: 30, baseType: !80, flags: DIFlagStaticMember, extraData: i32 0)
!501 = !{!502, !459}
!502 = !DITemplateValueParameter(name: "Mask", type: !12, value: i32 4)
!503 = !DILocalVariable(name: "from", arg: 1, scope: !482, file: !6, line: 37, type: !107)
!504 = !DILocation(line: 37, column: 35, scope: !482)
!505 = !DILocation(line: 37, column: 81, scope: !482)
!506 = !DILocation(line: 37, column: 51, scope: !482)
!507 = !DILocation(line: 37, column: 50, scope: !482)
!508 = !DILocation(line: 37, column: 43, scope: !482)
!509 = distinct !DISubprogram(name: "_ZTS6Filter", scope: !36, file: !36, line: 34, type: !510, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!510 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !511)
!511 = !{null}
!512 = !{i32 1359}
!513 = !{i32 1}
!514 = !{i32 360}
!515 = !DILocalVariable(name: "Filter", scope: !516, file: !36, line: 34, type: !517)
!516 = !DILexicalBlockFile(scope: !509, file: !36, discriminator: 0)
!517 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Filter", file: !36, line: 34, size: 8, flags: DIFlagTypePassByValue, elements: !518, identifier: "_ZTS6Filter")
!518 = !{!519}
!519 = !DISubprogram(name: "operator()", linkageName: "_ZNK6FilterclEv", scope: !517, file: !36, line: 35, type: !520, scopeLine: 35, flags: DIFlagPrototyped, spFlags: 0)
!520 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !521)
!521 = !{null, !522}
!522 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !523, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!523 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !517)
!524 = !DILocation(line: 34, column: 8, scope: !516)
!525 = !DILocation(line: 66, column: 5, scope: !526)
!526 = distinct !DILexicalBlock(scope: !527, file: !40, line: 65, column: 69)
!527 = !DILexicalBlockFile(scope: !509, file: !40, discriminator: 0)
!528 = !DILocation(line: 67, column: 3, scope: !527)
!529 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK6FilterclEv", scope: !517, file: !36, line: 35, type: !520, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !519, retainedNodes: !9)
!530 = !{i32 1451}
!531 = !DILocalVariable(name: "this", arg: 1, scope: !529, type: !532, flags: DIFlagArtificial | DIFlagObjectPointer)
!532 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !523, size: 64, dwarfAddressSpace: 4)
!533 = !DILocation(line: 0, scope: !529)
!534 = !DILocalVariable(name: "window", scope: !529, file: !36, line: 36, type: !535)
!535 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 128, elements: !536)
!536 = !{!537}
!537 = !DISubrange(count: 4)
!538 = !DILocation(line: 36, column: 34, scope: !529)
!539 = !DILocation(line: 36, column: 5, scope: !529)
!540 = !DILocalVariable(name: "i", scope: !541, file: !36, line: 37, type: !12)
!541 = distinct !DILexicalBlock(scope: !529, file: !36, line: 37, column: 67)
!542 = !DILocation(line: 37, column: 76, scope: !541)
!543 = !DILocation(line: 37, column: 72, scope: !541)
!544 = !DILocation(line: 37, column: 83, scope: !545)
!545 = distinct !DILexicalBlock(scope: !541, file: !36, line: 37, column: 67)
!546 = !DILocation(line: 37, column: 85, scope: !545)
!547 = !DILocation(line: 37, column: 67, scope: !541)
!548 = !DILocalVariable(name: "sum", scope: !549, file: !36, line: 38, type: !12)
!549 = distinct !DILexicalBlock(scope: !545, file: !36, line: 37, column: 101)
!550 = !DILocation(line: 38, column: 11, scope: !549)
!551 = !DILocation(line: 39, column: 26, scope: !549)
!552 = !DILocation(line: 39, column: 14, scope: !549)
!553 = !DILocation(line: 39, column: 16, scope: !549)
!554 = !DILocation(line: 39, column: 7, scope: !549)
!555 = !DILocation(line: 39, column: 24, scope: !549)
!556 = !DILocalVariable(name: "tap", scope: !557, file: !36, line: 41, type: !12)
!557 = distinct !DILexicalBlock(scope: !549, file: !36, line: 41, column: 7)
!558 = !DILocation(line: 41, column: 16, scope: !557)
!559 = !DILocation(line: 41, column: 12, scope: !557)
!560 = !DILocation(line: 41, column: 25, scope: !561)
!561 = distinct !DILexicalBlock(scope: !557, file: !36, line: 41, column: 7)
!562 = !DILocation(line: 41, column: 29, scope: !561)
!563 = !DILocation(line: 41, column: 7, scope: !557)
!564 = !DILocation(line: 42, column: 31, scope: !561)
!565 = !DILocation(line: 42, column: 15, scope: !561)
!566 = !DILocation(line: 42, column: 45, scope: !561)
!567 = !DILocation(line: 42, column: 38, scope: !561)
!568 = !DILocation(line: 42, column: 36, scope: !561)
!569 = !DILocation(line: 42, column: 13, scope: !561)
!570 = !DILocation(line: 42, column: 9, scope: !561)
!571 = !DILocation(line: 41, column: 40, scope: !561)
!572 = !DILocation(line: 41, column: 7, scope: !561)
!573 = distinct !{!573, !563, !574, !439, !575}
!574 = !DILocation(line: 42, column: 48, scope: !557)
!575 = !{!"llvm.loop.unroll.enable"}
!576 = !DILocation(line: 43, column: 21, scope: !549)
!577 = !DILocation(line: 43, column: 25, scope: !549)
!578 = !DILocation(line: 43, column: 7, scope: !549)
!579 = !DILocation(line: 44, column: 5, scope: !549)
!580 = !DILocation(line: 37, column: 97, scope: !545)
!581 = !DILocation(line: 37, column: 67, scope: !545)
!582 = distinct !{!582, !547, !583, !439, !584, !585}
!583 = !DILocation(line: 44, column: 5, scope: !541)
!584 = !{!"llvm.loop.max_concurrency.count", i32 4}
!585 = !{!"llvm.loop.intel.loopcount_avg", i32 64}
!586 = !DILocation(line: 45, column: 3, scope: !529)
!587 = distinct !DISubprogram(name: "read", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE4readEv", scope: !200, file: !6, line: 23, type: !150, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !203, retainedNodes: !9)
!588 = !{i32 37186}
!589 = !DILocalVariable(name: "packet", scope: !587, file: !6, line: 24, type: !12)
!590 = !DILocation(line: 24, column: 7, scope: !587)
!591 = !DILocation(line: 25, column: 35, scope: !587)
!592 = !DILocation(line: 25, column: 5, scope: !587)
!593 = !DILocation(line: 26, column: 12, scope: !587)
!594 = !DILocation(line: 26, column: 5, scope: !587)
!595 = distinct !DISubprogram(name: "fpga_reg", linkageName: "_ZN4sycl3ext5intel8fpga_regEi", scope: !3, file: !6, line: 18, type: !596, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!596 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !597)
!597 = !{!12, !12}
!598 = !{i32 36832}
!599 = !DILocalVariable(name: "value", arg: 1, scope: !595, file: !6, line: 18, type: !12)
!600 = !DILocation(line: 18, column: 25, scope: !595)
!601 = !DILocation(line: 18, column: 66, scope: !595)
!602 = !DILocation(line: 18, column: 41, scope: !595)
!603 = !DILocation(line: 18, column: 34, scope: !595)
!604 = distinct !DISubprogram(name: "write", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE5writeEi", scope: !144, file: !6, line: 22, type: !147, scopeLine: 22, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !146, retainedNodes: !9)
!605 = !DILocalVariable(name: "packet", arg: 1, scope: !604, file: !6, line: 22, type: !12)
!606 = !DILocation(line: 22, column: 23, scope: !604)
!607 = !DILocation(line: 22, column: 64, scope: !604)
!608 = !DILocation(line: 22, column: 33, scope: !604)
!609 = !DILocation(line: 22, column: 134, scope: !604)
!610 = distinct !DISubprogram(name: "_ZTSZ4mainE9Histogram", scope: !36, file: !36, line: 57, type: !219, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!611 = !{i32 2030}
!612 = !DILocalVariable(name: "_arg_counts", arg: 1, scope: !610, file: !36, type: !221)
!613 = !DILocation(line: 0, scope: !610)
!614 = !DILocalVariable(name: "Count", scope: !615, file: !36, line: 57, type: !616)
!615 = !DILexicalBlockFile(scope: !610, file: !36, discriminator: 0)
!616 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Count", file: !36, line: 57, size: 64, flags: DIFlagTypePassByValue, elements: !617, identifier: "_ZTS5Count")
!617 = !{!618, !619}
!618 = !DIDerivedType(tag: DW_TAG_member, name: "counts", scope: !616, file: !36, line: 58, baseType: !45, size: 64)
!619 = !DISubprogram(name: "operator()", linkageName: "_ZNK5CountclEv", scope: !616, file: !36, line: 60, type: !620, scopeLine: 60, flags: DIFlagPrototyped, spFlags: 0)
!620 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !621)
!621 = !{null, !622}
!622 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !623, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!623 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !616)
!624 = !DILocation(line: 57, column: 8, scope: !615)
!625 = !DILocation(line: 65, column: 44, scope: !626)
!626 = !DILexicalBlockFile(scope: !610, file: !40, discriminator: 0)
!627 = !DILocation(line: 66, column: 5, scope: !628)
!628 = distinct !DILexicalBlock(scope: !626, file: !40, line: 65, column: 69)
!629 = !DILocation(line: 67, column: 3, scope: !626)
!630 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK5CountclEv", scope: !616, file: !36, line: 60, type: !620, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !619, retainedNodes: !9)
!631 = !{i32 2061}
!632 = !DILocalVariable(name: "this", arg: 1, scope: !630, type: !633, flags: DIFlagArtificial | DIFlagObjectPointer)
!633 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !623, size: 64, dwarfAddressSpace: 4)
!634 = !DILocation(line: 0, scope: !630)
!635 = !DILocalVariable(name: "bins", scope: !630, file: !36, line: 61, type: !636)
!636 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 512, elements: !637)
!637 = !{!638}
!638 = !DISubrange(count: 16)
!639 = !DILocation(line: 61, column: 105, scope: !630)
!640 = !DILocation(line: 61, column: 5, scope: !630)
!641 = !DILocalVariable(name: "latest", scope: !630, file: !36, line: 62, type: !642)
!642 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "fpga_mem<int[16], sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::resource_mlab_t, sycl::ext::intel::experimental::num_banks_t<2> > >", scope: !2, file: !6, line: 63, size: 512, flags: DIFlagTypePassByValue, elements: !643, templateParams: !649, identifier: "_ZTSN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEE")
!643 = !{!644, !645}
!644 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !642, file: !6, line: 64, baseType: !636, size: 512)
!645 = !DISubprogram(name: "operator[]", linkageName: "_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi", scope: !642, file: !6, line: 65, type: !646, scopeLine: 65, flags: DIFlagPrototyped, spFlags: 0)
!646 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !647)
!647 = !{!57, !648, !12}
!648 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !642, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!649 = !{!650, !651}
!650 = !DITemplateTypeParameter(name: "T", type: !636)
!651 = !DITemplateTypeParameter(name: "Properties", type: !652)
!652 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::resource_mlab_t, sycl::ext::intel::experimental::num_banks_t<2> >", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !653, templateParams: !668, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental15resource_mlab_tENS5_11num_banks_tILi2EEEEEE")
!653 = !{!654}
!654 = !DISubprogram(name: "properties", scope: !652, file: !40, line: 18, type: !655, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!655 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !656)
!656 = !{null, !657, !658, !662}
!657 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !652, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!658 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "resource_mlab_t", scope: !2, file: !6, line: 46, size: 8, flags: DIFlagTypePassByValue, elements: !659, identifier: "_ZTSN4sycl3ext5intel12experimental15resource_mlab_tE")
!659 = !{!660, !661}
!660 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !658, file: !6, line: 46, baseType: !75, flags: DIFlagStaticMember)
!661 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !658, file: !6, line: 46, baseType: !75, flags: DIFlagStaticMember)
!662 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "num_banks_t<2>", scope: !2, file: !6, line: 47, size: 8, flags: DIFlagTypePassByValue, elements: !663, templateParams: !666, identifier: "_ZTSN4sycl3ext5intel12experimental11num_banks_tILi2EEE")
!663 = !{!664, !665}
!664 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !662, file: !6, line: 47, baseType: !75, flags: DIFlagStaticMember)
!665 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !662, file: !6, line: 47, baseType: !80, flags: DIFlagStaticMember, extraData: i32 2)
!666 = !{!667}
!667 = !DITemplateValueParameter(name: "N", type: !12, value: i32 2)
!668 = !{!669}
!669 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !670)
!670 = !{!671, !672}
!671 = !DITemplateTypeParameter(type: !658)
!672 = !DITemplateTypeParameter(type: !662)
!673 = !DILocation(line: 62, column: 96, scope: !630)
!674 = !DILocalVariable(name: "tally", scope: !630, file: !36, line: 63, type: !675)
!675 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tally", file: !36, line: 48, size: 288, flags: DIFlagTypePassByValue, elements: !676, identifier: "_ZTS5Tally")
!676 = !{!677, !681}
!677 = !DIDerivedType(tag: DW_TAG_member, name: "recent", scope: !675, file: !36, line: 49, baseType: !678, size: 256)
!678 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 256, elements: !679)
!679 = !{!680}
!680 = !DISubrange(count: 8)
!681 = !DIDerivedType(tag: DW_TAG_member, name: "highest", scope: !675, file: !36, line: 50, baseType: !12, size: 32, offset: 256)
!682 = !DILocation(line: 63, column: 11, scope: !630)
!683 = !DILocation(line: 64, column: 11, scope: !630)
!684 = !DILocation(line: 64, column: 19, scope: !630)
!685 = !DILocalVariable(name: "level", scope: !686, file: !36, line: 65, type: !12)
!686 = distinct !DILexicalBlock(scope: !630, file: !36, line: 65, column: 45)
!687 = !DILocation(line: 65, column: 54, scope: !686)
!688 = !DILocation(line: 65, column: 50, scope: !686)
!689 = !DILocation(line: 65, column: 65, scope: !690)
!690 = distinct !DILexicalBlock(scope: !686, file: !36, line: 65, column: 45)
!691 = !DILocation(line: 65, column: 71, scope: !690)
!692 = !DILocation(line: 65, column: 45, scope: !686)
!693 = !DILocation(line: 66, column: 28, scope: !690)
!694 = !DILocation(line: 66, column: 21, scope: !690)
!695 = !DILocation(line: 66, column: 35, scope: !690)
!696 = !DILocation(line: 66, column: 12, scope: !690)
!697 = !DILocation(line: 66, column: 7, scope: !690)
!698 = distinct !{}
!699 = !DILocation(line: 66, column: 19, scope: !690)
!700 = !DILocation(line: 65, column: 86, scope: !690)
!701 = !DILocation(line: 65, column: 45, scope: !690)
!702 = distinct !{!702, !692, !703, !439, !704, !705}
!703 = !DILocation(line: 66, column: 37, scope: !686)
!704 = !{!"llvm.loop.parallel_access_indices", !698}
!705 = !{!"llvm.loop.fusion.disable"}
!706 = !DILocalVariable(name: "i", scope: !707, file: !36, line: 67, type: !12)
!707 = distinct !DILexicalBlock(scope: !630, file: !36, line: 67, column: 36)
!708 = !DILocation(line: 67, column: 45, scope: !707)
!709 = !DILocation(line: 67, column: 41, scope: !707)
!710 = !DILocation(line: 67, column: 52, scope: !711)
!711 = distinct !DILexicalBlock(scope: !707, file: !36, line: 67, column: 36)
!712 = !DILocation(line: 67, column: 54, scope: !711)
!713 = !DILocation(line: 67, column: 36, scope: !707)
!714 = !DILocalVariable(name: "level", scope: !715, file: !36, line: 68, type: !12)
!715 = distinct !DILexicalBlock(scope: !711, file: !36, line: 67, column: 70)
!716 = !DILocation(line: 68, column: 11, scope: !715)
!717 = !DILocation(line: 68, column: 19, scope: !715)
!718 = !DILocation(line: 68, column: 34, scope: !715)
!719 = !DILocation(line: 69, column: 13, scope: !715)
!720 = !DILocation(line: 69, column: 19, scope: !715)
!721 = !DILocation(line: 69, column: 7, scope: !715)
!722 = !DILocation(line: 70, column: 45, scope: !715)
!723 = !DILocation(line: 70, column: 29, scope: !715)
!724 = !DILocation(line: 70, column: 36, scope: !715)
!725 = !DILocation(line: 70, column: 38, scope: !715)
!726 = !DILocation(line: 70, column: 23, scope: !715)
!727 = !DILocation(line: 70, column: 43, scope: !715)
!728 = !DILocation(line: 70, column: 14, scope: !715)
!729 = !DILocation(line: 70, column: 7, scope: !715)
!730 = !DILocation(line: 70, column: 21, scope: !715)
!731 = !DILocation(line: 71, column: 39, scope: !715)
!732 = !DILocation(line: 71, column: 48, scope: !715)
!733 = !DILocation(line: 71, column: 23, scope: !715)
!734 = !DILocation(line: 71, column: 13, scope: !715)
!735 = !DILocation(line: 71, column: 21, scope: !715)
!736 = !DILocation(line: 72, column: 5, scope: !715)
!737 = !DILocation(line: 67, column: 66, scope: !711)
!738 = !DILocation(line: 67, column: 36, scope: !711)
!739 = distinct !{!739, !713, !740, !439, !741}
!740 = !DILocation(line: 72, column: 5, scope: !707)
!741 = !{!"llvm.loop.max_interleaving.count", i32 1}
!742 = !DILocalVariable(name: "level", scope: !743, file: !36, line: 73, type: !12)
!743 = distinct !DILexicalBlock(scope: !630, file: !36, line: 73, column: 40)
!744 = !DILocation(line: 73, column: 49, scope: !743)
!745 = !DILocation(line: 73, column: 45, scope: !743)
!746 = !DILocation(line: 73, column: 60, scope: !747)
!747 = distinct !DILexicalBlock(scope: !743, file: !36, line: 73, column: 40)
!748 = !DILocation(line: 73, column: 66, scope: !747)
!749 = !DILocation(line: 73, column: 40, scope: !743)
!750 = !DILocation(line: 74, column: 28, scope: !747)
!751 = !DILocation(line: 74, column: 23, scope: !747)
!752 = !DILocation(line: 74, column: 7, scope: !747)
!753 = !DILocation(line: 74, column: 14, scope: !747)
!754 = !DILocation(line: 74, column: 21, scope: !747)
!755 = !DILocation(line: 73, column: 81, scope: !747)
!756 = !DILocation(line: 73, column: 40, scope: !747)
!757 = distinct !{!757, !749, !758, !439, !759}
!758 = !DILocation(line: 74, column: 33, scope: !743)
!759 = !{!"llvm.loop.intel.pipelining.enable", i32 0}
!760 = !DILocation(line: 75, column: 24, scope: !630)
!761 = !DILocation(line: 75, column: 40, scope: !630)
!762 = !DILocation(line: 75, column: 47, scope: !630)
!763 = !DILocation(line: 75, column: 57, scope: !630)
!764 = !DILocation(line: 75, column: 34, scope: !630)
!765 = !DILocation(line: 75, column: 32, scope: !630)
!766 = !DILocation(line: 75, column: 71, scope: !630)
!767 = !DILocation(line: 75, column: 81, scope: !630)
!768 = !DILocation(line: 75, column: 64, scope: !630)
!769 = !DILocation(line: 75, column: 62, scope: !630)
!770 = !DILocation(line: 75, column: 10, scope: !630)
!771 = !DILocation(line: 75, column: 16, scope: !630)
!772 = !DILocation(line: 76, column: 3, scope: !630)
!773 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi", scope: !642, file: !6, line: 65, type: !646, scopeLine: 65, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !645, retainedNodes: !9)
!774 = !{i32 38966}
!775 = !DILocalVariable(name: "this", arg: 1, scope: !773, type: !776, flags: DIFlagArtificial | DIFlagObjectPointer)
!776 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !642, size: 64)
!777 = !DILocation(line: 0, scope: !773)
!778 = !DILocalVariable(name: "index", arg: 2, scope: !773, file: !6, line: 65, type: !12)
!779 = !DILocation(line: 65, column: 23, scope: !773)
!780 = !DILocation(line: 65, column: 39, scope: !773)
!781 = !DILocation(line: 65, column: 44, scope: !773)
!782 = !DILocation(line: 65, column: 32, scope: !773)
!783 = distinct !DISubprogram(name: "read", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE4readEv", scope: !144, file: !6, line: 23, type: !150, scopeLine: 23, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !149, retainedNodes: !9)
!784 = !DILocalVariable(name: "packet", scope: !783, file: !6, line: 24, type: !12)
!785 = !DILocation(line: 24, column: 7, scope: !783)
!786 = !DILocation(line: 25, column: 35, scope: !783)
!787 = !DILocation(line: 25, column: 5, scope: !783)
!788 = !DILocation(line: 26, column: 12, scope: !783)
!789 = !DILocation(line: 26, column: 5, scope: !783)
!790 = distinct !DISubprogram(name: "count", linkageName: "_Z5countPii", scope: !36, file: !36, line: 53, type: !791, scopeLine: 53, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!791 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !792)
!792 = !{null, !45, !12}
!793 = !{i32 1970}
!794 = !DILocalVariable(name: "bins", arg: 1, scope: !790, file: !36, line: 53, type: !45)
!795 = !DILocation(line: 53, column: 17, scope: !790)
!796 = !DILocalVariable(name: "level", arg: 2, scope: !790, file: !36, line: 53, type: !12)
!797 = !DILocation(line: 53, column: 27, scope: !790)
!798 = !DILocation(line: 54, column: 3, scope: !790)
!799 = !DILocation(line: 54, column: 8, scope: !790)
!800 = !DILocation(line: 54, column: 15, scope: !790)
!801 = !DILocation(line: 55, column: 1, scope: !790)
!802 = distinct !DISubprogram(name: "max<int>", linkageName: "_ZN4sycl3maxIiEET_S1_S1_", scope: !5, file: !40, line: 7, type: !803, scopeLine: 7, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, templateParams: !114, retainedNodes: !9)
!803 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !804)
!804 = !{!12, !12, !12}
!805 = !{i32 40326}
!806 = !DILocalVariable(name: "a", arg: 1, scope: !802, file: !40, line: 7, type: !12)
!807 = !DILocation(line: 7, column: 28, scope: !802)
!808 = !DILocalVariable(name: "b", arg: 2, scope: !802, file: !40, line: 7, type: !12)
!809 = !DILocation(line: 7, column: 33, scope: !802)
!810 = !DILocation(line: 7, column: 45, scope: !802)
!811 = !DILocation(line: 7, column: 49, scope: !802)
!812 = !DILocation(line: 7, column: 47, scope: !802)
!813 = !DILocation(line: 7, column: 53, scope: !802)
!814 = !DILocation(line: 7, column: 57, scope: !802)
!815 = !DILocation(line: 7, column: 38, scope: !802)
!816 = distinct !DISubprogram(name: "get", linkageName: "_ZN4sycl3ext6oneapi12experimental13device_globalIiNS2_10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEEE3getEv", scope: !160, file: !40, line: 47, type: !164, scopeLine: 47, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !163, retainedNodes: !9)
!817 = !{i32 42184}
!818 = !DILocalVariable(name: "this", arg: 1, scope: !816, type: !819, flags: DIFlagArtificial | DIFlagObjectPointer)
!819 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !160, size: 64)
!820 = !DILocation(line: 0, scope: !816)
!821 = !DILocation(line: 47, column: 21, scope: !816)
!822 = !DILocation(line: 47, column: 14, scope: !816)
!823 = distinct !DISubprogram(name: "_ZTS5Scale", scope: !36, file: !36, line: 79, type: !824, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!824 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !825)
!825 = !{null, !45, !45, !12}
!826 = !{i32 2944}
!827 = !{i32 -1, i32 -1, i32 -1}
!828 = !{!829, !833, !836}
!829 = !{!830, !831, !832}
!830 = !{i32 5921, i32 1}
!831 = !{i32 6178, i32 64}
!832 = !{i32 6181, i32 4}
!833 = !{!834, !835}
!834 = !{i32 6177, i32 32}
!835 = !{i32 5921, i32 2}
!836 = !{!837, !838}
!837 = !{i32 6175, i32 1}
!838 = !{i32 6183, i32 1}
!839 = !DILocalVariable(name: "_arg_in", arg: 1, scope: !823, file: !36, type: !45)
!840 = !DILocation(line: 0, scope: !823)
!841 = !DILocalVariable(name: "_arg_out", arg: 2, scope: !823, file: !36, type: !45)
!842 = !DILocalVariable(name: "_arg_gain", arg: 3, scope: !823, file: !36, type: !12)
!843 = !DILocalVariable(name: "Scale", scope: !844, file: !36, line: 79, type: !845)
!844 = !DILexicalBlockFile(scope: !823, file: !36, discriminator: 0)
!845 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Scale", file: !36, line: 79, size: 192, flags: DIFlagTypePassByValue, elements: !846, identifier: "_ZTS5Scale")
!846 = !{!847, !895, !938, !976}
!847 = !DIDerivedType(tag: DW_TAG_member, name: "in", scope: !845, file: !36, line: 80, baseType: !848, size: 64)
!848 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "annotated_arg<int *, sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::buffer_location_t<1>, sycl::ext::intel::experimental::dwidth_t<64>, sycl::ext::intel::experimental::maxburst_t<4> > >", scope: !41, file: !40, line: 23, size: 64, flags: DIFlagTypePassByValue, elements: !849, templateParams: !864, identifier: "_ZTSN4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEEE")
!849 = !{!850, !851, !855, !858, !859}
!850 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !848, file: !40, line: 24, baseType: !45, size: 64)
!851 = !DISubprogram(name: "annotated_arg", scope: !848, file: !40, line: 25, type: !852, scopeLine: 25, flags: DIFlagPrototyped, spFlags: 0)
!852 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !853)
!853 = !{null, !854}
!854 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !848, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!855 = !DISubprogram(name: "annotated_arg", scope: !848, file: !40, line: 26, type: !856, scopeLine: 26, flags: DIFlagPrototyped, spFlags: 0)
!856 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !857)
!857 = !{null, !854, !45}
!858 = !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEE6__initES4_", scope: !848, file: !40, line: 27, type: !856, scopeLine: 27, flags: DIFlagPrototyped, spFlags: 0)
!859 = !DISubprogram(name: "operator int *", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEEcvS4_Ev", scope: !848, file: !40, line: 28, type: !860, scopeLine: 28, flags: DIFlagPrototyped, spFlags: 0)
!860 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !861)
!861 = !{!45, !862}
!862 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !863, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!863 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !848)
!864 = !{!865, !866}
!865 = !DITemplateTypeParameter(name: "T", type: !45)
!866 = !DITemplateTypeParameter(name: "Properties", type: !867)
!867 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::buffer_location_t<1>, sycl::ext::intel::experimental::dwidth_t<64>, sycl::ext::intel::experimental::maxburst_t<4> >", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !868, templateParams: !889, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS5_8dwidth_tILi64EEENS5_10maxburst_tILi4EEEEEE")
!868 = !{!869}
!869 = !DISubprogram(name: "properties", scope: !867, file: !40, line: 18, type: !870, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!870 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !871)
!871 = !{null, !872, !873, !877, !883}
!872 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !867, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!873 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "buffer_location_t<1>", scope: !2, file: !6, line: 48, size: 8, flags: DIFlagTypePassByValue, elements: !874, templateParams: !81, identifier: "_ZTSN4sycl3ext5intel12experimental17buffer_location_tILi1EEE")
!874 = !{!875, !876}
!875 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !873, file: !6, line: 48, baseType: !75, flags: DIFlagStaticMember)
!876 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !873, file: !6, line: 48, baseType: !80, flags: DIFlagStaticMember, extraData: i32 1)
!877 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "dwidth_t<64>", scope: !2, file: !6, line: 50, size: 8, flags: DIFlagTypePassByValue, elements: !878, templateParams: !881, identifier: "_ZTSN4sycl3ext5intel12experimental8dwidth_tILi64EEE")
!878 = !{!879, !880}
!879 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !877, file: !6, line: 50, baseType: !75, flags: DIFlagStaticMember)
!880 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !877, file: !6, line: 50, baseType: !80, flags: DIFlagStaticMember, extraData: i32 64)
!881 = !{!882}
!882 = !DITemplateValueParameter(name: "N", type: !12, value: i32 64)
!883 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "maxburst_t<4>", scope: !2, file: !6, line: 51, size: 8, flags: DIFlagTypePassByValue, elements: !884, templateParams: !887, identifier: "_ZTSN4sycl3ext5intel12experimental10maxburst_tILi4EEE")
!884 = !{!885, !886}
!885 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !883, file: !6, line: 51, baseType: !75, flags: DIFlagStaticMember)
!886 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !883, file: !6, line: 51, baseType: !80, flags: DIFlagStaticMember, extraData: i32 4)
!887 = !{!888}
!888 = !DITemplateValueParameter(name: "N", type: !12, value: i32 4)
!889 = !{!890}
!890 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !891)
!891 = !{!892, !893, !894}
!892 = !DITemplateTypeParameter(type: !873)
!893 = !DITemplateTypeParameter(type: !877)
!894 = !DITemplateTypeParameter(type: !883)
!895 = !DIDerivedType(tag: DW_TAG_member, name: "out", scope: !845, file: !36, line: 81, baseType: !896, size: 64, offset: 64)
!896 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "annotated_ptr<int, sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::buffer_location_t<2>, sycl::ext::intel::experimental::awidth_t<32> > >", scope: !41, file: !40, line: 33, size: 64, flags: DIFlagTypePassByValue, elements: !897, templateParams: !915, identifier: "_ZTSN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEE")
!897 = !{!898, !899, !903, !906, !907, !912}
!898 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !896, file: !40, line: 34, baseType: !45, size: 64)
!899 = !DISubprogram(name: "annotated_ptr", scope: !896, file: !40, line: 35, type: !900, scopeLine: 35, flags: DIFlagPrototyped, spFlags: 0)
!900 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !901)
!901 = !{null, !902}
!902 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !896, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!903 = !DISubprogram(name: "annotated_ptr", scope: !896, file: !40, line: 36, type: !904, scopeLine: 36, flags: DIFlagPrototyped, spFlags: 0)
!904 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !905)
!905 = !{null, !902, !45}
!906 = !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEE6__initEPi", scope: !896, file: !40, line: 37, type: !904, scopeLine: 37, flags: DIFlagPrototyped, spFlags: 0)
!907 = !DISubprogram(name: "operator[]", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEixEi", scope: !896, file: !40, line: 38, type: !908, scopeLine: 38, flags: DIFlagPrototyped, spFlags: 0)
!908 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !909)
!909 = !{!57, !910, !12}
!910 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !911, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!911 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !896)
!912 = !DISubprogram(name: "operator*", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEdeEv", scope: !896, file: !40, line: 39, type: !913, scopeLine: 39, flags: DIFlagPrototyped, spFlags: 0)
!913 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !914)
!914 = !{!12, !910}
!915 = !{!64, !916}
!916 = !DITemplateTypeParameter(name: "Properties", type: !917)
!917 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::buffer_location_t<2>, sycl::ext::intel::experimental::awidth_t<32> >", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !918, templateParams: !933, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS5_8awidth_tILi32EEEEEE")
!918 = !{!919}
!919 = !DISubprogram(name: "properties", scope: !917, file: !40, line: 18, type: !920, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!920 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !921)
!921 = !{null, !922, !923, !927}
!922 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !917, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!923 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "buffer_location_t<2>", scope: !2, file: !6, line: 48, size: 8, flags: DIFlagTypePassByValue, elements: !924, templateParams: !666, identifier: "_ZTSN4sycl3ext5intel12experimental17buffer_location_tILi2EEE")
!924 = !{!925, !926}
!925 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !923, file: !6, line: 48, baseType: !75, flags: DIFlagStaticMember)
!926 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !923, file: !6, line: 48, baseType: !80, flags: DIFlagStaticMember, extraData: i32 2)
!927 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "awidth_t<32>", scope: !2, file: !6, line: 49, size: 8, flags: DIFlagTypePassByValue, elements: !928, templateParams: !931, identifier: "_ZTSN4sycl3ext5intel12experimental8awidth_tILi32EEE")
!928 = !{!929, !930}
!929 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !927, file: !6, line: 49, baseType: !75, flags: DIFlagStaticMember)
!930 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !927, file: !6, line: 49, baseType: !80, flags: DIFlagStaticMember, extraData: i32 32)
!931 = !{!932}
!932 = !DITemplateValueParameter(name: "N", type: !12, value: i32 32)
!933 = !{!934}
!934 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !935)
!935 = !{!936, !937}
!936 = !DITemplateTypeParameter(type: !923)
!937 = !DITemplateTypeParameter(type: !927)
!938 = !DIDerivedType(tag: DW_TAG_member, name: "gain", scope: !845, file: !36, line: 82, baseType: !939, size: 32, offset: 128)
!939 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "annotated_arg<int, sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::conduit_t, sycl::ext::intel::experimental::stable_t> >", scope: !41, file: !40, line: 23, size: 32, flags: DIFlagTypePassByValue, elements: !940, templateParams: !955, identifier: "_ZTSN4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEEE")
!940 = !{!941, !942, !946, !949, !950}
!941 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !939, file: !40, line: 24, baseType: !12, size: 32)
!942 = !DISubprogram(name: "annotated_arg", scope: !939, file: !40, line: 25, type: !943, scopeLine: 25, flags: DIFlagPrototyped, spFlags: 0)
!943 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !944)
!944 = !{null, !945}
!945 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !939, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!946 = !DISubprogram(name: "annotated_arg", scope: !939, file: !40, line: 26, type: !947, scopeLine: 26, flags: DIFlagPrototyped, spFlags: 0)
!947 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !948)
!948 = !{null, !945, !12}
!949 = !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEE6__initEi", scope: !939, file: !40, line: 27, type: !947, scopeLine: 27, flags: DIFlagPrototyped, spFlags: 0)
!950 = !DISubprogram(name: "operator int", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEEcviEv", scope: !939, file: !40, line: 28, type: !951, scopeLine: 28, flags: DIFlagPrototyped, spFlags: 0)
!951 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !952)
!952 = !{!12, !953}
!953 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !954, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!954 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !939)
!955 = !{!64, !956}
!956 = !DITemplateTypeParameter(name: "Properties", type: !957)
!957 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::conduit_t, sycl::ext::intel::experimental::stable_t>", scope: !41, file: !40, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !958, templateParams: !971, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental9conduit_tENS5_8stable_tEEEE")
!958 = !{!959}
!959 = !DISubprogram(name: "properties", scope: !957, file: !40, line: 18, type: !960, scopeLine: 18, flags: DIFlagPrototyped, spFlags: 0)
!960 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !961)
!961 = !{null, !962, !963, !967}
!962 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !957, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!963 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "conduit_t", scope: !2, file: !6, line: 44, size: 8, flags: DIFlagTypePassByValue, elements: !964, identifier: "_ZTSN4sycl3ext5intel12experimental9conduit_tE")
!964 = !{!965, !966}
!965 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !963, file: !6, line: 44, baseType: !75, flags: DIFlagStaticMember)
!966 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !963, file: !6, line: 44, baseType: !179, flags: DIFlagStaticMember)
!967 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "stable_t", scope: !2, file: !6, line: 45, size: 8, flags: DIFlagTypePassByValue, elements: !968, identifier: "_ZTSN4sycl3ext5intel12experimental8stable_tE")
!968 = !{!969, !970}
!969 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !967, file: !6, line: 45, baseType: !75, flags: DIFlagStaticMember)
!970 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !967, file: !6, line: 45, baseType: !179, flags: DIFlagStaticMember)
!971 = !{!972}
!972 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !973)
!973 = !{!974, !975}
!974 = !DITemplateTypeParameter(type: !963)
!975 = !DITemplateTypeParameter(type: !967)
!976 = !DISubprogram(name: "operator()", linkageName: "_ZNK5ScaleclEv", scope: !845, file: !36, line: 84, type: !977, scopeLine: 84, flags: DIFlagPrototyped, spFlags: 0)
!977 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !978)
!978 = !{null, !979}
!979 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !980, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!980 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !845)
!981 = !DILocation(line: 79, column: 8, scope: !844)
!982 = !DILocation(line: 65, column: 44, scope: !983)
!983 = !DILexicalBlockFile(scope: !823, file: !40, discriminator: 0)
!984 = !DILocation(line: 66, column: 5, scope: !985)
!985 = distinct !DILexicalBlock(scope: !983, file: !40, line: 65, column: 69)
!986 = !DILocation(line: 67, column: 3, scope: !983)
!987 = distinct !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEE6__initES4_", scope: !848, file: !40, line: 27, type: !856, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !858, retainedNodes: !9)
!988 = !{i32 40973}
!989 = !DILocalVariable(name: "this", arg: 1, scope: !987, type: !990, flags: DIFlagArtificial | DIFlagObjectPointer)
!990 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !848, size: 64)
!991 = !DILocation(line: 0, scope: !987)
!992 = !DILocalVariable(name: "argument", arg: 2, scope: !987, file: !40, line: 27, type: !45)
!993 = !DILocation(line: 27, column: 97, scope: !987)
!994 = !DILocation(line: 27, column: 116, scope: !987)
!995 = !DILocation(line: 27, column: 109, scope: !987)
!996 = !DILocation(line: 27, column: 114, scope: !987)
!997 = !DILocation(line: 27, column: 126, scope: !987)
!998 = distinct !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEE6__initEPi", scope: !896, file: !40, line: 37, type: !904, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !906, retainedNodes: !9)
!999 = !{i32 41459}
!1000 = !DILocalVariable(name: "this", arg: 1, scope: !998, type: !1001, flags: DIFlagArtificial | DIFlagObjectPointer)
!1001 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !896, size: 64)
!1002 = !DILocation(line: 0, scope: !998)
!1003 = !DILocalVariable(name: "argument", arg: 2, scope: !998, file: !40, line: 37, type: !45)
!1004 = !DILocation(line: 37, column: 124, scope: !998)
!1005 = !DILocation(line: 37, column: 143, scope: !998)
!1006 = !DILocation(line: 37, column: 136, scope: !998)
!1007 = !DILocation(line: 37, column: 141, scope: !998)
!1008 = !DILocation(line: 37, column: 153, scope: !998)
!1009 = distinct !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEE6__initEi", scope: !939, file: !40, line: 27, type: !947, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !949, retainedNodes: !9)
!1010 = !DILocalVariable(name: "this", arg: 1, scope: !1009, type: !1011, flags: DIFlagArtificial | DIFlagObjectPointer)
!1011 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !939, size: 64)
!1012 = !DILocation(line: 0, scope: !1009)
!1013 = !DILocalVariable(name: "argument", arg: 2, scope: !1009, file: !40, line: 27, type: !12)
!1014 = !DILocation(line: 27, column: 97, scope: !1009)
!1015 = !DILocation(line: 27, column: 116, scope: !1009)
!1016 = !DILocation(line: 27, column: 109, scope: !1009)
!1017 = !DILocation(line: 27, column: 114, scope: !1009)
!1018 = !DILocation(line: 27, column: 126, scope: !1009)
!1019 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK5ScaleclEv", scope: !845, file: !36, line: 84, type: !977, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !976, retainedNodes: !9)
!1020 = !{i32 3266}
!1021 = !DILocalVariable(name: "this", arg: 1, scope: !1019, type: !1022, flags: DIFlagArtificial | DIFlagObjectPointer)
!1022 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !980, size: 64, dwarfAddressSpace: 4)
!1023 = !DILocation(line: 0, scope: !1019)
!1024 = !DILocalVariable(name: "level", scope: !1025, file: !36, line: 85, type: !12)
!1025 = distinct !DILexicalBlock(scope: !1019, file: !36, line: 85, column: 5)
!1026 = !DILocation(line: 85, column: 14, scope: !1025)
!1027 = !DILocation(line: 85, column: 10, scope: !1025)
!1028 = !DILocation(line: 85, column: 25, scope: !1029)
!1029 = distinct !DILexicalBlock(scope: !1025, file: !36, line: 85, column: 5)
!1030 = !DILocation(line: 85, column: 31, scope: !1029)
!1031 = !DILocation(line: 85, column: 5, scope: !1025)
!1032 = !DILocation(line: 86, column: 20, scope: !1029)
!1033 = !DILocation(line: 86, column: 23, scope: !1029)
!1034 = !DILocation(line: 86, column: 32, scope: !1029)
!1035 = !DILocation(line: 86, column: 30, scope: !1029)
!1036 = !DILocation(line: 86, column: 7, scope: !1029)
!1037 = !DILocation(line: 86, column: 11, scope: !1029)
!1038 = !DILocation(line: 86, column: 18, scope: !1029)
!1039 = !DILocation(line: 85, column: 46, scope: !1029)
!1040 = !DILocation(line: 85, column: 5, scope: !1029)
!1041 = distinct !{!1041, !1031, !1042, !439}
!1042 = !DILocation(line: 86, column: 32, scope: !1025)
!1043 = !DILocation(line: 87, column: 3, scope: !1019)
!1044 = distinct !DISubprogram(name: "operator int *", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEEcvS4_Ev", scope: !848, file: !40, line: 28, type: !860, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !859, retainedNodes: !9)
!1045 = !{i32 41095}
!1046 = !DILocalVariable(name: "this", arg: 1, scope: !1044, type: !1047, flags: DIFlagArtificial | DIFlagObjectPointer)
!1047 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !863, size: 64)
!1048 = !DILocation(line: 0, scope: !1044)
!1049 = !DILocation(line: 28, column: 31, scope: !1044)
!1050 = !DILocation(line: 28, column: 24, scope: !1044)
!1051 = distinct !DISubprogram(name: "operator int", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEEcviEv", scope: !939, file: !40, line: 28, type: !951, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !950, retainedNodes: !9)
!1052 = !DILocalVariable(name: "this", arg: 1, scope: !1051, type: !1053, flags: DIFlagArtificial | DIFlagObjectPointer)
!1053 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !954, size: 64)
!1054 = !DILocation(line: 0, scope: !1051)
!1055 = !DILocation(line: 28, column: 31, scope: !1051)
!1056 = !DILocation(line: 28, column: 24, scope: !1051)
!1057 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEixEi", scope: !896, file: !40, line: 38, type: !908, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !907, retainedNodes: !9)
!1058 = !{i32 41611}
!1059 = !DILocalVariable(name: "this", arg: 1, scope: !1057, type: !1060, flags: DIFlagArtificial | DIFlagObjectPointer)
!1060 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !911, size: 64)
!1061 = !DILocation(line: 0, scope: !1057)
!1062 = !DILocalVariable(name: "index", arg: 2, scope: !1057, file: !40, line: 38, type: !12)
!1063 = !DILocation(line: 38, column: 21, scope: !1057)
!1064 = !DILocation(line: 38, column: 80, scope: !1057)
!1065 = !DILocation(line: 38, column: 87, scope: !1057)
!1066 = !DILocation(line: 38, column: 85, scope: !1057)
!1067 = !DILocation(line: 38, column: 44, scope: !1057)
!1068 = !DILocation(line: 38, column: 36, scope: !1057)
!1069 = distinct !DISubprogram(name: "_ZTS8Mistaken", scope: !36, file: !36, line: 101, type: !219, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, retainedNodes: !9)
!1070 = !{i32 4032}
!1071 = !DILocalVariable(name: "_arg_data", arg: 1, scope: !1069, file: !36, type: !221)
!1072 = !DILocation(line: 0, scope: !1069)
!1073 = !DILocalVariable(name: "Mistaken", scope: !1074, file: !36, line: 101, type: !1075)
!1074 = !DILexicalBlockFile(scope: !1069, file: !36, discriminator: 0)
!1075 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Mistaken", file: !36, line: 101, size: 64, flags: DIFlagTypePassByValue, elements: !1076, identifier: "_ZTS8Mistaken")
!1076 = !{!1077, !1078}
!1077 = !DIDerivedType(tag: DW_TAG_member, name: "data", scope: !1075, file: !36, line: 102, baseType: !45, size: 64)
!1078 = !DISubprogram(name: "operator()", linkageName: "_ZNK8MistakenclEv", scope: !1075, file: !36, line: 104, type: !1079, scopeLine: 104, flags: DIFlagPrototyped, spFlags: 0)
!1079 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !1080)
!1080 = !{null, !1081}
!1081 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1082, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!1082 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !1075)
!1083 = !DILocation(line: 101, column: 8, scope: !1074)
!1084 = !DILocation(line: 65, column: 44, scope: !1085)
!1085 = !DILexicalBlockFile(scope: !1069, file: !40, discriminator: 0)
!1086 = !DILocation(line: 66, column: 5, scope: !1087)
!1087 = distinct !DILexicalBlock(scope: !1085, file: !40, line: 65, column: 69)
!1088 = !DILocation(line: 67, column: 3, scope: !1085)
!1089 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK8MistakenclEv", scope: !1075, file: !36, line: 104, type: !1079, scopeLine: 104, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !1078, retainedNodes: !9)
!1090 = !{i32 4064}
!1091 = !DILocalVariable(name: "this", arg: 1, scope: !1089, type: !1092, flags: DIFlagArtificial | DIFlagObjectPointer)
!1092 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !1082, size: 64, dwarfAddressSpace: 4)
!1093 = !DILocation(line: 0, scope: !1089)
!1094 = !DILocalVariable(name: "narrow", scope: !1089, file: !36, line: 106, type: !678)
!1095 = !DILocation(line: 106, column: 54, scope: !1089)
!1096 = !DILocation(line: 106, column: 5, scope: !1089)
!1097 = !DILocalVariable(name: "left", scope: !1089, file: !36, line: 108, type: !636)
!1098 = !DILocation(line: 108, column: 62, scope: !1089)
!1099 = !DILocation(line: 108, column: 5, scope: !1089)
!1100 = !DILocalVariable(name: "right", scope: !1089, file: !36, line: 109, type: !636)
!1101 = !DILocation(line: 109, column: 62, scope: !1089)
!1102 = !DILocation(line: 109, column: 5, scope: !1089)
!1103 = !DILocalVariable(name: "forgotten", scope: !1089, file: !36, line: 111, type: !1104)
!1104 = !DICompositeType(tag: DW_TAG_array_type, baseType: !12, size: 1024, elements: !1105)
!1105 = !{!1106}
!1106 = !DISubrange(count: 32)
!1107 = !DILocation(line: 111, column: 40, scope: !1089)
!1108 = !DILocation(line: 111, column: 5, scope: !1089)
!1109 = !DILocalVariable(name: "i", scope: !1110, file: !36, line: 113, type: !12)
!1110 = distinct !DILexicalBlock(scope: !1089, file: !36, line: 113, column: 61)
!1111 = !DILocation(line: 113, column: 70, scope: !1110)
!1112 = !DILocation(line: 113, column: 66, scope: !1110)
!1113 = !DILocation(line: 113, column: 77, scope: !1114)
!1114 = distinct !DILexicalBlock(scope: !1110, file: !36, line: 113, column: 61)
!1115 = !DILocation(line: 113, column: 81, scope: !1114)
!1116 = !DILocation(line: 113, column: 79, scope: !1114)
!1117 = !DILocation(line: 113, column: 61, scope: !1110)
!1118 = !DILocation(line: 114, column: 54, scope: !1114)
!1119 = !DILocation(line: 114, column: 59, scope: !1114)
!1120 = !DILocation(line: 114, column: 44, scope: !1114)
!1121 = !DILocation(line: 114, column: 46, scope: !1114)
!1122 = !DILocation(line: 114, column: 38, scope: !1114)
!1123 = !DILocation(line: 114, column: 52, scope: !1114)
!1124 = !DILocation(line: 114, column: 28, scope: !1114)
!1125 = !DILocation(line: 114, column: 30, scope: !1114)
!1126 = !DILocation(line: 114, column: 23, scope: !1114)
!1127 = !DILocation(line: 114, column: 36, scope: !1114)
!1128 = !DILocation(line: 114, column: 14, scope: !1114)
!1129 = !DILocation(line: 114, column: 16, scope: !1114)
!1130 = !DILocation(line: 114, column: 7, scope: !1114)
!1131 = !DILocation(line: 114, column: 21, scope: !1114)
!1132 = !DILocation(line: 113, column: 91, scope: !1114)
!1133 = !DILocation(line: 113, column: 61, scope: !1114)
!1134 = distinct !{!1134, !1117, !1135, !439, !1136, !1137}
!1135 = !DILocation(line: 114, column: 60, scope: !1110)
!1136 = !{!"llvm.loop.intel.loopcount_min", i32 16}
!1137 = !{!"llvm.loop.intel.loopcount_max", i32 8}
!1138 = !DILocalVariable(name: "sum", scope: !1089, file: !36, line: 115, type: !12)
!1139 = !DILocation(line: 115, column: 9, scope: !1089)
!1140 = !DILocation(line: 115, column: 22, scope: !1089)
!1141 = !DILocation(line: 115, column: 30, scope: !1089)
!1142 = !DILocation(line: 115, column: 15, scope: !1089)
!1143 = !DILocation(line: 115, column: 42, scope: !1089)
!1144 = !DILocation(line: 115, column: 50, scope: !1089)
!1145 = !DILocation(line: 115, column: 37, scope: !1089)
!1146 = !DILocation(line: 115, column: 35, scope: !1089)
!1147 = !DILocation(line: 115, column: 64, scope: !1089)
!1148 = !DILocation(line: 115, column: 72, scope: !1089)
!1149 = !DILocation(line: 115, column: 58, scope: !1089)
!1150 = !DILocation(line: 115, column: 56, scope: !1089)
!1151 = !DILocation(line: 117, column: 31, scope: !1089)
!1152 = !DILocation(line: 117, column: 24, scope: !1089)
!1153 = !DILocation(line: 117, column: 38, scope: !1089)
!1154 = !DILocation(line: 117, column: 43, scope: !1089)
!1155 = !DILocation(line: 117, column: 5, scope: !1089)
!1156 = !DILocation(line: 118, column: 3, scope: !1089)
!1157 = distinct !DISubprogram(name: "store<-1, 7, 2, 2>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi7ELi2ELi2EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !293, file: !6, line: 77, type: !1158, scopeLine: 77, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, templateParams: !1161, declaration: !1160, retainedNodes: !9)
!1158 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !1159)
!1159 = !{null, !107, !12, !115}
!1160 = !DISubprogram(name: "store<-1, 7, 2, 2>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi7ELi2ELi2EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !293, file: !6, line: 77, type: !1158, scopeLine: 77, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: 0, templateParams: !1161)
!1161 = !{!339, !1162, !1163, !1164}
!1162 = !DITemplateValueParameter(name: "T", type: !12, value: i32 7)
!1163 = !DITemplateValueParameter(name: "K", type: !12, value: i32 2)
!1164 = !DITemplateValueParameter(name: "C", type: !12, value: i32 2)
!1165 = !DILocalVariable(name: "to", arg: 1, scope: !1157, file: !6, line: 77, type: !107)
!1166 = !DILocation(line: 77, column: 75, scope: !1157)
!1167 = !DILocalVariable(name: "value", arg: 2, scope: !1157, file: !6, line: 77, type: !12)
!1168 = !DILocation(line: 77, column: 83, scope: !1157)
!1169 = !DILocalVariable(arg: 3, scope: !1157, file: !6, line: 77, type: !115)
!1170 = !DILocation(line: 77, column: 120, scope: !1157)
!1171 = !DILocalVariable(name: "kind", scope: !1157, file: !6, line: 78, type: !12)
!1172 = !DILocation(line: 78, column: 9, scope: !1157)
!1173 = !DILocation(line: 79, column: 65, scope: !1157)
!1174 = !DILocation(line: 79, column: 39, scope: !1157)
!1175 = !DILocation(line: 79, column: 54, scope: !1157)
!1176 = !DILocation(line: 79, column: 6, scope: !1157)
!1177 = !DILocation(line: 79, column: 63, scope: !1157)
!1178 = !DILocation(line: 80, column: 3, scope: !1157)
!1179 = distinct !DISubprogram(name: "properties", linkageName: "_ZN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi7ELi2ELi2EEEEEC2ES7_", scope: !115, file: !40, line: 18, type: !118, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !35, declaration: !117, retainedNodes: !9)
!1180 = !DILocalVariable(name: "this", arg: 1, scope: !1179, type: !1181, flags: DIFlagArtificial | DIFlagObjectPointer)
!1181 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !115, size: 64)
!1182 = !DILocation(line: 0, scope: !1179)
!1183 = !DILocalVariable(arg: 2, scope: !1179, file: !40, line: 18, type: !121)
!1184 = !DILocation(line: 18, column: 35, scope: !1179)
!1185 = !DILocation(line: 18, column: 38, scope: !1179)
