// Finding the cycles in debug metadata on which LLVM's verifier would never return.

#include "shim.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace {

// The next node in a chain that LLVM follows to its end, without checking that the chain has an end.
Metadata *next_in_chain(Metadata *node) {
  if (auto *block = dyn_cast<DILexicalBlockBase>(node))
    return block->getRawScope();
  if (auto *location = dyn_cast<DILocation>(node))
    return location->getRawInlinedAt();
  auto *derived = dyn_cast<DIDerivedType>(node);
  return derived && !derived->getSizeInBits() ? derived->getRawBaseType() : nullptr;
}

SetVector<MDNode *> reachable_nodes(Module &module) {
  SetVector<MDNode *> nodes;
  auto add = [&](Metadata *metadata) {
    if (auto *node = dyn_cast_or_null<MDNode>(metadata))
      nodes.insert(node);
  };
  // Most nodes are the locations of instructions, and most of those share their operands with the one before.
  Metadata *last[2] = {};
  auto add_location = [&](MDNode *node) {
    if (!isa_and_nonnull<DILocation>(node))
      return add(node);
    for (auto [operand, known] : zip(node->operands(), last))
      if (std::exchange(known, operand.get()) != operand.get())
        add(operand);
  };
  auto add_attachments = [&](auto &owner) {
    SmallVector<std::pair<unsigned, MDNode *>, 4> attachments;
    owner.getAllMetadata(attachments);
    for_each(make_second_range(attachments), add);
  };
  for (NamedMDNode &named : module.named_metadata())
    for_each(named.operands(), add);
  for_each(module.global_objects(), add_attachments);
  for (Function &function : module)
    for (Instruction &instruction : instructions(function)) {
      add_location(instruction.getDebugLoc().getAsMDNode());
      if (instruction.hasMetadataOtherThanDebugLoc())
        add_attachments(instruction);
      for (DbgRecord &record : instruction.getDbgRecordRange()) {
        add_location(record.getDebugLoc().getAsMDNode());
        auto *variable = dyn_cast<DbgVariableRecord>(&record);
        add(variable ? variable->getRawVariable() : cast<DbgLabelRecord>(record).getRawLabel());
      }
    }
  for (size_t index = 0; index < nodes.size(); ++index)
    for_each(nodes[index]->operands(), add);
  return nodes;
}

} // namespace

extern "C" bool shim_has_debug_cycle(LLVMModuleRef wrapped) {
  Module &module = *unwrap(wrapped);
  auto is_described = [](Function &function) { return function.hasMetadata(LLVMContext::MD_dbg); };
  if (!module.getNamedMetadata("llvm.dbg.cu") && none_of(module, is_described))
    return false;
  // For each node, the start of the walk that first reached it. A walk that meets its own start here has found a cycle.
  DenseMap<Metadata *, Metadata *> starts;
  for (Metadata *start : reachable_nodes(module))
    for (Metadata *node = next_in_chain(start); node; node = next_in_chain(node))
      if (auto [known, is_new] = starts.try_emplace(node, start); !is_new) {
        if (known->second == start)
          return true;
        break;
      }
  return false;
}
