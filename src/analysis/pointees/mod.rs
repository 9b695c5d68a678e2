//! Infers the types that opaque pointers point to.
//!
//! # The problem
//!
//! LLVM's `ptr` has no pointee type, but each `OpTypePointer` needs one, and a load or a store must agree with it.
//! Calling every pointer an `i8*` would be valid, but would put a cast at each access and hide the real parameter
//! types.
//!
//! # The method
//!
//! This is type inference by unification. Each pointer gets a type variable, a [`Pointee`], and each use of the pointer
//! is an equation. A union-find structure holds the solution, with a [`Shape`] at each root. An equation that
//! contradicts earlier equations is ignored, so the order of the evidence is its priority:
//!
//! 1. Attributes such as `byval`, and definitions that state a type: `alloca`, `getelementptr` and globals.
//! 2. The instructions of each body, in order ([`Pointees::observe`]).
//! 3. The mangled names of imported functions.
//! 4. Calls, which equate each argument with its parameter. So a function's own body overrules its callers.
//! 5. The mangled names of defined functions, and last the kernels' argument metadata.
//!
//! Threads do step 2 on their own bodies, and exchange the variables that other functions can see ([`portable`]). Each
//! thread then does the remaining steps in the same order ([`Pointees::conclude`]).
//!
//! ```text
//! LLVM IR                       Equation                   SPIR-V, in short
//! define void @f(ptr %p) {      %p -> a                    %p    = OpFunctionParameter float*
//!   %slot = alloca ptr          %slot -> pointer to b      %slot = OpVariable float**
//!   store ptr %p, ptr %slot     b = a                              OpStore %slot %p
//!   %q = load ptr, ptr %slot    %q -> b                    %q    = OpLoad float* %slot
//!   store float 0.0, ptr %q     b = float                          OpStore %q 0.0
//!   %n = load i32, ptr %p       a = i32, which conflicts   %cast = OpBitcast i32* %p
//!                               and is ignored             %n    = OpLoad i32 %cast
//! ```
//!
//! # What it assumes and guarantees
//!
//! The IR must be verified, and is not changed. The answers are only advice: the walker casts wherever a use needs
//! another type, so a poor answer costs a cast and never correctness. They do not depend on the number of threads.
//!
//! Pointers inside structs and arrays are always `i8*`, which keeps aggregates independent of this analysis and
//! SPIR-V's types free of cycles. A function that is linked by a mangled name must have one type in every module. So it
//! takes its pointees only from that name and from attributes such as `byval`, and otherwise has `i8*`.

mod portable;

use std::collections::HashMap;

use rustc_hash::FxHashMap;

pub(super) use self::portable::PortablePointees;

use super::{Callee, Callees};
use crate::llvm::{
    AttributeSite, Call, Function, Instruction, Linkage, Module, Opcode, Operation, Type, Value, ValueKind,
};
use crate::mapping::attributes::POINTEE_ATTRIBUTES;
use crate::mapping::builtin::{Action, Builtin};
use crate::mapping::intrinsics::Intrinsic;
use crate::mapping::kernel_arguments::{ACCESS, ACCESS_QUALIFIERS, BASE_TYPES, QUALIFIERS};
use crate::mapping::mangling::{Mangled, Signature};
use crate::mapping::opaque;
use crate::spirv::AccessQualifier;

/// A type variable, which stands for the type that a pointer points to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pointee(u32);

/// What is known of a type variable.
#[derive(Clone, Copy)]
pub enum Shape<'c> {
    Unknown,
    /// Any type but a pointer.
    Type(Type<'c>),
    /// A pointer into this address space.
    Pointer(u32, Pointee),
    /// The value is not really a pointer, but old IR's spelling of this target extension type, such as an image.
    Opaque(Type<'c>),
}

/// An entry of the union-find structure.
#[derive(Clone, Copy)]
enum Node<'c> {
    Root(Shape<'c>),
    Link(Pointee),
}

/// The type variables of a definition that its callers see. A parameter or a result that is not a pointer has `None`.
#[derive(Clone)]
struct Interface {
    function: usize,
    parameters: Vec<Option<Pointee>>,
    result: Option<Pointee>,
    /// The equations that a kernel's metadata suggests.
    hints: Vec<[Pointee; 2]>,
}

/// A call of an ordinary function.
#[derive(Clone)]
struct CallSite {
    caller: usize,
    callee: usize,
    arguments: Vec<Option<Pointee>>,
    result: Option<Pointee>,
}

/// What one body says of a constant address whose pointee is not wholly declared: an `inttoptr`, a function, or
/// a global variable that holds a pointer.
#[derive(Clone)]
struct ConstantUse {
    function: usize,
    /// The constant as text, or a global's position. Either identifies it in every LLVM context.
    constant: String,
    pointee: Pointee,
}

#[derive(Default)]
pub struct Pointees<'c> {
    nodes: Vec<Node<'c>>,
    values: FxHashMap<Value<'c>, Pointee>,
    results: FxHashMap<Function<'c>, Pointee>,
    interfaces: Vec<Interface>,
    calls: Vec<CallSite>,
    constant_uses: Vec<ConstantUse>,
    /// What the initialisers say. Every thread has these.
    initial_uses: Vec<ConstantUse>,
    /// The position of each global that holds a pointer, among all such. It may have no name.
    global_positions: FxHashMap<Value<'c>, usize>,
    /// The constant addresses of unknown pointee that this thread has met, with their text.
    constants: Vec<(Value<'c>, String)>,
    /// The constant addresses of unknown pointee in the body that is being read.
    open_constants: Vec<Value<'c>>,
    /// Whether any shape is [`Shape::Opaque`], once all equations are solved.
    has_handles: bool,
}

impl<'c> Pointees<'c> {
    /// How many levels of pointers to pointers are followed. Without a limit, the type of a pointer that walks a linked
    /// list would be infinite.
    pub const MAX_DEPTH: usize = 6;

    pub(super) fn new(module: Module<'c>, callees: &Callees<'c>) -> Self {
        let mut table = Self::default();
        callees.ordinary().for_each(|(_, function)| table.read_attributes(function));
        for (position, global) in module.globals().filter(|global| global.value_type().is_pointer()).enumerate() {
            table.global_positions.insert(global.value(), position);
            table.variable(global.value());
            if let Some(initializer) = global.initializer().filter(|value| value.ty().is_pointer()) {
                table.accesses(global.value(), initializer);
            }
        }
        table.initial_uses = table.close_constants(0);
        table
    }

    /// Adds the equations of one instruction. Calls of ordinary functions are kept for [`Self::conclude`].
    pub(super) fn observe(&mut self, caller: usize, instruction: Instruction<'c>, callees: &Callees<'c>) {
        let Some((call, function)) = instruction.as_call().and_then(|call| Some((call, call.function()?))) else {
            return self.read_instruction(instruction);
        };
        match callees.get(function) {
            Some(Callee::Builtin(builtin)) => self.read_builtin(call, builtin),
            Some(Callee::Intrinsic(_, Some(Intrinsic::Identity | Intrinsic::Annotation))) => {
                self.unify_pointers(call.value(), call.operand(0));
            }
            Some(Callee::Intrinsic(..)) => {}
            None if call.ty().is_pointer() || call.arguments().any(|argument| argument.ty().is_pointer()) => {
                let (arguments, result) = (
                    call.arguments().map(|argument| self.of_pointer(argument)).collect(),
                    self.of_pointer(call.value()),
                );
                self.calls.extend(callees.position(function).map(|callee| CallSite {
                    caller,
                    callee,
                    arguments,
                    result,
                }));
            }
            None => {}
        }
    }

    /// Records the type variables of a finished body that other functions can see.
    pub(super) fn end_body(&mut self, position: usize, function: Function<'c>) {
        let parameters = function.parameters().map(|parameter| self.of_pointer(parameter)).collect();
        let (result, hints) = (self.results.get(&function).copied(), self.kernel_hints(function));
        self.interfaces.push(Interface { function: position, parameters, result, hints });
        let mut uses = self.close_constants(position);
        self.constant_uses.append(&mut uses);
    }

    /// Takes the open constants' type variables away, so that the next body starts with fresh ones.
    fn close_constants(&mut self, function: usize) -> Vec<ConstantUse> {
        let close = |constant: Value<'c>| {
            let text = self.global_positions.get(&constant).map_or_else(|| constant.to_string(), usize::to_string);
            self.constants.push((constant, text.clone()));
            ConstantUse { function, constant: text, pointee: self.values.remove(&constant).expect("it has a variable") }
        };
        self.open_constants.drain(..).map(close).collect()
    }

    /// Solves the equations between functions.
    pub(super) fn conclude(&mut self, callees: &Callees<'c>) {
        let (mut calls, mut interfaces) = (std::mem::take(&mut self.calls), std::mem::take(&mut self.interfaces));
        self.unify_constants();
        calls.sort_by_key(|call| call.caller);
        interfaces.sort_by_key(|interface| interface.function);
        let ordinary = || callees.ordinary().map(|(_, function)| function);
        // An import's mangled name is the only evidence of its body, and its types must agree with those of its
        // definition. So the name goes before the calls.
        ordinary().filter(|function| function.is_declaration()).for_each(|function| self.read_name(function));
        calls
            .iter()
            .filter_map(|call| Some((call, callees.at(call.callee)?)))
            .for_each(|(call, function)| self.read_call(call, function));
        ordinary().filter(|function| !function.is_declaration()).for_each(|function| self.read_name(function));
        interfaces.iter().flat_map(|interface| &interface.hints).for_each(|&[a, b]| self.unify(a, b));
        let is_linked = |function: &Function| function.linkage() != Linkage::Local && !function.is_kernel();
        let mangled = ordinary().filter(|function| function.name().starts_with(b"_Z"));
        mangled.filter(is_linked).for_each(|function| self.fix_signature(function));
        for index in 0..self.nodes.len() {
            self.find(Pointee(index as u32));
        }
        self.has_handles = self.nodes.iter().any(|node| matches!(node, Node::Root(Shape::Opaque(_))));
    }

    /// What a parameter, a phi or another pointer with no type of its own points to.
    pub fn of(&self, pointer: Value<'c>) -> Shape<'c> {
        self.values.get(&pointer).map_or(Shape::Unknown, |&pointee| self.shape(pointee))
    }

    /// Whether a pointer is old IR's spelling of a handle. Each load and store of a pointer asks, and few modules have one.
    pub fn is_handle(&self, pointer: Value<'c>) -> bool {
        self.has_handles && matches!(self.of(pointer), Shape::Opaque(_))
    }

    /// What the pointer that a function returns points to.
    pub fn of_result(&self, function: Function<'c>) -> Shape<'c> {
        self.results.get(&function).map_or(Shape::Unknown, |&pointee| self.shape(pointee))
    }

    pub fn shape(&self, pointee: Pointee) -> Shape<'c> {
        match self.nodes[self.root(pointee).0 as usize] {
            Node::Root(shape) => shape,
            Node::Link(_) => unreachable!("a root is no link"),
        }
    }

    fn root(&self, mut pointee: Pointee) -> Pointee {
        while let Node::Link(next) = self.nodes[pointee.0 as usize] {
            pointee = next;
        }
        pointee
    }
}

/// Turning the IR into equations.
impl<'c> Pointees<'c> {
    /// Gives each constant address one pointee in all bodies. The first initialiser or body that constrains it decides.
    fn unify_constants(&mut self) {
        let (mut uses, mut first) = (std::mem::take(&mut self.constant_uses), HashMap::new());
        uses.sort_by_key(|found| found.function);
        for ConstantUse { constant, pointee, .. } in std::mem::take(&mut self.initial_uses).into_iter().chain(uses) {
            self.unify(*first.entry(constant).or_insert(pointee), pointee);
        }
        self.values.extend(self.constants.iter().map(|(constant, text)| (*constant, first[text])));
    }

    fn read_attributes(&mut self, function: Function<'c>) {
        for (index, parameter) in (0..).zip(function.parameters()).filter(|(_, value)| value.ty().is_pointer()) {
            let find = |name| function.type_attribute(AttributeSite::Parameter(index), name);
            if let Some(ty) = POINTEE_ATTRIBUTES.into_iter().find_map(find) {
                self.points_to(parameter, ty);
            }
        }
    }

    fn read_name(&mut self, function: Function<'c>) {
        for (parameter, shape) in named_shapes(function) {
            self.suggest(parameter, shape);
        }
    }

    /// Makes the signature of a function that is imported or exported follow from its declaration alone. A linker
    /// demands that every module gives it the same type, and only one of them sees the body.
    fn fix_signature(&mut self, function: Function<'c>) {
        let is_handle = |shape| matches!(shape, Shape::Opaque(_));
        for (index, (parameter, named)) in (0..).zip(named_shapes(function)) {
            let has_type = |name| function.type_attribute(AttributeSite::Parameter(index), name).is_some();
            if parameter.ty().is_pointer()
                && !is_handle(self.of(parameter))
                && !POINTEE_ATTRIBUTES.into_iter().any(has_type)
            {
                let variable = self.fresh(named.unwrap_or(Shape::Unknown));
                self.values.insert(parameter, variable);
            }
        }
        if !is_handle(self.of_result(function)) {
            self.results.remove(&function);
        }
    }

    /// The equations that a kernel's argument metadata suggests. A driver binds an image or a pipe by the parameter's
    /// type, so that type must be right even where no use shows it.
    fn kernel_hints(&mut self, kernel: Function<'c>) -> Vec<[Pointee; 2]> {
        let mut hints = Vec::new();
        let list = |kind| kernel.attachment(kind).map(|node| node.operands()).unwrap_or_default();
        let lists = [BASE_TYPES, ACCESS, QUALIFIERS].map(list);
        for (index, parameter) in kernel.parameters().enumerate().filter(|(_, value)| value.ty().is_pointer()) {
            let item = |list: usize| lists[list].get(index).and_then(|item| item.as_str()).unwrap_or_default();
            let name = if item(2).split(' ').any(|qualifier| qualifier == "pipe") { "pipe" } else { item(0) };
            let access = ACCESS_QUALIFIERS.spirv(item(1)).unwrap_or(AccessQualifier::ReadOnly);
            let ty = opaque::from_source_name(name, access, parameter.ty());
            hints.extend(ty.map(|ty| [self.variable(parameter), self.fresh(Shape::Opaque(ty))]));
        }
        hints
    }

    fn read_instruction(&mut self, instruction: Instruction<'c>) {
        let value = instruction.value();
        match instruction.opcode() {
            Opcode::Load => self.accesses(instruction.operand(0), value),
            Opcode::Store => self.accesses(instruction.operand(1), instruction.operand(0)),
            Opcode::AtomicRmw | Opcode::CmpXchg => self.accesses(instruction.operand(0), instruction.operand(1)),
            Opcode::GetElementPtr if value.ty().is_pointer() => {
                self.points_to(instruction.operand(0), instruction.source_element_type());
                if instruction.operand_count() <= 2 && instruction.source_element_type().is_pointer() {
                    self.unify_pointers(value, instruction.operand(0));
                }
            }
            Opcode::AddrSpaceCast | Opcode::BitCast | Opcode::Freeze => {
                self.unify_pointers(value, instruction.operand(0))
            }
            Opcode::Phi | Opcode::Select if value.ty().is_pointer() => {
                instruction.operands().for_each(|operand| self.unify_pointers(value, operand));
            }
            Opcode::Ret => {
                if let Some(result) = instruction.operands().next().filter(|result| result.ty().is_pointer()) {
                    let variable = self.variable(result);
                    self.returns(instruction.block().function(), variable);
                }
            }
            _ => {}
        }
    }

    fn read_call(&mut self, call: &CallSite, function: Function<'c>) {
        for (parameter, &argument) in function.parameters().zip(&call.arguments) {
            if let Some((parameter, argument)) = self.of_pointer(parameter).zip(argument) {
                self.unify(parameter, argument);
            }
        }
        call.result.inspect(|&result| self.returns(function, result));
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
                Some(pointer) if builtin.action == Action::CastFromGeneric => {
                    self.unify_pointers(call.value(), pointer)
                }
                _ => self.suggest(call.value(), builtin.opaque_result(call).map(Shape::Opaque)),
            }
        }
    }

    /// Records that `value` is loaded from, or stored to, `pointer`.
    fn accesses(&mut self, pointer: Value<'c>, value: Value<'c>) {
        match value.ty().address_space() {
            Some(space) => {
                let shape = Shape::Pointer(space, self.variable(value));
                self.suggest(pointer, Some(shape));
            }
            None => self.points_to(pointer, value.ty()),
        }
    }

    fn points_to(&mut self, pointer: Value<'c>, ty: Type<'c>) {
        // The definitions of most pointers state the pointee, so they need no type variable.
        if declared_pointee(pointer).is_none() {
            let shape = self.shape_of(ty);
            self.suggest(pointer, Some(shape));
        }
    }

    /// Gives the pointee of `pointer` this shape, unless that contradicts what is known.
    fn suggest(&mut self, pointer: Value<'c>, shape: Option<Shape<'c>>) {
        let Some(shape) = shape else { return };
        let variable = self.variable(pointer);
        let root = self.find(variable);
        // This does what `unify` does, but avoids making a type variable for each access to memory.
        match (self.shape(root), shape) {
            (Shape::Pointer(space, inner), Shape::Pointer(other_space, other)) if space == other_space => {
                self.unify(inner, other);
            }
            (Shape::Unknown, Shape::Pointer(..)) => {
                let suggestion = self.fresh(shape);
                self.unify(root, suggestion);
            }
            (Shape::Unknown, _) => self.nodes[root.0 as usize] = Node::Root(shape),
            _ => {}
        }
    }

    fn unify_pointers(&mut self, a: Value<'c>, b: Value<'c>) {
        if a.ty().is_pointer() && b.ty().is_pointer() {
            let (a, b) = (self.variable(a), self.variable(b));
            self.unify(a, b);
        }
    }

    fn returns(&mut self, function: Function<'c>, variable: Pointee) {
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

    fn of_pointer(&mut self, value: Value<'c>) -> Option<Pointee> {
        value.ty().is_pointer().then(|| self.variable(value))
    }

    fn variable(&mut self, pointer: Value<'c>) -> Pointee {
        let pointer = match pointer.kind() {
            // Each use of `null`, `undef` or `poison` may have a type of its own.
            ValueKind::Null | ValueKind::Undefined => return self.fresh(Shape::Unknown),
            ValueKind::Expression(cast) if cast.opcode() == Opcode::AddrSpaceCast => cast.operand(0),
            _ => pointer,
        };
        if let Some(&variable) = self.values.get(&pointer) {
            return variable;
        }
        let shape = declared_pointee(pointer).map_or(Shape::Unknown, |ty| self.shape_of(ty));
        if !matches!(shape, Shape::Type(_)) && pointer.is_constant() {
            self.open_constants.push(pointer);
        }
        let variable = self.fresh(shape);
        self.values.insert(pointer, variable);
        variable
    }

    fn find(&mut self, start: Pointee) -> Pointee {
        let (root, mut step) = (self.root(start), start);
        while let Node::Link(next) = self.nodes[step.0 as usize] {
            self.nodes[step.0 as usize] = Node::Link(root);
            step = next;
        }
        root
    }

    /// The occurs check: whether `outer` is a pointer, at any depth, to the root `inner`.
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

    /// Makes two type variables equal, unless their shapes conflict or the result would be an infinite type.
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

/// Each parameter, with what the function's mangled name says that it points to.
fn named_shapes<'c>(function: Function<'c>) -> impl Iterator<Item = (Value<'c>, Option<Shape<'c>>)> {
    let mut mangled = Signature::parse(std::str::from_utf8(function.name()).unwrap_or_default()).parameters;
    if function.parameters().len() > 0 && function.type_attribute(AttributeSite::Parameter(0), "sret").is_some() {
        mangled.insert(0, Mangled::Other);
    }
    if mangled.len() != function.parameters().len() {
        mangled.clear();
    }
    function.parameters().enumerate().map(move |(index, parameter)| {
        let (ty, mangled) = (parameter.ty(), mangled.get(index).filter(|_| parameter.ty().is_pointer()));
        let pointee = || match mangled? {
            Mangled::Pointer(pointee) => pointee.to_llvm(ty).map(Shape::Type),
            _ => None,
        };
        (parameter, mangled.and_then(|mangled| mangled.to_opaque(ty)).map(Shape::Opaque).or_else(pointee))
    })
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
