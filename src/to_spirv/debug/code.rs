//! The markers within a body: lines, scopes, and where each variable is.

use rspirv::dr;
use rustc_hash::FxHashSet;

use super::Writer;
use crate::diagnostic::Result;
use crate::llvm::{Function, Instruction, Node, Record, Value, ValueKind};
use crate::mapping::debug::{ARGUMENT, DEREFERENCE, DebugOp, FRAGMENT};
use crate::options::DebugFormat;
use crate::spirv::{Code, Id, Op, Operand, Typed};
use crate::to_spirv::Walker;

/// An instruction, and where its translation starts in its block.
pub type Mark<'c> = (Instruction<'c>, usize);

/// What the markers so far say of the next instruction. Each block starts afresh.
#[derive(Default)]
struct Place<'c> {
    location: Option<Node<'c>>,
    scope: Vec<Operand>,
    line: Vec<Operand>,
}

impl<'c> Walker<'_, 'c> {
    /// Adds the markers to a body that is otherwise complete.
    pub fn weave_debug_info(&mut self, function: Function<'c>, parameters: &[Typed]) -> Result<()> {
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
        let (id, mut code) = (self.signature(function)?.id, Code::default());
        self.writer().inlined_scopes(function)?;
        if let Some(subprogram) = function.attachment("dbg") {
            self.writer().begin_function(subprogram, function.is_kernel(), id, &mut code)?;
        }

        for position in 0..self.body.blocks.len() {
            let block = &mut self.body.blocks[position];
            let (marks, plain) = (std::mem::take(&mut block.marks), std::mem::take(&mut block.code));
            let (mut place, mut done) = (Place::default(), 0);
            for (instruction, start) in marks {
                code.copy(&plain, done..start);
                done = start;
                let is_among_phis = plain.is_at(start, Op::Phi);
                for record in instruction.records() {
                    let value = self.recorded_value(record.value)?;
                    self.writer().mark(Some(record.location), false, &mut place, &mut code)?;
                    self.writer().record_variable(
                        record,
                        value,
                        value.is_some_and(|value| declarable.contains(&value.id)),
                        &mut code,
                    )?;
                }
                self.writer().mark(instruction.debug_location(), is_among_phis, &mut place, &mut code)?;
            }
            code.copy(&plain, done..plain.end());
            self.body.blocks[position].code = std::mem::take(&mut code);
        }
        self.writer().drain()
    }

    fn writer(&mut self) -> Writer<'_, 'c> {
        self.debug_writer().expect("the caller has checked")
    }

    /// The id of a value, if it has one or can get one without a new type, which might need a capability.
    fn recorded_value(&mut self, value: Option<Value<'c>>) -> Result<Option<Typed>> {
        let Some(value) = value else { return Ok(None) };
        let known = self.body.values.get(&value).or(self.constants.get(&value)).copied();
        let is_variable = value.as_instruction().is_some_and(|own| own.opcode() == crate::llvm::Opcode::Alloca);
        if self.target.has_logical_pointers() && value.ty().is_pointer() && !is_variable {
            return Ok(None);
        }
        let is_plain =
            matches!(value.kind(), ValueKind::Int(_) | ValueKind::Float(_) | ValueKind::Null | ValueKind::Undefined);
        let is_free = self.types.contains_key(&value.ty())
            || value.ty() == self.module.int(32)
            || value.ty() == self.module.int(1);
        match known {
            None if is_plain && is_free && value.ty().scalar().float_kind() != Some(crate::llvm::FloatKind::Half) => {
                self.value(value).map(Some)
            }
            // The variable's own type says how many of the bits count.
            None if let Some(number) = value.as_i64().and_then(|number| u32::try_from(number).ok()) => {
                self.spirv.word(number).map(Some)
            }
            _ => Ok(known),
        }
    }
}

impl<'c> Writer<'_, 'c> {
    fn marker(&mut self, op: DebugOp, operands: Vec<Operand>) -> Result<dr::Instruction> {
        let (id, operands) = (self.spirv.id(), self.instruction_operands(op, operands));
        self.spirv.instruction(Op::ExtInst, Some(self.info.void), Some(id), operands)
    }

    /// Writes the scopes of inlined code before the function that holds it. llvm-spirv reads a body when it meets the
    /// `DebugFunction`, and describes a lambda twice if that leads it to the function around the lambda.
    fn inlined_scopes(&mut self, function: Function<'c>) -> Result<()> {
        let mut last = None;
        for instruction in function.blocks().flat_map(|block| block.instructions()) {
            let records = instruction.records().into_iter().map(|record| record.location);
            for at in records.chain(instruction.debug_location()).map(Node::entity) {
                if at.extras[0].as_node().is_some() && std::mem::replace(&mut last, at.scope) != at.scope {
                    self.scope(at.scope)?;
                }
            }
        }
        Ok(())
    }

    fn begin_function(&mut self, subprogram: Node<'c>, is_kernel: bool, function: Id, code: &mut Code) -> Result<()> {
        let unit = subprogram.entity().extras[0].as_node();
        self.enter_unit(unit);
        let Some(id) = self.id(subprogram)?.filter(|_| self.info.format.is_non_semantic()) else { return Ok(()) };
        code.push(&self.marker(DebugOp::Definition, vec![Operand::IdRef(id), Operand::IdRef(function)])?);
        if let Some((unit, unit_id)) = unit.map(Node::entity).zip(self.info.unit).filter(|_| is_kernel) {
            let operands =
                vec![Operand::IdRef(id), Operand::IdRef(unit_id), self.text(unit.name)?, self.text(unit.linkage_name)?];
            self.emit(DebugOp::EntryPoint, operands)?;
        }
        Ok(())
    }

    /// Says where the next instruction comes from, as far as that has changed. Only `OpLine` may stand among phis.
    fn mark(
        &mut self,
        location: Option<Node<'c>>,
        is_among_phis: bool,
        place: &mut Place<'c>,
        code: &mut Code,
    ) -> Result<()> {
        let is_non_semantic = self.info.format.is_non_semantic();
        if location == place.location && !place.scope.is_empty() || is_among_phis && is_non_semantic {
            return Ok(());
        }
        let (mut scope, mut line) = (Vec::new(), Vec::new());
        if let Some(at) = location.map(Node::entity) {
            scope.push(Operand::IdRef(self.scope(at.scope)?));
            scope.extend(self.metadata(at.extras[0])?);
            let source = self.source(at.scope.and_then(|scope| scope.entity().file))?;
            let (number, column) = source.within_text(at.line, at.column);
            let (is_known, number, column) = (number > 0, self.literal(number)?, self.literal(column)?);
            line = match is_non_semantic {
                true if !is_known => Vec::new(),
                true => vec![Operand::IdRef(source.id), number.clone(), number, column.clone(), column],
                false => vec![Operand::IdRef(source.path), number, column],
            };
        }
        if scope != place.scope && !is_among_phis {
            code.push(&self.marker(if scope.is_empty() { DebugOp::NoScope } else { DebugOp::Scope }, scope.clone())?);
            place.scope = scope;
        }
        if line != place.line {
            code.push(&match is_non_semantic {
                true => self.marker(if line.is_empty() { DebugOp::NoLine } else { DebugOp::Line }, line.clone())?,
                false => self.spirv.instruction(
                    if line.is_empty() { Op::NoLine } else { Op::Line },
                    None,
                    None,
                    line.clone(),
                )?,
            });
        }
        (place.location, place.line) = (location, line);
        Ok(())
    }

    /// `is_declarable` if the value is a variable or a parameter, as a validator wants an address to be.
    fn record_variable(
        &mut self,
        record: Record<'c>,
        value: Option<Typed>,
        is_declarable: bool,
        code: &mut Code,
    ) -> Result<()> {
        let Some(variable) = self.id(record.variable)? else { return Ok(()) };
        let mut operations = record.expression.operations();
        if operations.first() == Some(&&[ARGUMENT, 0][..])
            && operations[1..].iter().all(|operation| operation[0] != ARGUMENT)
        {
            operations.remove(0);
        }
        let fragment = operations.pop_if(|operation| operation[0] == FRAGMENT);
        let declares = record.is_address && (is_declarable || !self.is_strict());
        if record.is_address && !declares {
            operations.push(&[DEREFERENCE]);
        }
        operations.extend(fragment);

        let expression = value.map(|_| self.expression(&operations)).transpose()?.flatten();
        let (op, value, expression) = match value.zip(expression) {
            Some((value, expression)) => {
                (if declares { DebugOp::Declare } else { DebugOp::Value }, value, Some(expression))
            }
            None => {
                // Optimised code has such variables anyway. In version 200 no flag would keep one, so a warning is noise.
                if self.info.format != DebugFormat::NonSemantic200
                    && record.value.is_none_or(|value| !value.is_undefined())
                {
                    self.lose("the values of some variables, which appear as optimised out");
                }
                let undefined = self.spirv.int_type(32).and_then(|ty| self.spirv.undefined(ty))?;
                (DebugOp::Value, undefined, self.expression(fragment.as_slice())?)
            }
        };
        if let Some(expression) = expression {
            code.push(&self.marker(op, vec![Operand::IdRef(variable), value.into(), Operand::IdRef(expression)])?);
        }
        Ok(())
    }
}
