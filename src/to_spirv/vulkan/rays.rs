//! The instructions that take an acceleration structure, a ray query or a payload.
//!
//! Legalisation has made each pointer a variable or an access chain, so the arguments are the operands as they stand.

use crate::diagnostic::Result;
use crate::llvm::{Call, TypeKind, Value};
use crate::mapping::rays::{gives_matrix, takes_ray_query};
use crate::spirv::{Capability, Op, RayFlags, TypeDef, Typed, grammar};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

pub fn is_of_rays(op: Op) -> bool {
    matches!(op, Op::TraceRayKHR | Op::TraceNV | Op::ExecuteCallableKHR | Op::ConvertUToAccelerationStructureKHR)
        || takes_ray_query(op)
}

impl<'c> Walker<'_, 'c> {
    pub fn ray_instruction(&mut self, call: Call<'c>, op: Op) -> Result<Option<Typed>> {
        let operands = self.instruction_operands(op, call.arguments().map(Input::Value).collect())?;
        let flags = match op {
            Op::TraceRayKHR => call.argument(1),
            Op::RayQueryInitializeKHR => call.argument(2),
            _ => None,
        };
        self.require_ray_flags(RayFlags::from_bits_truncate(flags.and_then(Value::as_word).unwrap_or(0)))?;
        match call.ty().kind() {
            _ if !grammar::has_result(op) => self.emit_statement(op, operands).map(|()| None),
            TypeKind::Array(column, 4) if gives_matrix(op) && column.lanes().is_some() => {
                let (array, column) = (self.ty(call.ty())?, self.ty(column)?);
                let ty = self.spirv.ty(TypeDef::Matrix(column, 4))?;
                self.emit(op, ty, operands).and_then(|matrix| self.with_columns_of(matrix, array, 4)).map(Some)
            }
            _ => self.ty(call.ty()).and_then(|ty| self.emit(op, ty, operands)).map(Some),
        }
    }

    fn require_ray_flags(&mut self, flags: RayFlags) -> Result<()> {
        if flags.intersects(RayFlags::SKIP_TRIANGLES_KHR | RayFlags::SKIP_AAB_BS_KHR) {
            self.spirv.require(Capability::RayTraversalPrimitiveCullingKHR)?;
        }
        if flags.contains(RayFlags::FORCE_OPACITY_MICROMAP2_STATE_EXT) {
            self.spirv.require(Capability::RayTracingOpacityMicromapEXT)?;
        }
        Ok(())
    }
}
