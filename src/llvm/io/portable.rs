//! Types that can go from one context to another that has read the same bitcode.

use rustc_hash::FxHashMap;

use crate::llvm::ir::{FloatKind, Module, Type, TypeKind};
use crate::llvm::shim::{FromRaw, IntoRaw, sys};

/// A type, whose members are given by their positions in the list.
enum Description {
    /// Only a parameter of a target extension type can be this.
    Void,
    Int(u32),
    Float(FloatKind),
    Pointer(u32),
    Vector(usize, u32),
    Array(usize, u64),
    /// A literal struct, with whether it is packed.
    Literal(Vec<usize>, bool),
    /// An identified struct, by its position in the bitcode.
    Identified(usize),
    Target(String, Vec<usize>, Vec<u32>),
}

/// A list of types, in which each type comes after its members.
#[derive(Default)]
pub struct PortableTypes(Vec<Description>);

pub struct TypeExporter<'c> {
    pub types: PortableTypes,
    positions: FxHashMap<Type<'c>, usize>,
    identified: FxHashMap<Type<'c>, usize>,
}

impl<'c> TypeExporter<'c> {
    /// `module` must be [lazy](Module::is_lazy).
    pub fn new(module: Module<'c>) -> Self {
        let identified = identified_structs(module).into_iter().zip(0..).collect();
        Self { types: PortableTypes::default(), positions: FxHashMap::default(), identified }
    }

    /// Adds a type to the list, and returns its position. Returns `None` if the type has no translation to SPIR-V.
    pub fn add(&mut self, ty: Type<'c>) -> Option<usize> {
        if let Some(&position) = self.positions.get(&ty) {
            return Some(position);
        }
        let description = match ty.kind() {
            TypeKind::Int(width) => Description::Int(width),
            TypeKind::Float(kind) => Description::Float(kind),
            TypeKind::Pointer(space) => Description::Pointer(space),
            TypeKind::Vector(element, lanes) => Description::Vector(self.add(element)?, lanes),
            TypeKind::Array(element, length) => Description::Array(self.add(element)?, length),
            TypeKind::Struct if ty.is_literal_struct() => {
                Description::Literal(self.add_all(ty.members())?, ty.is_packed())
            }
            TypeKind::Struct => Description::Identified(*self.identified.get(&ty)?),
            TypeKind::Target => {
                let (name, (types, integers)) = (str::from_utf8(ty.name()?).ok()?, ty.target_parameters());
                Description::Target(name.to_owned(), self.add_all(types)?, integers)
            }
            TypeKind::Void => Description::Void,
            TypeKind::Function | TypeKind::Other => return None,
        };
        self.types.0.push(description);
        Some(*self.positions.entry(ty).or_insert(self.types.0.len() - 1))
    }

    fn add_all(&mut self, types: impl IntoIterator<Item = Type<'c>>) -> Option<Vec<usize>> {
        types.into_iter().map(|ty| self.add(ty)).collect()
    }
}

impl PortableTypes {
    pub fn import<'c>(&self, module: Module<'c>) -> Vec<Type<'c>> {
        let identified = identified_structs(module);
        let (any, mut types) = (module.int(8), Vec::<Type>::new());
        for description in &self.0 {
            let all = |positions: &[usize]| Vec::from_iter(positions.iter().map(|&position| types[position]));
            types.push(match description {
                Description::Void => any.void(),
                Description::Int(width) => any.int(*width),
                Description::Float(kind) => any.float(*kind),
                Description::Pointer(space) => any.pointer(*space),
                Description::Vector(element, lanes) => types[*element].vector(*lanes),
                Description::Array(element, length) => types[*element].array(*length),
                Description::Literal(fields, is_packed) => any.structure(&all(fields), *is_packed),
                Description::Identified(position) => identified[*position],
                Description::Target(name, types, integers) => any.target(name, &all(types), integers),
            });
        }
        types
    }
}

fn identified_structs(module: Module<'_>) -> Vec<Type<'_>> {
    // SAFETY: the shim writes as many types as there is room for, and the first call says how many there are.
    unsafe {
        let count = sys::shim_identified_structs(module.into_raw(), std::ptr::null_mut(), 0);
        let mut types = vec![std::ptr::null_mut(); count];
        sys::shim_identified_structs(module.into_raw(), types.as_mut_ptr(), count);
        types.into_iter().map(|raw| Type::from_raw(raw)).collect()
    }
}
