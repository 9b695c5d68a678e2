// Attributes and attachments of functions, calls and global variables alike, and inline assembly.

#include "shim.h"

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

static StringRef text(ShimBytes bytes) { return {bytes.data, bytes.size}; }

static AttributeSet attributes(Value *owner, unsigned index) {
  if (auto *function = dyn_cast<Function>(owner))
    return function->getAttributes().getAttributes(index);
  if (auto *call = dyn_cast<CallBase>(owner))
    return call->getAttributes().getAttributes(index);
  if (auto *variable = dyn_cast<GlobalVariable>(owner))
    return variable->getAttributes();
  return {};
}

// LLVM reads an attribute such as `memory(read)` only within a module.
static Attribute parse(StringRef spelling, LLVMContext &context) {
  StringRef name = spelling.take_until([](char c) { return c == '(' || c == '='; });
  Attribute::AttrKind kind = Attribute::getAttrKindFromName(name);
  if (kind == Attribute::None || !Attribute::canUseAsFnAttr(kind) || spelling.find_first_of("\n{}@!;\"") != StringRef::npos)
    return {};
  SMDiagnostic error;
  auto module = parseAssemblyString(("declare void @f() #0 attributes #0 = {" + spelling + "}").str(), error, context);
  return module ? module->getFunction("f")->getFnAttribute(kind) : Attribute();
}

extern "C" {

bool shim_text_attribute(LLVMValueRef owner, unsigned index, ShimBytes key, ShimBytes *value) {
  Attribute found = attributes(unwrap(owner), index).getAttribute(text(key));
  *value = bytes(found.getValueAsString());
  return found.isValid();
}

void shim_put_attribute(LLVMValueRef owner, unsigned index, LLVMAttributeRef attribute) {
  if (auto *function = dyn_cast<Function>(unwrap(owner)))
    function->addAttributeAtIndex(index, unwrap(attribute));
  else if (auto *call = dyn_cast<CallBase>(unwrap(owner)))
    call->addAttributeAtIndex(index, unwrap(attribute));
  else if (auto *variable = dyn_cast<GlobalVariable>(unwrap(owner))) {
    LLVMContext &context = variable->getContext();
    variable->setAttributes(variable->getAttributes().addAttributes(context, AttributeSet::get(context, {unwrap(attribute)})));
  }
}

void shim_each_attribute(LLVMValueRef owner, void *list, void (*push)(void *, ShimBytes, ShimBytes)) {
  for (Attribute attribute : attributes(unwrap(owner), AttributeList::FunctionIndex))
    if (attribute.isStringAttribute())
      push(list, bytes(attribute.getKindAsString()), bytes(attribute.getValueAsString()));
    else
      push(list, bytes(attribute.getAsString(true)), {});
}

void shim_put_spelled_attribute(LLVMValueRef owner, ShimBytes key, ShimBytes value) {
  LLVMContext &context = unwrap(owner)->getContext();
  Attribute attribute = value.size == 0 ? parse(text(key), context) : Attribute();
  if (!attribute.isValid())
    attribute = Attribute::get(context, text(key), text(value));
  shim_put_attribute(owner, AttributeList::FunctionIndex, wrap(attribute));
}

void shim_each_attachment(LLVMValueRef owner, void *list, void (*push)(void *, ShimBytes, LLVMMetadataRef)) {
  SmallVector<std::pair<unsigned, MDNode *>> attached;
  SmallVector<StringRef> kinds;
  if (auto *object = dyn_cast<GlobalObject>(unwrap(owner)))
    object->getAllMetadata(attached);
  if (!attached.empty())
    unwrap(owner)->getContext().getMDKindNames(kinds);
  for (auto [kind, node] : attached)
    push(list, bytes(kinds[kind]), wrap(node));
}

LLVMValueRef shim_assembly(LLVMTypeRef type, ShimBytes code, ShimBytes constraints, bool has_side_effects) {
  auto *signature = dyn_cast<FunctionType>(unwrap(type));
  if (!signature || errorToBool(InlineAsm::verify(signature, text(constraints))))
    return nullptr;
  return wrap(InlineAsm::get(signature, text(code), text(constraints), has_side_effects));
}
}
