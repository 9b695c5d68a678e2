//! Recovers what opaque pointers point to.
//!
//! SPIR-V's pointers are typed and LLVM's are not. Every pointer gets a variable for its pointee, and each use is an
//! equation between variables, solved by unification:
//!
//! ```text
//! define void @f(ptr %p) {        %p    -> a
//!   %slot = alloca ptr            %slot -> pointer to b
//!   store ptr %p, ptr %slot       b = a
//!   %q = load ptr, ptr %slot      %q    -> b
//!   store float 0.0, ptr %q       b = float, so %p is a float* and %slot a float**
//! ```
//!
//! An equation that contradicts earlier ones is ignored. A function's own body is heard before its callers, and
//! mangled names and kernel metadata last. The answers are only advice: the walker casts wherever a use needs another
//! type, so a poor answer costs a cast and never correctness. Pointers inside structs and arrays are always `i8*`,
//! which keeps aggregates independent of this analysis and SPIR-V's types free of cycles.

use rustc_hash::FxHashMap;

use super::{Callee, Callees};
use crate::llvm::{AttributeSite, Call, Function, Instruction, Module, Opcode, Operation, Type, Value, ValueKind};
use crate::mapping::attributes::POINTEE_ATTRIBUTES;
use crate::mapping::builtin::{Action, Builtin};
use crate::mapping::intrinsics::Intrinsic;
use crate::mapping::kernel_arguments::{ACCESS, ACCESS_QUALIFIERS, BASE_TYPES, QUALIFIERS};
use crate::mapping::mangling::{Mangled, Signature};
use crate::mapping::opaque;
use crate::spirv::AccessQualifier;

/// A variable for what a pointer points to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pointee(u32);

#[derive(Clone, Copy)]
pub enum Shape<'c> {
    Unknown,
    /// Any type but a pointer.
    Type(Type<'c>),
    /// A pointer into this address space.
    Pointer(u32, Pointee),
    /// The pointer is no pointer, but old IR's spelling of this target extension type.
    Opaque(Type<'c>),
}

#[derive(Clone, Copy)]
enum Node<'c> {
    Root(Shape<'c>),
    Link(Pointee),
}

#[derive(Default)]
pub struct Pointees<'c> {
    nodes: Vec<Node<'c>>,
    values: FxHashMap<Value<'c>, Pointee>,
    results: FxHashMap<Function<'c>, Pointee>,
}

impl<'c> Pointees<'c> {
    /// How many levels of pointers to pointers are followed. A walk down a linked list would never end.
    pub const MAX_DEPTH: usize = 6;

    pub fn new(module: Module<'c>, callees: &Callees<'c>) -> Self {
        let mut table = Self::default();
        for function in module.functions().filter(|&function| callees.get(function).is_none()) {
            table.read_attributes(function);
        }
        for global in module.globals() {
            if let Some(initializer) = global.initializer().filter(|value| value.ty().is_pointer()) {
                table.holds(global.value(), initializer);
            }
        }
        let mut calls = Vec::new();
        for instruction in module.definitions().flat_map(Function::instructions) {
            match instruction.as_call().and_then(|call| Some((call, call.function()?))) {
                Some((call, function)) => match callees.get(function) {
                    Some(Callee::Builtin(builtin)) => table.read_builtin(call, builtin),
                    Some(Callee::Intrinsic(_, Some(Intrinsic::Identity | Intrinsic::Annotation))) => {
                        table.same(call.value(), call.operand(0));
                    }
                    Some(Callee::Intrinsic(..)) => {}
                    None => calls.push((call, function)),
                },
                None => table.read_instruction(instruction),
            }
        }
        // An import's name is the only word from its body, and its types must agree with those of its definition.
        let ordinary = || module.functions().filter(|&function| callees.get(function).is_none());
        ordinary().filter(|function| function.is_declaration()).for_each(|function| table.read_name(function));
        calls.into_iter().for_each(|(call, function)| table.read_call(call, function));
        ordinary().filter(|function| !function.is_declaration()).for_each(|function| table.read_name(function));
        module.definitions().for_each(|function| table.read_kernel_arguments(function));
        for index in 0..table.nodes.len() {
            table.find(Pointee(index as u32));
        }
        table
    }

    /// What a parameter, a phi or another pointer with no type of its own points to.
    pub fn of(&self, pointer: Value<'c>) -> Shape<'c> {
        self.values.get(&pointer).map_or(Shape::Unknown, |&pointee| self.shape(pointee))
    }

    /// What the pointer that a function returns points to.
    pub fn of_result(&self, function: Function<'c>) -> Shape<'c> {
        self.results.get(&function).map_or(Shape::Unknown, |&pointee| self.shape(pointee))
    }

    pub fn shape(&self, mut pointee: Pointee) -> Shape<'c> {
        loop {
            match self.nodes[pointee.0 as usize] {
                Node::Root(shape) => return shape,
                Node::Link(next) => pointee = next,
            }
        }
    }
}

/// The equations.
impl<'c> Pointees<'c> {
    fn read_attributes(&mut self, function: Function<'c>) {
        for (index, parameter) in (0..).zip(function.parameters()).filter(|(_, value)| value.ty().is_pointer()) {
            let find = |name| function.type_attribute(AttributeSite::Parameter(index), name);
            if let Some(ty) = POINTEE_ATTRIBUTES.into_iter().find_map(find) {
                self.points_to(parameter, ty);
            }
        }
    }

    fn read_name(&mut self, function: Function<'c>) {
        let name = std::str::from_utf8(function.name()).unwrap_or_default();
        let mangled = Signature::parse(name).parameters;
        if mangled.len() != function.parameters().len() {
            return;
        }
        for (parameter, mangled) in function.parameters().zip(&mangled).filter(|(value, _)| value.ty().is_pointer()) {
            let shape = mangled.to_opaque(parameter.ty()).map(Shape::Opaque).or_else(|| match mangled {
                Mangled::Pointer(pointee) => pointee.to_llvm(parameter.ty()).map(Shape::Type),
                _ => None,
            });
            self.suggest(parameter, shape);
        }
    }

    /// A driver binds an image or a pipe by the parameter's type, so it must be right even where no use shows it.
    fn read_kernel_arguments(&mut self, kernel: Function<'c>) {
        let list = |kind| kernel.attachment(kind).map(|node| node.operands()).unwrap_or_default();
        let lists = [BASE_TYPES, ACCESS, QUALIFIERS].map(list);
        for (index, parameter) in kernel.parameters().enumerate().filter(|(_, value)| value.ty().is_pointer()) {
            let item = |list: usize| lists[list].get(index).and_then(|item| item.as_str()).unwrap_or_default();
            let name = if item(2).split(' ').any(|qualifier| qualifier == "pipe") { "pipe" } else { item(0) };
            let access = ACCESS_QUALIFIERS.spirv(item(1)).unwrap_or(AccessQualifier::ReadOnly);
            self.suggest(parameter, opaque::from_source_name(name, access, parameter.ty()).map(Shape::Opaque));
        }
    }

    fn read_instruction(&mut self, instruction: Instruction<'c>) {
        let value = instruction.value();
        match instruction.opcode() {
            Opcode::Load => self.holds(instruction.operand(0), value),
            Opcode::Store => self.holds(instruction.operand(1), instruction.operand(0)),
            Opcode::AtomicRmw | Opcode::CmpXchg => self.holds(instruction.operand(0), instruction.operand(1)),
            Opcode::GetElementPtr if value.ty().is_pointer() => {
                self.points_to(instruction.operand(0), instruction.source_element_type());
                if instruction.operand_count() <= 2 && instruction.source_element_type().is_pointer() {
                    self.same(value, instruction.operand(0));
                }
            }
            Opcode::AddrSpaceCast | Opcode::BitCast | Opcode::Freeze => self.same(value, instruction.operand(0)),
            Opcode::Phi | Opcode::Select if value.ty().is_pointer() => {
                instruction.operands().for_each(|operand| self.same(value, operand));
            }
            Opcode::Ret => {
                if let Some(result) = instruction.operands().next().filter(|result| result.ty().is_pointer()) {
                    self.returns(instruction.block().function(), result);
                }
            }
            _ => {}
        }
    }

    fn read_call(&mut self, call: Call<'c>, function: Function<'c>) {
        function.parameters().zip(call.arguments()).for_each(|(parameter, argument)| self.same(parameter, argument));
        if call.ty().is_pointer() {
            self.returns(function, call.value());
        }
    }

    fn read_builtin(&mut self, call: Call<'c>, builtin: &Builtin<'c>) {
        for (index, argument) in (0..).zip(call.arguments()).filter(|(_, value)| value.ty().is_pointer()) {
            match call.argument_type_attribute(index, "sret").or_else(|| builtin.pointee(call, index)) {
                Some(ty) => self.points_to(argument, ty),
                None => self.suggest(argument, builtin.opaque_argument(call, index).map(Shape::Opaque)),
            }
        }
        if call.ty().is_pointer() {
            match call.argument(0) {
                Some(pointer) if builtin.action == Action::CastFromGeneric => self.same(call.value(), pointer),
                _ => self.suggest(call.value(), builtin.opaque_result(call).map(Shape::Opaque)),
            }
        }
    }

    /// `value` is loaded from, or stored to, `pointer`.
    fn holds(&mut self, pointer: Value<'c>, value: Value<'c>) {
        match value.ty().address_space() {
            Some(space) => {
                let shape = Shape::Pointer(space, self.variable(value));
                self.suggest(pointer, Some(shape));
            }
            None => self.points_to(pointer, value.ty()),
        }
    }

    fn points_to(&mut self, pointer: Value<'c>, ty: Type<'c>) {
        // Most pointers say what they point to by themselves, and need no variable.
        if declared_pointee(pointer).is_none() {
            let shape = self.shape_of(ty);
            self.suggest(pointer, Some(shape));
        }
    }

    fn suggest(&mut self, pointer: Value<'c>, shape: Option<Shape<'c>>) {
        if let Some(shape) = shape {
            let (variable, suggestion) = (self.variable(pointer), self.fresh(shape));
            self.unify(variable, suggestion);
        }
    }

    fn same(&mut self, a: Value<'c>, b: Value<'c>) {
        if a.ty().is_pointer() && b.ty().is_pointer() {
            let (a, b) = (self.variable(a), self.variable(b));
            self.unify(a, b);
        }
    }

    fn returns(&mut self, function: Function<'c>, value: Value<'c>) {
        let variable = self.variable(value);
        let result = *self.results.entry(function).or_insert(variable);
        self.unify(result, variable);
    }
}

/// The solver.
impl<'c> Pointees<'c> {
    fn fresh(&mut self, shape: Shape<'c>) -> Pointee {
        self.nodes.push(Node::Root(shape));
        Pointee(self.nodes.len() as u32 - 1)
    }

    fn shape_of(&mut self, ty: Type<'c>) -> Shape<'c> {
        ty.address_space().map_or(Shape::Type(ty), |space| Shape::Pointer(space, self.fresh(Shape::Unknown)))
    }

    fn variable(&mut self, pointer: Value<'c>) -> Pointee {
        let pointer = match pointer.kind() {
            // Each use of these may have a type of its own.
            ValueKind::Null | ValueKind::Undefined => return self.fresh(Shape::Unknown),
            ValueKind::Expression(cast) if cast.opcode() == Opcode::AddrSpaceCast => cast.operand(0),
            _ => pointer,
        };
        if let Some(&variable) = self.values.get(&pointer) {
            return variable;
        }
        let shape = declared_pointee(pointer).map_or(Shape::Unknown, |ty| self.shape_of(ty));
        let variable = self.fresh(shape);
        self.values.insert(pointer, variable);
        variable
    }

    fn find(&mut self, start: Pointee) -> Pointee {
        let mut root = start;
        while let Node::Link(next) = self.nodes[root.0 as usize] {
            root = next;
        }
        let mut step = start;
        while let Node::Link(next) = self.nodes[step.0 as usize] {
            self.nodes[step.0 as usize] = Node::Link(root);
            step = next;
        }
        root
    }

    /// Whether `outer` leads to the root `inner` through pointers.
    fn contains(&mut self, mut outer: Pointee, inner: Pointee) -> bool {
        for _ in 0..Self::MAX_DEPTH {
            let Shape::Pointer(_, next) = self.shape(outer) else { return false };
            outer = self.find(next);
            if outer == inner {
                return true;
            }
        }
        false
    }

    fn unify(&mut self, mut a: Pointee, mut b: Pointee) {
        for _ in 0..Self::MAX_DEPTH {
            (a, b) = (self.find(a), self.find(b));
            let (unknown, known) = match (self.shape(a), self.shape(b)) {
                (Shape::Unknown, _) => (a, b),
                (_, Shape::Unknown) => (b, a),
                (Shape::Pointer(space, inner), Shape::Pointer(other_space, other)) if space == other_space => {
                    (a, b) = (inner, other);
                    continue;
                }
                _ => return,
            };
            if unknown != known && !self.contains(known, unknown) {
                self.nodes[unknown.0 as usize] = Node::Link(known);
            }
            return;
        }
    }
}

/// The pointee type that a pointer's own definition states.
fn declared_pointee(pointer: Value) -> Option<Type> {
    let of_address = |operation: Operation<'_>| operation.opcode() == Opcode::GetElementPtr;
    match pointer.kind() {
        ValueKind::Instruction(alloca) if alloca.opcode() == Opcode::Alloca => Some(alloca.allocated_type()),
        ValueKind::Instruction(address) if of_address(*address) => Some(address.result_element_type()),
        ValueKind::Expression(address) if of_address(address) => Some(address.result_element_type()),
        ValueKind::Global(global) => Some(global.value_type()),
        _ => None,
    }
}
