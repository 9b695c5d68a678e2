// LLVM's own utilities for rewriting a function, without its pass manager.

#include "erase.h"
#include "shim.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>
#include <llvm/Transforms/Utils/SSAUpdater.h>

using namespace llvm;

// Replaces an instruction with a clone, and likewise the casts, addresses and accesses that use it as a pointer.
static Instruction *clone_with_accesses(Erased *erased, Instruction *pointer) {
  for (User *user : SmallSetVector<User *, 8>(pointer->user_begin(), pointer->user_end()))
    if (isa<CastInst, GetElementPtrInst>(user))
      clone_with_accesses(erased, cast<Instruction>(user));
    else
      erased->replace_with_clone(cast<Instruction>(user));
  return erased->replace_with_clone(pointer);
}

extern "C" {

bool shim_inline(Erased *erased, LLVMValueRef call) {
  InlineFunctionInfo info;
  return InlineFunction(*cast<CallInst>(erased->replace_with_clone(unwrap<CallInst>(call))), info, false, nullptr, false).isSuccess();
}

static CallInst *replaceBundles(Erased *erased, CallInst *call, ArrayRef<OperandBundleDef> bundles) {
  CallInst *made = CallInst::Create(call, bundles, call->getIterator());
  made->copyMetadata(*call);
  made->takeName(call);
  call->replaceAllUsesWith(made);
  erased->add(call);
  return made;
}

void shim_drop_bundles(Erased *erased, LLVMValueRef value) {
  if (auto *call = unwrap<CallInst>(value); call->hasOperandBundles())
    replaceBundles(erased, call, {});
}

LLVMValueRef shim_with_convergence_token(Erased *erased, LLVMValueRef call, LLVMValueRef token) {
  OperandBundleDef bundle("convergencectrl", ArrayRef(unwrap(token)));
  return wrap(replaceBundles(erased, unwrap<CallInst>(call), bundle));
}

// Promotes each of the variables that mem2reg can promote, and returns their number.
size_t shim_promote(Erased *erased, LLVMValueRef function, LLVMValueRef *variables, size_t count) {
  SmallVector<AllocaInst *> chosen;
  for (LLVMValueRef variable : ArrayRef(variables, count))
    if (auto *alloca = unwrap<AllocaInst>(variable); !alloca->isArrayAllocation() && isAllocaPromotable(alloca))
      chosen.push_back(cast<AllocaInst>(clone_with_accesses(erased, alloca)));
  if (!chosen.empty()) {
    DominatorTree tree(*unwrap<Function>(function));
    PromoteMemToReg(chosen, tree);
  }
  return chosen.size();
}

// Promotes a variable that is only loaded and stored. Unlike mem2reg, this visits only the blocks where it is live.
void shim_promote_where_live(Erased *erased, LLVMValueRef variable) {
  Instruction *alloca = clone_with_accesses(erased, unwrap<AllocaInst>(variable));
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
void shim_repair_dominance(Erased *erased, LLVMValueRef function) {
  DominatorTree tree(*unwrap<Function>(function));
  SmallVector<Instruction *> broken;
  for (Instruction &instruction : instructions(*unwrap<Function>(function)))
    if (any_of(instruction.uses(), [&](Use &use) { return !tree.dominates(&instruction, use); }))
      broken.push_back(&instruction);
  for (Instruction *instruction : broken)
    shim_promote_where_live(erased, wrap(DemoteRegToStack(*instruction)));
}
}
