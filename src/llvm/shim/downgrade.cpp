// Edits that give a module the forms of older releases.

#include "erase.h"
#include "shim.h"

#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>

using namespace llvm;

static AttributeList attribute_list(Value *owner) {
  auto *call = dyn_cast<CallBase>(owner);
  return call ? call->getAttributes() : cast<Function>(owner)->getAttributes();
}

extern "C" {

const void *shim_attribute_list(Value *owner) { return attribute_list(owner).getRawPointer(); }

void shim_each_enum_attribute(Value *owner, void *list, void (*push)(void *, unsigned, ShimBytes, uint64_t)) {
  AttributeList attributes = attribute_list(owner);
  for (unsigned index : attributes.indexes())
    for (Attribute attribute : attributes.getAttributes(index))
      if (!attribute.isStringAttribute()) {
        StringRef name = Attribute::getNameFromAttrKind(attribute.getKindAsEnum());
        push(list, index, {name.data(), name.size()}, attribute.isIntAttribute() ? attribute.getValueAsInt() : 0);
      }
}

void shim_remove_attribute(Value *owner, unsigned index, unsigned kind) {
  if (auto *call = dyn_cast<CallBase>(owner))
    call->removeAttributeAtIndex(index, Attribute::AttrKind(kind));
  else
    cast<Function>(owner)->removeAttributeAtIndex(index, Attribute::AttrKind(kind));
}

void shim_clear_flags(Instruction *instruction) {
  if (instruction->getRawSubclassOptionalData())
    instruction->clearSubclassOptionalData();
}

// Replaces a call with one of `callee`, which takes one more argument at `position`.
void shim_insert_argument(Erased *erased, CallInst *call, Function *callee, unsigned position, Value *argument) {
  AttributeList old = call->getAttributes();
  SmallVector<Value *> arguments(call->args());
  SmallVector<AttributeSet> attributes;
  for (unsigned index = 0; index < call->arg_size(); index++)
    attributes.push_back(old.getParamAttrs(index));
  arguments.insert(arguments.begin() + position, argument);
  attributes.insert(attributes.begin() + position, AttributeSet());
  CallInst *made = CallInst::Create(callee, arguments, "", call->getIterator());
  made->setAttributes(AttributeList::get(call->getContext(), old.getFnAttrs(), old.getRetAttrs(), attributes));
  made->setTailCallKind(call->getTailCallKind());
  made->copyIRFlags(call);
  made->copyMetadata(*call);
  made->takeName(call);
  call->replaceAllUsesWith(made);
  erased->add(call);
}

bool shim_has_declare_value_record(Module *module) {
  for (Function &function : *module)
    for (Instruction &instruction : instructions(function))
      for (DbgVariableRecord &record : filterDbgVars(instruction.getDbgRecordRange()))
        if (record.isDbgDeclareValue())
          return true;
  return false;
}

// LLVM's own conversion looks for the intrinsic's declaration again at each record.
void shim_records_to_intrinsics(Module *module) {
  LLVMContext &context = module->getContext();
  Function *callees[2] = {};
  auto convert = [&](DbgRecord &record) -> Instruction * {
    auto *variable = dyn_cast<DbgVariableRecord>(&record);
    if (!variable || variable->isDbgAssign())
      return record.createDebugIntrinsic(module, nullptr);
    Function *&callee = callees[variable->isDbgDeclare()];
    if (!callee)
      callee = Intrinsic::getOrInsertDeclaration(module, variable->isDbgDeclare() ? Intrinsic::dbg_declare : Intrinsic::dbg_value);
    auto wrapped = [&](Metadata *operand) -> Value * { return MetadataAsValue::get(context, operand); };
    CallInst *call = CallInst::Create(
        callee, {wrapped(variable->getRawLocation()), wrapped(variable->getRawVariable()), wrapped(variable->getRawExpression())});
    call->setTailCall();
    call->setDebugLoc(record.getDebugLoc());
    return call;
  };
  SmallVector<Instruction *> calls;
  for (Function &function : *module)
    for (Instruction &instruction : instructions(function))
      if (DbgMarker *marker = instruction.DebugMarker) {
        append_range(calls, map_range(marker->getDbgRecordRange(), convert));
        marker->eraseFromParent();
        for (Instruction *call : calls)
          call->insertBefore(instruction.getIterator());
        calls.clear();
      }
}
}
