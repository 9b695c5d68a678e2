// Building a module from nothing.

#include "shim.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/NoFolder.h>

using namespace llvm;

namespace {

// The C API numbers opcodes in its own way, and keeps its table to itself.
unsigned native_opcode(LLVMOpcode opcode) {
  switch (opcode) {
#define HANDLE_INST(number, name, class)                                                                               \
  case LLVM##name:                                                                                                     \
    return number;
#include <llvm/IR/Instruction.def>
  }
  return 0;
}

} // namespace

extern "C" {

LLVMValueRef shim_symbol(LLVMModuleRef module, ShimBytes name) {
  return wrap(unwrap(module)->getNamedValue({name.data, name.size}));
}

LLVMValueRef shim_add_function(LLVMModuleRef module, LLVMTypeRef signature, unsigned address_space) {
  auto *type = unwrap<FunctionType>(signature);
  return wrap(Function::Create(type, GlobalValue::ExternalLinkage, address_space, "", unwrap(module)));
}

void shim_copy_convention(LLVMValueRef from, LLVMValueRef to) {
  Function *function = unwrap<Function>(from);
  unwrap<CallInst>(to)->setCallingConv(function->getCallingConv());
  unwrap<CallInst>(to)->setAttributes(function->getAttributes());
}

void shim_reset_intrinsic(LLVMValueRef value) {
  unwrap<Function>(value)->setCallingConv(CallingConv::C);
  unwrap<Function>(value)->setAttributes({});
  unwrap<Function>(value)->clearMetadata();
}

struct ShimOperation {
  LLVMOpcode opcode;
  LLVMTypeRef type;
  LLVMValueRef *operands;
  size_t operand_count;
  const unsigned *numbers;
  size_t number_count;
};

// Builds an operation, or returns null if the operands do not fit it. The C API always folds, and checks nothing.
LLVMValueRef shim_operate(LLVMBuilderRef wrapped, const ShimOperation *operation, bool fold) {
  IRBuilder<> &folding = *unwrap(wrapped);
  IRBuilder<NoFolder> exact(folding.getContext());
  exact.restoreIP(folding.saveIP());
  exact.SetCurrentDebugLocation(folding.getCurrentDebugLocation());
  IRBuilderBase &builder = fold ? static_cast<IRBuilderBase &>(folding) : exact;

  ArrayRef<Value *> v(unwrap(operation->operands), operation->operand_count);
  ArrayRef<unsigned> numbers(operation->numbers, operation->number_count);
  Type *type = unwrap(operation->type), *first = v[0]->getType();
  auto when = [](bool fits, auto create) { return fits ? wrap(create()) : nullptr; };
  auto are_alike = [&](bool floats) {
    return v.back()->getType() == first && (floats ? first->isFPOrFPVectorTy() : first->isIntOrIntVectorTy());
  };
  auto member = [&] { return numbers.empty() ? nullptr : ExtractValueInst::getIndexedType(first, numbers); };

  switch (unsigned opcode = native_opcode(operation->opcode)) {
  case Instruction::FNeg:
    return when(are_alike(true), [&] { return builder.CreateFNeg(v[0]); });
  case Instruction::ICmp:
  case Instruction::FCmp:
    return when(are_alike(opcode == Instruction::FCmp) || (first->isPointerTy() && v[1]->getType() == first),
                [&] { return builder.CreateCmp(CmpInst::Predicate(numbers[0]), v[0], v[1]); });
  case Instruction::Select:
    return when(!SelectInst::areInvalidOperands(v[0], v[1], v[2]), [&] { return builder.CreateSelect(v[0], v[1], v[2]); });
  case Instruction::ExtractElement:
    return when(ExtractElementInst::isValidOperands(v[0], v[1]), [&] { return builder.CreateExtractElement(v[0], v[1]); });
  case Instruction::InsertElement:
    return when(InsertElementInst::isValidOperands(v[0], v[1], v[2]),
                [&] { return builder.CreateInsertElement(v[0], v[1], v[2]); });
  case Instruction::ShuffleVector: {
    SmallVector<int> mask(numbers.begin(), numbers.end());
    bool fits = !mask.empty() && *min_element(mask) >= -1 && ShuffleVectorInst::isValidOperands(v[0], v[1], mask);
    return when(fits, [&] { return builder.CreateShuffleVector(v[0], v[1], mask); });
  }
  case Instruction::ExtractValue:
    return when(member(), [&] { return builder.CreateExtractValue(v[0], numbers); });
  case Instruction::InsertValue:
    return when(member() == v[1]->getType(), [&] { return builder.CreateInsertValue(v[0], v[1], numbers); });
  case Instruction::GetElementPtr: {
    bool fits = first->isPtrOrPtrVectorTy() && type->isSized() &&
                all_of(v.drop_front(), [](Value *index) { return index->getType()->isIntegerTy(); }) &&
                GetElementPtrInst::getIndexedType(type, v.drop_front());
    auto flags = numbers.empty() ? GEPNoWrapFlags::none() : GEPNoWrapFlags::inBounds();
    return when(fits, [&] { return builder.CreateGEP(type, v[0], v.drop_front(), "", flags); });
  }
  default:
    if (Instruction::isBinaryOp(opcode)) {
      bool floats = is_contained({Instruction::FAdd, Instruction::FSub, Instruction::FMul, Instruction::FDiv, Instruction::FRem}, opcode);
      return when(are_alike(floats), [&] { return builder.CreateBinOp(Instruction::BinaryOps(opcode), v[0], v[1]); });
    }
    // Unlike the builder, this keeps a cast that changes nothing.
    auto cast = Instruction::CastOps(opcode);
    return when(Instruction::isCast(opcode) && CastInst::castIsValid(cast, first, type), [&]() -> Value * {
      return fold ? builder.CreateCast(cast, v[0], type) : builder.Insert(CastInst::Create(cast, v[0], type));
    });
  }
}
}
