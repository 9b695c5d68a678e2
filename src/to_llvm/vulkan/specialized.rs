//! What the host sets through specialisation constants, other than plain values: the lengths of arrays, the parameters of
//! types, and initialisers.
//!
//! An LLVM type has a fixed size, and the optimiser relies on it. So a variable of such an array becomes a declaration
//! of `[0 x T]`, with its length in metadata. Nested arrays are flattened into one. A local variable becomes a
//! `Private` global, which is equivalent since shaders do not recurse.
//!
//! ```text
//! shared float tile[ROWS][4];      @tile = external addrspace(3) global [0 x [4 x float]], !spirv.ArrayLength !{ROWS}
//! shared float grid[4][COLUMNS];   @grid = external addrspace(3) global [0 x float], !spirv.ArrayLength !{4 * COLUMNS}
//! grid[i][j]                       getelementptr float, ptr addrspace(3) @grid, i32 (i * COLUMNS + j)
//! ```
//!
//! In a buffer the offsets are fixed, so such an array may stand anywhere. A named struct around it carries its length.

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Builder, Function, Global, IntPredicate, Linkage, Metadata, Node, Opcode, Type, Value};
use crate::mapping::address_space::{LOCAL, STATIC};
use crate::mapping::shader::{ARRAY_LENGTH, BUFFER_ARRAYS, FIRST_TYPE_PARAMETER, LENGTH_OPERATIONS, TYPE_PARAMETERS};
use crate::spirv::read::Inst;
use crate::spirv::{Decoration, Id, Op, StorageClass};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

#[derive(Default)]
pub struct Specialized<'c> {
    /// The arrays whose size depends on a specialisation constant, and the types in buffers that hold one.
    types: FxHashSet<Id>,
    /// The constants that are parameters of types, in the order of [`TYPE_PARAMETERS`].
    parameters: IndexSet<Node<'c>>,
    /// The struct around each array in a buffer, by the array and its length.
    holders: FxHashMap<(Type<'c>, Node<'c>), Type<'c>>,
    /// The `Private` variables that each entry point initialises, with their constants.
    pub initializers: Vec<(Global<'c>, Id)>,
    /// The metadata for each constant that is part of a length.
    terms: FxHashMap<Id, Metadata<'c>>,
    /// For each load of a whole array, the variable that holds the copy.
    loaded: FxHashMap<Id, Value<'c>>,
    /// The functions that copy arrays, by function type and element type.
    copiers: FxHashMap<(Type<'c>, Type<'c>), Function<'c>>,
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn is_specialized(&self, ty: Id) -> bool {
        self.specialized.types.contains(&ty)
    }

    pub fn points_to_specialized(&self, pointer: Id) -> bool {
        !self.specialized.types.is_empty() && self.pointee_of(pointer).is_ok_and(|ty| self.is_specialized(ty))
    }

    /// Records a type whose size depends on an open specialisation constant. Returns its translation if it is an array.
    pub fn specialized_type(&mut self, definition: Inst) -> Result<Option<Type<'c>>> {
        let is_array = |id: Id| self.binary.definition(id).is_ok_and(|ty| ty.op() == Op::TypeArray);
        let id = definition.id();
        let ty = match (definition.op(), definition.words) {
            (Op::TypeArray, &[element, _]) if self.is_specialized(element) && is_array(element) => {
                Some(self.ty(element)?)
            }
            (Op::TypeArray, &[element, length]) if matches!(self.slot(length)?, Slot::Deferred) => {
                Some(self.data_type(element)?.array(0))
            }
            (Op::TypePointer, _) => return Ok(None),
            _ if !self.mentions(definition, |part| self.is_specialized(part)) => return Ok(None),
            (Op::TypeArray | Op::TypeRuntimeArray, _) => None,
            (Op::TypeStruct, _) if self.member_decoration(id, 0, Decoration::Offset).is_some() => None,
            _ => return Err(ToLlvmError::OpenSpecConstant { what: "the size of a part of this type" }.into()),
        };
        self.specialized.types.insert(id);
        Ok(ty)
    }

    /// The metadata for the length of an array type, if the host sets that length.
    pub fn open_length(&mut self, ty: Id) -> Result<Option<Node<'c>>> {
        let array = self.binary.definition(ty)?;
        match (array.op(), array.words) {
            // The current function may have computed the constant already.
            (Op::TypeArray, &[_, length])
                if matches!(self.slot(length)?, Slot::Deferred) || self.body.materialized.contains(&length) =>
            {
                Ok(self.term(length)?.as_node())
            }
            _ => Ok(None),
        }
    }

    /// The struct that stands for an array in a buffer whose length the host sets.
    pub fn with_open_length(&mut self, array: Type<'c>, length: Node<'c>) -> Type<'c> {
        let module = self.module;
        *self.specialized.holders.entry((array, length)).or_insert_with(|| {
            let holder = array.named_structure(b"specialized.array", Some(&[array]), true);
            module.add_named_metadata(
                BUFFER_ARRAYS,
                [module.node([Metadata::Value(holder.poison()), Metadata::Node(length)])],
            );
            holder
        })
    }

    /// The number that stands for an open constant among the parameters of a target extension type.
    pub fn type_parameter(&mut self, constant: Id) -> Result<u32> {
        let node = self.term(constant)?.as_node().ok_or(ToLlvmError::NotWordConstant { id: constant })?;
        let (index, is_new) = self.specialized.parameters.insert_full(node);
        if is_new {
            self.module.add_named_metadata(TYPE_PARAMETERS, [node]);
        }
        Ok(FIRST_TYPE_PARAMETER + index as u32)
    }

    /// The initialiser of a shader's `Private` variable, if LLVM needs instructions to compute it.
    pub fn specialized_initializer(&self, variable: Inst) -> Result<Option<Id>> {
        match *variable.words {
            [class, value] if class == StorageClass::Private as u32 && self.target.keeps_spec_constants_open() => {
                if !matches!(self.slot(value)?, Slot::Deferred) {
                    return Ok(None);
                } else if self.outline.all(Op::EntryPoint).next().is_none() {
                    return Err(
                        ToLlvmError::OpenSpecConstant { what: "the initialiser of a library's variable" }.into()
                    );
                }
                Ok(Some(value))
            }
            _ => Ok(None),
        }
    }

    /// Stores those initialisers, if the current block is the first of an entry point.
    pub fn initialize_specialized_variables(&mut self) -> Result<()> {
        let function = self.builder.function();
        if self.specialized.initializers.is_empty()
            || !function.is_kernel()
            || function.blocks().next() != Some(self.builder.block())
        {
            return Ok(());
        }
        for (variable, constant) in self.specialized.initializers.clone() {
            let value = self.value_of_type(constant, variable.value_type())?;
            self.builder.store(value, variable.value(), self.module.alignment_of(value.ty()), false);
        }
        Ok(())
    }

    fn mentions(&self, instruction: Inst, is_wanted: impl Fn(Id) -> bool) -> bool {
        instruction.operands().filter_map(|operand| operand.ok()?.id()).any(is_wanted)
    }

    /// The lengths of the nested arrays that are flattened into one, outermost first, and their element type.
    fn flattened(&self, mut ty: Id) -> Result<(Vec<Id>, Id)> {
        let mut lengths = Vec::new();
        while self.is_specialized(ty) {
            let array = self.binary.definition(ty)?;
            if array.op() != Op::TypeArray {
                return Err(ToLlvmError::OpenSpecConstant { what: "the size of a struct that is in no buffer" }.into());
            }
            let [element, length] = array.first()?;
            lengths.push(length);
            ty = element;
        }
        Ok((lengths, ty))
    }

    /// Declares the global for an `OpVariable` whose array length the host sets, in address space `space`.
    pub fn specialized_variable(&mut self, variable: Inst, space: u32) -> Result<Global<'c>> {
        if variable.words.len() > 1 || !matches!(space, LOCAL | STATIC) {
            return Err(ToLlvmError::OpenSpecConstant {
                what: "the size of a variable that is initialised, or that the host sees,",
            }
            .into());
        }
        let global = self.declare_array(self.pointee_of(variable.id())?, space)?;
        global.set_name(&self.name(variable.id()));
        Ok(global)
    }

    fn declare_array(&mut self, ty: Id, space: u32) -> Result<Global<'c>> {
        let (module, int) = (self.module, self.module.int(32));
        let mut product = None;
        for length in self.flattened(ty)?.0 {
            if self.ty(self.binary.type_of(length)?.id())? != int {
                return Err(ToLlvmError::OpenSpecConstant { what: "an array's length of other than 32 bits" }.into());
            }
            let factor = self.term(length)?;
            let times =
                |so_far| module.node([module.word(Op::IMul as u32), Metadata::Value(int.poison()), so_far, factor]);
            product = Some(product.map(times).map_or(factor, Metadata::Node));
        }
        let length = product.and_then(Metadata::as_node).ok_or(ToLlvmError::ArrayWithoutLength)?;
        let global = module.add_global(self.ty(ty)?, space);
        global.attach(ARRAY_LENGTH, length);
        Ok(global)
    }

    /// Translates a constant to the metadata form that [`ARRAY_LENGTH`] describes.
    pub fn term(&mut self, constant: Id) -> Result<Metadata<'c>> {
        if let Some(&known) = self.specialized.terms.get(&constant) {
            return Ok(known);
        }
        let (definition, module) = (self.binary.definition(constant)?, self.module);
        let is_earlier = |id: Id| self.binary.definition(id).is_ok_and(|part| part.offset < definition.offset);
        let term = match (self.slot(constant)?, self.open_specialization(constant)) {
            (Slot::Value(value), _) if value.is_constant() => Metadata::Value(value),
            (_, Some(id)) => {
                let default = Metadata::Value(self.default_value(definition)?);
                Metadata::Node(module.node([module.word(Op::SpecConstant as u32), module.word(id), default]))
            }
            _ => {
                let operation = definition.expect(Op::SpecConstantOp, "constant")?.specialized_operation()?;
                let ty = self.result_type(definition)?;
                match (operation.op(), operation.words) {
                    (Op::CompositeExtract, &[whole, index])
                        if let whole = self.binary.definition(whole)?
                            && matches!(whole.op(), Op::SpecConstantComposite | Op::ConstantComposite)
                            && let Some(&part) = whole.words.get(index as usize).filter(|&&part| is_earlier(part)) =>
                    {
                        self.term(part)?
                    }
                    (op, ids)
                        if LENGTH_OPERATIONS.contains(&op)
                            && ids.iter().all(|&id| is_earlier(id))
                            && ty.lanes().is_none() =>
                    {
                        let operands = ids.iter().map(|&id| self.term(id)).collect::<Result<Vec<_>>>()?;
                        let head = [module.word(op as u32), Metadata::Value(ty.poison())];
                        Metadata::Node(module.node(head.into_iter().chain(operands)))
                    }
                    _ => {
                        return Err(ToLlvmError::OpenSpecConstant {
                            what: "a length that is computed from vectors or floats",
                        }
                        .into());
                    }
                }
            }
        };
        self.specialized.terms.insert(constant, term);
        Ok(term)
    }

    /// Translates an instruction that creates, copies or indexes an array whose length the host sets. Returns `None`
    /// for any other instruction, and `Some(None)` if the instruction has no value in LLVM.
    pub fn specialized_instruction(&mut self, instruction: Inst<'a>) -> Result<Option<Option<Value<'c>>>> {
        if self.specialized.types.is_empty() {
            return Ok(None);
        }
        let is_variable = |pointer: Id| self.points_to_specialized(pointer) && self.pointee_layout(pointer).is_none();
        let pointer = match (instruction.op(), instruction.words) {
            (Op::Variable, _) if is_variable(instruction.id()) => {
                let variable = self.specialized_variable(instruction, STATIC)?.value();
                Some(self.cast(Opcode::AddrSpaceCast, variable, self.result_type(instruction)?)?)
            }
            (Op::AccessChain | Op::InBoundsAccessChain, &[base, ref indices @ ..]) if is_variable(base) => {
                Some(self.specialized_address(instruction, base, indices)?)
            }
            (Op::Load, &[from, ..]) if is_variable(from) => {
                let ty = self.pointee_of(from)?;
                let (holder, from) = (self.declare_array(ty, STATIC)?.value(), self.pointer(from)?);
                self.copy_array(ty, holder, from)?;
                self.specialized.loaded.insert(instruction.id(), holder);
                None
            }
            (Op::Store | Op::CopyMemory, &[to, from, ..]) if is_variable(to) => {
                let source = match self.specialized.loaded.get(&from) {
                    Some(&holder) => holder,
                    None if instruction.op() == Op::CopyMemory && is_variable(from) => self.pointer(from)?,
                    None => return Err(ToLlvmError::OpenSpecConstant { what: "the size of this value" }.into()),
                };
                let target = self.pointer(to)?;
                self.copy_array(self.pointee_of(to)?, target, source)?;
                None
            }
            (Op::CopyMemory | Op::PtrAccessChain, &[pointer, ..]) if self.points_to_specialized(pointer) => {
                return Err(ToLlvmError::OpenSpecConstant { what: "the size of what this pointer leads to" }.into());
            }
            _ if instruction.result_type.is_some_and(|ty| self.is_specialized(ty))
                || self.mentions(instruction, |id| self.specialized.loaded.contains_key(&id)) =>
            {
                return Err(ToLlvmError::OpenSpecConstant {
                    what: "the size of a value that is not just loaded and stored",
                }
                .into());
            }
            _ => return Ok(None),
        };
        Ok(Some(pointer))
    }

    fn specialized_address(&mut self, chain: Inst, base: Id, indices: &[Id]) -> Result<Value<'c>> {
        let (lengths, element) = self.flattened(self.pointee_of(base)?)?;
        let mut position = self.int32(0);
        for (depth, &length) in lengths.iter().enumerate() {
            if depth > 0 {
                let length = self.value(length)?;
                position = self.apply(Opcode::Mul, &[position, length])?;
            }
            if let Some(&index) = indices.get(depth) {
                let index = self.integer(index)?;
                let index = self.int_cast(index, position.ty(), true)?;
                position = if depth == 0 { index } else { self.apply(Opcode::Add, &[position, index])? };
            }
        }
        let operands = vec![self.pointer(base)?, position];
        self.get_element_ptr(
            chain,
            self.data_type(element)?,
            operands,
            indices.get(lengths.len()..).unwrap_or_default(),
            true,
        )
    }

    fn copy_array(&mut self, ty: Id, to: Value<'c>, from: Value<'c>) -> Result<()> {
        let (lengths, element) = self.flattened(ty)?;
        let mut count = self.int32(1);
        for length in self.values(&lengths)? {
            count = self.apply(Opcode::Mul, &[count, length])?;
        }
        let (arguments, element, module) = ([to, from, count], self.data_type(element)?, self.module);
        let signature = self.void().function_of(&arguments);
        let copier = *self.specialized.copiers.entry((signature, element)).or_insert_with(|| {
            let function = module.add_function(signature, 0);
            function.set_name(b"copy.array");
            write_copier(function, element);
            function
        });
        self.builder.call(copier, &arguments);
        Ok(())
    }
}

/// Writes the body of `function(to, from, count)`: a loop that copies `count` elements, which must be at least one.
fn write_copier<'c>(function: Function<'c>, element: Type<'c>) {
    Linkage::Local.set_on(function.value());
    let [to, from, count] = [0, 1, 2].map(|index| function.parameters().nth(index).expect("there are three"));
    let [entry, body, end] = [(); 3].map(|()| function.append_block());
    Builder::at_end(entry).jump(body);
    let builder = Builder::at_end(body);
    let (index, alignment) = (builder.phi(count.ty()), builder.module().alignment_of(element));
    let value = builder.load(element, builder.offset(element, from, index.value()), alignment, false).value();
    builder.store(value, builder.offset(element, to, index.value()), alignment, false);
    let next = builder.add(index.value(), count.ty().constant(1));
    index.add_incoming(count.ty().zero(), entry);
    index.add_incoming(next, body);
    builder.branch(builder.compare(IntPredicate::LLVMIntULT, next, count), body, end);
    builder.move_to_end(end);
    builder.ret_void();
}
