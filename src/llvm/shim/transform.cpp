// LLVM's own utilities for rewriting a function, without its pass manager.

#include "shim.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>
#include <llvm/Transforms/Utils/SSAUpdater.h>

using namespace llvm;

extern "C" {

bool shim_inline(LLVMValueRef call) {
  InlineFunctionInfo info;
  return InlineFunction(*unwrap<CallInst>(call), info, false, nullptr, false).isSuccess();
}

static CallInst *replaceBundles(CallInst *call, ArrayRef<OperandBundleDef> bundles) {
  CallInst *made = CallInst::Create(call, bundles, call->getIterator());
  made->copyMetadata(*call);
  made->takeName(call);
  call->replaceAllUsesWith(made);
  call->eraseFromParent();
  return made;
}

void shim_drop_bundles(LLVMValueRef value) {
  if (auto *call = unwrap<CallInst>(value); call->hasOperandBundles())
    replaceBundles(call, {});
}

LLVMValueRef shim_with_convergence_token(LLVMValueRef call, LLVMValueRef token) {
  return wrap(replaceBundles(unwrap<CallInst>(call), OperandBundleDef("convergencectrl", ArrayRef(unwrap(token)))));
}

// Promotes those of the variables that can be, and counts them.
size_t shim_promote(LLVMValueRef function, LLVMValueRef *variables, size_t count) {
  SmallVector<AllocaInst *> chosen;
  for (LLVMValueRef variable : ArrayRef(variables, count))
    if (auto *alloca = unwrap<AllocaInst>(variable); !alloca->isArrayAllocation() && isAllocaPromotable(alloca))
      chosen.push_back(alloca);
  if (!chosen.empty()) {
    DominatorTree tree(*unwrap<Function>(function));
    PromoteMemToReg(chosen, tree);
  }
  return chosen.size();
}

// Promotes a variable that is only loaded and stored. Unlike mem2reg, this visits only the blocks where it is live.
void shim_promote_where_live(LLVMValueRef variable) {
  auto *alloca = unwrap<AllocaInst>(variable);
  SmallVector<Instruction *> accesses;
  for (User *user : alloca->users())
    accesses.push_back(cast<Instruction>(user));
  std::string name = alloca->getName().str();
  alloca->setName("");
  if (SSAUpdater updater; !accesses.empty())
    LoadAndStorePromoter(accesses, updater, name).run(accesses);
  alloca->eraseFromParent();
}

// Adds phis wherever an instruction no longer dominates its uses.
void shim_repair_dominance(LLVMValueRef function) {
  DominatorTree tree(*unwrap<Function>(function));
  SmallVector<Instruction *> broken;
  for (Instruction &instruction : instructions(*unwrap<Function>(function)))
    if (any_of(instruction.uses(), [&](Use &use) { return !tree.dominates(&instruction, use); }))
      broken.push_back(&instruction);
  for (Instruction *instruction : broken)
    shim_promote_where_live(wrap(DemoteRegToStack(*instruction)));
}
}
