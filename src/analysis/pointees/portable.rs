//! The variables that more than one function can see, as they go from one thread to another.

use rustc_hash::FxHashMap;

use super::{CallSite, Interface, Node, Pointee, Pointees, Shape};
use crate::analysis::Callees;
use crate::llvm::{Module, PortableTypes, TypeExporter};

/// A [`Shape`], with types and variables by their positions.
#[derive(Clone, Copy)]
enum PortableShape {
    Unknown,
    Type(usize),
    Pointer(u32, Pointee),
    Opaque(usize),
}

pub struct PortablePointees {
    types: PortableTypes,
    shapes: Vec<PortableShape>,
    interfaces: Vec<Interface>,
    calls: Vec<CallSite>,
}

/// Every variable that some interfaces and calls name.
fn variables<'a>(interfaces: &'a mut [Interface], calls: &'a mut [CallSite]) -> impl Iterator<Item = &'a mut Pointee> {
    let of_interfaces = interfaces.iter_mut().flat_map(|Interface { parameters, result, hints, .. }| {
        parameters.iter_mut().chain([result]).flatten().chain(hints.iter_mut().flatten())
    });
    of_interfaces.chain(calls.iter_mut().flat_map(|call| call.arguments.iter_mut().chain([&mut call.result]).flatten()))
}

impl<'c> Pointees<'c> {
    pub(in super::super) fn export(&self) -> Option<PortablePointees> {
        if self.has_open_constants {
            return None;
        }
        let (mut interfaces, mut calls) = (self.interfaces.clone(), self.calls.clone());
        let (mut roots, mut positions) = (Vec::new(), FxHashMap::default());
        let mut position = |variable: Pointee, roots: &mut Vec<Pointee>| {
            let root = self.root(variable);
            *positions.entry(root.0).or_insert_with(|| {
                roots.push(root);
                Pointee(roots.len() as u32 - 1)
            })
        };
        variables(&mut interfaces, &mut calls).for_each(|variable| *variable = position(*variable, &mut roots));

        let (mut types, mut shapes) = (TypeExporter::default(), Vec::new());
        while let Some(&root) = roots.get(shapes.len()) {
            shapes.push(match self.shape(root) {
                Shape::Unknown => PortableShape::Unknown,
                Shape::Type(ty) => PortableShape::Type(types.add(ty)?),
                Shape::Pointer(space, inner) => PortableShape::Pointer(space, position(inner, &mut roots)),
                Shape::Opaque(ty) => PortableShape::Opaque(types.add(ty)?),
            });
        }
        Some(PortablePointees { types: types.types, shapes, interfaces, calls })
    }

    pub(in super::super) fn import(
        &mut self,
        theirs: &PortablePointees,
        module: Module<'c>,
        callees: &Callees<'c>,
    ) -> Option<()> {
        let (types, first) = (theirs.types.import(module)?, self.nodes.len() as u32);
        self.nodes.extend(theirs.shapes.iter().map(|&shape| {
            Node::Root(match shape {
                PortableShape::Unknown => Shape::Unknown,
                PortableShape::Type(ty) => Shape::Type(types[ty]),
                PortableShape::Pointer(space, inner) => Shape::Pointer(space, Pointee(first + inner.0)),
                PortableShape::Opaque(ty) => Shape::Opaque(types[ty]),
            })
        }));
        let (mut interfaces, mut calls) = (theirs.interfaces.clone(), theirs.calls.clone());
        variables(&mut interfaces, &mut calls).for_each(|variable| variable.0 += first);
        for interface in &interfaces {
            let function = callees.at(interface.function)?;
            let parameters = function.parameters().zip(&interface.parameters);
            self.values.extend(parameters.filter_map(|(parameter, &variable)| Some((parameter, variable?))));
            self.results.extend(interface.result.map(|variable| (function, variable)));
        }
        calls.iter().try_for_each(|call| callees.at(call.callee).map(drop))?;
        self.interfaces.append(&mut interfaces);
        self.calls.append(&mut calls);
        Some(())
    }
}
