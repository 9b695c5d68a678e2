// Debug metadata, of which the C API can read almost nothing. Each kind of node is taken apart into, and made from, one
// plain struct; debug.rs says which fields each kind has.

#include "shim.h"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

using namespace llvm;

namespace {

enum class Kind : uint32_t {
  Other, Unit, File, Basic, String, Derived, Composite, Signature, Subrange, Enumerator, Subprogram, Block, BlockFile,
  Namespace, Module, TypeParameter, ValueParameter, Global, GlobalExpression, Local, Import, Location, Expression,
  Macro, MacroFile,
};

struct Entity {
  Kind kind;
  uint32_t tag, line, column, flags;
  bool is_local, is_definition, is_optimized, is_special;
  uint64_t size, offset, number;
  ShimBytes name, linkage_name, texts[3];
  Metadata *scope, *file, *type, *elements, *templates, *declaration, *extras[4];
};

struct Record {
  bool is_address;
  Value *value;
  Metadata *variable, *expression, *location;
};

void describe_type(Entity &e, DIType *type) {
  e.line = type->getLine(), e.flags = type->getFlags(), e.size = type->getSizeInBits();
  e.offset = type->getOffsetInBits();
  if (auto *n = dyn_cast<DIBasicType>(type)) {
    e.kind = Kind::Basic, e.number = n->getEncoding();
  } else if (auto *n = dyn_cast<DIStringType>(type)) {
    e.kind = Kind::String, e.extras[0] = n->getRawStringLocationExp();
    e.extras[1] = n->getRawStringLength() ? n->getRawStringLength() : n->getRawStringLengthExp();
  } else if (auto *n = dyn_cast<DIDerivedType>(type)) {
    e.kind = Kind::Derived, e.type = n->getRawBaseType(), e.extras[0] = n->getRawExtraData();
    e.is_special = n->getDWARFAddressSpace().has_value(), e.number = n->getDWARFAddressSpace().value_or(0);
  } else if (auto *n = dyn_cast<DICompositeType>(type)) {
    e.kind = Kind::Composite, e.type = n->getRawBaseType(), e.linkage_name = bytes(n->getIdentifier());
    e.elements = n->getRawElements(), e.templates = n->getRawTemplateParams();
    e.extras[0] = n->getRawDataLocation(), e.extras[1] = n->getRawAssociated();
    e.extras[2] = n->getRawAllocated(), e.extras[3] = n->getRawRank();
  } else if (auto *n = dyn_cast<DISubroutineType>(type)) {
    e.kind = Kind::Signature, e.elements = n->getRawTypeArray();
  }
}

void describe_scope(Entity &e, DIScope *scope) {
  e.scope = scope->getScope(), e.file = scope->getRawFile(), e.name = bytes(scope->getName());
  if (auto *type = dyn_cast<DIType>(scope)) {
    describe_type(e, type);
  } else if (auto *n = dyn_cast<DICompileUnit>(scope)) {
    DISourceLanguageName language = n->getSourceLanguage();
    e.kind = Kind::Unit, e.number = language.hasVersionedName() ? 0 : language.getUnversionedName();
    e.name = bytes(n->getProducer()), e.linkage_name = bytes(n->getFlags()), e.offset = n->getDWOId();
    e.texts[0] = bytes(n->getSplitDebugFilename());
    e.extras[0] = n->getRawEnumTypes(), e.extras[1] = n->getRawRetainedTypes();
    e.extras[2] = n->getRawGlobalVariables(), e.extras[3] = n->getRawImportedEntities(), e.elements = n->getRawMacros();
  } else if (auto *n = dyn_cast<DIFile>(scope)) {
    e.kind = Kind::File, e.name = bytes(n->getFilename()), e.texts[0] = bytes(n->getDirectory());
    if (auto checksum = n->getChecksum())
      e.number = checksum->Kind, e.texts[1] = bytes(checksum->Value);
    e.texts[2] = bytes(n->getSource().value_or(""));
  } else if (auto *n = dyn_cast<DISubprogram>(scope)) {
    e.kind = Kind::Subprogram, e.linkage_name = bytes(n->getLinkageName()), e.line = n->getLine();
    e.number = n->getScopeLine(), e.flags = n->getFlags(), e.type = n->getRawType();
    e.is_local = n->isLocalToUnit(), e.is_definition = n->isDefinition(), e.is_optimized = n->isOptimized();
    e.templates = n->getRawTemplateParams(), e.declaration = n->getRawDeclaration();
    e.elements = n->getRawRetainedNodes(), e.extras[0] = n->getRawUnit(), e.texts[0] = bytes(n->getTargetFuncName());
  } else if (auto *n = dyn_cast<DILexicalBlock>(scope)) {
    e.kind = Kind::Block, e.line = n->getLine(), e.column = n->getColumn();
  } else if (auto *n = dyn_cast<DILexicalBlockFile>(scope)) {
    e.kind = Kind::BlockFile, e.number = n->getDiscriminator();
  } else if (auto *n = dyn_cast<DINamespace>(scope)) {
    e.kind = Kind::Namespace, e.is_special = n->getExportSymbols();
  } else if (auto *n = dyn_cast<DIModule>(scope)) {
    e.kind = Kind::Module, e.line = n->getLineNo(), e.number = n->getIsDecl();
    e.texts[0] = bytes(n->getConfigurationMacros()), e.texts[1] = bytes(n->getIncludePath());
    e.texts[2] = bytes(n->getAPINotesFile());
  }
}

void describe_variable(Entity &e, DIVariable *variable) {
  e.name = bytes(variable->getName()), e.line = variable->getLine(), e.scope = variable->getRawScope();
  e.file = variable->getRawFile(), e.type = variable->getRawType();
  if (auto *n = dyn_cast<DILocalVariable>(variable)) {
    e.kind = Kind::Local, e.number = n->getArg(), e.flags = n->getFlags();
  } else if (auto *n = dyn_cast<DIGlobalVariable>(variable)) {
    e.kind = Kind::Global, e.linkage_name = bytes(n->getLinkageName()), e.is_local = n->isLocalToUnit();
    e.is_definition = n->isDefinition(), e.declaration = n->getRawStaticDataMemberDeclaration();
  }
}

} // namespace

extern "C" {

void shim_describe(MDNode *node, Entity *entity) {
  Entity &e = *entity = {};
  if (auto *tagged = dyn_cast<DINode>(node))
    e.tag = tagged->getTag();
  if (auto *scope = dyn_cast<DIScope>(node)) {
    describe_scope(e, scope);
  } else if (auto *variable = dyn_cast<DIVariable>(node)) {
    describe_variable(e, variable);
  } else if (auto *n = dyn_cast<DILocation>(node)) {
    e.kind = Kind::Location, e.line = n->getLine(), e.column = n->getColumn(), e.scope = n->getRawScope();
    e.extras[0] = n->getRawInlinedAt();
  } else if (isa<DISubrange, DIGenericSubrange>(node)) {
    e.kind = Kind::Subrange;
    for (unsigned index = 0; index < 4; index++)
      e.extras[index] = node->getOperand(index);
  } else if (auto *n = dyn_cast<DIEnumerator>(node)) {
    const APInt &value = n->getValue();
    e.kind = Kind::Enumerator, e.name = bytes(n->getName());
    e.number = (n->isUnsigned() ? value.zextOrTrunc(64) : value.sextOrTrunc(64)).getZExtValue();
  } else if (auto *n = dyn_cast<DITemplateParameter>(node)) {
    auto *valued = dyn_cast<DITemplateValueParameter>(n);
    e.kind = valued ? Kind::ValueParameter : Kind::TypeParameter, e.name = bytes(n->getName());
    e.type = n->getRawType(), e.extras[0] = valued ? valued->getValue() : nullptr;
  } else if (auto *n = dyn_cast<DIGlobalVariableExpression>(node)) {
    e.kind = Kind::GlobalExpression, e.extras[0] = n->getRawVariable(), e.extras[1] = n->getRawExpression();
  } else if (auto *n = dyn_cast<DIImportedEntity>(node)) {
    e.kind = Kind::Import, e.name = bytes(n->getName()), e.line = n->getLine(), e.scope = n->getRawScope();
    e.file = n->getRawFile(), e.extras[0] = n->getRawEntity();
  } else if (isa<DIExpression>(node)) {
    e.kind = Kind::Expression;
  } else if (auto *n = dyn_cast<DIMacro>(node)) {
    e.kind = Kind::Macro, e.number = n->getMacinfoType(), e.line = n->getLine();
    e.name = bytes(n->getName()), e.texts[0] = bytes(n->getValue());
  } else if (auto *n = dyn_cast<DIMacroFile>(node)) {
    e.kind = Kind::MacroFile, e.file = n->getRawFile(), e.elements = n->getRawElements();
  }
  for (Metadata **field : {&e.scope, &e.file, &e.type, &e.elements, &e.templates, &e.declaration})
    *field = dyn_cast_or_null<MDNode>(*field);
}

struct ShimLocation {
  uint32_t line, column;
  MDNode *scope, *inlined_at;
};

ShimLocation shim_location(MDNode *node) {
  auto *n = dyn_cast<DILocation>(node);
  if (!n)
    return {};
  return {n->getLine(), n->getColumn(), dyn_cast_or_null<MDNode>(n->getRawScope()),
          dyn_cast_or_null<MDNode>(n->getRawInlinedAt())};
}

MDNode *shim_make_location(LLVMContext *context, uint32_t line, uint32_t column, Metadata *scope, Metadata *inlined_at) {
  return DILocation::get(*context, line, column, scope, inlined_at);
}

bool shim_is_expression(MDNode *node) { return isa<DIExpression>(node); }

MDNode *shim_make(LLVMContextRef context, const Entity *entity) {
  LLVMContext &c = *unwrap(context);
  const Entity &e = *entity;
  auto text = [&](ShimBytes b) { return b.size ? MDString::get(c, StringRef(b.data, b.size)) : nullptr; };
  auto bits = [&](uint64_t count) { return ConstantAsMetadata::get(ConstantInt::get(Type::getInt64Ty(c), count)); };
  MDString *name = text(e.name), *linkage = text(e.linkage_name);
  auto flags = DINode::DIFlags(e.flags);
  switch (e.kind) {
  case Kind::Unit:
    return DICompileUnit::getDistinct(c, DISourceLanguageName(e.number), e.file, name, e.is_optimized, linkage, 0,
                                      text(e.texts[0]), DICompileUnit::FullDebug, nullptr, nullptr, nullptr, nullptr,
                                      nullptr, e.offset, true, false, 0, false, nullptr, nullptr);
  case Kind::File: {
    std::optional<DIFile::ChecksumInfo<MDString *>> checksum;
    if (e.number)
      checksum.emplace(DIFile::ChecksumKind(e.number), text(e.texts[1]));
    return DIFile::get(c, name, text(e.texts[0]), checksum, text(e.texts[2]));
  }
  case Kind::Basic:
    return DIBasicType::get(c, e.tag, name, e.size, 0, e.number, flags);
  case Kind::String: {
    bool is_variable = isa_and_nonnull<DIVariable>(e.extras[1]);
    return DIStringType::get(c, e.tag, name, is_variable ? e.extras[1] : nullptr, is_variable ? nullptr : e.extras[1],
                             e.extras[0], bits(e.size), 0, 0);
  }
  case Kind::Derived:
    return DIDerivedType::get(c, e.tag, name, e.file, e.line, e.scope, e.type, bits(e.size), 0, bits(e.offset),
                              e.is_special ? std::optional<unsigned>(e.number) : std::nullopt, std::nullopt, flags,
                              e.extras[0]);
  case Kind::Composite:
    return DICompositeType::getDistinct(c, e.tag, name, e.file, e.line, e.scope, e.type, bits(e.size), 0, bits(0), flags,
                                        e.elements, 0, std::nullopt, nullptr, nullptr, linkage, nullptr, e.extras[0],
                                        e.extras[1], e.extras[2], e.extras[3]);
  case Kind::Signature:
    return DISubroutineType::get(c, flags, 0, e.elements);
  case Kind::Subrange:
    return DISubrange::get(c, e.extras[0], e.extras[1], e.extras[2], e.extras[3]);
  case Kind::Enumerator:
    return DIEnumerator::get(c, APInt(64, e.number), e.is_special, name);
  case Kind::Subprogram: {
    auto own = DISubprogram::toSPFlags(e.is_local, e.is_definition, e.is_optimized);
    auto made = DISubprogram::getTemporary(c, e.scope, name, linkage, e.file, e.line, e.type, e.number, nullptr, 0, 0,
                                           flags, own, e.extras[0], e.templates, e.declaration, nullptr, nullptr, nullptr,
                                           text(e.texts[0]));
    return e.is_definition ? MDNode::replaceWithDistinct(std::move(made)) : MDNode::replaceWithUniqued(std::move(made));
  }
  case Kind::Block:
    return DILexicalBlock::getDistinct(c, e.scope, e.file, e.line, e.column);
  case Kind::BlockFile:
    return DILexicalBlockFile::get(c, e.scope, e.file, e.number);
  case Kind::Namespace:
    return DINamespace::get(c, e.scope, name, e.is_special);
  case Kind::Module:
    return DIModule::get(c, e.file, e.scope, name, text(e.texts[0]), text(e.texts[1]), text(e.texts[2]), e.line, e.number);
  case Kind::TypeParameter:
    return DITemplateTypeParameter::get(c, name, e.type, false);
  case Kind::ValueParameter:
    return DITemplateValueParameter::get(c, e.tag, name, e.type, false, e.extras[0]);
  case Kind::Global:
    return DIGlobalVariable::getDistinct(c, e.scope, name, linkage, e.file, e.line, e.type, e.is_local, e.is_definition,
                                         e.declaration, nullptr, 0, nullptr);
  case Kind::GlobalExpression:
    return DIGlobalVariableExpression::get(c, e.extras[0], e.extras[1]);
  case Kind::Local:
    return DILocalVariable::get(c, e.scope, name, e.file, e.line, e.type, uint16_t(e.number), flags, 0, nullptr);
  case Kind::Import:
    return DIImportedEntity::get(c, e.tag, e.scope, e.extras[0], e.file, e.line, name);
  case Kind::Location:
    return e.is_special ? DILocation::getDistinct(c, e.line, e.column, e.scope, e.extras[0])
                        : DILocation::get(c, e.line, e.column, e.scope, e.extras[0]);
  case Kind::Macro:
    return DIMacro::get(c, e.number, e.line, name, text(e.texts[0]));
  case Kind::MacroFile:
    return DIMacroFile::get(c, dwarf::DW_MACINFO_start_file, e.line, e.file, e.elements);
  default:
    return nullptr;
  }
}

void shim_complete(MDNode *node, const Entity *e) {
  auto list = [](Metadata *tuple) { return dyn_cast_or_null<MDTuple>(tuple); };
  if (auto *n = dyn_cast<DICompositeType>(node); n && n->isDistinct()) {
    n->replaceElements(list(e->elements));
    n->replaceTemplateParams(list(e->templates));
  } else if (auto *n = dyn_cast<DISubprogram>(node); n && n->isDistinct()) {
    // There is no setter for the template parameters.
    const unsigned TEMPLATES = 9;
    n->replaceType(dyn_cast_or_null<DISubroutineType>(e->type));
    n->replaceRetainedNodes(list(e->elements));
    if (n->getNumOperands() > TEMPLATES)
      n->replaceOperandWith(TEMPLATES, e->templates);
  } else if (auto *n = dyn_cast<DICompileUnit>(node)) {
    n->replaceEnumTypes(list(e->extras[0]));
    n->replaceRetainedTypes(list(e->extras[1]));
    n->replaceGlobalVariables(list(e->extras[2]));
    n->replaceImportedEntities(list(e->extras[3]));
    n->replaceMacros(list(e->elements));
  }
}

const uint64_t *shim_expression_operation(DIExpression *expression, size_t start, size_t *length) {
  ArrayRef<uint64_t> rest = expression->getElements().drop_front(start);
  *length = rest.empty() ? 0 : std::min<size_t>(DIExpression::ExprOperand(rest.data()).getSize(), rest.size());
  return rest.data();
}

MDNode *shim_make_expression(LLVMContextRef context, const uint64_t *elements, size_t count) {
  DIExpression *expression = DIExpression::get(*unwrap(context), ArrayRef(elements, count));
  return expression->isValid() ? expression : nullptr;
}

// Kills the location of each record whose value does not dominate it. LLVM allows such records.
void shim_settle_records(Function *function) {
  std::optional<DominatorTree> tree;
  for (Instruction &instruction : instructions(*function))
    for (DbgVariableRecord &record : filterDbgVars(instruction.getDbgRecordRange()))
      if (auto *source = record.isKillLocation() || record.getNumVariableLocationOps() != 1
                             ? nullptr
                             : dyn_cast<Instruction>(record.getVariableLocationOp(0))) {
        if (!tree)
          tree.emplace(*function);
        if (source->getFunction() != function || !tree->dominates(source, &instruction))
          record.setKillLocation();
      }
}

// Replaces each record of `whole` with a record for each of its parts, which are `stride` bits apart.
void shim_split_records(Value *whole, Value *const *parts, size_t count, uint64_t stride) {
  SmallVector<DbgVariableRecord *> records;
  findDbgValues(whole, records);
  for (DbgVariableRecord *record : records) {
    DIExpression *expression = record->getExpression();
    if (record->hasArgList() || !expression->isSingleLocationExpression())
      continue;
    // clang starts each expression for SPIR with the variable's address space, which holds for the parts too.
    unsigned space;
    if (auto *rest = DIExpression::extractAddressClass(expression, space); count > 1 && rest && rest->isComplex())
      continue;
    uint64_t size = record->getFragmentSizeInBits().value_or(count * stride);
    for (uint64_t index = 0, offset = 0; index < count && offset < size; index++, offset += stride) {
      auto own = count == 1 || size <= stride
                     ? expression
                     : DIExpression::createFragmentExpression(expression, offset, std::min(stride, size - offset));
      if (!own)
        continue;
      DbgVariableRecord *piece = record->clone();
      piece->replaceVariableLocationOp(whole, parts[index]);
      piece->setExpression(*own);
      // A parameter is taken apart after the records that start its function.
      auto *made = isa<Argument>(whole) ? dyn_cast<Instruction>(parts[index]) : nullptr;
      if (made && made->getParent() == record->getParent() && !made->comesBefore(record->getInstruction()))
        made->getParent()->insertDbgRecordAfter(piece, made);
      else
        piece->insertBefore(record);
    }
    record->eraseFromParent();
  }
}

void shim_each_record(Instruction *instruction, void *list, void (*push)(void *, const Record *)) {
  for (DbgVariableRecord &r : filterDbgVars(instruction->getDbgRecordRange())) {
    Value *value = r.getNumVariableLocationOps() == 1 ? r.getVariableLocationOp(0) : nullptr;
    Record record{r.isDbgDeclare(), value, r.getRawVariable(), r.getRawExpression(), r.getDebugLoc().getAsMDNode()};
    push(list, &record);
  }
}

bool shim_add_record(BasicBlock *block, Instruction *after, const Record *r) {
  if (!isa<DILocalVariable>(r->variable) || !isa<DIExpression>(r->expression) || !isa<DILocation>(r->location))
    return false;
  auto create = r->is_address ? DbgVariableRecord::LocationType::Declare : DbgVariableRecord::LocationType::Value;
  auto *value = ValueAsMetadata::get(r->value);
  auto *expression = cast<DIExpression>(r->expression);
  Metadata *location = expression->hasAllLocationOps(1) ? DIArgList::get(block->getContext(), {value}) : (Metadata *)value;
  auto *record = new DbgVariableRecord(location, cast<DILocalVariable>(r->variable), expression, cast<DILocation>(r->location), create);
  auto place = after && !isa<PHINode>(after) && !after->isTerminator() ? std::next(after->getIterator()) : block->getFirstNonPHIIt();
  place.setHeadBit(false);
  block->insertDbgRecordBefore(record, place);
  return true;
}

void shim_add_debug_attachment(GlobalObject *symbol, MDNode *node) { symbol->addMetadata(LLVMContext::MD_dbg, *node); }
}
