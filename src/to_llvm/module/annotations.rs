//! Connects the walker to [`fpga::reverse`](crate::fpga::reverse), which writes decorations as annotations.

use crate::diagnostic::Result;
pub use crate::fpga::reverse::AnnotationData;
use crate::fpga::reverse::{Annotator, member_settings};
use crate::llvm::{Detail, Opcode, Type, TypeKind, Value};
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{Id, Op};
use crate::to_llvm::Walker;

impl<'c> Walker<'_, 'c> {
    /// See [`Annotator::annotate_result`].
    pub fn annotate_result(&mut self, value: Value<'c>, decorations: &mut Vec<Decorated>) -> Value<'c> {
        self.annotator().annotate_result(value, decorations)
    }

    /// See [`Annotator::annotate_symbol`].
    pub fn annotate_symbol(&mut self, symbol: Value<'c>, decorations: &mut Vec<Decorated>) {
        self.annotator().annotate_symbol(symbol, decorations);
    }

    /// Annotates the members of a local variable. Older producers decorate the members of a struct type, and mean the
    /// decorations for each variable of that type.
    pub fn annotate_members(&mut self, variable: Value<'c>, type_id: Id) -> Result<()> {
        for (member, settings) in member_settings(self.decorations(type_id)) {
            let ty = self.data_type(self.binary.definition(type_id)?.expect(Op::TypeStruct, "struct type")?.id())?;
            let operands = [variable, self.int32(0), self.int32(member)];
            let address = self.emit(Opcode::GetElementPtr, &operands, Detail::Address(ty, true))?;
            self.annotator().annotate_member(type_id, address, &settings);
        }
        Ok(())
    }

    /// Translates `OpFPGAReg`. An annotation takes only an integer or a pointer, so a float passes through as its bits,
    /// and any other value through the address of a temporary variable.
    pub fn register(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let value = self.value_that(instruction.word(0)?, Type::is_sized, &"data")?;
        match value.ty().kind() {
            TypeKind::Pointer(_) | TypeKind::Int(_) => Ok(self.annotator().register(value)),
            TypeKind::Float(kind) => {
                let bits = self.cast(Opcode::BitCast, value, value.ty().int(kind.width()))?;
                let bits = self.annotator().register(bits);
                self.cast(Opcode::BitCast, bits, value.ty())
            }
            _ => {
                let pointer = self.spill(value);
                let pointer = self.annotator().register(pointer);
                Ok(self.plain_load(value.ty(), pointer))
            }
        }
    }

    /// Writes `llvm.global.annotations`, and warns of the member decorations that were left out.
    pub fn global_annotations(&mut self) {
        let structs =
            self.outline.all(Op::TypeStruct).map(|definition| (definition, self.decorations(definition.id())));
        let warnings = self.annotation_data.unplaced_members(structs);
        self.warnings.extend(warnings);
        self.annotator().write_global_annotations();
    }

    fn annotator(&mut self) -> Annotator<'_, 'c> {
        Annotator { module: self.module, builder: &self.builder, data: &mut self.annotation_data }
    }
}
