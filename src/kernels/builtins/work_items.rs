//! The work-item functions. Vulkan has no global offset, and no built-in variable for most sizes.

use super::Lowering;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::kernels::entry_points::{prologue, spec_constant, workgroup_size};
use crate::legalize::rewrite::{Site, number};
use crate::legalize::{Context, load_builtin_variable_whole};
use crate::llvm::IntPredicate::LLVMIntEQ;
use crate::llvm::{Builder, Global, Linkage, Module, Type, Value};
use crate::mapping::address_space::STATIC;
use crate::mapping::builtin::{beyond_last_dimension, builtin_variable};
use crate::mapping::entry_points::{is_entry_point, is_library};
use crate::mapping::intrinsics::{Intrinsic, row};
use crate::spirv::BuiltIn::{self, *};
use crate::spirv::{AddressingModel, Version, grammar};
use crate::target::Target;

#[derive(Default)]
pub struct WorkItems<'c> {
    /// A private variable with the size of the workgroup, since a function may serve kernels of several sizes.
    size: Option<Global<'c>>,
    /// One with the number of work-items in the subgroup. Vulkan states only how many it has room for.
    subgroup_size: Option<Global<'c>>,
}

/// The built-in variable that an intrinsic reads in a kernel.
pub fn of_intrinsic(name: &str) -> Option<BuiltIn> {
    let opencl = Target::new(AddressingModel::Physical64, Version::V1_6);
    if let Intrinsic::Variable(variable) = row(name, opencl)? { Some(variable) } else { None }
}

/// Replaces the loads of `__spirv_BuiltIn*` globals with calls of the functions that have the same names.
pub fn read_variables_by_calls(module: Module) -> Result<()> {
    let named = |global: Global<'_>| grammar::builtin_name(builtin_variable(global.name())?);
    for variable in Vec::from_iter(module.globals().filter(|global| global.linkage() == Linkage::Imported)) {
        let Some(name) = named(variable).map(|name| format!("BuiltIn{name}")) else { continue };
        load_builtin_variable_whole(variable)?;
        for load in Vec::from_iter(variable.users().filter_map(Value::as_instruction)) {
            let (builder, ty) = (Builder::before(load), load.ty());
            load.replace_all_uses_and_name(match ty.lanes() {
                Some(3) => builder
                    .vector(ty, |lane| builder.spirv(&name, ty.scalar(), &[builder.int(32).constant(lane.into())])),
                _ => builder.spirv(&name, ty, &[]),
            });
            load.erase();
        }
        variable.move_to_metadata_section();
    }
    Ok(())
}

fn read<'c>(builder: &Builder<'c>, variable: BuiltIn, dimension: Option<u32>) -> Value<'c> {
    let dimension = dimension.map(|dimension| builder.int(32).constant(dimension.into()));
    builder.spirv(&format!("BuiltIn{variable:?}"), builder.int(32), dimension.as_slice())
}

/// Loads a private variable, which the first load declares.
fn load<'c>(builder: &Builder<'c>, variable: &mut Option<Global<'c>>, ty: Type<'c>) -> Value<'c> {
    let variable = variable.get_or_insert_with(|| builder.module().add_global(ty, STATIC));
    builder.load(ty, variable.value(), 4, false).value()
}

impl<'c> WorkItems<'c> {
    fn size(&mut self, builder: &Builder<'c>, dimension: u32) -> Value<'c> {
        builder.member(load(builder, &mut self.size, builder.int(32).vector(3)), dimension)
    }

    pub fn local_index(&self, builder: &Builder<'c>) -> Value<'c> {
        read(builder, LocalInvocationIndex, None)
    }

    /// The number of work-items in the workgroup.
    pub fn local_count(&mut self, builder: &Builder<'c>) -> Value<'c> {
        let [x, y, z] = [0, 1, 2].map(|dimension| self.size(builder, dimension));
        builder.mul(builder.mul(x, y), z)
    }

    /// The index in the workgroup of the work-item with these local ids.
    pub fn linear(&mut self, builder: &Builder<'c>, ids: &[Value<'c>]) -> Value<'c> {
        let step = |inner, (dimension, &id)| builder.add(builder.mul(inner, self.size(builder, dimension as u32)), id);
        ids.iter().take(3).enumerate().rev().fold(builder.int(32).zero(), step)
    }

    /// Has each entry point store the sizes that anything loads.
    pub fn finish(self, context: &Context<'_, 'c>) -> Result<()> {
        let unknown = || ToSpirvError::UnknownShaderBuiltin { name: format!("{WorkgroupSize:?}") };
        if self.size.or(self.subgroup_size).is_some() && is_library(context.module, context.target) {
            return Err(unknown().into());
        }
        for entry in Vec::from_iter(context.module.definitions().filter(|&it| is_entry_point(it, context.target))) {
            let builder = prologue(entry);
            if let Some(variable) = self.size {
                variable.set_name(b"workgroup.size");
                let size = workgroup_size(&builder, entry).ok_or_else(|| unknown().at(entry.location()))?;
                builder.store(size, variable.value(), 4, false);
            }
            if let Some(variable) = self.subgroup_size {
                variable.set_name(b"subgroup.size");
                let count =
                    builder.intrinsic_as("spv.wave.active.countbits", builder.int(32), &[builder.int(1).constant(1)]);
                builder.store(count, variable.value(), 4, false);
            }
        }
        Ok(())
    }
}

impl<'c> Lowering<'_, 'c> {
    /// `None` where Vulkan has the same variable, or the types are wrong. The walker then reads it or complains.
    pub fn work_item_function(&mut self, site: &Site<'_, 'c>, variable: BuiltIn) -> Option<Value<'c>> {
        let (ty, index) = (site.instruction.ty(), site.as_call().argument(0));
        let bits = ty.int_width().filter(|_| ty.lanes().is_none())?;
        let value = match (beyond_last_dimension(variable), index) {
            (None, None) => self.scalar(site, variable, bits)?,
            (Some(beyond), Some(index)) if index.ty().int_width().is_some() && index.ty().lanes().is_none() => {
                let dimensions = (0..3).filter(|&dimension| index.as_u64().is_none_or(|it| it == u64::from(dimension)));
                dimensions.fold(ty.constant(beyond), |other, dimension| {
                    let value = site.resize(self.component(site, variable, dimension), bits, false);
                    site.select(site.compare(LLVMIntEQ, index, number(index, dimension)), value, other)
                })
            }
            _ => return None,
        };
        Some(site.resize(value, bits, false))
    }

    fn component(&mut self, builder: &Builder<'c>, variable: BuiltIn, dimension: u32) -> Value<'c> {
        match variable {
            WorkgroupSize | EnqueuedWorkgroupSize => self.work_items.size(builder, dimension),
            GlobalSize => {
                builder.mul(read(builder, NumWorkgroups, Some(dimension)), self.work_items.size(builder, dimension))
            }
            GlobalInvocationId => {
                builder.add(read(builder, variable, Some(dimension)), self.component(builder, GlobalOffset, dimension))
            }
            GlobalOffset if !self.has_kernels => builder.int(32).zero(),
            GlobalOffset => {
                let ids =
                    self.shared.reflection.global_offset_ids.unwrap_or_else(|| [(); 3].map(|()| self.shared.new_id()));
                spec_constant(builder, self.shared.reflection.global_offset_ids.insert(ids)[dimension as usize], 0)
            }
            _ => read(builder, variable, Some(dimension)),
        }
    }

    fn scalar(&mut self, builder: &Builder<'c>, variable: BuiltIn, bits: u32) -> Option<Value<'c>> {
        const DIMENSIONS: u32 = 3;
        Some(match variable {
            WorkDim if !self.has_kernels => builder.int(32).constant(DIMENSIONS.into()),
            WorkDim => {
                let id = self.shared.reflection.work_dim_id.unwrap_or_else(|| self.shared.new_id());
                spec_constant(builder, *self.shared.reflection.work_dim_id.insert(id), 1)
            }
            GlobalLinearId => (0..DIMENSIONS).rev().fold(builder.int(bits).zero(), |inner, dimension| {
                let [size, id] = [
                    self.component(builder, GlobalSize, dimension),
                    read(builder, GlobalInvocationId, Some(dimension)),
                ];
                builder.add(builder.mul(inner, builder.resize(size, bits, false)), builder.resize(id, bits, false))
            }),
            SubgroupMaxSize => read(builder, SubgroupSize, None),
            SubgroupSize => load(builder, &mut self.work_items.subgroup_size, builder.int(32)),
            NumEnqueuedSubgroups => read(builder, NumSubgroups, None),
            LocalInvocationIndex | NumSubgroups | SubgroupId | SubgroupLocalInvocationId => {
                read(builder, variable, None)
            }
            _ => return None,
        })
    }
}
