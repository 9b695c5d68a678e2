// Verifying, inspecting and editing a module.

#include "shim.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>

using namespace llvm;

extern "C" {

// Says whether the function had any debug information.
bool shim_strip_function_debug_info(LLVMValueRef function) { return stripDebugInfo(*unwrap<Function>(function)); }

// Null for a valid module. Unlike the C API, this tells broken debug information from broken code.
char *shim_verify(LLVMModuleRef module, bool *broken_debug_info) {
  // Printing a fault takes time in proportion to the module, and no message shows those of debug information.
  if (!verifyModule(*unwrap(module), nullptr, broken_debug_info))
    return nullptr;
  std::string report;
  raw_string_ostream stream(report);
  verifyModule(*unwrap(module), &stream, broken_debug_info);
  return LLVMCreateMessage(report.c_str());
}

// Broken debug information counts as a fault.
bool shim_is_valid(Function *function) { return !verifyFunction(*function); }

// Printing an instruction takes time in proportion to the module.
char *shim_faults(Function *function) {
  std::string report;
  raw_string_ostream stream(report);
  verifyFunction(*function, &stream);
  return LLVMCreateMessage(report.c_str());
}

// A body's instructions lie in memory in their order, and a large body outgrows the cache. So this fetches ahead.
Instruction *shim_next_instruction(Instruction *instruction) {
  for (size_t ahead : {1024, 1088, 1152})
    __builtin_prefetch(reinterpret_cast<char *>(instruction) + ahead);
  return instruction->getNextNode();
}

int shim_compare_places(Instruction *a, Instruction *b) {
  auto block = [](Instruction *it) { return std::pair(uintptr_t(it->getFunction()), it->getParent()->getNumber()); };
  return a == b ? 0 : (a->getParent() == b->getParent() ? a->comesBefore(b) : block(a) < block(b)) ? -1 : 1;
}

const uint64_t *shim_integer_words(LLVMValueRef value, size_t *count) {
  const APInt &integer = unwrap<ConstantInt>(value)->getValue();
  *count = integer.getNumWords();
  return integer.getRawData();
}

// Empty unless the value is a plain list of numbers.
ShimBytes shim_raw_numbers(LLVMValueRef value) {
  auto *list = dyn_cast<ConstantDataSequential>(unwrap(value));
  return bytes(list ? list->getRawDataValues() : "");
}

uint64_t shim_float_bits(LLVMValueRef value) {
  return unwrap<ConstantFP>(value)->getValue().bitcastToAPInt().getRawData()[0];
}

ShimBytes shim_sync_scope_name(LLVMContextRef context, unsigned id) {
  StringRef name = unwrap(context)->getSyncScopeName(id).value_or("");
  return {name.data(), name.size()};
}

ShimBytes shim_intrinsic_base_name(unsigned id) {
  StringRef name = Intrinsic::getBaseName(id);
  return {name.data(), name.size()};
}

ShimBytes shim_bundle_tag(LLVMValueRef call, unsigned index) {
  StringRef tag = unwrap<CallBase>(call)->getOperandBundleAt(index).getTagName();
  return {tag.data(), tag.size()};
}

bool shim_has_attachments(LLVMValueRef value) {
  if (auto *instruction = dyn_cast<Instruction>(unwrap(value)))
    return instruction->hasMetadataOtherThanDebugLoc();
  auto *object = dyn_cast<GlobalObject>(unwrap(value));
  return object && object->hasMetadata();
}

LLVMMetadataRef shim_attachment(LLVMValueRef value, ShimBytes kind) {
  StringRef name(kind.data, kind.size);
  auto *instruction = dyn_cast<Instruction>(unwrap(value));
  return wrap(instruction ? instruction->getMetadata(name) : unwrap<GlobalObject>(value)->getMetadata(name));
}

struct ShimMetadataParts {
  bool is_node, is_string;
  ShimBytes string;
  LLVMValueRef value;
};

ShimMetadataParts shim_metadata_parts(LLVMMetadataRef wrapped) {
  Metadata *metadata = unwrap(wrapped);
  if (auto *string = dyn_cast_or_null<MDString>(metadata))
    return {false, true, {string->getString().data(), string->getLength()}, nullptr};
  auto *value = dyn_cast_or_null<ValueAsMetadata>(metadata);
  return {isa_and_nonnull<MDNode>(metadata), false, {}, value ? wrap(value->getValue()) : nullptr};
}

unsigned shim_operand_count(LLVMMetadataRef node) { return unwrap<MDNode>(node)->getNumOperands(); }

LLVMMetadataRef shim_operand(LLVMMetadataRef node, unsigned index) {
  return wrap(unwrap<MDNode>(node)->getOperand(index).get());
}

// Null past the end.
LLVMMetadataRef shim_named_node(LLVMModuleRef module, ShimBytes name, unsigned index) {
  NamedMDNode *list = unwrap(module)->getNamedMetadata({name.data, name.size});
  return list && index < list->getNumOperands() ? wrap(list->getOperand(index)) : nullptr;
}

void shim_add_named_nodes(LLVMModuleRef module, ShimBytes name, LLVMMetadataRef *nodes, size_t count) {
  NamedMDNode *list = unwrap(module)->getOrInsertNamedMetadata({name.data, name.size});
  for (LLVMMetadataRef node : ArrayRef(nodes, count))
    list->addOperand(unwrap<MDNode>(node));
}

void shim_erase_named_metadata(LLVMModuleRef module, ShimBytes name) {
  if (NamedMDNode *list = unwrap(module)->getNamedMetadata({name.data, name.size}))
    list->eraseFromParent();
}

// Inserts a copy of an instruction or a constant expression, with another type and other operands. A call's last
// operand is its callee, and it loses its attributes.
LLVMValueRef shim_imitate(LLVMBuilderRef builder, LLVMValueRef original, LLVMTypeRef type, LLVMValueRef *operands) {
  auto *expression = dyn_cast<ConstantExpr>(unwrap(original));
  Instruction *copy = expression ? expression->getAsInstruction() : unwrap<Instruction>(original)->clone();
  copy->mutateType(unwrap(type));
  for (Use &operand : copy->operands())
    operand.set(unwrap(operands[operand.getOperandNo()]));
  // Metadata such as `!range` states facts about the old type.
  copy->dropPoisonGeneratingMetadata();
  if (auto *call = dyn_cast<CallInst>(copy)) {
    SmallVector<Type *> parameters;
    for (Value *argument : call->args())
      parameters.push_back(argument->getType());
    call->mutateFunctionType(FunctionType::get(unwrap(type), parameters, false));
    call->setAttributes({});
  }
  return wrap(unwrap(builder)->Insert(copy));
}

// Null if the intrinsic has no form of this type.
LLVMValueRef shim_declare_intrinsic(LLVMModuleRef module, unsigned id, LLVMTypeRef signature) {
  SmallVector<Type *> overloads;
  if (!Intrinsic::getIntrinsicSignature(id, unwrap<FunctionType>(signature), overloads))
    return nullptr;
  return wrap(Intrinsic::getOrInsertDeclaration(unwrap(module), id, overloads));
}

// Declares an unnamed function before `original`, with its linkage and the attributes of the types that it shares.
LLVMValueRef shim_declare_like(LLVMValueRef original, LLVMTypeRef signature) {
  Function *old = unwrap<Function>(original);
  Function *made = Function::Create(unwrap<FunctionType>(signature), old->getLinkage(), old->getAddressSpace());
  old->getParent()->getFunctionList().insert(old->getIterator(), made);
  made->copyAttributesFrom(old);
  AttributeList attributes = old->getAttributes();
  for (Argument &parameter : old->args())
    if (parameter.getType() != made->getArg(parameter.getArgNo())->getType())
      attributes = attributes.removeParamAttributes(old->getContext(), parameter.getArgNo());
  if (made->getReturnType() != old->getReturnType())
    attributes = attributes.removeAttributesAtIndex(old->getContext(), AttributeList::ReturnIndex);
  for (Argument &parameter : made->args())
    attributes = attributes.removeParamAttribute(old->getContext(), parameter.getArgNo(), Attribute::Returned);
  made->setAttributes(attributes);
  return wrap(made);
}

void shim_move_body(LLVMValueRef from, LLVMValueRef to) {
  unwrap<Function>(to)->splice(unwrap<Function>(to)->end(), unwrap<Function>(from));
}

// Declares an unnamed variable before `original`, with its linkage and attributes.
LLVMValueRef shim_variable_like(LLVMValueRef original, LLVMTypeRef type, unsigned address_space) {
  GlobalVariable *old = unwrap<GlobalVariable>(original);
  auto *made = new GlobalVariable(*old->getParent(), unwrap(type), old->isConstant(), old->getLinkage(), nullptr, "",
                                  old, old->getThreadLocalMode(), address_space);
  made->copyAttributesFrom(old);
  made->copyMetadata(old, 0);
  return wrap(made);
}

void shim_move_variable(GlobalVariable *variable, GlobalVariable *next) {
  variable->removeFromParent();
  next->getParent()->insertGlobalVariable(next->getIterator(), variable);
}

void shim_copy_attachments(LLVMValueRef from, LLVMValueRef to) {
  if (auto *instruction = dyn_cast<Instruction>(unwrap(to)))
    instruction->copyMetadata(*unwrap<Instruction>(from));
  else
    unwrap<GlobalObject>(to)->copyMetadata(unwrap<GlobalObject>(from), 0);
}

LLVMValueRef shim_with_operands(LLVMValueRef expression, LLVMValueRef *operands, size_t count) {
  return wrap(unwrap<ConstantExpr>(expression)->getWithOperands({unwrap<Constant>(operands, count), count}));
}

void shim_drop_fast_math(LLVMValueRef value) { unwrap<Instruction>(value)->copyFastMathFlags(FastMathFlags()); }

void shim_drop_poison_flags(LLVMValueRef value) { unwrap<Instruction>(value)->dropPoisonGeneratingFlags(); }

void shim_forget_predecessor(LLVMBasicBlockRef block, LLVMBasicBlockRef predecessor) {
  unwrap(block)->removePredecessor(unwrap(predecessor), true);
}

LLVMBasicBlockRef shim_split_before(LLVMValueRef value) {
  auto *instruction = unwrap<Instruction>(value);
  return wrap(instruction->getParent()->splitBasicBlockBefore(instruction));
}

void shim_attach(LLVMValueRef value, ShimBytes kind, LLVMMetadataRef wrapped) {
  StringRef name(kind.data, kind.size);
  auto *node = unwrap<MDNode>(wrapped);
  if (auto *instruction = dyn_cast<Instruction>(unwrap(value)))
    instruction->setMetadata(name, node);
  else if (auto *object = dyn_cast<GlobalObject>(unwrap(value)))
    object->setMetadata(name, node);
}

LLVMMetadataRef shim_distinct_node(LLVMContextRef context, LLVMMetadataRef *operands, size_t count) {
  MDNode *node = MDNode::getDistinct(*unwrap(context), {unwrap(operands), count});
  if (count > 0 && !operands[0])
    node->replaceOperandWith(0, node);
  return wrap(node);
}

bool shim_has_live_uses(LLVMValueRef value) { return unwrap<Constant>(value)->isConstantUsed(); }
}
