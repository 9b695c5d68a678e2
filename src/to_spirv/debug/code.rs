//! Inserts the debug markers into a body: lines, scopes, and the places and values of variables.

use std::collections::hash_map::Entry;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Writer;
use super::sources::Source;
use crate::diagnostic::Result;
use crate::diagnostic::cause::DebugLoss;
use crate::llvm::{FloatKind, Function, Node, Opcode, Record, Type, Value, ValueKind};
use crate::mapping::debug::{ARGUMENT, DEREFERENCE, DebugOp, FRAGMENT};
use crate::options::DebugFormat;
use crate::spirv::{Code, Id, Op, Operand, TypeDef, Typed, Word, grammar};
use crate::to_spirv::Walker;

/// The location, scope and line that the markers so far have set. Each block starts afresh.
#[derive(Default)]
struct Position<'c> {
    location: Option<Node<'c>>,
    /// The scope, and the call that it is inlined at.
    scope: Option<(Id, Option<Id>)>,
    /// The operands for the file, the line and the column: ids or literals, as the format wants them.
    line: Option<[Word; 3]>,
}

/// Which part of a record's `DIExpression` is written.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Form {
    Whole,
    /// The whole, which then loads from its result.
    Dereferenced,
    /// Only the part of the variable that the record is about.
    Fragment,
}

/// What the markers of one body ask for again and again.
#[derive(Default)]
struct Known<'c> {
    scopes: FxHashMap<Node<'c>, Id>,
    sources: FxHashMap<Node<'c>, Source>,
    expressions: FxHashMap<(Node<'c>, Form), Option<Id>>,
    /// Looked for on first use.
    used: Option<Used<'c>>,
}

/// What a body's own code needs declared.
struct Used<'c> {
    constants: FxHashSet<Value<'c>>,
    /// The types of its values and constants, but for pointers.
    types: FxHashSet<Type<'c>>,
}

impl<'c> Walker<'_, 'c> {
    /// Adds the markers to a body that is otherwise complete.
    pub fn insert_debug_markers(&mut self, function: Function<'c>, parameters: &[Typed]) -> Result<()> {
        if self.debug.is_none() {
            return Ok(());
        }
        function.settle_debug_records();
        let variables = self
            .body
            .variables
            .iter()
            .filter(|variable| variable.class.opcode == Op::Variable)
            .filter_map(|variable| variable.result_id);
        let declarable = FxHashSet::from_iter(variables.chain(parameters.iter().map(|parameter| parameter.id)));
        let (id, mut code, mut known) = (self.signature(function)?.id, Code::default(), Known::default());
        self.writer().inlined_scopes(function)?;
        if let Some(subprogram) = function.attachment("dbg") {
            self.writer().begin_function(subprogram, function.is_kernel(), id, &mut code)?;
        }

        for position in 0..self.body.blocks.len() {
            let block = &mut self.body.blocks[position];
            let (marks, plain) = (std::mem::take(&mut block.marks), std::mem::take(&mut block.code));
            let (mut current, mut done) = (Position::default(), 0);
            for (instruction, start) in marks {
                code.copy(&plain, done..start);
                done = start;
                let is_among_phis = plain.is_at(start, Op::Phi);
                for record in instruction.records() {
                    let value = self.recorded_value(record.value, &mut known)?;
                    let is_declarable = value.is_some_and(|value| declarable.contains(&value.id));
                    self.writer().mark_location(Some(record.location), false, &mut current, &mut known, &mut code)?;
                    self.writer().record_variable(record, value, is_declarable, &mut known, &mut code)?;
                }
                let location = instruction.debug_location();
                self.writer().mark_location(location, is_among_phis, &mut current, &mut known, &mut code)?;
            }
            code.copy(&plain, done..plain.end());
            self.body.blocks[position].code = std::mem::take(&mut code);
        }
        self.writer().end_body()
    }

    fn writer(&mut self) -> Writer<'_, 'c> {
        self.debug_writer().expect("the caller has checked")
    }

    /// The id of a debug record's value.
    fn recorded_value(&mut self, value: Option<Value<'c>>, known: &mut Known<'c>) -> Result<Option<Typed>> {
        let Some((value, debug)) = value.zip(self.debug.as_ref()) else { return Ok(None) };
        let (ty, kind) = (value.ty(), value.kind());
        let is_variable = matches!(kind, ValueKind::Instruction(own) if own.opcode() == Opcode::Alloca);
        if self.target.has_logical_pointers() && ty.is_pointer() && !is_variable {
            return Ok(None);
        } else if let Some(&translated) = self.body.values.get(&value).or_else(|| debug.constants.get(&value)) {
            return Ok(Some(translated));
        } else if self.can_declare(value, known) {
            return self.value(value).map(Some);
        }
        // A 32-bit constant serves for an integer of any width, because the variable's type says how many bits count.
        // It serves for a null pointer too.
        let number = if ty.is_pointer() && matches!(kind, ValueKind::Null) { Some(0) } else { value.as_i64() };
        number.and_then(|number| u32::try_from(number).ok()).map(|number| self.spirv.word(number)).transpose()
    }

    /// Whether a constant can be declared for a variable's sake. The plan or the body must have its type, because a new
    /// type might need a capability. An aggregate that is no plain list must be in the body itself.
    fn can_declare(&self, value: Value<'c>, known: &mut Known<'c>) -> bool {
        let ty = value.ty();
        let is_data = value.is_plain_data() || matches!(value.kind(), ValueKind::Aggregate);
        if !is_data || ty.scalar().float_kind() == Some(FloatKind::Half) || self.holds_null_address(value) {
            return false;
        }
        let is_plain = value.is_plain_data() || ty.lanes().is_some() && value.members().all(Value::is_plain_data);
        let is_planned = self.debug.as_ref().is_some_and(|debug| debug.types.contains(&ty));
        if is_plain && (is_planned || matches!(ty.int_width(), Some(1 | 32))) {
            return true;
        }
        let used = known.used.get_or_insert_with(|| self.used());
        if is_plain { used.types.contains(&ty) } else { used.constants.contains(&value) }
    }

    fn used(&self) -> Used<'c> {
        let constants = FxHashSet::from_iter(self.body.constants.iter().copied());
        let types = self.body.values.keys().chain(&constants).map(|value| value.ty()).filter(|ty| !ty.is_pointer());
        Used { types: types.collect(), constants }
    }
}

impl<'c> Writer<'_, 'c> {
    /// Writes the scopes of inlined code before the function that holds the code. llvm-spirv reads a body when it meets
    /// the `DebugFunction`, and describes a lambda twice if the body leads it to the function around the lambda.
    fn inlined_scopes(&mut self, function: Function<'c>) -> Result<()> {
        let mut last = None;
        for instruction in function.blocks().flat_map(|block| block.instructions()) {
            let records = instruction.records().into_iter().map(|record| record.location);
            for at in records.chain(instruction.debug_location()).filter_map(Node::as_location) {
                if at.inlined_at.is_some() && last.replace(at.scope) != Some(at.scope) {
                    self.scope(Some(at.scope))?;
                }
            }
        }
        Ok(())
    }

    /// Writes the `DebugFunction`, and in the non-semantic sets the instructions that tie it to its `OpFunction`.
    fn begin_function(&mut self, subprogram: Node<'c>, is_kernel: bool, function: Id, code: &mut Code) -> Result<()> {
        let unit = subprogram.entity().extras[0].as_node();
        self.nodes.enter_unit(unit);
        let Some(id) = self.id(subprogram)?.filter(|_| self.out.format().is_non_semantic()) else { return Ok(()) };
        self.out.mark(code, DebugOp::Definition, [id, function])?;
        if let Some((unit, unit_id)) = unit.map(Node::entity).zip(self.nodes.unit).filter(|_| is_kernel) {
            let operands = vec![
                Operand::IdRef(id),
                Operand::IdRef(unit_id),
                self.out.text(unit.name)?,
                self.out.text(unit.linkage_name)?,
            ];
            self.out.emit(DebugOp::EntryPoint, operands)?;
        }
        Ok(())
    }

    /// Writes markers for the scope and the line of the next instruction, where they have changed. Only `OpLine` may
    /// stand among phis.
    fn mark_location(
        &mut self,
        location: Option<Node<'c>>,
        is_among_phis: bool,
        current: &mut Position<'c>,
        known: &mut Known<'c>,
        code: &mut Code,
    ) -> Result<()> {
        let is_non_semantic = self.out.format().is_non_semantic();
        if location == current.location && current.scope.is_some() || is_among_phis && is_non_semantic {
            return Ok(());
        }
        let (mut scope, mut line) = (None, None);
        if let Some(at) = location.and_then(Node::as_location) {
            let id = *cached(&mut known.scopes, at.scope, || self.scope(Some(at.scope)))?;
            scope = Some((id, at.inlined_at.map(|call| self.id(call)).transpose()?.flatten()));
            let source =
                cached(&mut known.sources, at.scope, || self.sources.get(&mut self.out, at.scope.entity().file))?;
            line = match source.within_text(at.line, at.column) {
                (number, column) if is_non_semantic => {
                    let ids = [source.id, self.out.spirv.word(number)?.id, self.out.spirv.word(column)?.id];
                    (number > 0).then_some(ids)
                }
                (number, column) => Some([source.path, number, column]),
            };
        }
        if scope != current.scope && !is_among_phis {
            match scope {
                Some((id, call)) => self.out.mark(code, DebugOp::Scope, [id].into_iter().chain(call))?,
                None => self.out.mark(code, DebugOp::NoScope, [])?,
            }
            current.scope = scope;
        }
        if line != current.line {
            self.mark_line(line, code)?;
        }
        (current.location, current.line) = (location, line);
        Ok(())
    }

    fn mark_line(&mut self, line: Option<[Word; 3]>, code: &mut Code) -> Result<()> {
        match (line, self.out.format().is_non_semantic()) {
            (Some([file, line, column]), true) => {
                self.out.mark(code, DebugOp::Line, [file, line, line, column, column])
            }
            (Some([file, line, column]), false) => {
                let operands = [Operand::IdRef(file), Operand::LiteralBit32(line), Operand::LiteralBit32(column)];
                self.out.spirv.write(code, grammar::class(Op::Line), None, operands)
            }
            (None, true) => self.out.mark(code, DebugOp::NoLine, []),
            (None, false) => self.out.spirv.write(code, grammar::class(Op::NoLine), None, []),
        }
    }

    /// Writes the `DebugDeclare` or the `DebugValue` for a debug record. `is_declarable` says that the value is an
    /// `OpVariable` or a parameter, which are the only addresses that a validator accepts in `DebugDeclare`.
    fn record_variable(
        &mut self,
        record: Record<'c>,
        value: Option<Typed>,
        is_declarable: bool,
        known: &mut Known<'c>,
        code: &mut Code,
    ) -> Result<()> {
        let Some(variable) = self.id(record.variable)? else { return Ok(()) };
        // Only an image instruction may use a sampled image.
        let value = value
            .filter(|value| !matches!(self.out.spirv.definition(value.ty), TypeDef::Opaque(Op::TypeSampledImage, _)));
        let declares = record.is_address && (is_declarable || !self.out.is_strict());
        let form = if record.is_address && !declares { Form::Dereferenced } else { Form::Whole };
        let expression = value.map(|_| self.expression_of(record.expression, form, known)).transpose()?.flatten();
        let (op, value, expression) = match value.zip(expression) {
            Some((value, expression)) => {
                (if declares { DebugOp::Declare } else { DebugOp::Value }, value, Some(expression))
            }
            None => {
                // Optimised code has variables without a value anyway. With version 200 no other format would keep
                // more, so a warning would be noise.
                if self.out.format() != DebugFormat::NonSemantic200
                    && record.value.is_none_or(|value| !value.is_undefined())
                {
                    self.out.losses.note(DebugLoss::VariableValues);
                }
                let undefined = self.out.spirv.int_type(32).and_then(|ty| self.out.spirv.undefined(ty))?;
                (DebugOp::Value, undefined, self.expression_of(record.expression, Form::Fragment, known)?)
            }
        };
        expression.map_or(Ok(()), |expression| self.out.mark(code, op, [variable, value.id, expression]))
    }

    fn expression_of(&mut self, expression: Node<'c>, form: Form, known: &mut Known<'c>) -> Result<Option<Id>> {
        let write = || {
            let mut operations = expression.operations();
            if operations.first() == Some(&&[ARGUMENT, 0][..])
                && operations[1..].iter().all(|operation| operation[0] != ARGUMENT)
            {
                operations.remove(0);
            }
            let fragment = operations.pop_if(|operation| operation[0] == FRAGMENT);
            match form {
                Form::Whole => {}
                Form::Dereferenced => operations.push(&[DEREFERENCE]),
                Form::Fragment => operations.clear(),
            }
            operations.extend(fragment);
            self.out.expression(&operations)
        };
        cached(&mut known.expressions, (expression, form), write).copied()
    }
}

fn cached<K: Eq + Hash, V>(table: &mut FxHashMap<K, V>, key: K, make: impl FnOnce() -> Result<V>) -> Result<&V> {
    Ok(match table.entry(key) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(slot) => slot.insert(make()?),
    })
}
