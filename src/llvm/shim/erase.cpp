// Takes values out of their module without freeing them. edit/erase.rs says why.

#include "erase.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>

using namespace llvm;

// Updates the metadata that refers to the value as freeing it would: poison in debug records, and null elsewhere.
static void forget_in_metadata(Value *value) {
  if (!value->isUsedByMetadata())
    return;
  if (isa<Instruction>(value))
    ValueAsMetadata::handleRAUW(value, PoisonValue::get(value->getType()));
  else
    ValueAsMetadata::handleDeletion(value);
}

static void release_operands(Instruction &instruction) {
  forget_in_metadata(&instruction);
  instruction.setMetadata(LLVMContext::MD_DIAssignID, nullptr);
  instruction.dropAllReferences();
}

void Erased::add(Instruction *instruction) {
  release_operands(*instruction);
  instruction->removeFromParent();
  values.push_back(instruction);
}

void Erased::add(BasicBlock *block) {
  for (Instruction &instruction : *block) {
    instruction.dropDbgRecords();
    release_operands(instruction);
  }
  block->removeFromParent();
  values.push_back(block);
}

void Erased::add(GlobalObject *symbol) {
  forget_in_metadata(symbol);
  symbol->setComdat(nullptr);
  if (auto *function = dyn_cast<Function>(symbol)) {
    while (!function->empty())
      add(&function->front());
    function->dropAllReferences();
  } else {
    cast<GlobalVariable>(symbol)->dropAllReferences();
  }
  symbol->removeFromParent();
  values.push_back(symbol);
}

Instruction *Erased::replace_with_clone(Instruction *instruction) {
  Instruction *clone = instruction->clone();
  // Debug records move on to the next instruction when theirs is removed.
  clone->insertAfter(instruction->getIterator());
  clone->takeName(instruction);
  instruction->replaceAllUsesWith(clone);
  add(instruction);
  return clone;
}

Erased::~Erased() {
  for (Value *value : values)
    if (auto *function = dyn_cast<Function>(value))
      delete function;
    else if (auto *variable = dyn_cast<GlobalVariable>(value))
      delete variable;
    else
      value->deleteValue();
}

extern "C" {

Erased *shim_new_erased() { return new Erased; }

void shim_free_erased(Erased *erased) { delete erased; }

void shim_erase(Erased *erased, Value *value) {
  if (auto *instruction = dyn_cast<Instruction>(value))
    erased->add(instruction);
  else if (auto *block = dyn_cast<BasicBlock>(value))
    erased->add(block);
  else
    erased->add(cast<GlobalObject>(value));
}
}
