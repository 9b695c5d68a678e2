// What the C API would say of each class of value and of type. `ir/fields.rs` reads an object's class, and looks here.

#include "shim.h"

#include <llvm/IR/Instruction.h>

using namespace llvm;

struct ShimValueClass {
  LLVMValueKind kind;
  // Only for an instruction.
  LLVMOpcode opcode;
  bool is_constant;
};

struct ShimClasses {
  ShimValueClass values[256];
  LLVMTypeKind types[256];
};

static constexpr ShimClasses list_classes() {
  ShimClasses all = {};
  // The C API has no name for some constants. We translate those no more than a block's address.
  for (unsigned id = 0; id < 256; ++id)
    all.values[id] = {LLVMBlockAddressValueKind, LLVMRet, id <= Value::ConstantLastVal}, all.types[id] = LLVMLabelTypeKind;
#define LLVM_C_API 1
#define HANDLE_VALUE(Name) all.values[Value::Name##Val].kind = LLVM##Name##ValueKind;
#include <llvm/IR/Value.def>
#define HANDLE_INST(Number, Name, Class) all.values[Value::InstructionVal + Number] = {LLVMInstructionValueKind, LLVM##Name, false};
#include <llvm/IR/Instruction.def>

  // We translate the types that are missing here no more than a label.
#define TYPE(Name) all.types[Type::Name##TyID] = LLVM##Name##TypeKind
  TYPE(Void), TYPE(Integer), TYPE(Half), TYPE(BFloat), TYPE(Float), TYPE(Double);
  TYPE(Pointer), TYPE(Array), TYPE(Struct), TYPE(Function), TYPE(TargetExt);
#undef TYPE
  all.types[Type::FixedVectorTyID] = LLVMVectorTypeKind;
  return all;
}

extern "C" const ShimClasses shim_classes = list_classes();
