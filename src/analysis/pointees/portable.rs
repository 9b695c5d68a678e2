//! Sends the type variables that more than one function can see from one thread to another.

use rustc_hash::FxHashMap;

use super::{CallSite, ConstantUse, Interface, Node, Pointee, Pointees, Shape};
use crate::analysis::Callees;
use crate::llvm::{Module, PortableTypes, TypeExporter};

/// A [`Shape`] whose types and type variables are indices into a [`PortablePointees`].
#[derive(Clone, Copy)]
enum PortableShape {
    Unknown,
    Type(usize),
    Pointer(u32, Pointee),
    Opaque(usize),
}

/// The equations that tie the bodies of one thread to the bodies of other threads.
#[derive(Clone)]
struct Equations {
    interfaces: Vec<Interface>,
    calls: Vec<CallSite>,
    constant_uses: Vec<ConstantUse>,
}

impl Equations {
    fn variables(&mut self) -> impl Iterator<Item = &mut Pointee> {
        let of_interfaces = self.interfaces.iter_mut().flat_map(|Interface { parameters, result, hints, .. }| {
            parameters.iter_mut().chain([result]).flatten().chain(hints.iter_mut().flatten())
        });
        let of_calls =
            self.calls.iter_mut().flat_map(|call| call.arguments.iter_mut().chain([&mut call.result]).flatten());
        of_interfaces.chain(of_calls).chain(self.constant_uses.iter_mut().map(|found| &mut found.pointee))
    }
}

pub struct PortablePointees {
    types: PortableTypes,
    shapes: Vec<PortableShape>,
    equations: Equations,
}

impl<'c> Pointees<'c> {
    pub(in super::super) fn export(&self, module: Module<'c>) -> PortablePointees {
        let mut equations = Equations {
            interfaces: self.interfaces.clone(),
            calls: self.calls.clone(),
            constant_uses: self.constant_uses.clone(),
        };
        let (mut roots, mut positions) = (Vec::new(), FxHashMap::default());
        let mut position = |variable: Pointee, roots: &mut Vec<Pointee>| {
            let root = self.root(variable);
            *positions.entry(root.0).or_insert_with(|| {
                roots.push(root);
                Pointee(roots.len() as u32 - 1)
            })
        };
        equations.variables().for_each(|variable| *variable = position(*variable, &mut roots));

        let (mut types, mut shapes) = (TypeExporter::new(module), Vec::new());
        // A type with no translation is exported as `i8`. The walker writes a pointer to either as it writes a pointer
        // to an unknown type.
        let untranslatable = types.add(module.int(8)).map_or(PortableShape::Unknown, PortableShape::Type);
        while let Some(&root) = roots.get(shapes.len()) {
            shapes.push(match self.shape(root) {
                Shape::Unknown => PortableShape::Unknown,
                Shape::Type(ty) => types.add(ty).map_or(untranslatable, PortableShape::Type),
                Shape::Pointer(space, inner) => PortableShape::Pointer(space, position(inner, &mut roots)),
                Shape::Opaque(ty) => types.add(ty).map_or(untranslatable, PortableShape::Opaque),
            });
        }
        PortablePointees { types: types.types, shapes, equations }
    }

    pub(in super::super) fn import(&mut self, theirs: &PortablePointees, module: Module<'c>, callees: &Callees<'c>) {
        let (types, first) = (theirs.types.import(module), self.nodes.len() as u32);
        self.nodes.extend(theirs.shapes.iter().map(|&shape| {
            Node::Root(match shape {
                PortableShape::Unknown => Shape::Unknown,
                PortableShape::Type(ty) => Shape::Type(types[ty]),
                PortableShape::Pointer(space, inner) => Shape::Pointer(space, Pointee(first + inner.0)),
                PortableShape::Opaque(ty) => Shape::Opaque(types[ty]),
            })
        }));
        let mut equations = theirs.equations.clone();
        equations.variables().for_each(|variable| variable.0 += first);
        for interface in &equations.interfaces {
            let function = callees.at(interface.function).expect("every thread has the same definitions");
            let parameters = function.parameters().zip(&interface.parameters);
            self.values.extend(parameters.filter_map(|(parameter, &variable)| Some((parameter, variable?))));
            self.results.extend(interface.result.map(|variable| (function, variable)));
        }
        self.interfaces.append(&mut equations.interfaces);
        self.calls.append(&mut equations.calls);
        self.constant_uses.append(&mut equations.constant_uses);
    }
}
