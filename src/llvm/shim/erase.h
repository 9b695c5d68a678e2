#pragma once

#include <llvm/IR/GlobalObject.h>
#include <llvm/IR/Instruction.h>

#include <vector>

// Owns values that have left their module and use no others, and frees them when it is destroyed.
class Erased {
public:
  void add(llvm::Instruction *instruction);
  void add(llvm::BasicBlock *block);
  void add(llvm::GlobalObject *symbol);

  // For an instruction that one of LLVM's utilities is about to free. Nothing else has a handle to the clone.
  llvm::Instruction *replace_with_clone(llvm::Instruction *instruction);

  ~Erased();

private:
  std::vector<llvm::Value *> values;
};
