source_filename = "spectrum.cpp"
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64"
target triple = "spir64_fpga-unknown-unknown"

%struct.ConstantPipeStorage = type { i32, i32, i32 }
%"struct.sycl::ext::oneapi::experimental::device_global" = type { i32 }
%"struct.sycl::ext::intel::experimental::fpga_mem" = type { [16 x i32] }
%struct.Tally = type { [8 x i32], i32 }

$_ZTSZ11acknowledgeRN4sycl5queueEPiE11Acknowledge = comdat any

$_ZTS4Read = comdat any

$_ZTS6Filter = comdat any

$_ZTSZ4mainE9Histogram = comdat any

$_ZTS5Scale = comdat any

$_ZTS8Mistaken = comdat any

$_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE = comdat any

$_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE = comdat any

@.str = private unnamed_addr addrspace(1) constant [16 x i8] c"sycl-properties\00", section "llvm.metadata"
@.str.1 = private unnamed_addr addrspace(1) constant [35 x i8] c"tests/design/include/sycl/sycl.hpp\00", section "llvm.metadata"
@.str.2 = private unnamed_addr addrspace(1) constant [21 x i8] c"sycl-cache-read-hint\00", section "llvm.metadata"
@.str.3 = private unnamed_addr addrspace(1) constant [2 x i8] c"1\00", section "llvm.metadata"
@.args = private unnamed_addr addrspace(1) constant { ptr addrspace(1), ptr addrspace(1) } { ptr addrspace(1) @.str.2, ptr addrspace(1) @.str.3 }, section "llvm.metadata"
@.str.4 = private unnamed_addr addrspace(1) constant [73 x i8] c"{params:0}{cache-size:0}{anchor-id:-1}{target-anchor:0}{type:0}{cycle:0}\00", section "llvm.metadata"
@.str.5 = private unnamed_addr addrspace(1) constant [14 x i8] c"<invalid loc>\00", section "llvm.metadata"
@.str.6 = private unnamed_addr addrspace(1) constant [76 x i8] c"{params:3}{cache-size:1024}{anchor-id:-1}{target-anchor:0}{type:0}{cycle:0}\00", section "llvm.metadata"
@_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE = linkonce_odr dso_local addrspace(1) constant %struct.ConstantPipeStorage { i32 4, i32 4, i32 64 }, comdat, align 4, !dbg !0
@.str.7 = private unnamed_addr addrspace(1) constant [74 x i8] c"{params:12}{cache-size:0}{anchor-id:-1}{target-anchor:0}{type:0}{cycle:0}\00", section "llvm.metadata"
@.str.8 = private unnamed_addr addrspace(1) constant [13 x i8] c"{register:1}\00", section "llvm.metadata"
@.str.9 = private unnamed_addr addrspace(1) constant [34 x i8] c"examples/sycl-design/spectrum.cpp\00", section "llvm.metadata"
@.str.10 = private unnamed_addr addrspace(1) constant [25 x i8] c"__builtin_intel_fpga_reg\00", section "llvm.metadata"
@.str.11 = private unnamed_addr addrspace(1) constant [56 x i8] c"tests/design/include/sycl/ext/intel/fpga_extensions.hpp\00", section "llvm.metadata"
@_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE = linkonce_odr dso_local addrspace(1) constant %struct.ConstantPipeStorage { i32 4, i32 4, i32 128 }, comdat, align 4, !dbg !135
@.str.12 = private unnamed_addr addrspace(1) constant [67 x i8] c"{memory:BLOCK_RAM}{sizeinfo:4,16}{pump:2}{bankwidth:4}{numbanks:4}\00", section "llvm.metadata"
@.str.13 = private unnamed_addr addrspace(1) constant [40 x i8] c"{memory:MLAB}{sizeinfo:4,8}{numbanks:2}\00", section "llvm.metadata"
@peak = dso_local local_unnamed_addr addrspace(1) global %"struct.sycl::ext::oneapi::experimental::device_global" zeroinitializer, align 4, !dbg !158, !spirv.Decorations !208 #0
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
@.str.26 = private unnamed_addr addrspace(1) constant [24 x i8] c"{5826:\22MLAB\22}{5827:\222\22}\00", section "llvm.metadata"
@.str.27 = private unnamed_addr addrspace(1) constant [11 x i8] c"{5921:\222\22}\00", section "llvm.metadata"

define weak_odr dso_local spir_kernel void @_ZTSZ11acknowledgeRN4sycl5queueEPiE11Acknowledge(ptr addrspace(1) noundef align 4 %_arg_status) local_unnamed_addr #1 comdat !dbg !218 !spirv.Decorations !229 !srcloc !232 !kernel_arg_buffer_location !233 !max_global_work_dim !234 !sycl_kernel_omit_args !235 !ip_interface !236 {
entry:
    #dbg_value(ptr addrspace(1) %_arg_status, !223, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !237)
  %0 = addrspacecast ptr addrspace(1) %_arg_status to ptr addrspace(4), !dbg !238
    #dbg_value(ptr addrspace(4) undef, !240, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !251)
  %add.ptr.i = getelementptr inbounds i32, ptr addrspace(4) %0, i64 2, !dbg !254, !spirv.Decorations !255
    #dbg_value(ptr addrspace(4) undef, !257, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !261)
  %1 = load i32, ptr addrspace(4) %add.ptr.i, align 4, !dbg !263
    #dbg_value(i32 %1, !248, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !251)
    #dbg_declare(ptr addrspace(4) undef, !264, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !283)
    #dbg_declare(ptr addrspace(4) undef, !282, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !285)
    #dbg_value(ptr addrspace(1) %_arg_status, !286, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !293)
    #dbg_value(i32 0, !289, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !293)
    #dbg_value(i32 0, !290, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !293)
    #dbg_value(i32 0, !291, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !293)
    #dbg_value(i32 0, !292, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !293)
  %2 = tail call noundef ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %0, ptr addrspace(1) @.str.4, ptr addrspace(1) @.str.5, i32 0, ptr addrspace(1) null) #9, !dbg !295
  %3 = load i32, ptr addrspace(4) %2, align 4, !dbg !296
    #dbg_value(i32 %3, !249, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !251)
  %add.ptr8.i = getelementptr inbounds i32, ptr addrspace(4) %0, i64 1, !dbg !297
  %add.i = add nsw i32 %3, %1, !dbg !298
    #dbg_declare(ptr addrspace(4) undef, !299, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !312)
    #dbg_value(i32 %add.i, !309, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !314)
    #dbg_declare(ptr addrspace(4) undef, !310, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !315)
    #dbg_value(i32 1, !311, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !314)
    #dbg_value(ptr addrspace(4) %add.ptr8.i, !286, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !316)
    #dbg_value(i32 -1, !289, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !316)
    #dbg_value(i32 0, !290, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !316)
    #dbg_value(i32 1, !291, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !316)
    #dbg_value(i32 5, !292, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !316)
  %4 = tail call noundef ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %add.ptr8.i, ptr addrspace(1) @.str.4, ptr addrspace(1) @.str.5, i32 0, ptr addrspace(1) null) #9, !dbg !318
  store i32 %add.i, ptr addrspace(4) %4, align 4, !dbg !319
  ret void, !dbg !320
}

declare ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4), ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1)) #2

define weak_odr dso_local spir_kernel void @_ZTS4Read(ptr addrspace(1) noalias noundef align 4 %_arg_signal) local_unnamed_addr #3 comdat !dbg !321 !srcloc !334 !kernel_arg_buffer_location !233 !max_global_work_dim !234 !sycl_kernel_omit_args !235 {
entry:
  %packet.addr.i.i = alloca i32, align 4
    #dbg_value(ptr addrspace(1) %_arg_signal, !323, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !335)
  %0 = addrspacecast ptr addrspace(1) %_arg_signal to ptr addrspace(4), !dbg !336
    #dbg_value(ptr addrspace(4) undef, !338, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !345)
    #dbg_declare(ptr addrspace(4) undef, !348, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !375)
  %1 = tail call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %0, ptr addrspace(1) @.str.6, ptr addrspace(1) @.str.5, i32 0, ptr addrspace(1) null) #9, !dbg !377
  %2 = load i32, ptr addrspace(4) %1, align 4, !dbg !378, !noalias !379
    #dbg_value(i32 %2, !341, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !345)
    #dbg_value(i32 0, !342, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !382)
  %packet.addr.ascast.i.i = addrspacecast ptr %packet.addr.i.i to ptr addrspace(4)
  br label %for.cond.i, !dbg !383

for.cond.i:                                       ; preds = %for.body.i, %entry
  %i.0.i = phi i32 [ 0, %entry ], [ %inc.i, %for.body.i ]
    #dbg_value(i32 %i.0.i, !342, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !382)
  %cmp.i = icmp ult i32 %i.0.i, 64, !dbg !384
  br i1 %cmp.i, label %for.body.i, label %_ZNK4ReadclEv.exit, !dbg !386

for.body.i:                                       ; preds = %for.cond.i
  %idx.ext.i = zext nneg i32 %i.0.i to i64, !dbg !387
  %add.ptr.i = getelementptr inbounds i32, ptr addrspace(4) %0, i64 %idx.ext.i, !dbg !387
    #dbg_declare(ptr addrspace(4) undef, !388, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !411)
  %3 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %add.ptr.i, ptr addrspace(1) @.str.7, ptr addrspace(1) @.str.5, i32 0, ptr addrspace(1) null) #9, !dbg !413
  %4 = load i32, ptr addrspace(4) %3, align 4, !dbg !414, !noalias !379
  %sub.i = sub nsw i32 %4, %2, !dbg !415
  call void @llvm.lifetime.start.p0(ptr %packet.addr.i.i)
    #dbg_value(i32 %sub.i, !416, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !419)
  store i32 %sub.i, ptr %packet.addr.i.i, align 4, !noalias !379
  %call.i.i = call spir_func target("spirv.Pipe", 1) @_Z39__spirv_CreatePipeFromPipeStorage_writeIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef addrspacecast (ptr addrspace(1) @_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE to ptr addrspace(4))) #10, !dbg !421, !noalias !379
    #dbg_value(ptr %packet.addr.i.i, !416, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !419)
  call spir_func void @_Z30__spirv_WritePipeBlockingINTELIiEv8ocl_pipePKT_ii(target("spirv.Pipe", 1) %call.i.i, ptr addrspace(4) noundef %packet.addr.ascast.i.i, i32 noundef 4, i32 noundef 4) #10, !dbg !422, !noalias !379
  call void @llvm.lifetime.end.p0(ptr %packet.addr.i.i), !dbg !423
  %inc.i = add nuw nsw i32 %i.0.i, 1, !dbg !424
    #dbg_value(i32 %inc.i, !342, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !382)
  br label %for.cond.i, !dbg !425, !llvm.loop !426

_ZNK4ReadclEv.exit:                               ; preds = %for.cond.i
  ret void, !dbg !431
}

declare !dbg !432 dso_local spir_func void @_Z30__spirv_WritePipeBlockingINTELIiEv8ocl_pipePKT_ii(target("spirv.Pipe", 1), ptr addrspace(4) noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare !dbg !437 dso_local spir_func target("spirv.Pipe", 1) @_Z39__spirv_CreatePipeFromPipeStorage_writeIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef) local_unnamed_addr #4

define weak_odr dso_local spir_kernel void @_ZTS6Filter() local_unnamed_addr #3 comdat !dbg !441 !srcloc !454 !kernel_arg_buffer_location !73 !max_global_work_dim !234 !sycl_kernel_omit_args !73 !stall_enable !455 !scheduler_target_fmax_mhz !456 {
entry:
  %packet.addr.i.i = alloca i32, align 4
  %packet.i.i = alloca i32, align 4
  %window.i = alloca [4 x i32], align 4
    #dbg_value(ptr addrspace(4) poison, !457, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !472)
  call void @llvm.lifetime.start.p0(ptr %window.i), !dbg !476
    #dbg_declare(ptr %window.i, !460, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !477)
  call void @llvm.var.annotation.p0.p1(ptr nonnull %window.i, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 36, ptr addrspace(1) null), !dbg !476
  call void @llvm.memset.p0.i64(ptr align 4 %window.i, i8 0, i64 16, i1 false), !dbg !477
    #dbg_value(i32 0, !464, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !478)
  %packet.ascast.i.i = addrspacecast ptr %packet.i.i to ptr addrspace(4)
  %packet.addr.ascast.i.i = addrspacecast ptr %packet.addr.i.i to ptr addrspace(4)
  br label %for.cond.i, !dbg !479

for.cond.i:                                       ; preds = %for.cond.cleanup5.i, %entry
  %i.0.i = phi i32 [ 0, %entry ], [ %inc11.i, %for.cond.cleanup5.i ]
    #dbg_value(i32 %i.0.i, !464, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !478)
  %cmp.i = icmp ult i32 %i.0.i, 64, !dbg !480
  br i1 %cmp.i, label %for.body.i, label %_ZNK6FilterclEv.exit, !dbg !481

for.body.i:                                       ; preds = %for.cond.i
    #dbg_value(i32 0, !466, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !482)
  call void @llvm.lifetime.start.p0(ptr %packet.i.i), !dbg !483
  %call.i.i = call spir_func target("spirv.Pipe", 0) @_Z38__spirv_CreatePipeFromPipeStorage_readIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef addrspacecast (ptr addrspace(1) @_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE to ptr addrspace(4))) #10, !dbg !488
    #dbg_value(ptr %packet.i.i, !486, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !489)
  call spir_func void @_Z29__spirv_ReadPipeBlockingINTELIiEv8ocl_pipePT_ii(target("spirv.Pipe", 0) %call.i.i, ptr addrspace(4) noundef %packet.ascast.i.i, i32 noundef 4, i32 noundef 4) #10, !dbg !490
  %0 = load i32, ptr %packet.i.i, align 4, !dbg !491
    #dbg_value(i32 %0, !486, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !489)
  call void @llvm.lifetime.end.p0(ptr %packet.i.i), !dbg !492
  %rem.i = and i32 %i.0.i, 3, !dbg !493
  %idxprom.i = zext nneg i32 %rem.i to i64, !dbg !494
  %arrayidx.i = getelementptr inbounds [4 x i32], ptr %window.i, i64 0, i64 %idxprom.i, !dbg !494
  store i32 %0, ptr %arrayidx.i, align 4, !dbg !495
    #dbg_value(i32 0, !469, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !496)
  br label %for.cond3.i, !dbg !497

for.cond3.i:                                      ; preds = %for.body6.i, %for.body.i
  %sum.0.i = phi i32 [ 0, %for.body.i ], [ %add.i, %for.body6.i ]
  %tap.0.i = phi i32 [ 0, %for.body.i ], [ %inc.i, %for.body6.i ]
    #dbg_value(i32 %tap.0.i, !469, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !496)
    #dbg_value(i32 %sum.0.i, !466, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !482)
  %cmp4.i = icmp ult i32 %tap.0.i, 4, !dbg !498
  br i1 %cmp4.i, label %for.body6.i, label %for.cond.cleanup5.i, !dbg !500

for.cond.cleanup5.i:                              ; preds = %for.cond3.i
  %div.i = sdiv i32 %sum.0.i, 4, !dbg !501
  call void @llvm.lifetime.start.p0(ptr %packet.addr.i.i)
    #dbg_value(i32 %div.i, !502, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !505)
  store i32 %div.i, ptr %packet.addr.i.i, align 4
  %call.i18.i = call spir_func target("spirv.Pipe", 1) @_Z39__spirv_CreatePipeFromPipeStorage_writeIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef addrspacecast (ptr addrspace(1) @_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE to ptr addrspace(4))) #10, !dbg !507
    #dbg_value(ptr %packet.addr.i.i, !502, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !505)
  call spir_func void @_Z30__spirv_WritePipeBlockingINTELIiEv8ocl_pipePKT_ii(target("spirv.Pipe", 1) %call.i18.i, ptr addrspace(4) noundef %packet.addr.ascast.i.i, i32 noundef 4, i32 noundef 4) #10, !dbg !508
  call void @llvm.lifetime.end.p0(ptr %packet.addr.i.i), !dbg !509
  %inc11.i = add nuw nsw i32 %i.0.i, 1, !dbg !510
    #dbg_value(i32 %inc11.i, !464, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !478)
  br label %for.cond.i, !dbg !511, !llvm.loop !512

for.body6.i:                                      ; preds = %for.cond3.i
    #dbg_value(i32 %sum.0.i, !516, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !521)
  %1 = call noundef i32 @llvm.annotation.i32.p1(i32 %sum.0.i, ptr addrspace(1) @.str.10, ptr addrspace(1) @.str.11, i32 18), !dbg !523
  %idxprom8.i = zext nneg i32 %tap.0.i to i64, !dbg !524
  %arrayidx9.i = getelementptr inbounds [4 x i32], ptr %window.i, i64 0, i64 %idxprom8.i, !dbg !524
  %2 = load i32, ptr %arrayidx9.i, align 4, !dbg !524
  %add.i = add nsw i32 %1, %2, !dbg !525
    #dbg_value(i32 %add.i, !466, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !482)
  %inc.i = add nuw nsw i32 %tap.0.i, 1, !dbg !526
    #dbg_value(i32 %inc.i, !469, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !496)
  br label %for.cond3.i, !dbg !527, !llvm.loop !528

_ZNK6FilterclEv.exit:                             ; preds = %for.cond.i
  call void @llvm.lifetime.end.p0(ptr %window.i), !dbg !531
  ret void, !dbg !532
}

declare void @llvm.var.annotation.p0.p1(ptr, ptr addrspace(1), ptr addrspace(1), i32, ptr addrspace(1)) #2

declare !dbg !533 dso_local spir_func void @_Z29__spirv_ReadPipeBlockingINTELIiEv8ocl_pipePT_ii(target("spirv.Pipe", 0), ptr addrspace(4) noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare !dbg !537 dso_local spir_func target("spirv.Pipe", 0) @_Z38__spirv_CreatePipeFromPipeStorage_readIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef) local_unnamed_addr #4

declare i32 @llvm.annotation.i32.p1(i32, ptr addrspace(1), ptr addrspace(1), i32) #2

define weak_odr dso_local spir_kernel void @_ZTSZ4mainE9Histogram(ptr addrspace(1) noundef align 4 %_arg_counts) local_unnamed_addr #3 comdat !dbg !540 !srcloc !553 !kernel_arg_buffer_location !233 !max_global_work_dim !234 !sycl_kernel_omit_args !235 {
entry:
  %packet.i.i = alloca i32, align 4
  %bins.i = alloca [16 x i32], align 4
  %latest.i = alloca %"struct.sycl::ext::intel::experimental::fpga_mem", align 4
  %tally.i = alloca %struct.Tally, align 4
    #dbg_value(ptr addrspace(1) %_arg_counts, !542, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !554)
  %latest.ascast.i = addrspacecast ptr %latest.i to ptr addrspace(4)
  %tally.ascast.i = addrspacecast ptr %tally.i to ptr addrspace(4)
    #dbg_value(ptr addrspace(4) undef, !555, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !612)
  call void @llvm.lifetime.start.p0(ptr %bins.i), !dbg !616
    #dbg_declare(ptr %bins.i, !558, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !617)
  call void @llvm.var.annotation.p0.p1(ptr nonnull %bins.i, ptr addrspace(1) @.str.12, ptr addrspace(1) @.str.9, i32 61, ptr addrspace(1) null), !dbg !616
  call void @llvm.lifetime.start.p0(ptr %latest.i), !dbg !618
    #dbg_declare(ptr %latest.i, !562, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !619)
  call void @llvm.lifetime.start.p0(ptr %tally.i), !dbg !620
    #dbg_declare(ptr %tally.i, !594, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !621)
  %highest.i = getelementptr inbounds %struct.Tally, ptr addrspace(4) %tally.ascast.i, i64 0, i32 1, !dbg !622
  %0 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %highest.i, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 50, ptr addrspace(1) null), !dbg !622
  store i32 0, ptr addrspace(4) %0, align 4, !dbg !623
    #dbg_value(i32 0, !602, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !624)
  %held.i.i = getelementptr inbounds %"struct.sycl::ext::intel::experimental::fpga_mem", ptr addrspace(4) %latest.ascast.i, i64 0, i32 0, !dbg !625
  br label %for.cond.i, !dbg !633

for.cond.i:                                       ; preds = %for.body.i, %entry
  %level.0.i = phi i32 [ 0, %entry ], [ %inc.i, %for.body.i ]
    #dbg_value(i32 %level.0.i, !602, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !624)
  %cmp.i = icmp ult i32 %level.0.i, 16, !dbg !634
  br i1 %cmp.i, label %for.body.i, label %for.cond3.preheader.i, !dbg !635

for.cond3.preheader.i:                            ; preds = %for.cond.i
  %packet.ascast.i.i = addrspacecast ptr %packet.i.i to ptr addrspace(4)
  %recent.i = getelementptr inbounds %struct.Tally, ptr addrspace(4) %tally.ascast.i, i64 0, i32 0, !dbg !636
  br label %for.cond3.i, !dbg !637

for.body.i:                                       ; preds = %for.cond.i
    #dbg_value(ptr %latest.i, !628, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !638)
    #dbg_value(i32 %level.0.i, !630, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !638)
  %1 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %held.i.i, ptr addrspace(1) @.str.26, ptr addrspace(1) @.str.11, i32 64, ptr addrspace(1) null), !dbg !625
  %idxprom.i.i = zext nneg i32 %level.0.i to i64, !dbg !625
  %arrayidx.i.i = getelementptr inbounds [16 x i32], ptr addrspace(4) %1, i64 0, i64 %idxprom.i.i, !dbg !625
  store i32 0, ptr addrspace(4) %arrayidx.i.i, align 4, !dbg !639
  %arrayidx.i = getelementptr inbounds [16 x i32], ptr %bins.i, i64 0, i64 %idxprom.i.i, !dbg !640, !llvm.index.group !641
  store i32 0, ptr %arrayidx.i, align 4, !dbg !642
  %inc.i = add nuw nsw i32 %level.0.i, 1, !dbg !643
    #dbg_value(i32 %inc.i, !602, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !624)
  br label %for.cond.i, !dbg !644, !llvm.loop !645

for.cond3.i:                                      ; preds = %for.body7.i, %for.cond3.preheader.i
  %i.0.i = phi i32 [ %inc18.i, %for.body7.i ], [ 0, %for.cond3.preheader.i ]
    #dbg_value(i32 %i.0.i, !604, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !649)
  %cmp4.i = icmp ult i32 %i.0.i, 64, !dbg !650
  br i1 %cmp4.i, label %for.body7.i, label %for.cond21.i, !dbg !637

for.body7.i:                                      ; preds = %for.cond3.i
  call void @llvm.lifetime.start.p0(ptr %packet.i.i), !dbg !651
  %call.i.i = call spir_func target("spirv.Pipe", 0) @_Z38__spirv_CreatePipeFromPipeStorage_readIiEK8ocl_pipePK19ConstantPipeStorage(ptr addrspace(4) noundef addrspacecast (ptr addrspace(1) @_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE to ptr addrspace(4))) #10, !dbg !656
    #dbg_value(ptr %packet.i.i, !654, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !657)
  call spir_func void @_Z29__spirv_ReadPipeBlockingINTELIiEv8ocl_pipePT_ii(target("spirv.Pipe", 0) %call.i.i, ptr addrspace(4) noundef %packet.ascast.i.i, i32 noundef 4, i32 noundef 4) #10, !dbg !658
  %2 = load i32, ptr %packet.i.i, align 4, !dbg !659
    #dbg_value(i32 %2, !654, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !657)
  call void @llvm.lifetime.end.p0(ptr %packet.i.i), !dbg !660
  %rem.i = srem i32 %2, 16, !dbg !661
    #dbg_value(i32 %rem.i, !606, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !662)
    #dbg_value(ptr %bins.i, !663, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !669)
    #dbg_value(i32 %rem.i, !668, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !669)
  %idxprom.i57.i = sext i32 %rem.i to i64, !dbg !671
  %arrayidx.i58.i = getelementptr inbounds [16 x i32], ptr %bins.i, i64 0, i64 %idxprom.i57.i, !dbg !671
  %3 = load i32, ptr %arrayidx.i58.i, align 4, !dbg !672
  %add.i.i = add nsw i32 %3, 1, !dbg !672
  store i32 %add.i.i, ptr %arrayidx.i58.i, align 4, !dbg !672
  %4 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %recent.i, ptr addrspace(1) @.str.13, ptr addrspace(1) @.str.9, i32 49, ptr addrspace(1) null), !dbg !636
  %rem10.i = and i32 %i.0.i, 7, !dbg !673
  %idxprom11.i = zext nneg i32 %rem10.i to i64, !dbg !674
  %arrayidx12.i = getelementptr inbounds [8 x i32], ptr addrspace(4) %4, i64 0, i64 %idxprom11.i, !dbg !674
  store i32 %i.0.i, ptr addrspace(4) %arrayidx12.i, align 4, !dbg !675
    #dbg_value(ptr %latest.i, !628, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !676)
    #dbg_value(i32 %rem.i, !630, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !676)
  %5 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %held.i.i, ptr addrspace(1) @.str.26, ptr addrspace(1) @.str.11, i32 64, ptr addrspace(1) null), !dbg !678
  %arrayidx.i61.i = getelementptr inbounds [16 x i32], ptr addrspace(4) %5, i64 0, i64 %idxprom.i57.i, !dbg !678
  store i32 %i.0.i, ptr addrspace(4) %arrayidx.i61.i, align 4, !dbg !679
  %6 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %highest.i, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 50, ptr addrspace(1) null), !dbg !680
  %7 = load i32, ptr addrspace(4) %6, align 4, !dbg !680
    #dbg_value(i32 %7, !681, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !687)
    #dbg_value(i32 %rem.i, !686, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !687)
  %8 = call noundef i32 @llvm.smax.i32(i32 %7, i32 %rem.i), !dbg !689
  %9 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %highest.i, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 50, ptr addrspace(1) null), !dbg !690
  store i32 %8, ptr addrspace(4) %9, align 4, !dbg !691
  %inc18.i = add nuw nsw i32 %i.0.i, 1, !dbg !692
    #dbg_value(i32 %inc18.i, !604, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !649)
  br label %for.cond3.i, !dbg !693, !llvm.loop !694

for.cond21.i:                                     ; preds = %for.body25.i, %for.cond3.i
  %level20.0.i = phi i32 [ %inc31.i, %for.body25.i ], [ 0, %for.cond3.i ]
    #dbg_value(i32 %level20.0.i, !609, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !697)
  %cmp22.i = icmp ult i32 %level20.0.i, 16, !dbg !698
  br i1 %cmp22.i, label %for.body25.i, label %_ZNK5CountclEv.exit, !dbg !700

for.body25.i:                                     ; preds = %for.cond21.i
  %idxprom26.i = zext nneg i32 %level20.0.i to i64, !dbg !701
  %arrayidx27.i = getelementptr inbounds [16 x i32], ptr %bins.i, i64 0, i64 %idxprom26.i, !dbg !701
  %10 = load i32, ptr %arrayidx27.i, align 4, !dbg !701
  %arrayidx29.i = getelementptr inbounds i32, ptr addrspace(1) %_arg_counts, i64 %idxprom26.i, !dbg !702
  store i32 %10, ptr addrspace(1) %arrayidx29.i, align 4, !dbg !703
  %inc31.i = add nuw nsw i32 %level20.0.i, 1, !dbg !704
    #dbg_value(i32 %inc31.i, !609, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !697)
  br label %for.cond21.i, !dbg !705, !llvm.loop !706

_ZNK5CountclEv.exit:                              ; preds = %for.cond21.i
  %11 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %highest.i, ptr addrspace(1) @.str.8, ptr addrspace(1) @.str.9, i32 50, ptr addrspace(1) null), !dbg !709
  %12 = load i32, ptr addrspace(4) %11, align 4, !dbg !709
  %13 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %recent.i, ptr addrspace(1) @.str.13, ptr addrspace(1) @.str.9, i32 49, ptr addrspace(1) null), !dbg !710
  %14 = load i32, ptr addrspace(1) %_arg_counts, align 4, !dbg !711
  %rem37.i = srem i32 %14, 8, !dbg !712
  %idxprom38.i = sext i32 %rem37.i to i64, !dbg !713
  %arrayidx39.i = getelementptr inbounds [8 x i32], ptr addrspace(4) %13, i64 0, i64 %idxprom38.i, !dbg !713
  %15 = load i32, ptr addrspace(4) %arrayidx39.i, align 4, !dbg !713
  %add.i = add nsw i32 %12, %15, !dbg !714
  %arrayidx41.i = getelementptr inbounds i32, ptr addrspace(1) %_arg_counts, i64 1, !dbg !715
  %16 = load i32, ptr addrspace(1) %arrayidx41.i, align 4, !dbg !715
  %rem42.i = srem i32 %16, 16, !dbg !716
    #dbg_value(ptr %latest.i, !628, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !717)
    #dbg_value(i32 %rem42.i, !630, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !717)
  %17 = call ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %held.i.i, ptr addrspace(1) @.str.26, ptr addrspace(1) @.str.11, i32 64, ptr addrspace(1) null), !dbg !719
  %idxprom.i63.i = sext i32 %rem42.i to i64, !dbg !719
  %arrayidx.i64.i = getelementptr inbounds [16 x i32], ptr addrspace(4) %17, i64 0, i64 %idxprom.i63.i, !dbg !719
  %18 = load i32, ptr addrspace(4) %arrayidx.i64.i, align 4, !dbg !720
  %add44.i = add nsw i32 %add.i, %18, !dbg !721
  store i32 %add44.i, ptr addrspace(1) @peak, align 4, !dbg !722
  call void @llvm.lifetime.end.p0(ptr %tally.i), !dbg !723
  call void @llvm.lifetime.end.p0(ptr %latest.i), !dbg !723
  call void @llvm.lifetime.end.p0(ptr %bins.i), !dbg !723
  ret void, !dbg !724
}

define weak_odr dso_local spir_kernel void @_ZTS5Scale(ptr addrspace(4) noundef align 4 "sycl-buffer-location"="1" "sycl-dwidth"="64" "sycl-maxburst"="4" %_arg_in, ptr addrspace(4) noundef align 4 "sycl-awidth"="32" "sycl-buffer-location"="2" %_arg_out, i32 noundef "sycl-conduit" "sycl-stable" %_arg_gain) local_unnamed_addr #5 comdat !dbg !725 !srcloc !870 !kernel_arg_buffer_location !871 !max_global_work_dim !234 !sycl_kernel_omit_args !872 !spirv.ParameterDecorations !873 {
entry:
    #dbg_value(ptr addrspace(4) %_arg_in, !729, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !884)
    #dbg_value(ptr addrspace(4) %_arg_out, !730, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !884)
    #dbg_value(i32 %_arg_gain, !731, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !884)
    #dbg_value(ptr addrspace(4) undef, !885, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !891)
    #dbg_value(i32 0, !888, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !895)
  br label %for.cond.i, !dbg !896

for.cond.i:                                       ; preds = %for.body.i, %entry
  %level.0.i = phi i32 [ 0, %entry ], [ %inc.i, %for.body.i ]
    #dbg_value(i32 %level.0.i, !888, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !895)
  %cmp.i = icmp ult i32 %level.0.i, 16, !dbg !897
  br i1 %cmp.i, label %for.body.i, label %_ZNK5ScaleclEv.exit, !dbg !899

for.body.i:                                       ; preds = %for.cond.i
  %idxprom.i = zext nneg i32 %level.0.i to i64, !dbg !900
  %arrayidx.i = getelementptr inbounds i32, ptr addrspace(4) %_arg_in, i64 %idxprom.i, !dbg !900
  %0 = load i32, ptr addrspace(4) %arrayidx.i, align 4, !dbg !900
  %mul.i = mul nsw i32 %0, %_arg_gain, !dbg !901
    #dbg_value(ptr addrspace(4) undef, !902, !DIExpression(DW_OP_plus_uconst, 8, DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_stack_value), !907)
    #dbg_value(i32 %level.0.i, !905, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !907)
  %add.ptr.i.i = getelementptr inbounds i32, ptr addrspace(4) %_arg_out, i64 %idxprom.i, !dbg !909
  %1 = tail call noundef align 4 dereferenceable(4) ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %add.ptr.i.i, ptr addrspace(1) @.str.27, ptr addrspace(1) @.str.1, i32 38, ptr addrspace(1) null), !dbg !910
  store i32 %mul.i, ptr addrspace(4) %1, align 4, !dbg !911
  %inc.i = add nuw nsw i32 %level.0.i, 1, !dbg !912
    #dbg_value(i32 %inc.i, !888, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !895)
  br label %for.cond.i, !dbg !913, !llvm.loop !914

_ZNK5ScaleclEv.exit:                              ; preds = %for.cond.i
  ret void, !dbg !916
}

define weak_odr dso_local spir_kernel void @_ZTS8Mistaken(ptr addrspace(1) noundef align 4 %_arg_data) local_unnamed_addr #5 comdat !dbg !917 !srcloc !930 !kernel_arg_buffer_location !233 !max_global_work_dim !234 !sycl_kernel_omit_args !235 {
entry:
  %narrow.i = alloca [8 x i32], align 4
  %left.i = alloca [16 x i32], align 4
  %right.i = alloca [16 x i32], align 4
  %forgotten.i = alloca [32 x i32], align 4
    #dbg_value(ptr addrspace(1) %_arg_data, !919, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !931)
  %0 = addrspacecast ptr addrspace(1) %_arg_data to ptr addrspace(4), !dbg !932
    #dbg_value(ptr addrspace(4) undef, !934, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !948)
  call void @llvm.lifetime.start.p0(ptr %narrow.i), !dbg !951
    #dbg_declare(ptr %narrow.i, !937, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !952)
  call void @llvm.var.annotation.p0.p1(ptr nonnull %narrow.i, ptr addrspace(1) @.str.21, ptr addrspace(1) @.str.9, i32 106, ptr addrspace(1) null), !dbg !951
  call void @llvm.lifetime.start.p0(ptr %left.i), !dbg !953
    #dbg_declare(ptr %left.i, !938, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !954)
  call void @llvm.var.annotation.p0.p1(ptr nonnull %left.i, ptr addrspace(1) @.str.22, ptr addrspace(1) @.str.9, i32 108, ptr addrspace(1) null), !dbg !953
  call void @llvm.lifetime.start.p0(ptr %right.i), !dbg !955
    #dbg_declare(ptr %right.i, !939, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !956)
  call void @llvm.var.annotation.p0.p1(ptr nonnull %right.i, ptr addrspace(1) @.str.23, ptr addrspace(1) @.str.9, i32 109, ptr addrspace(1) null), !dbg !955
  call void @llvm.lifetime.start.p0(ptr %forgotten.i), !dbg !957
    #dbg_declare(ptr %forgotten.i, !940, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !958)
  call void @llvm.var.annotation.p0.p1(ptr nonnull %forgotten.i, ptr addrspace(1) @.str.24, ptr addrspace(1) @.str.9, i32 111, ptr addrspace(1) null), !dbg !957
    #dbg_value(i32 0, !944, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !959)
  %.pre = load i32, ptr addrspace(1) %_arg_data, align 4, !dbg !960
  br label %for.cond.i, !dbg !962

for.cond.i:                                       ; preds = %for.body.i, %entry
  %i.0.i = phi i32 [ 0, %entry ], [ %inc.i, %for.body.i ]
    #dbg_value(i32 %i.0.i, !944, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !959)
  %cmp.i = icmp slt i32 %i.0.i, %.pre, !dbg !963
  br i1 %cmp.i, label %for.body.i, label %_ZNK8MistakenclEv.exit, !dbg !964

for.body.i:                                       ; preds = %for.cond.i
  %idxprom.i = sext i32 %i.0.i to i64, !dbg !965
  %arrayidx7.i = getelementptr inbounds i32, ptr addrspace(1) %_arg_data, i64 %idxprom.i, !dbg !965
  %1 = load i32, ptr addrspace(1) %arrayidx7.i, align 4, !dbg !965
  %rem.i = and i32 %i.0.i, 15, !dbg !966
  %idxprom8.i = zext nneg i32 %rem.i to i64, !dbg !967
  %arrayidx9.i = getelementptr inbounds [16 x i32], ptr %right.i, i64 0, i64 %idxprom8.i, !dbg !967
  store i32 %1, ptr %arrayidx9.i, align 4, !dbg !968
  %arrayidx12.i = getelementptr inbounds [16 x i32], ptr %left.i, i64 0, i64 %idxprom8.i, !dbg !969
  store i32 %1, ptr %arrayidx12.i, align 4, !dbg !970
  %rem13.i = and i32 %i.0.i, 7, !dbg !971
  %idxprom14.i = zext nneg i32 %rem13.i to i64, !dbg !972
  %arrayidx15.i = getelementptr inbounds [8 x i32], ptr %narrow.i, i64 0, i64 %idxprom14.i, !dbg !972
  store i32 %1, ptr %arrayidx15.i, align 4, !dbg !973
  %inc.i = add nuw nsw i32 %i.0.i, 1, !dbg !974
    #dbg_value(i32 %inc.i, !944, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !959)
  br label %for.cond.i, !dbg !975, !llvm.loop !976

_ZNK8MistakenclEv.exit:                           ; preds = %for.cond.i
  %arrayidx17.i = getelementptr inbounds i32, ptr addrspace(1) %_arg_data, i64 1, !dbg !980
  %2 = load i32, ptr addrspace(1) %arrayidx17.i, align 4, !dbg !980
  %rem18.i = srem i32 %2, 8, !dbg !981
  %idxprom19.i = sext i32 %rem18.i to i64, !dbg !982
  %arrayidx20.i = getelementptr inbounds [8 x i32], ptr %narrow.i, i64 0, i64 %idxprom19.i, !dbg !982
  %3 = load i32, ptr %arrayidx20.i, align 4, !dbg !982
  %arrayidx22.i = getelementptr inbounds i32, ptr addrspace(1) %_arg_data, i64 2, !dbg !983
  %4 = load i32, ptr addrspace(1) %arrayidx22.i, align 4, !dbg !983
  %rem23.i = srem i32 %4, 16, !dbg !984
  %idxprom24.i = sext i32 %rem23.i to i64, !dbg !985
  %arrayidx25.i = getelementptr inbounds [16 x i32], ptr %left.i, i64 0, i64 %idxprom24.i, !dbg !985
  %5 = load i32, ptr %arrayidx25.i, align 4, !dbg !985
  %add.i = add nsw i32 %3, %5, !dbg !986
  %arrayidx27.i = getelementptr inbounds i32, ptr addrspace(1) %_arg_data, i64 3, !dbg !987
  %6 = load i32, ptr addrspace(1) %arrayidx27.i, align 4, !dbg !987
  %rem28.i = srem i32 %6, 16, !dbg !988
  %idxprom29.i = sext i32 %rem28.i to i64, !dbg !989
  %arrayidx30.i = getelementptr inbounds [16 x i32], ptr %right.i, i64 0, i64 %idxprom29.i, !dbg !989
  %7 = load i32, ptr %arrayidx30.i, align 4, !dbg !989
  %add31.i = add nsw i32 %add.i, %7, !dbg !990
    #dbg_value(i32 %add31.i, !946, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !948)
    #dbg_declare(ptr addrspace(4) undef, !991, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !1004)
    #dbg_value(i32 %add31.i, !1001, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1006)
    #dbg_declare(ptr addrspace(4) undef, !1002, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef, DW_OP_deref), !1007)
    #dbg_value(i32 2, !1003, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1006)
    #dbg_value(ptr addrspace(1) %_arg_data, !286, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1008)
    #dbg_value(i32 -1, !289, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1008)
    #dbg_value(i32 7, !290, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1008)
    #dbg_value(i32 2, !291, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1008)
    #dbg_value(i32 2, !292, !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef), !1008)
  %8 = call noundef ptr addrspace(4) @llvm.ptr.annotation.p4.p1(ptr addrspace(4) %0, ptr addrspace(1) @.str.4, ptr addrspace(1) @.str.5, i32 0, ptr addrspace(1) null) #9, !dbg !1010
  store i32 %add31.i, ptr addrspace(4) %8, align 4, !dbg !1011
  call void @llvm.lifetime.end.p0(ptr %forgotten.i), !dbg !1012
  call void @llvm.lifetime.end.p0(ptr %right.i), !dbg !1012
  call void @llvm.lifetime.end.p0(ptr %left.i), !dbg !1012
  call void @llvm.lifetime.end.p0(ptr %narrow.i), !dbg !1012
  ret void, !dbg !1013
}

declare i32 @llvm.smax.i32(i32, i32) #6

declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #7

declare dso_local spir_func i32 @_Z18__spirv_ocl_printfPU3AS2Kcz(ptr addrspace(2), ...)

declare void @llvm.lifetime.start.i64(i64)

declare void @llvm.lifetime.end.i64(i64)

declare void @llvm.lifetime.start.p0(ptr captures(none)) #8

declare void @llvm.lifetime.end.p0(ptr captures(none)) #8

attributes #0 = { "sycl-device-global-size"="4" "sycl-device-image-scope" "sycl-init-mode"="1" "sycl-unique-id"="_Z4peak" }
attributes #1 = { mustprogress norecurse nounwind "approx-func-fp-math"="true" "denormal-fp-math"="preserve-sign,preserve-sign" "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "sycl-module-id"="examples/sycl-design/spectrum.cpp" "sycl-optlevel"="2" "sycl-pipelined"="2" "sycl-single-task" "sycl-streaming-interface"="0" "uniform-work-group-size"="true" "unsafe-fp-math"="true" }
attributes #2 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #3 = { convergent mustprogress norecurse nounwind "approx-func-fp-math"="true" "denormal-fp-math"="preserve-sign,preserve-sign" "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "sycl-module-id"="examples/sycl-design/spectrum.cpp" "sycl-optlevel"="2" "sycl-single-task" "uniform-work-group-size"="true" "unsafe-fp-math"="true" }
attributes #4 = { convergent nounwind "approx-func-fp-math"="true" "denormal-fp-math"="preserve-sign,preserve-sign" "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "unsafe-fp-math"="true" }
attributes #5 = { mustprogress norecurse nounwind "approx-func-fp-math"="true" "denormal-fp-math"="preserve-sign,preserve-sign" "frame-pointer"="all" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "sycl-module-id"="examples/sycl-design/spectrum.cpp" "sycl-optlevel"="2" "sycl-single-task" "uniform-work-group-size"="true" "unsafe-fp-math"="true" }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #9 = { memory(none) }
attributes #10 = { convergent nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!211, !212, !213, !214}
!opencl.spir.version = !{!215}
!spirv.Source = !{!216}
!llvm.ident = !{!217}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!1 = distinct !DIGlobalVariable(name: "storage", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE7storageE", scope: !2, file: !6, line: 21, type: !137, isLocal: false, isDefinition: true, declaration: !199)
!2 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "clang based Intel(R) oneAPI DPC++/C++ Compiler 2024.2.1 (2024.2.1.20240711)", isOptimized: true, flags: " --driver-mode=g++ --intel -I tests/design/include -fintelfpga -fsycl-device-only -fno-sycl-instrument-device-code -D MISTAKES -g -gno-record-command-line -fdebug-compilation-dir=. -w -O2 -fsycl-early-optimizations examples/sycl-design/spectrum.cpp -o tests/design/optimised.ll.bc -g -fveclib=SVML -faltmathlib=SVML -fheinous-gnu-extensions", runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !17, globals: !121, imports: !195, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "examples/sycl-design/spectrum.cpp", directory: ".")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "latency_control_type", scope: !7, file: !6, line: 68, baseType: !11, size: 32, flags: DIFlagEnumClass, elements: !12, identifier: "_ZTSN4sycl3ext5intel12experimental20latency_control_typeE")
!6 = !DIFile(filename: "tests/design/include/sycl/ext/intel/fpga_extensions.hpp", directory: ".")
!7 = !DINamespace(name: "experimental", scope: !8)
!8 = !DINamespace(name: "intel", scope: !9)
!9 = !DINamespace(name: "ext", scope: !10)
!10 = !DINamespace(name: "sycl", scope: null)
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{!13, !14, !15, !16}
!13 = !DIEnumerator(name: "none", value: 0)
!14 = !DIEnumerator(name: "exact", value: 1)
!15 = !DIEnumerator(name: "max", value: 2)
!16 = !DIEnumerator(name: "min", value: 3)
!17 = !{!18, !66, !83, !98, !106}
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "annotated_ptr<int, sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::read_levels_t<1> > >", scope: !20, file: !19, line: 33, size: 64, flags: DIFlagTypePassByValue, elements: !22, templateParams: !42, identifier: "_ZTSN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEE")
!19 = !DIFile(filename: "tests/design/include/sycl/sycl.hpp", directory: ".")
!20 = !DINamespace(name: "experimental", scope: !21)
!21 = !DINamespace(name: "oneapi", scope: !9)
!22 = !{!23, !25, !29, !32, !33, !39}
!23 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !18, file: !19, line: 34, baseType: !24, size: 64)
!24 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64, dwarfAddressSpace: 4)
!25 = !DISubprogram(name: "annotated_ptr", scope: !18, file: !19, line: 35, type: !26, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!26 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !27)
!27 = !{null, !28}
!28 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!29 = !DISubprogram(name: "annotated_ptr", scope: !18, file: !19, line: 36, type: !30, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!30 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !31)
!31 = !{null, !28, !24}
!32 = !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEE6__initEPi", scope: !18, file: !19, line: 37, type: !30, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!33 = !DISubprogram(name: "operator[]", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEixEi", scope: !18, file: !19, line: 38, type: !34, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!34 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !35)
!35 = !{!36, !37, !11}
!36 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !11, size: 64, dwarfAddressSpace: 4)
!37 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!38 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!39 = !DISubprogram(name: "operator*", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEdeEv", scope: !18, file: !19, line: 39, type: !40, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!40 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !41)
!41 = !{!11, !37}
!42 = !{!43, !44}
!43 = !DITemplateTypeParameter(name: "T", type: !11)
!44 = !DITemplateTypeParameter(name: "Properties", type: !45)
!45 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::read_levels_t<1> >", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !46, templateParams: !62, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEE")
!46 = !{!47}
!47 = !DISubprogram(name: "properties", scope: !45, file: !19, line: 18, type: !48, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!48 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !49)
!49 = !{null, !50, !51}
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !45, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!51 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "read_levels_t<1>", scope: !7, file: !6, line: 54, size: 8, flags: DIFlagTypePassByValue, elements: !52, templateParams: !60, identifier: "_ZTSN4sycl3ext5intel12experimental13read_levels_tILi1EEE")
!52 = !{!53, !58}
!53 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !51, file: !6, line: 54, baseType: !54, flags: DIFlagStaticMember)
!54 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !55)
!55 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !56, size: 64, dwarfAddressSpace: 4)
!56 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !57)
!57 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!58 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !51, file: !6, line: 54, baseType: !59, flags: DIFlagStaticMember, extraData: i32 1)
!59 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!60 = !{!61}
!61 = !DITemplateValueParameter(name: "N", type: !11, value: i32 1)
!62 = !{!63}
!63 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !64)
!64 = !{!65}
!65 = !DITemplateTypeParameter(type: !51)
!66 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::timing<0, 0, 0, 0> >", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !67, templateParams: !79, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILi0ELi0ELi0ELi0EEEEEE")
!67 = !{!68}
!68 = !DISubprogram(name: "properties", scope: !66, file: !19, line: 18, type: !69, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!69 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !70)
!70 = !{null, !71, !72}
!71 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !66, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!72 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "timing<0, 0, 0, 0>", scope: !7, file: !6, line: 69, size: 8, flags: DIFlagTypePassByValue, elements: !73, templateParams: !74, identifier: "_ZTSN4sycl3ext5intel12experimental6timingILi0ELi0ELi0ELi0EEE")
!73 = !{}
!74 = !{!75, !76, !77, !78}
!75 = !DITemplateValueParameter(name: "Anchor", type: !11, value: i32 0)
!76 = !DITemplateValueParameter(name: "Target", type: !11, value: i32 0)
!77 = !DITemplateValueParameter(name: "Kind", type: !11, value: i32 0)
!78 = !DITemplateValueParameter(name: "Cycles", type: !11, value: i32 0)
!79 = !{!80}
!80 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !81)
!81 = !{!82}
!82 = !DITemplateTypeParameter(type: !72)
!83 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::timing<-1, 0, 1, 5> >", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !84, templateParams: !94, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi0ELi1ELi5EEEEEE")
!84 = !{!85}
!85 = !DISubprogram(name: "properties", scope: !83, file: !19, line: 18, type: !86, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!86 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !87)
!87 = !{null, !88, !89}
!88 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !83, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!89 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "timing<-1, 0, 1, 5>", scope: !7, file: !6, line: 69, size: 8, flags: DIFlagTypePassByValue, elements: !73, templateParams: !90, identifier: "_ZTSN4sycl3ext5intel12experimental6timingILin1ELi0ELi1ELi5EEE")
!90 = !{!91, !76, !92, !93}
!91 = !DITemplateValueParameter(name: "Anchor", type: !11, value: i32 -1)
!92 = !DITemplateValueParameter(name: "Kind", type: !11, value: i32 1)
!93 = !DITemplateValueParameter(name: "Cycles", type: !11, value: i32 5)
!94 = !{!95}
!95 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !96)
!96 = !{!97}
!97 = !DITemplateTypeParameter(type: !89)
!98 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "global_ptr<int>", scope: !10, file: !19, line: 9, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !99, templateParams: !105, identifier: "_ZTSN4sycl10global_ptrIiEE")
!99 = !{!100, !101}
!100 = !DIDerivedType(tag: DW_TAG_member, name: "address", scope: !98, file: !19, line: 10, baseType: !24, size: 64)
!101 = !DISubprogram(name: "global_ptr", scope: !98, file: !19, line: 11, type: !102, scopeLine: 11, flags: DIFlagExplicit | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!102 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !103)
!103 = !{null, !104, !24}
!104 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !98, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!105 = !{!43}
!106 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::timing<-1, 7, 2, 2> >", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !107, templateParams: !117, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental6timingILin1ELi7ELi2ELi2EEEEEE")
!107 = !{!108}
!108 = !DISubprogram(name: "properties", scope: !106, file: !19, line: 18, type: !109, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!109 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !110)
!110 = !{null, !111, !112}
!111 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !106, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!112 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "timing<-1, 7, 2, 2>", scope: !7, file: !6, line: 69, size: 8, flags: DIFlagTypePassByValue, elements: !73, templateParams: !113, identifier: "_ZTSN4sycl3ext5intel12experimental6timingILin1ELi7ELi2ELi2EEE")
!113 = !{!91, !114, !115, !116}
!114 = !DITemplateValueParameter(name: "Target", type: !11, value: i32 7)
!115 = !DITemplateValueParameter(name: "Kind", type: !11, value: i32 2)
!116 = !DITemplateValueParameter(name: "Cycles", type: !11, value: i32 2)
!117 = !{!118}
!118 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !119)
!119 = !{!120}
!120 = !DITemplateTypeParameter(type: !112)
!121 = !{!122, !126, !131, !0, !133, !135, !156, !158, !190}
!122 = !DIGlobalVariableExpression(var: !123, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!123 = distinct !DIGlobalVariable(name: "latency_anchor_id", linkageName: "_ZN4sycl3ext5intel12experimental17latency_anchor_idILi0EEE", scope: !7, file: !6, line: 70, type: !124, isLocal: false, isDefinition: true, templateParams: !125)
!124 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !72)
!125 = !{!75}
!126 = !DIGlobalVariableExpression(var: !127, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!127 = distinct !DIGlobalVariable(name: "latency_constraint", linkageName: "_ZN4sycl3ext5intel12experimental18latency_constraintILi0ELNS2_20latency_control_typeE1ELi5EEE", scope: !7, file: !6, line: 71, type: !128, isLocal: false, isDefinition: true, templateParams: !129)
!128 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !89)
!129 = !{!76, !130, !93}
!130 = !DITemplateValueParameter(name: "Kind", type: !5, value: i32 1)
!131 = !DIGlobalVariableExpression(var: !132, expr: !DIExpression(DW_OP_constu, 64, DW_OP_stack_value))
!132 = distinct !DIGlobalVariable(name: "SAMPLES", scope: !2, file: !3, line: 13, type: !59, isLocal: true, isDefinition: true)
!133 = !DIGlobalVariableExpression(var: !134, expr: !DIExpression(DW_OP_constu, 4, DW_OP_stack_value))
!134 = distinct !DIGlobalVariable(name: "TAPS", scope: !2, file: !3, line: 13, type: !59, isLocal: true, isDefinition: true)
!135 = !DIGlobalVariableExpression(var: !136, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!136 = distinct !DIGlobalVariable(name: "storage", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE7storageE", scope: !2, file: !6, line: 21, type: !137, isLocal: false, isDefinition: true, declaration: !143)
!137 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !138)
!138 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "ConstantPipeStorage", file: !6, line: 6, size: 96, flags: DIFlagTypePassByValue, elements: !139, identifier: "_ZTS19ConstantPipeStorage")
!139 = !{!140, !141, !142}
!140 = !DIDerivedType(tag: DW_TAG_member, name: "size", scope: !138, file: !6, line: 7, baseType: !11, size: 32)
!141 = !DIDerivedType(tag: DW_TAG_member, name: "alignment", scope: !138, file: !6, line: 7, baseType: !11, size: 32, offset: 32)
!142 = !DIDerivedType(tag: DW_TAG_member, name: "capacity", scope: !138, file: !6, line: 7, baseType: !11, size: 32, offset: 64)
!143 = !DIDerivedType(tag: DW_TAG_member, name: "storage", scope: !144, file: !6, line: 21, baseType: !137, flags: DIFlagStaticMember)
!144 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pipe<SmoothSamples, int, 128>", scope: !8, file: !6, line: 20, size: 8, flags: DIFlagTypePassByValue, elements: !145, templateParams: !152, identifier: "_ZTSN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EEE")
!145 = !{!143, !146, !149}
!146 = !DISubprogram(name: "write", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE5writeEi", scope: !144, file: !6, line: 22, type: !147, scopeLine: 22, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!147 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !148)
!148 = !{null, !11}
!149 = !DISubprogram(name: "read", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE4readEv", scope: !144, file: !6, line: 23, type: !150, scopeLine: 23, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!150 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !151)
!151 = !{!11}
!152 = !{!153, !43, !155}
!153 = !DITemplateTypeParameter(name: "Name", type: !154)
!154 = !DICompositeType(tag: DW_TAG_class_type, name: "SmoothSamples", file: !3, line: 16, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS13SmoothSamples")
!155 = !DITemplateValueParameter(name: "Capacity", type: !11, value: i32 128)
!156 = !DIGlobalVariableExpression(var: !157, expr: !DIExpression(DW_OP_constu, 16, DW_OP_stack_value))
!157 = distinct !DIGlobalVariable(name: "LEVELS", scope: !2, file: !3, line: 13, type: !59, isLocal: true, isDefinition: true)
!158 = !DIGlobalVariableExpression(var: !159, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!159 = distinct !DIGlobalVariable(name: "peak", scope: !2, file: !3, line: 18, type: !160, isLocal: false, isDefinition: true)
!160 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "device_global<int, sycl::ext::oneapi::experimental::properties<sycl::ext::oneapi::experimental::device_image_scope_t, sycl::ext::oneapi::experimental::init_mode_reset_t> >", scope: !20, file: !19, line: 45, size: 32, flags: DIFlagTypePassByValue, elements: !161, templateParams: !167, identifier: "_ZTSN4sycl3ext6oneapi12experimental13device_globalIiNS2_10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEEEE")
!161 = !{!162, !163}
!162 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !160, file: !19, line: 46, baseType: !11, size: 32)
!163 = !DISubprogram(name: "get", linkageName: "_ZN4sycl3ext6oneapi12experimental13device_globalIiNS2_10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEEE3getEv", scope: !160, file: !19, line: 47, type: !164, scopeLine: 47, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!164 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !165)
!165 = !{!36, !166}
!166 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !160, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!167 = !{!43, !168}
!168 = !DITemplateTypeParameter(name: "Properties", type: !169)
!169 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::oneapi::experimental::device_image_scope_t, sycl::ext::oneapi::experimental::init_mode_reset_t>", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !170, templateParams: !185, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS2_20device_image_scope_tENS2_17init_mode_reset_tEEEE")
!170 = !{!171}
!171 = !DISubprogram(name: "properties", scope: !169, file: !19, line: 18, type: !172, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!172 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !173)
!173 = !{null, !174, !175, !181}
!174 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !169, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!175 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "device_image_scope_t", scope: !20, file: !19, line: 57, size: 8, flags: DIFlagTypePassByValue, elements: !176, identifier: "_ZTSN4sycl3ext6oneapi12experimental20device_image_scope_tE")
!176 = !{!177, !178}
!177 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !175, file: !19, line: 57, baseType: !54, flags: DIFlagStaticMember)
!178 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !175, file: !19, line: 57, baseType: !179, flags: DIFlagStaticMember)
!179 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !180)
!180 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
!181 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "init_mode_reset_t", scope: !20, file: !19, line: 58, size: 8, flags: DIFlagTypePassByValue, elements: !182, identifier: "_ZTSN4sycl3ext6oneapi12experimental17init_mode_reset_tE")
!182 = !{!183, !184}
!183 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !181, file: !19, line: 58, baseType: !54, flags: DIFlagStaticMember)
!184 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !181, file: !19, line: 58, baseType: !59, flags: DIFlagStaticMember, extraData: i32 1)
!185 = !{!186}
!186 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !187)
!187 = !{!188, !189}
!188 = !DITemplateTypeParameter(type: !175)
!189 = !DITemplateTypeParameter(type: !181)
!190 = !DIGlobalVariableExpression(var: !191, expr: !DIExpression(DW_OP_constu, 4, DW_OP_swap, DW_OP_xderef))
!191 = distinct !DIGlobalVariable(name: "latency_constraint", linkageName: "_ZN4sycl3ext5intel12experimental18latency_constraintILi7ELNS2_20latency_control_typeE2ELi2EEE", scope: !7, file: !6, line: 71, type: !192, isLocal: false, isDefinition: true, templateParams: !193)
!192 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !112)
!193 = !{!114, !194, !116}
!194 = !DITemplateValueParameter(name: "Kind", type: !5, value: i32 2)
!195 = !{!196, !197, !198}
!196 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "intel", scope: !2, entity: !8, file: !3, line: 8)
!197 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "fpga", scope: !2, entity: !7, file: !3, line: 9)
!198 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "oneapi", scope: !2, entity: !20, file: !3, line: 10)
!199 = !DIDerivedType(tag: DW_TAG_member, name: "storage", scope: !200, file: !6, line: 21, baseType: !137, flags: DIFlagStaticMember)
!200 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "pipe<RawSamples, int, 64>", scope: !8, file: !6, line: 20, size: 8, flags: DIFlagTypePassByValue, elements: !201, templateParams: !204, identifier: "_ZTSN4sycl3ext5intel4pipeI10RawSamplesiLi64EEE")
!201 = !{!199, !202, !203}
!202 = !DISubprogram(name: "write", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE5writeEi", scope: !200, file: !6, line: 22, type: !147, scopeLine: 22, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!203 = !DISubprogram(name: "read", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE4readEv", scope: !200, file: !6, line: 23, type: !150, scopeLine: 23, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!204 = !{!205, !43, !207}
!205 = !DITemplateTypeParameter(name: "Name", type: !206)
!206 = !DICompositeType(tag: DW_TAG_class_type, name: "RawSamples", file: !3, line: 15, flags: DIFlagFwdDecl | DIFlagNonTrivial, identifier: "_ZTS10RawSamples")
!207 = !DITemplateValueParameter(name: "Capacity", type: !11, value: i32 64)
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
!218 = distinct !DISubprogram(name: "_ZTSZ11acknowledgeRN4sycl5queueEPiE11Acknowledge", scope: !3, file: !3, line: 93, type: !219, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !222)
!219 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !220)
!220 = !{null, !221}
!221 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64, dwarfAddressSpace: 1)
!222 = !{!223, !224}
!223 = !DILocalVariable(name: "_arg_status", arg: 1, scope: !218, file: !3, type: !221)
!224 = !DILocalVariable(name: "__SYCLKernel", scope: !225, file: !3, line: 93, type: !226)
!225 = !DILexicalBlockFile(scope: !218, file: !3, discriminator: 0)
!226 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "_ZTSZ11acknowledgeRN4sycl5queueEPiEUlvE_", file: !3, line: 93, size: 64, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !227)
!227 = !{!228}
!228 = !DIDerivedType(tag: DW_TAG_member, name: "status", scope: !226, file: !3, line: 94, baseType: !24, size: 64)
!229 = !{!230, !231}
!230 = !{i32 5919, i32 1}
!231 = !{i32 5917, i32 2}
!232 = !{i32 3684}
!233 = !{i32 -1}
!234 = !{i32 0}
!235 = !{i1 false}
!236 = !{!"streaming"}
!237 = !DILocation(line: 0, scope: !218)
!238 = !DILocation(line: 65, column: 44, scope: !239)
!239 = !DILexicalBlockFile(scope: !218, file: !19, discriminator: 0)
!240 = !DILocalVariable(name: "this", arg: 1, scope: !241, type: !250, flags: DIFlagArtificial | DIFlagObjectPointer)
!241 = distinct !DISubprogram(name: "operator()", linkageName: "_ZZ11acknowledgeRN4sycl5queueEPiENKUlvE_clEv", scope: !226, file: !3, line: 93, type: !242, scopeLine: 93, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !246, retainedNodes: !247)
!242 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !243)
!243 = !{null, !244}
!244 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !245, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!245 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !226)
!246 = !DISubprogram(name: "operator()", scope: !226, file: !3, line: 93, type: !242, scopeLine: 93, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!247 = !{!240, !248, !249}
!248 = !DILocalVariable(name: "step", scope: !241, file: !3, line: 94, type: !11)
!249 = !DILocalVariable(name: "runs", scope: !241, file: !3, line: 95, type: !11)
!250 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !245, size: 64, dwarfAddressSpace: 4)
!251 = !DILocation(line: 0, scope: !241, inlinedAt: !252)
!252 = distinct !DILocation(line: 66, column: 5, scope: !253)
!253 = distinct !DILexicalBlock(scope: !239, file: !19, line: 65, column: 69)
!254 = !DILocation(line: 94, column: 100, scope: !241, inlinedAt: !252)
!255 = !{!256}
!256 = !{i32 6442, i32 0, i32 0}
!257 = !DILocalVariable(name: "this", arg: 1, scope: !258, type: !260, flags: DIFlagArtificial | DIFlagObjectPointer)
!258 = distinct !DISubprogram(name: "operator*", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental13read_levels_tILi1EEEEEEEdeEv", scope: !18, file: !19, line: 39, type: !40, scopeLine: 39, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !39, retainedNodes: !259)
!259 = !{!257}
!260 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !38, size: 64)
!261 = !DILocation(line: 0, scope: !258, inlinedAt: !262)
!262 = distinct !DILocation(line: 94, column: 16, scope: !241, inlinedAt: !252)
!263 = !DILocation(line: 39, column: 32, scope: !258, inlinedAt: !262)
!264 = !DILocalVariable(name: "from", arg: 1, scope: !265, file: !6, line: 74, type: !98)
!265 = distinct !DISubprogram(name: "load<0, 0, 0, 0>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE4loadILi0ELi0ELi0ELi0EEEiNS_10global_ptrIiEENS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !266, file: !6, line: 74, type: !273, scopeLine: 74, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, templateParams: !276, declaration: !275, retainedNodes: !281)
!266 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "lsu<>", scope: !7, file: !6, line: 73, size: 8, flags: DIFlagTypePassByValue, elements: !267, templateParams: !271, identifier: "_ZTSN4sycl3ext5intel12experimental3lsuIJEEE")
!267 = !{!268}
!268 = !DISubprogram(name: "__latency_control_mem_wrapper", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii", scope: !266, file: !6, line: 81, type: !269, scopeLine: 81, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!269 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !270)
!270 = !{!24, !24, !11, !11, !11, !11}
!271 = !{!272}
!272 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, value: !73)
!273 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !274)
!274 = !{!11, !98, !66}
!275 = !DISubprogram(name: "load<0, 0, 0, 0>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE4loadILi0ELi0ELi0ELi0EEEiNS_10global_ptrIiEENS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !266, file: !6, line: 74, type: !273, scopeLine: 74, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized, templateParams: !276)
!276 = !{!277, !278, !279, !280}
!277 = !DITemplateValueParameter(name: "A", type: !11, value: i32 0)
!278 = !DITemplateValueParameter(name: "T", type: !11, value: i32 0)
!279 = !DITemplateValueParameter(name: "K", type: !11, value: i32 0)
!280 = !DITemplateValueParameter(name: "C", type: !11, value: i32 0)
!281 = !{!264, !282}
!282 = !DILocalVariable(arg: 2, scope: !265, file: !6, line: 74, type: !66)
!283 = !DILocation(line: 74, column: 73, scope: !265, inlinedAt: !284)
!284 = distinct !DILocation(line: 95, column: 16, scope: !241, inlinedAt: !252)
!285 = !DILocation(line: 74, column: 109, scope: !265, inlinedAt: !284)
!286 = !DILocalVariable(name: "address", arg: 1, scope: !287, file: !6, line: 81, type: !24)
!287 = distinct !DISubprogram(name: "__latency_control_mem_wrapper", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE29__latency_control_mem_wrapperEPiiiii", scope: !266, file: !6, line: 81, type: !269, scopeLine: 81, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !268, retainedNodes: !288)
!288 = !{!286, !289, !290, !291, !292}
!289 = !DILocalVariable(name: "anchor", arg: 2, scope: !287, file: !6, line: 81, type: !11)
!290 = !DILocalVariable(name: "target", arg: 3, scope: !287, file: !6, line: 81, type: !11)
!291 = !DILocalVariable(name: "kind", arg: 4, scope: !287, file: !6, line: 81, type: !11)
!292 = !DILocalVariable(name: "cycles", arg: 5, scope: !287, file: !6, line: 81, type: !11)
!293 = !DILocation(line: 0, scope: !287, inlinedAt: !294)
!294 = distinct !DILocation(line: 75, column: 13, scope: !265, inlinedAt: !284)
!295 = !DILocation(line: 82, column: 12, scope: !287, inlinedAt: !294)
!296 = !DILocation(line: 75, column: 12, scope: !265, inlinedAt: !284)
!297 = !DILocation(line: 96, column: 38, scope: !241, inlinedAt: !252)
!298 = !DILocation(line: 96, column: 49, scope: !241, inlinedAt: !252)
!299 = !DILocalVariable(name: "to", arg: 1, scope: !300, file: !6, line: 77, type: !98)
!300 = distinct !DISubprogram(name: "store<-1, 0, 1, 5>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi0ELi1ELi5EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !266, file: !6, line: 77, type: !301, scopeLine: 77, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, templateParams: !304, declaration: !303, retainedNodes: !308)
!301 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !302)
!302 = !{null, !98, !11, !83}
!303 = !DISubprogram(name: "store<-1, 0, 1, 5>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi0ELi1ELi5EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !266, file: !6, line: 77, type: !301, scopeLine: 77, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized, templateParams: !304)
!304 = !{!305, !278, !306, !307}
!305 = !DITemplateValueParameter(name: "A", type: !11, value: i32 -1)
!306 = !DITemplateValueParameter(name: "K", type: !11, value: i32 1)
!307 = !DITemplateValueParameter(name: "C", type: !11, value: i32 5)
!308 = !{!299, !309, !310, !311}
!309 = !DILocalVariable(name: "value", arg: 2, scope: !300, file: !6, line: 77, type: !11)
!310 = !DILocalVariable(arg: 3, scope: !300, file: !6, line: 77, type: !83)
!311 = !DILocalVariable(name: "kind", scope: !300, file: !6, line: 78, type: !11)
!312 = !DILocation(line: 77, column: 75, scope: !300, inlinedAt: !313)
!313 = distinct !DILocation(line: 96, column: 5, scope: !241, inlinedAt: !252)
!314 = !DILocation(line: 0, scope: !300, inlinedAt: !313)
!315 = !DILocation(line: 77, column: 120, scope: !300, inlinedAt: !313)
!316 = !DILocation(line: 0, scope: !287, inlinedAt: !317)
!317 = distinct !DILocation(line: 79, column: 6, scope: !300, inlinedAt: !313)
!318 = !DILocation(line: 82, column: 12, scope: !287, inlinedAt: !317)
!319 = !DILocation(line: 79, column: 63, scope: !300, inlinedAt: !313)
!320 = !DILocation(line: 67, column: 3, scope: !239)
!321 = distinct !DISubprogram(name: "_ZTS4Read", scope: !3, file: !3, line: 22, type: !219, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !322)
!322 = !{!323, !324}
!323 = !DILocalVariable(name: "_arg_signal", arg: 1, scope: !321, file: !3, type: !221)
!324 = !DILocalVariable(name: "Read", scope: !325, file: !3, line: 22, type: !326)
!325 = !DILexicalBlockFile(scope: !321, file: !3, discriminator: 0)
!326 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Read", file: !3, line: 22, size: 64, flags: DIFlagTypePassByValue, elements: !327, identifier: "_ZTS4Read")
!327 = !{!328, !329}
!328 = !DIDerivedType(tag: DW_TAG_member, name: "signal", scope: !326, file: !3, line: 23, baseType: !24, size: 64)
!329 = !DISubprogram(name: "operator()", linkageName: "_ZNK4ReadclEv", scope: !326, file: !3, line: 25, type: !330, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!330 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !331)
!331 = !{null, !332}
!332 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !333, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!333 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !326)
!334 = !{i32 838}
!335 = !DILocation(line: 0, scope: !321)
!336 = !DILocation(line: 65, column: 44, scope: !337)
!337 = !DILexicalBlockFile(scope: !321, file: !19, discriminator: 0)
!338 = !DILocalVariable(name: "this", arg: 1, scope: !339, type: !344, flags: DIFlagArtificial | DIFlagObjectPointer)
!339 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK4ReadclEv", scope: !326, file: !3, line: 25, type: !330, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !329, retainedNodes: !340)
!340 = !{!338, !341, !342}
!341 = !DILocalVariable(name: "offset", scope: !339, file: !3, line: 28, type: !11)
!342 = !DILocalVariable(name: "i", scope: !343, file: !3, line: 29, type: !11)
!343 = distinct !DILexicalBlock(scope: !339, file: !3, line: 29, column: 72)
!344 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !333, size: 64, dwarfAddressSpace: 4)
!345 = !DILocation(line: 0, scope: !339, inlinedAt: !346)
!346 = distinct !DILocation(line: 66, column: 5, scope: !347)
!347 = distinct !DILexicalBlock(scope: !337, file: !19, line: 65, column: 69)
!348 = !DILocalVariable(name: "from", arg: 1, scope: !349, file: !6, line: 37, type: !98)
!349 = distinct !DISubprogram(name: "load", linkageName: "_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEE4loadENS_10global_ptrIiEE", scope: !350, file: !6, line: 37, type: !353, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !352, retainedNodes: !374)
!350 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "lsu<sycl::ext::intel::unit_option<1, 0>, sycl::ext::intel::unit_option<2, 1024> >", scope: !8, file: !6, line: 36, size: 8, flags: DIFlagTypePassByValue, elements: !351, templateParams: !355, identifier: "_ZTSN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEEE")
!351 = !{!352}
!352 = !DISubprogram(name: "load", linkageName: "_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi1ELi0EEENS3_ILi2ELi1024EEEEE4loadENS_10global_ptrIiEE", scope: !350, file: !6, line: 37, type: !353, scopeLine: 37, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!353 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !354)
!354 = !{!11, !98}
!355 = !{!356}
!356 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Options", value: !357)
!357 = !{!358, !366}
!358 = !DITemplateTypeParameter(type: !359)
!359 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unit_option<1, 0>", scope: !8, file: !6, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !360, templateParams: !363, identifier: "_ZTSN4sycl3ext5intel11unit_optionILi1ELi0EEE")
!360 = !{!361, !362}
!361 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !359, file: !6, line: 30, baseType: !59, flags: DIFlagStaticMember, extraData: i32 1)
!362 = !DIDerivedType(tag: DW_TAG_member, name: "bytes", scope: !359, file: !6, line: 30, baseType: !59, flags: DIFlagStaticMember, extraData: i32 0)
!363 = !{!364, !365}
!364 = !DITemplateValueParameter(name: "Mask", type: !11, value: i32 1)
!365 = !DITemplateValueParameter(name: "Bytes", type: !11, defaulted: true, value: i32 0)
!366 = !DITemplateTypeParameter(type: !367)
!367 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unit_option<2, 1024>", scope: !8, file: !6, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !368, templateParams: !371, identifier: "_ZTSN4sycl3ext5intel11unit_optionILi2ELi1024EEE")
!368 = !{!369, !370}
!369 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !367, file: !6, line: 30, baseType: !59, flags: DIFlagStaticMember, extraData: i32 2)
!370 = !DIDerivedType(tag: DW_TAG_member, name: "bytes", scope: !367, file: !6, line: 30, baseType: !59, flags: DIFlagStaticMember, extraData: i32 1024)
!371 = !{!372, !373}
!372 = !DITemplateValueParameter(name: "Mask", type: !11, value: i32 2)
!373 = !DITemplateValueParameter(name: "Bytes", type: !11, value: i32 1024)
!374 = !{!348}
!375 = !DILocation(line: 37, column: 35, scope: !349, inlinedAt: !376)
!376 = distinct !DILocation(line: 28, column: 18, scope: !339, inlinedAt: !346)
!377 = !DILocation(line: 37, column: 51, scope: !349, inlinedAt: !376)
!378 = !DILocation(line: 37, column: 50, scope: !349, inlinedAt: !376)
!379 = !{!380}
!380 = distinct !{!380, !381, !"_ZNK4ReadclEv: %this"}
!381 = distinct !{!381, !"_ZNK4ReadclEv"}
!382 = !DILocation(line: 0, scope: !343, inlinedAt: !346)
!383 = !DILocation(line: 29, column: 77, scope: !343, inlinedAt: !346)
!384 = !DILocation(line: 29, column: 90, scope: !385, inlinedAt: !346)
!385 = distinct !DILexicalBlock(scope: !343, file: !3, line: 29, column: 72)
!386 = !DILocation(line: 29, column: 72, scope: !343, inlinedAt: !346)
!387 = !DILocation(line: 30, column: 50, scope: !385, inlinedAt: !346)
!388 = !DILocalVariable(name: "from", arg: 1, scope: !389, file: !6, line: 37, type: !98)
!389 = distinct !DISubprogram(name: "load", linkageName: "_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEE4loadENS_10global_ptrIiEE", scope: !390, file: !6, line: 37, type: !353, scopeLine: 37, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !392, retainedNodes: !410)
!390 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "lsu<sycl::ext::intel::unit_option<8, 0>, sycl::ext::intel::unit_option<4, 0> >", scope: !8, file: !6, line: 36, size: 8, flags: DIFlagTypePassByValue, elements: !391, templateParams: !393, identifier: "_ZTSN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEEE")
!391 = !{!392}
!392 = !DISubprogram(name: "load", linkageName: "_ZN4sycl3ext5intel3lsuIJNS1_11unit_optionILi8ELi0EEENS3_ILi4ELi0EEEEE4loadENS_10global_ptrIiEE", scope: !390, file: !6, line: 37, type: !353, scopeLine: 37, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!393 = !{!394}
!394 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Options", value: !395)
!395 = !{!396, !403}
!396 = !DITemplateTypeParameter(type: !397)
!397 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unit_option<8, 0>", scope: !8, file: !6, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !398, templateParams: !401, identifier: "_ZTSN4sycl3ext5intel11unit_optionILi8ELi0EEE")
!398 = !{!399, !400}
!399 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !397, file: !6, line: 30, baseType: !59, flags: DIFlagStaticMember, extraData: i32 8)
!400 = !DIDerivedType(tag: DW_TAG_member, name: "bytes", scope: !397, file: !6, line: 30, baseType: !59, flags: DIFlagStaticMember, extraData: i32 0)
!401 = !{!402, !365}
!402 = !DITemplateValueParameter(name: "Mask", type: !11, value: i32 8)
!403 = !DITemplateTypeParameter(type: !404)
!404 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "unit_option<4, 0>", scope: !8, file: !6, line: 30, size: 8, flags: DIFlagTypePassByValue, elements: !405, templateParams: !408, identifier: "_ZTSN4sycl3ext5intel11unit_optionILi4ELi0EEE")
!405 = !{!406, !407}
!406 = !DIDerivedType(tag: DW_TAG_member, name: "mask", scope: !404, file: !6, line: 30, baseType: !59, flags: DIFlagStaticMember, extraData: i32 4)
!407 = !DIDerivedType(tag: DW_TAG_member, name: "bytes", scope: !404, file: !6, line: 30, baseType: !59, flags: DIFlagStaticMember, extraData: i32 0)
!408 = !{!409, !365}
!409 = !DITemplateValueParameter(name: "Mask", type: !11, value: i32 4)
!410 = !{!388}
!411 = !DILocation(line: 37, column: 35, scope: !389, inlinedAt: !412)
!412 = distinct !DILocation(line: 30, column: 18, scope: !385, inlinedAt: !346)
!413 = !DILocation(line: 37, column: 51, scope: !389, inlinedAt: !412)
!414 = !DILocation(line: 37, column: 50, scope: !389, inlinedAt: !412)
!415 = !DILocation(line: 30, column: 56, scope: !385, inlinedAt: !346)
!416 = !DILocalVariable(name: "packet", arg: 1, scope: !417, file: !6, line: 22, type: !11)
!417 = distinct !DISubprogram(name: "write", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE5writeEi", scope: !200, file: !6, line: 22, type: !147, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !202, retainedNodes: !418)
!418 = !{!416}
!419 = !DILocation(line: 0, scope: !417, inlinedAt: !420)
!420 = distinct !DILocation(line: 30, column: 7, scope: !385, inlinedAt: !346)
!421 = !DILocation(line: 22, column: 64, scope: !417, inlinedAt: !420)
!422 = !DILocation(line: 22, column: 33, scope: !417, inlinedAt: !420)
!423 = !DILocation(line: 22, column: 134, scope: !417, inlinedAt: !420)
!424 = !DILocation(line: 29, column: 102, scope: !385, inlinedAt: !346)
!425 = !DILocation(line: 29, column: 72, scope: !385, inlinedAt: !346)
!426 = distinct !{!426, !386, !427, !428, !429, !430}
!427 = !DILocation(line: 30, column: 64, scope: !343, inlinedAt: !346)
!428 = !{!"llvm.loop.mustprogress"}
!429 = !{!"llvm.loop.ii.count", i32 1}
!430 = !{!"llvm.loop.intel.speculated.iterations.count", i32 2}
!431 = !DILocation(line: 67, column: 3, scope: !337)
!432 = !DISubprogram(name: "__spirv_WritePipeBlockingINTEL<int>", linkageName: "_Z30__spirv_WritePipeBlockingINTELIiEv8ocl_pipePKT_ii", scope: !6, file: !6, line: 14, type: !433, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, templateParams: !105)
!433 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !434)
!434 = !{null, !435, !436, !11, !11}
!435 = !DIDerivedType(tag: DW_TAG_typedef, name: "Writer<int>", file: !6, line: 10, baseType: !59)
!436 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !59, size: 64, dwarfAddressSpace: 4)
!437 = !DISubprogram(name: "__spirv_CreatePipeFromPipeStorage_write<int>", linkageName: "_Z39__spirv_CreatePipeFromPipeStorage_writeIiEK8ocl_pipePK19ConstantPipeStorage", scope: !6, file: !6, line: 12, type: !438, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, templateParams: !105)
!438 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !439)
!439 = !{!435, !440}
!440 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !137, size: 64, dwarfAddressSpace: 4)
!441 = distinct !DISubprogram(name: "_ZTS6Filter", scope: !3, file: !3, line: 34, type: !442, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !444)
!442 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !443)
!443 = !{null}
!444 = !{!445}
!445 = !DILocalVariable(name: "Filter", scope: !446, file: !3, line: 34, type: !447)
!446 = !DILexicalBlockFile(scope: !441, file: !3, discriminator: 0)
!447 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Filter", file: !3, line: 34, size: 8, flags: DIFlagTypePassByValue, elements: !448, identifier: "_ZTS6Filter")
!448 = !{!449}
!449 = !DISubprogram(name: "operator()", linkageName: "_ZNK6FilterclEv", scope: !447, file: !3, line: 35, type: !450, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!450 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !451)
!451 = !{null, !452}
!452 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !453, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!453 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !447)
!454 = !{i32 1359}
!455 = !{i32 1}
!456 = !{i32 360}
!457 = !DILocalVariable(name: "this", arg: 1, scope: !458, type: !471, flags: DIFlagArtificial | DIFlagObjectPointer)
!458 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK6FilterclEv", scope: !447, file: !3, line: 35, type: !450, scopeLine: 35, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !449, retainedNodes: !459)
!459 = !{!457, !460, !464, !466, !469}
!460 = !DILocalVariable(name: "window", scope: !458, file: !3, line: 36, type: !461)
!461 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 128, elements: !462)
!462 = !{!463}
!463 = !DISubrange(count: 4)
!464 = !DILocalVariable(name: "i", scope: !465, file: !3, line: 37, type: !11)
!465 = distinct !DILexicalBlock(scope: !458, file: !3, line: 37, column: 67)
!466 = !DILocalVariable(name: "sum", scope: !467, file: !3, line: 38, type: !11)
!467 = distinct !DILexicalBlock(scope: !468, file: !3, line: 37, column: 101)
!468 = distinct !DILexicalBlock(scope: !465, file: !3, line: 37, column: 67)
!469 = !DILocalVariable(name: "tap", scope: !470, file: !3, line: 41, type: !11)
!470 = distinct !DILexicalBlock(scope: !467, file: !3, line: 41, column: 7)
!471 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !453, size: 64, dwarfAddressSpace: 4)
!472 = !DILocation(line: 0, scope: !458, inlinedAt: !473)
!473 = distinct !DILocation(line: 66, column: 5, scope: !474)
!474 = distinct !DILexicalBlock(scope: !475, file: !19, line: 65, column: 69)
!475 = !DILexicalBlockFile(scope: !441, file: !19, discriminator: 0)
!476 = !DILocation(line: 36, column: 5, scope: !458, inlinedAt: !473)
!477 = !DILocation(line: 36, column: 34, scope: !458, inlinedAt: !473)
!478 = !DILocation(line: 0, scope: !465, inlinedAt: !473)
!479 = !DILocation(line: 37, column: 72, scope: !465, inlinedAt: !473)
!480 = !DILocation(line: 37, column: 85, scope: !468, inlinedAt: !473)
!481 = !DILocation(line: 37, column: 67, scope: !465, inlinedAt: !473)
!482 = !DILocation(line: 0, scope: !467, inlinedAt: !473)
!483 = !DILocation(line: 24, column: 5, scope: !484, inlinedAt: !487)
!484 = distinct !DISubprogram(name: "read", linkageName: "_ZN4sycl3ext5intel4pipeI10RawSamplesiLi64EE4readEv", scope: !200, file: !6, line: 23, type: !150, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !203, retainedNodes: !485)
!485 = !{!486}
!486 = !DILocalVariable(name: "packet", scope: !484, file: !6, line: 24, type: !11)
!487 = distinct !DILocation(line: 39, column: 26, scope: !467, inlinedAt: !473)
!488 = !DILocation(line: 25, column: 35, scope: !484, inlinedAt: !487)
!489 = !DILocation(line: 0, scope: !484, inlinedAt: !487)
!490 = !DILocation(line: 25, column: 5, scope: !484, inlinedAt: !487)
!491 = !DILocation(line: 26, column: 12, scope: !484, inlinedAt: !487)
!492 = !DILocation(line: 27, column: 3, scope: !484, inlinedAt: !487)
!493 = !DILocation(line: 39, column: 16, scope: !467, inlinedAt: !473)
!494 = !DILocation(line: 39, column: 7, scope: !467, inlinedAt: !473)
!495 = !DILocation(line: 39, column: 24, scope: !467, inlinedAt: !473)
!496 = !DILocation(line: 0, scope: !470, inlinedAt: !473)
!497 = !DILocation(line: 41, column: 12, scope: !470, inlinedAt: !473)
!498 = !DILocation(line: 41, column: 29, scope: !499, inlinedAt: !473)
!499 = distinct !DILexicalBlock(scope: !470, file: !3, line: 41, column: 7)
!500 = !DILocation(line: 41, column: 7, scope: !470, inlinedAt: !473)
!501 = !DILocation(line: 43, column: 25, scope: !467, inlinedAt: !473)
!502 = !DILocalVariable(name: "packet", arg: 1, scope: !503, file: !6, line: 22, type: !11)
!503 = distinct !DISubprogram(name: "write", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE5writeEi", scope: !144, file: !6, line: 22, type: !147, scopeLine: 22, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !146, retainedNodes: !504)
!504 = !{!502}
!505 = !DILocation(line: 0, scope: !503, inlinedAt: !506)
!506 = distinct !DILocation(line: 43, column: 7, scope: !467, inlinedAt: !473)
!507 = !DILocation(line: 22, column: 64, scope: !503, inlinedAt: !506)
!508 = !DILocation(line: 22, column: 33, scope: !503, inlinedAt: !506)
!509 = !DILocation(line: 22, column: 134, scope: !503, inlinedAt: !506)
!510 = !DILocation(line: 37, column: 97, scope: !468, inlinedAt: !473)
!511 = !DILocation(line: 37, column: 67, scope: !468, inlinedAt: !473)
!512 = distinct !{!512, !481, !513, !428, !514, !515}
!513 = !DILocation(line: 44, column: 5, scope: !465, inlinedAt: !473)
!514 = !{!"llvm.loop.max_concurrency.count", i32 4}
!515 = !{!"llvm.loop.intel.loopcount_avg", i32 64}
!516 = !DILocalVariable(name: "value", arg: 1, scope: !517, file: !6, line: 18, type: !11)
!517 = distinct !DISubprogram(name: "fpga_reg", linkageName: "_ZN4sycl3ext5intel8fpga_regEi", scope: !8, file: !6, line: 18, type: !518, scopeLine: 18, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !520)
!518 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !519)
!519 = !{!11, !11}
!520 = !{!516}
!521 = !DILocation(line: 0, scope: !517, inlinedAt: !522)
!522 = distinct !DILocation(line: 42, column: 15, scope: !499, inlinedAt: !473)
!523 = !DILocation(line: 18, column: 41, scope: !517, inlinedAt: !522)
!524 = !DILocation(line: 42, column: 38, scope: !499, inlinedAt: !473)
!525 = !DILocation(line: 42, column: 36, scope: !499, inlinedAt: !473)
!526 = !DILocation(line: 41, column: 40, scope: !499, inlinedAt: !473)
!527 = !DILocation(line: 41, column: 7, scope: !499, inlinedAt: !473)
!528 = distinct !{!528, !500, !529, !428, !530}
!529 = !DILocation(line: 42, column: 48, scope: !470, inlinedAt: !473)
!530 = !{!"llvm.loop.unroll.enable"}
!531 = !DILocation(line: 45, column: 3, scope: !458, inlinedAt: !473)
!532 = !DILocation(line: 67, column: 3, scope: !475)
!533 = !DISubprogram(name: "__spirv_ReadPipeBlockingINTEL<int>", linkageName: "_Z29__spirv_ReadPipeBlockingINTELIiEv8ocl_pipePT_ii", scope: !6, file: !6, line: 13, type: !534, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, templateParams: !105)
!534 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !535)
!535 = !{null, !536, !24, !11, !11}
!536 = !DIDerivedType(tag: DW_TAG_typedef, name: "Reader<int>", file: !6, line: 9, baseType: !59)
!537 = !DISubprogram(name: "__spirv_CreatePipeFromPipeStorage_read<int>", linkageName: "_Z38__spirv_CreatePipeFromPipeStorage_readIiEK8ocl_pipePK19ConstantPipeStorage", scope: !6, file: !6, line: 11, type: !538, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized, templateParams: !105)
!538 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !539)
!539 = !{!536, !440}
!540 = distinct !DISubprogram(name: "_ZTSZ4mainE9Histogram", scope: !3, file: !3, line: 57, type: !219, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !541)
!541 = !{!542, !543}
!542 = !DILocalVariable(name: "_arg_counts", arg: 1, scope: !540, file: !3, type: !221)
!543 = !DILocalVariable(name: "Count", scope: !544, file: !3, line: 57, type: !545)
!544 = !DILexicalBlockFile(scope: !540, file: !3, discriminator: 0)
!545 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Count", file: !3, line: 57, size: 64, flags: DIFlagTypePassByValue, elements: !546, identifier: "_ZTS5Count")
!546 = !{!547, !548}
!547 = !DIDerivedType(tag: DW_TAG_member, name: "counts", scope: !545, file: !3, line: 58, baseType: !24, size: 64)
!548 = !DISubprogram(name: "operator()", linkageName: "_ZNK5CountclEv", scope: !545, file: !3, line: 60, type: !549, scopeLine: 60, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!549 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !550)
!550 = !{null, !551}
!551 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !552, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!552 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !545)
!553 = !{i32 2030}
!554 = !DILocation(line: 0, scope: !540)
!555 = !DILocalVariable(name: "this", arg: 1, scope: !556, type: !611, flags: DIFlagArtificial | DIFlagObjectPointer)
!556 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK5CountclEv", scope: !545, file: !3, line: 60, type: !549, scopeLine: 60, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !548, retainedNodes: !557)
!557 = !{!555, !558, !562, !594, !602, !604, !606, !609}
!558 = !DILocalVariable(name: "bins", scope: !556, file: !3, line: 61, type: !559)
!559 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 512, elements: !560)
!560 = !{!561}
!561 = !DISubrange(count: 16)
!562 = !DILocalVariable(name: "latest", scope: !556, file: !3, line: 62, type: !563)
!563 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "fpga_mem<int[16], sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::resource_mlab_t, sycl::ext::intel::experimental::num_banks_t<2> > >", scope: !7, file: !6, line: 63, size: 512, flags: DIFlagTypePassByValue, elements: !564, templateParams: !570, identifier: "_ZTSN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEE")
!564 = !{!565, !566}
!565 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !563, file: !6, line: 64, baseType: !559, size: 512)
!566 = !DISubprogram(name: "operator[]", linkageName: "_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi", scope: !563, file: !6, line: 65, type: !567, scopeLine: 65, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!567 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !568)
!568 = !{!36, !569, !11}
!569 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !563, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!570 = !{!571, !572}
!571 = !DITemplateTypeParameter(name: "T", type: !559)
!572 = !DITemplateTypeParameter(name: "Properties", type: !573)
!573 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::resource_mlab_t, sycl::ext::intel::experimental::num_banks_t<2> >", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !574, templateParams: !589, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental15resource_mlab_tENS5_11num_banks_tILi2EEEEEE")
!574 = !{!575}
!575 = !DISubprogram(name: "properties", scope: !573, file: !19, line: 18, type: !576, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!576 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !577)
!577 = !{null, !578, !579, !583}
!578 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !573, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!579 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "resource_mlab_t", scope: !7, file: !6, line: 46, size: 8, flags: DIFlagTypePassByValue, elements: !580, identifier: "_ZTSN4sycl3ext5intel12experimental15resource_mlab_tE")
!580 = !{!581, !582}
!581 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !579, file: !6, line: 46, baseType: !54, flags: DIFlagStaticMember)
!582 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !579, file: !6, line: 46, baseType: !54, flags: DIFlagStaticMember)
!583 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "num_banks_t<2>", scope: !7, file: !6, line: 47, size: 8, flags: DIFlagTypePassByValue, elements: !584, templateParams: !587, identifier: "_ZTSN4sycl3ext5intel12experimental11num_banks_tILi2EEE")
!584 = !{!585, !586}
!585 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !583, file: !6, line: 47, baseType: !54, flags: DIFlagStaticMember)
!586 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !583, file: !6, line: 47, baseType: !59, flags: DIFlagStaticMember, extraData: i32 2)
!587 = !{!588}
!588 = !DITemplateValueParameter(name: "N", type: !11, value: i32 2)
!589 = !{!590}
!590 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !591)
!591 = !{!592, !593}
!592 = !DITemplateTypeParameter(type: !579)
!593 = !DITemplateTypeParameter(type: !583)
!594 = !DILocalVariable(name: "tally", scope: !556, file: !3, line: 63, type: !595)
!595 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Tally", file: !3, line: 48, size: 288, flags: DIFlagTypePassByValue, elements: !596, identifier: "_ZTS5Tally")
!596 = !{!597, !601}
!597 = !DIDerivedType(tag: DW_TAG_member, name: "recent", scope: !595, file: !3, line: 49, baseType: !598, size: 256)
!598 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 256, elements: !599)
!599 = !{!600}
!600 = !DISubrange(count: 8)
!601 = !DIDerivedType(tag: DW_TAG_member, name: "highest", scope: !595, file: !3, line: 50, baseType: !11, size: 32, offset: 256)
!602 = !DILocalVariable(name: "level", scope: !603, file: !3, line: 65, type: !11)
!603 = distinct !DILexicalBlock(scope: !556, file: !3, line: 65, column: 45)
!604 = !DILocalVariable(name: "i", scope: !605, file: !3, line: 67, type: !11)
!605 = distinct !DILexicalBlock(scope: !556, file: !3, line: 67, column: 36)
!606 = !DILocalVariable(name: "level", scope: !607, file: !3, line: 68, type: !11)
!607 = distinct !DILexicalBlock(scope: !608, file: !3, line: 67, column: 70)
!608 = distinct !DILexicalBlock(scope: !605, file: !3, line: 67, column: 36)
!609 = !DILocalVariable(name: "level", scope: !610, file: !3, line: 73, type: !11)
!610 = distinct !DILexicalBlock(scope: !556, file: !3, line: 73, column: 40)
!611 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !552, size: 64, dwarfAddressSpace: 4)
!612 = !DILocation(line: 0, scope: !556, inlinedAt: !613)
!613 = distinct !DILocation(line: 66, column: 5, scope: !614)
!614 = distinct !DILexicalBlock(scope: !615, file: !19, line: 65, column: 69)
!615 = !DILexicalBlockFile(scope: !540, file: !19, discriminator: 0)
!616 = !DILocation(line: 61, column: 5, scope: !556, inlinedAt: !613)
!617 = !DILocation(line: 61, column: 105, scope: !556, inlinedAt: !613)
!618 = !DILocation(line: 62, column: 5, scope: !556, inlinedAt: !613)
!619 = !DILocation(line: 62, column: 96, scope: !556, inlinedAt: !613)
!620 = !DILocation(line: 63, column: 5, scope: !556, inlinedAt: !613)
!621 = !DILocation(line: 63, column: 11, scope: !556, inlinedAt: !613)
!622 = !DILocation(line: 64, column: 11, scope: !556, inlinedAt: !613)
!623 = !DILocation(line: 64, column: 19, scope: !556, inlinedAt: !613)
!624 = !DILocation(line: 0, scope: !603, inlinedAt: !613)
!625 = !DILocation(line: 65, column: 39, scope: !626, inlinedAt: !631)
!626 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZN4sycl3ext5intel12experimental8fpga_memIA16_iNS0_6oneapi12experimental10propertiesIJNS2_15resource_mlab_tENS2_11num_banks_tILi2EEEEEEEixEi", scope: !563, file: !6, line: 65, type: !567, scopeLine: 65, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !566, retainedNodes: !627)
!627 = !{!628, !630}
!628 = !DILocalVariable(name: "this", arg: 1, scope: !626, type: !629, flags: DIFlagArtificial | DIFlagObjectPointer)
!629 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !563, size: 64)
!630 = !DILocalVariable(name: "index", arg: 2, scope: !626, file: !6, line: 65, type: !11)
!631 = distinct !DILocation(line: 66, column: 21, scope: !632, inlinedAt: !613)
!632 = distinct !DILexicalBlock(scope: !603, file: !3, line: 65, column: 45)
!633 = !DILocation(line: 65, column: 50, scope: !603, inlinedAt: !613)
!634 = !DILocation(line: 65, column: 71, scope: !632, inlinedAt: !613)
!635 = !DILocation(line: 65, column: 45, scope: !603, inlinedAt: !613)
!636 = !DILocation(line: 70, column: 29, scope: !607, inlinedAt: !613)
!637 = !DILocation(line: 67, column: 36, scope: !605, inlinedAt: !613)
!638 = !DILocation(line: 0, scope: !626, inlinedAt: !631)
!639 = !DILocation(line: 66, column: 35, scope: !632, inlinedAt: !613)
!640 = !DILocation(line: 66, column: 7, scope: !632, inlinedAt: !613)
!641 = distinct !{}
!642 = !DILocation(line: 66, column: 19, scope: !632, inlinedAt: !613)
!643 = !DILocation(line: 65, column: 86, scope: !632, inlinedAt: !613)
!644 = !DILocation(line: 65, column: 45, scope: !632, inlinedAt: !613)
!645 = distinct !{!645, !635, !646, !428, !647, !648}
!646 = !DILocation(line: 66, column: 37, scope: !603, inlinedAt: !613)
!647 = !{!"llvm.loop.parallel_access_indices", !641}
!648 = !{!"llvm.loop.fusion.disable"}
!649 = !DILocation(line: 0, scope: !605, inlinedAt: !613)
!650 = !DILocation(line: 67, column: 54, scope: !608, inlinedAt: !613)
!651 = !DILocation(line: 24, column: 5, scope: !652, inlinedAt: !655)
!652 = distinct !DISubprogram(name: "read", linkageName: "_ZN4sycl3ext5intel4pipeI13SmoothSamplesiLi128EE4readEv", scope: !144, file: !6, line: 23, type: !150, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !149, retainedNodes: !653)
!653 = !{!654}
!654 = !DILocalVariable(name: "packet", scope: !652, file: !6, line: 24, type: !11)
!655 = distinct !DILocation(line: 68, column: 19, scope: !607, inlinedAt: !613)
!656 = !DILocation(line: 25, column: 35, scope: !652, inlinedAt: !655)
!657 = !DILocation(line: 0, scope: !652, inlinedAt: !655)
!658 = !DILocation(line: 25, column: 5, scope: !652, inlinedAt: !655)
!659 = !DILocation(line: 26, column: 12, scope: !652, inlinedAt: !655)
!660 = !DILocation(line: 27, column: 3, scope: !652, inlinedAt: !655)
!661 = !DILocation(line: 68, column: 34, scope: !607, inlinedAt: !613)
!662 = !DILocation(line: 0, scope: !607, inlinedAt: !613)
!663 = !DILocalVariable(name: "bins", arg: 1, scope: !664, file: !3, line: 53, type: !24)
!664 = distinct !DISubprogram(name: "count", linkageName: "_Z5countPii", scope: !3, file: !3, line: 53, type: !665, scopeLine: 53, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !667)
!665 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !666)
!666 = !{null, !24, !11}
!667 = !{!663, !668}
!668 = !DILocalVariable(name: "level", arg: 2, scope: !664, file: !3, line: 53, type: !11)
!669 = !DILocation(line: 0, scope: !664, inlinedAt: !670)
!670 = distinct !DILocation(line: 69, column: 7, scope: !607, inlinedAt: !613)
!671 = !DILocation(line: 54, column: 3, scope: !664, inlinedAt: !670)
!672 = !DILocation(line: 54, column: 15, scope: !664, inlinedAt: !670)
!673 = !DILocation(line: 70, column: 38, scope: !607, inlinedAt: !613)
!674 = !DILocation(line: 70, column: 23, scope: !607, inlinedAt: !613)
!675 = !DILocation(line: 70, column: 43, scope: !607, inlinedAt: !613)
!676 = !DILocation(line: 0, scope: !626, inlinedAt: !677)
!677 = distinct !DILocation(line: 70, column: 7, scope: !607, inlinedAt: !613)
!678 = !DILocation(line: 65, column: 39, scope: !626, inlinedAt: !677)
!679 = !DILocation(line: 70, column: 21, scope: !607, inlinedAt: !613)
!680 = !DILocation(line: 71, column: 39, scope: !607, inlinedAt: !613)
!681 = !DILocalVariable(name: "a", arg: 1, scope: !682, file: !19, line: 7, type: !11)
!682 = distinct !DISubprogram(name: "max<int>", linkageName: "_ZN4sycl3maxIiEET_S1_S1_", scope: !10, file: !19, line: 7, type: !683, scopeLine: 7, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, templateParams: !105, retainedNodes: !685)
!683 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !684)
!684 = !{!11, !11, !11}
!685 = !{!681, !686}
!686 = !DILocalVariable(name: "b", arg: 2, scope: !682, file: !19, line: 7, type: !11)
!687 = !DILocation(line: 0, scope: !682, inlinedAt: !688)
!688 = distinct !DILocation(line: 71, column: 23, scope: !607, inlinedAt: !613)
!689 = !DILocation(line: 7, column: 45, scope: !682, inlinedAt: !688)
!690 = !DILocation(line: 71, column: 13, scope: !607, inlinedAt: !613)
!691 = !DILocation(line: 71, column: 21, scope: !607, inlinedAt: !613)
!692 = !DILocation(line: 67, column: 66, scope: !608, inlinedAt: !613)
!693 = !DILocation(line: 67, column: 36, scope: !608, inlinedAt: !613)
!694 = distinct !{!694, !637, !695, !428, !696}
!695 = !DILocation(line: 72, column: 5, scope: !605, inlinedAt: !613)
!696 = !{!"llvm.loop.max_interleaving.count", i32 1}
!697 = !DILocation(line: 0, scope: !610, inlinedAt: !613)
!698 = !DILocation(line: 73, column: 66, scope: !699, inlinedAt: !613)
!699 = distinct !DILexicalBlock(scope: !610, file: !3, line: 73, column: 40)
!700 = !DILocation(line: 73, column: 40, scope: !610, inlinedAt: !613)
!701 = !DILocation(line: 74, column: 23, scope: !699, inlinedAt: !613)
!702 = !DILocation(line: 74, column: 7, scope: !699, inlinedAt: !613)
!703 = !DILocation(line: 74, column: 21, scope: !699, inlinedAt: !613)
!704 = !DILocation(line: 73, column: 81, scope: !699, inlinedAt: !613)
!705 = !DILocation(line: 73, column: 40, scope: !699, inlinedAt: !613)
!706 = distinct !{!706, !700, !707, !428, !708}
!707 = !DILocation(line: 74, column: 33, scope: !610, inlinedAt: !613)
!708 = !{!"llvm.loop.intel.pipelining.enable", i32 0}
!709 = !DILocation(line: 75, column: 24, scope: !556, inlinedAt: !613)
!710 = !DILocation(line: 75, column: 40, scope: !556, inlinedAt: !613)
!711 = !DILocation(line: 75, column: 47, scope: !556, inlinedAt: !613)
!712 = !DILocation(line: 75, column: 57, scope: !556, inlinedAt: !613)
!713 = !DILocation(line: 75, column: 34, scope: !556, inlinedAt: !613)
!714 = !DILocation(line: 75, column: 32, scope: !556, inlinedAt: !613)
!715 = !DILocation(line: 75, column: 71, scope: !556, inlinedAt: !613)
!716 = !DILocation(line: 75, column: 81, scope: !556, inlinedAt: !613)
!717 = !DILocation(line: 0, scope: !626, inlinedAt: !718)
!718 = distinct !DILocation(line: 75, column: 64, scope: !556, inlinedAt: !613)
!719 = !DILocation(line: 65, column: 39, scope: !626, inlinedAt: !718)
!720 = !DILocation(line: 75, column: 64, scope: !556, inlinedAt: !613)
!721 = !DILocation(line: 75, column: 62, scope: !556, inlinedAt: !613)
!722 = !DILocation(line: 75, column: 16, scope: !556, inlinedAt: !613)
!723 = !DILocation(line: 76, column: 3, scope: !556, inlinedAt: !613)
!724 = !DILocation(line: 67, column: 3, scope: !615)
!725 = distinct !DISubprogram(name: "_ZTS5Scale", scope: !3, file: !3, line: 79, type: !726, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !728)
!726 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !727)
!727 = !{null, !24, !24, !11}
!728 = !{!729, !730, !731, !732}
!729 = !DILocalVariable(name: "_arg_in", arg: 1, scope: !725, file: !3, type: !24)
!730 = !DILocalVariable(name: "_arg_out", arg: 2, scope: !725, file: !3, type: !24)
!731 = !DILocalVariable(name: "_arg_gain", arg: 3, scope: !725, file: !3, type: !11)
!732 = !DILocalVariable(name: "Scale", scope: !733, file: !3, line: 79, type: !734)
!733 = !DILexicalBlockFile(scope: !725, file: !3, discriminator: 0)
!734 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Scale", file: !3, line: 79, size: 192, flags: DIFlagTypePassByValue, elements: !735, identifier: "_ZTS5Scale")
!735 = !{!736, !784, !827, !865}
!736 = !DIDerivedType(tag: DW_TAG_member, name: "in", scope: !734, file: !3, line: 80, baseType: !737, size: 64)
!737 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "annotated_arg<int *, sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::buffer_location_t<1>, sycl::ext::intel::experimental::dwidth_t<64>, sycl::ext::intel::experimental::maxburst_t<4> > >", scope: !20, file: !19, line: 23, size: 64, flags: DIFlagTypePassByValue, elements: !738, templateParams: !753, identifier: "_ZTSN4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEEE")
!738 = !{!739, !740, !744, !747, !748}
!739 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !737, file: !19, line: 24, baseType: !24, size: 64)
!740 = !DISubprogram(name: "annotated_arg", scope: !737, file: !19, line: 25, type: !741, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!741 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !742)
!742 = !{null, !743}
!743 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !737, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!744 = !DISubprogram(name: "annotated_arg", scope: !737, file: !19, line: 26, type: !745, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!745 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !746)
!746 = !{null, !743, !24}
!747 = !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEE6__initES4_", scope: !737, file: !19, line: 27, type: !745, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!748 = !DISubprogram(name: "operator int *", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_argIPiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS7_8dwidth_tILi64EEENS7_10maxburst_tILi4EEEEEEEcvS4_Ev", scope: !737, file: !19, line: 28, type: !749, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!749 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !750)
!750 = !{!24, !751}
!751 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !752, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!752 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !737)
!753 = !{!754, !755}
!754 = !DITemplateTypeParameter(name: "T", type: !24)
!755 = !DITemplateTypeParameter(name: "Properties", type: !756)
!756 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::buffer_location_t<1>, sycl::ext::intel::experimental::dwidth_t<64>, sycl::ext::intel::experimental::maxburst_t<4> >", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !757, templateParams: !778, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental17buffer_location_tILi1EEENS5_8dwidth_tILi64EEENS5_10maxburst_tILi4EEEEEE")
!757 = !{!758}
!758 = !DISubprogram(name: "properties", scope: !756, file: !19, line: 18, type: !759, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!759 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !760)
!760 = !{null, !761, !762, !766, !772}
!761 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !756, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!762 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "buffer_location_t<1>", scope: !7, file: !6, line: 48, size: 8, flags: DIFlagTypePassByValue, elements: !763, templateParams: !60, identifier: "_ZTSN4sycl3ext5intel12experimental17buffer_location_tILi1EEE")
!763 = !{!764, !765}
!764 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !762, file: !6, line: 48, baseType: !54, flags: DIFlagStaticMember)
!765 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !762, file: !6, line: 48, baseType: !59, flags: DIFlagStaticMember, extraData: i32 1)
!766 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "dwidth_t<64>", scope: !7, file: !6, line: 50, size: 8, flags: DIFlagTypePassByValue, elements: !767, templateParams: !770, identifier: "_ZTSN4sycl3ext5intel12experimental8dwidth_tILi64EEE")
!767 = !{!768, !769}
!768 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !766, file: !6, line: 50, baseType: !54, flags: DIFlagStaticMember)
!769 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !766, file: !6, line: 50, baseType: !59, flags: DIFlagStaticMember, extraData: i32 64)
!770 = !{!771}
!771 = !DITemplateValueParameter(name: "N", type: !11, value: i32 64)
!772 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "maxburst_t<4>", scope: !7, file: !6, line: 51, size: 8, flags: DIFlagTypePassByValue, elements: !773, templateParams: !776, identifier: "_ZTSN4sycl3ext5intel12experimental10maxburst_tILi4EEE")
!773 = !{!774, !775}
!774 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !772, file: !6, line: 51, baseType: !54, flags: DIFlagStaticMember)
!775 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !772, file: !6, line: 51, baseType: !59, flags: DIFlagStaticMember, extraData: i32 4)
!776 = !{!777}
!777 = !DITemplateValueParameter(name: "N", type: !11, value: i32 4)
!778 = !{!779}
!779 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !780)
!780 = !{!781, !782, !783}
!781 = !DITemplateTypeParameter(type: !762)
!782 = !DITemplateTypeParameter(type: !766)
!783 = !DITemplateTypeParameter(type: !772)
!784 = !DIDerivedType(tag: DW_TAG_member, name: "out", scope: !734, file: !3, line: 81, baseType: !785, size: 64, offset: 64)
!785 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "annotated_ptr<int, sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::buffer_location_t<2>, sycl::ext::intel::experimental::awidth_t<32> > >", scope: !20, file: !19, line: 33, size: 64, flags: DIFlagTypePassByValue, elements: !786, templateParams: !804, identifier: "_ZTSN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEE")
!786 = !{!787, !788, !792, !795, !796, !801}
!787 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !785, file: !19, line: 34, baseType: !24, size: 64)
!788 = !DISubprogram(name: "annotated_ptr", scope: !785, file: !19, line: 35, type: !789, scopeLine: 35, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!789 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !790)
!790 = !{null, !791}
!791 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !785, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!792 = !DISubprogram(name: "annotated_ptr", scope: !785, file: !19, line: 36, type: !793, scopeLine: 36, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!793 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !794)
!794 = !{null, !791, !24}
!795 = !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEE6__initEPi", scope: !785, file: !19, line: 37, type: !793, scopeLine: 37, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!796 = !DISubprogram(name: "operator[]", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEixEi", scope: !785, file: !19, line: 38, type: !797, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!797 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !798)
!798 = !{!36, !799, !11}
!799 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !800, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!800 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !785)
!801 = !DISubprogram(name: "operator*", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEdeEv", scope: !785, file: !19, line: 39, type: !802, scopeLine: 39, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!802 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !803)
!803 = !{!11, !799}
!804 = !{!43, !805}
!805 = !DITemplateTypeParameter(name: "Properties", type: !806)
!806 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::buffer_location_t<2>, sycl::ext::intel::experimental::awidth_t<32> >", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !807, templateParams: !822, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS5_8awidth_tILi32EEEEEE")
!807 = !{!808}
!808 = !DISubprogram(name: "properties", scope: !806, file: !19, line: 18, type: !809, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!809 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !810)
!810 = !{null, !811, !812, !816}
!811 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !806, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!812 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "buffer_location_t<2>", scope: !7, file: !6, line: 48, size: 8, flags: DIFlagTypePassByValue, elements: !813, templateParams: !587, identifier: "_ZTSN4sycl3ext5intel12experimental17buffer_location_tILi2EEE")
!813 = !{!814, !815}
!814 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !812, file: !6, line: 48, baseType: !54, flags: DIFlagStaticMember)
!815 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !812, file: !6, line: 48, baseType: !59, flags: DIFlagStaticMember, extraData: i32 2)
!816 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "awidth_t<32>", scope: !7, file: !6, line: 49, size: 8, flags: DIFlagTypePassByValue, elements: !817, templateParams: !820, identifier: "_ZTSN4sycl3ext5intel12experimental8awidth_tILi32EEE")
!817 = !{!818, !819}
!818 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !816, file: !6, line: 49, baseType: !54, flags: DIFlagStaticMember)
!819 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !816, file: !6, line: 49, baseType: !59, flags: DIFlagStaticMember, extraData: i32 32)
!820 = !{!821}
!821 = !DITemplateValueParameter(name: "N", type: !11, value: i32 32)
!822 = !{!823}
!823 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !824)
!824 = !{!825, !826}
!825 = !DITemplateTypeParameter(type: !812)
!826 = !DITemplateTypeParameter(type: !816)
!827 = !DIDerivedType(tag: DW_TAG_member, name: "gain", scope: !734, file: !3, line: 82, baseType: !828, size: 32, offset: 128)
!828 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "annotated_arg<int, sycl::ext::oneapi::experimental::properties<sycl::ext::intel::experimental::conduit_t, sycl::ext::intel::experimental::stable_t> >", scope: !20, file: !19, line: 23, size: 32, flags: DIFlagTypePassByValue, elements: !829, templateParams: !844, identifier: "_ZTSN4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEEE")
!829 = !{!830, !831, !835, !838, !839}
!830 = !DIDerivedType(tag: DW_TAG_member, name: "held", scope: !828, file: !19, line: 24, baseType: !11, size: 32)
!831 = !DISubprogram(name: "annotated_arg", scope: !828, file: !19, line: 25, type: !832, scopeLine: 25, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!832 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !833)
!833 = !{null, !834}
!834 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !828, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!835 = !DISubprogram(name: "annotated_arg", scope: !828, file: !19, line: 26, type: !836, scopeLine: 26, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!836 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !837)
!837 = !{null, !834, !11}
!838 = !DISubprogram(name: "__init", linkageName: "_ZN4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEE6__initEi", scope: !828, file: !19, line: 27, type: !836, scopeLine: 27, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!839 = !DISubprogram(name: "operator int", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_argIiNS2_10propertiesIJNS0_5intel12experimental9conduit_tENS6_8stable_tEEEEEcviEv", scope: !828, file: !19, line: 28, type: !840, scopeLine: 28, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!840 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !841)
!841 = !{!11, !842}
!842 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !843, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!843 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !828)
!844 = !{!43, !845}
!845 = !DITemplateTypeParameter(name: "Properties", type: !846)
!846 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "properties<sycl::ext::intel::experimental::conduit_t, sycl::ext::intel::experimental::stable_t>", scope: !20, file: !19, line: 17, size: 8, flags: DIFlagTypePassByValue | DIFlagNonTrivial, elements: !847, templateParams: !860, identifier: "_ZTSN4sycl3ext6oneapi12experimental10propertiesIJNS0_5intel12experimental9conduit_tENS5_8stable_tEEEE")
!847 = !{!848}
!848 = !DISubprogram(name: "properties", scope: !846, file: !19, line: 18, type: !849, scopeLine: 18, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!849 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !850)
!850 = !{null, !851, !852, !856}
!851 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !846, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!852 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "conduit_t", scope: !7, file: !6, line: 44, size: 8, flags: DIFlagTypePassByValue, elements: !853, identifier: "_ZTSN4sycl3ext5intel12experimental9conduit_tE")
!853 = !{!854, !855}
!854 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !852, file: !6, line: 44, baseType: !54, flags: DIFlagStaticMember)
!855 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !852, file: !6, line: 44, baseType: !179, flags: DIFlagStaticMember)
!856 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "stable_t", scope: !7, file: !6, line: 45, size: 8, flags: DIFlagTypePassByValue, elements: !857, identifier: "_ZTSN4sycl3ext5intel12experimental8stable_tE")
!857 = !{!858, !859}
!858 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !856, file: !6, line: 45, baseType: !54, flags: DIFlagStaticMember)
!859 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !856, file: !6, line: 45, baseType: !179, flags: DIFlagStaticMember)
!860 = !{!861}
!861 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, name: "Settings", value: !862)
!862 = !{!863, !864}
!863 = !DITemplateTypeParameter(type: !852)
!864 = !DITemplateTypeParameter(type: !856)
!865 = !DISubprogram(name: "operator()", linkageName: "_ZNK5ScaleclEv", scope: !734, file: !3, line: 84, type: !866, scopeLine: 84, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!866 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !867)
!867 = !{null, !868}
!868 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !869, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!869 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !734)
!870 = !{i32 2944}
!871 = !{i32 -1, i32 -1, i32 -1}
!872 = !{i1 false, i1 false, i1 false}
!873 = !{!874, !878, !881}
!874 = !{!875, !876, !877}
!875 = !{i32 5921, i32 1}
!876 = !{i32 6178, i32 64}
!877 = !{i32 6181, i32 4}
!878 = !{!879, !880}
!879 = !{i32 6177, i32 32}
!880 = !{i32 5921, i32 2}
!881 = !{!882, !883}
!882 = !{i32 6175, i32 1}
!883 = !{i32 6183, i32 1}
!884 = !DILocation(line: 0, scope: !725)
!885 = !DILocalVariable(name: "this", arg: 1, scope: !886, type: !890, flags: DIFlagArtificial | DIFlagObjectPointer)
!886 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK5ScaleclEv", scope: !734, file: !3, line: 84, type: !866, scopeLine: 84, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !865, retainedNodes: !887)
!887 = !{!885, !888}
!888 = !DILocalVariable(name: "level", scope: !889, file: !3, line: 85, type: !11)
!889 = distinct !DILexicalBlock(scope: !886, file: !3, line: 85, column: 5)
!890 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !869, size: 64, dwarfAddressSpace: 4)
!891 = !DILocation(line: 0, scope: !886, inlinedAt: !892)
!892 = distinct !DILocation(line: 66, column: 5, scope: !893)
!893 = distinct !DILexicalBlock(scope: !894, file: !19, line: 65, column: 69)
!894 = !DILexicalBlockFile(scope: !725, file: !19, discriminator: 0)
!895 = !DILocation(line: 0, scope: !889, inlinedAt: !892)
!896 = !DILocation(line: 85, column: 10, scope: !889, inlinedAt: !892)
!897 = !DILocation(line: 85, column: 31, scope: !898, inlinedAt: !892)
!898 = distinct !DILexicalBlock(scope: !889, file: !3, line: 85, column: 5)
!899 = !DILocation(line: 85, column: 5, scope: !889, inlinedAt: !892)
!900 = !DILocation(line: 86, column: 20, scope: !898, inlinedAt: !892)
!901 = !DILocation(line: 86, column: 30, scope: !898, inlinedAt: !892)
!902 = !DILocalVariable(name: "this", arg: 1, scope: !903, type: !906, flags: DIFlagArtificial | DIFlagObjectPointer)
!903 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNK4sycl3ext6oneapi12experimental13annotated_ptrIiNS2_10propertiesIJNS0_5intel12experimental17buffer_location_tILi2EEENS6_8awidth_tILi32EEEEEEEixEi", scope: !785, file: !19, line: 38, type: !797, scopeLine: 38, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !796, retainedNodes: !904)
!904 = !{!902, !905}
!905 = !DILocalVariable(name: "index", arg: 2, scope: !903, file: !19, line: 38, type: !11)
!906 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !800, size: 64)
!907 = !DILocation(line: 0, scope: !903, inlinedAt: !908)
!908 = distinct !DILocation(line: 86, column: 7, scope: !898, inlinedAt: !892)
!909 = !DILocation(line: 38, column: 85, scope: !903, inlinedAt: !908)
!910 = !DILocation(line: 38, column: 44, scope: !903, inlinedAt: !908)
!911 = !DILocation(line: 86, column: 18, scope: !898, inlinedAt: !892)
!912 = !DILocation(line: 85, column: 46, scope: !898, inlinedAt: !892)
!913 = !DILocation(line: 85, column: 5, scope: !898, inlinedAt: !892)
!914 = distinct !{!914, !899, !915, !428}
!915 = !DILocation(line: 86, column: 32, scope: !889, inlinedAt: !892)
!916 = !DILocation(line: 67, column: 3, scope: !894)
!917 = distinct !DISubprogram(name: "_ZTS8Mistaken", scope: !3, file: !3, line: 101, type: !219, flags: DIFlagArtificial | DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !918)
!918 = !{!919, !920}
!919 = !DILocalVariable(name: "_arg_data", arg: 1, scope: !917, file: !3, type: !221)
!920 = !DILocalVariable(name: "Mistaken", scope: !921, file: !3, line: 101, type: !922)
!921 = !DILexicalBlockFile(scope: !917, file: !3, discriminator: 0)
!922 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Mistaken", file: !3, line: 101, size: 64, flags: DIFlagTypePassByValue, elements: !923, identifier: "_ZTS8Mistaken")
!923 = !{!924, !925}
!924 = !DIDerivedType(tag: DW_TAG_member, name: "data", scope: !922, file: !3, line: 102, baseType: !24, size: 64)
!925 = !DISubprogram(name: "operator()", linkageName: "_ZNK8MistakenclEv", scope: !922, file: !3, line: 104, type: !926, scopeLine: 104, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!926 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !927)
!927 = !{null, !928}
!928 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !929, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer, dwarfAddressSpace: 4)
!929 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !922)
!930 = !{i32 4032}
!931 = !DILocation(line: 0, scope: !917)
!932 = !DILocation(line: 65, column: 44, scope: !933)
!933 = !DILexicalBlockFile(scope: !917, file: !19, discriminator: 0)
!934 = !DILocalVariable(name: "this", arg: 1, scope: !935, type: !947, flags: DIFlagArtificial | DIFlagObjectPointer)
!935 = distinct !DISubprogram(name: "operator()", linkageName: "_ZNK8MistakenclEv", scope: !922, file: !3, line: 104, type: !926, scopeLine: 104, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, declaration: !925, retainedNodes: !936)
!936 = !{!934, !937, !938, !939, !940, !944, !946}
!937 = !DILocalVariable(name: "narrow", scope: !935, file: !3, line: 106, type: !598)
!938 = !DILocalVariable(name: "left", scope: !935, file: !3, line: 108, type: !559)
!939 = !DILocalVariable(name: "right", scope: !935, file: !3, line: 109, type: !559)
!940 = !DILocalVariable(name: "forgotten", scope: !935, file: !3, line: 111, type: !941)
!941 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 1024, elements: !942)
!942 = !{!943}
!943 = !DISubrange(count: 32)
!944 = !DILocalVariable(name: "i", scope: !945, file: !3, line: 113, type: !11)
!945 = distinct !DILexicalBlock(scope: !935, file: !3, line: 113, column: 61)
!946 = !DILocalVariable(name: "sum", scope: !935, file: !3, line: 115, type: !11)
!947 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !929, size: 64, dwarfAddressSpace: 4)
!948 = !DILocation(line: 0, scope: !935, inlinedAt: !949)
!949 = distinct !DILocation(line: 66, column: 5, scope: !950)
!950 = distinct !DILexicalBlock(scope: !933, file: !19, line: 65, column: 69)
!951 = !DILocation(line: 106, column: 5, scope: !935, inlinedAt: !949)
!952 = !DILocation(line: 106, column: 54, scope: !935, inlinedAt: !949)
!953 = !DILocation(line: 108, column: 5, scope: !935, inlinedAt: !949)
!954 = !DILocation(line: 108, column: 62, scope: !935, inlinedAt: !949)
!955 = !DILocation(line: 109, column: 5, scope: !935, inlinedAt: !949)
!956 = !DILocation(line: 109, column: 62, scope: !935, inlinedAt: !949)
!957 = !DILocation(line: 111, column: 5, scope: !935, inlinedAt: !949)
!958 = !DILocation(line: 111, column: 40, scope: !935, inlinedAt: !949)
!959 = !DILocation(line: 0, scope: !945, inlinedAt: !949)
!960 = !DILocation(line: 113, column: 81, scope: !961, inlinedAt: !949)
!961 = distinct !DILexicalBlock(scope: !945, file: !3, line: 113, column: 61)
!962 = !DILocation(line: 113, column: 66, scope: !945, inlinedAt: !949)
!963 = !DILocation(line: 113, column: 79, scope: !961, inlinedAt: !949)
!964 = !DILocation(line: 113, column: 61, scope: !945, inlinedAt: !949)
!965 = !DILocation(line: 114, column: 54, scope: !961, inlinedAt: !949)
!966 = !DILocation(line: 114, column: 46, scope: !961, inlinedAt: !949)
!967 = !DILocation(line: 114, column: 38, scope: !961, inlinedAt: !949)
!968 = !DILocation(line: 114, column: 52, scope: !961, inlinedAt: !949)
!969 = !DILocation(line: 114, column: 23, scope: !961, inlinedAt: !949)
!970 = !DILocation(line: 114, column: 36, scope: !961, inlinedAt: !949)
!971 = !DILocation(line: 114, column: 16, scope: !961, inlinedAt: !949)
!972 = !DILocation(line: 114, column: 7, scope: !961, inlinedAt: !949)
!973 = !DILocation(line: 114, column: 21, scope: !961, inlinedAt: !949)
!974 = !DILocation(line: 113, column: 91, scope: !961, inlinedAt: !949)
!975 = !DILocation(line: 113, column: 61, scope: !961, inlinedAt: !949)
!976 = distinct !{!976, !964, !977, !428, !978, !979}
!977 = !DILocation(line: 114, column: 60, scope: !945, inlinedAt: !949)
!978 = !{!"llvm.loop.intel.loopcount_min", i32 16}
!979 = !{!"llvm.loop.intel.loopcount_max", i32 8}
!980 = !DILocation(line: 115, column: 22, scope: !935, inlinedAt: !949)
!981 = !DILocation(line: 115, column: 30, scope: !935, inlinedAt: !949)
!982 = !DILocation(line: 115, column: 15, scope: !935, inlinedAt: !949)
!983 = !DILocation(line: 115, column: 42, scope: !935, inlinedAt: !949)
!984 = !DILocation(line: 115, column: 50, scope: !935, inlinedAt: !949)
!985 = !DILocation(line: 115, column: 37, scope: !935, inlinedAt: !949)
!986 = !DILocation(line: 115, column: 35, scope: !935, inlinedAt: !949)
!987 = !DILocation(line: 115, column: 64, scope: !935, inlinedAt: !949)
!988 = !DILocation(line: 115, column: 72, scope: !935, inlinedAt: !949)
!989 = !DILocation(line: 115, column: 58, scope: !935, inlinedAt: !949)
!990 = !DILocation(line: 115, column: 56, scope: !935, inlinedAt: !949)
!991 = !DILocalVariable(name: "to", arg: 1, scope: !992, file: !6, line: 77, type: !98)
!992 = distinct !DISubprogram(name: "store<-1, 7, 2, 2>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi7ELi2ELi2EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !266, file: !6, line: 77, type: !993, scopeLine: 77, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, templateParams: !996, declaration: !995, retainedNodes: !1000)
!993 = !DISubroutineType(cc: DW_CC_LLVM_SpirFunction, types: !994)
!994 = !{null, !98, !11, !106}
!995 = !DISubprogram(name: "store<-1, 7, 2, 2>", linkageName: "_ZN4sycl3ext5intel12experimental3lsuIJEE5storeILin1ELi7ELi2ELi2EEEvNS_10global_ptrIiEEiNS0_6oneapi12experimental10propertiesIJNS2_6timingIXT_EXT0_EXT1_EXT2_EEEEEE", scope: !266, file: !6, line: 77, type: !993, scopeLine: 77, flags: DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized, templateParams: !996)
!996 = !{!305, !997, !998, !999}
!997 = !DITemplateValueParameter(name: "T", type: !11, value: i32 7)
!998 = !DITemplateValueParameter(name: "K", type: !11, value: i32 2)
!999 = !DITemplateValueParameter(name: "C", type: !11, value: i32 2)
!1000 = !{!991, !1001, !1002, !1003}
!1001 = !DILocalVariable(name: "value", arg: 2, scope: !992, file: !6, line: 77, type: !11)
!1002 = !DILocalVariable(arg: 3, scope: !992, file: !6, line: 77, type: !106)
!1003 = !DILocalVariable(name: "kind", scope: !992, file: !6, line: 78, type: !11)
!1004 = !DILocation(line: 77, column: 75, scope: !992, inlinedAt: !1005)
!1005 = distinct !DILocation(line: 117, column: 5, scope: !935, inlinedAt: !949)
!1006 = !DILocation(line: 0, scope: !992, inlinedAt: !1005)
!1007 = !DILocation(line: 77, column: 120, scope: !992, inlinedAt: !1005)
!1008 = !DILocation(line: 0, scope: !287, inlinedAt: !1009)
!1009 = distinct !DILocation(line: 79, column: 6, scope: !992, inlinedAt: !1005)
!1010 = !DILocation(line: 82, column: 12, scope: !287, inlinedAt: !1009)
!1011 = !DILocation(line: 79, column: 63, scope: !992, inlinedAt: !1005)
!1012 = !DILocation(line: 118, column: 3, scope: !935, inlinedAt: !949)
!1013 = !DILocation(line: 67, column: 3, scope: !933)
