//! The `!kernel_arg_*` metadata, from which a driver answers `clGetKernelArgInfo` and learns how to pass arguments.

use std::collections::HashMap;

use crate::diagnostic::Result;
use crate::llvm::{Function, Metadata, Type, TypeKind, Value};
use crate::mapping::kernel_arguments::{self as kinds, ACCESS_QUALIFIERS};
use crate::mapping::mangling::Scalar;
use crate::mapping::{address_space, opaque};
use crate::spirv::read::Inst;
use crate::spirv::{Decoration, FunctionParameterAttribute as Attribute, Id, Op};
use crate::to_llvm::Walker;

/// A type's name has at most this many `*`. Deeper pointers are cut off.
const MAX_POINTER_DEPTH: usize = 16;

/// The metadata lists that a producer has preserved in `OpString`s, by metadata kind and kernel name.
type PreservedLists = HashMap<(&'static str, String), Vec<String>>;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn preserved_argument_lists(&self) -> PreservedLists {
        self.outline
            .all(Op::String)
            .filter(|_| self.options.kernel_argument_types)
            .filter_map(|string| kinds::from_string(&string.text(0)))
            .collect()
    }

    pub fn add_kernel_arg_metadata(
        &self,
        kernel: Function<'c>,
        definition: Inst<'a>,
        stated: &PreservedLists,
    ) -> Result<()> {
        let module = self.module;
        let parameters = Vec::from_iter(self.outline.parameters(definition).map(Inst::id).zip(kernel.parameters()));
        let attach = |kind, items: Vec<Metadata>| kernel.attach(kind, module.node(items));
        let attach_texts = |kind, derived: Vec<String>| {
            let stated =
                stated.get(&(kind, kernel.display_name().into_owned())).filter(|list| list.len() == derived.len());
            attach(kind, stated.unwrap_or(&derived).iter().map(|text| module.string(text)).collect());
        };
        let each = |describe: &dyn Fn(Id, Type<'c>) -> String| {
            Vec::from_iter(parameters.iter().map(|&(id, value)| describe(id, value.ty())))
        };

        // `!kernel_arg_addr_space` uses SPIR's numbers on every target, so they are not renumbered.
        let space = |&(id, value): &(Id, Value)| match self.binary.type_of(id)? {
            ty if matches!(ty.op(), Op::TypePointer | Op::TypeUntypedPointerKHR) => self.address_space(ty.word(0)?),
            _ if value.ty().is_pointer() || opaque::access(value.ty()).is_some() => Ok(address_space::GLOBAL),
            _ => Ok(address_space::PRIVATE),
        };
        let spaces = parameters.iter().map(|parameter| space(parameter).map(|space| module.word(space)));
        attach(kinds::ADDRESS_SPACES, spaces.collect::<Result<_>>()?);
        let access = |ty| opaque::access(ty).and_then(|access| ACCESS_QUALIFIERS.llvm(access)).unwrap_or("none");
        attach_texts(kinds::ACCESS, each(&|_, ty| access(ty).to_owned()));
        let types = parameters.iter().map(|&(id, _)| self.argument_type_name(id)).collect::<Result<Vec<_>>>()?;
        attach_texts(kinds::TYPES, types.clone());
        attach_texts(kinds::QUALIFIERS, each(&|id, ty| self.qualifiers(id, ty)));
        attach_texts(kinds::BASE_TYPES, types);
        if self.options.kernel_argument_names {
            attach_texts(kinds::NAMES, each(&|id, _| String::from_utf8_lossy(&self.name(id)).into_owned()));
        }
        Ok(())
    }

    fn qualifiers(&self, parameter: Id, ty: Type) -> String {
        let qualifiers = [
            ("volatile", self.decoration(parameter, Decoration::Volatile).is_some()),
            ("restrict", self.parameter_attributes(parameter).any(|found| found == Attribute::NoAlias)),
            ("pipe", ty.name() == Some(opaque::PIPE.as_bytes())),
        ];
        Vec::from_iter(qualifiers.into_iter().filter(|qualifier| qualifier.1).map(|qualifier| qualifier.0)).join(" ")
    }

    /// A parameter's type as OpenCL C spells it. SPIR-V records signedness only for narrow scalars, as `Zext` or
    /// `Sext`.
    fn argument_type_name(&self, parameter: Id) -> Result<String> {
        let has = |attribute| self.parameter_attributes(parameter).any(|found| found == attribute);
        let (mut definition, mut stars) = (self.binary.type_of(parameter)?, 0usize);
        while definition.op() == Op::TypePointer && stars < MAX_POINTER_DEPTH {
            (definition, stars) = (self.binary.definition(definition.word(1)?)?, stars + 1);
        }
        let ty = self.ty(definition.id())?;
        let name = match (ty.kind(), Scalar::of(ty, !has(Attribute::Zext))) {
            (_, Some(scalar)) => scalar.type_name(ty.lanes()),
            (TypeKind::Array(column, count), _) if definition.op() == Op::TypeMatrix => Scalar::of(column, true)
                .map(|scalar| format!("{}{count}", scalar.type_name(column.lanes())))
                .unwrap_or_default(),
            (TypeKind::Array(..), _) => "array".to_owned(),
            (TypeKind::Void, _) => "void".to_owned(),
            // The pointer is untyped. Any pointee will do, since drivers only look for the `*`.
            (TypeKind::Pointer(_), _) => "int*".to_owned(),
            (TypeKind::Struct, _) => {
                let name = String::from_utf8_lossy(&self.name(definition.id())).into_owned();
                let keyword = ["struct", "union"]
                    .into_iter()
                    .find_map(|word| Some((word, name.strip_prefix(word)?.strip_prefix('.')?)));
                keyword.map_or(name.clone(), |(keyword, name)| format!("{keyword} {name}"))
            }
            _ => opaque::source_name(ty).unwrap_or_default(),
        };
        Ok(name + &"*".repeat(stars.saturating_sub(has(Attribute::ByVal).into())))
    }
}
