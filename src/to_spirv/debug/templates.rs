//! The template parameters of types and functions.

use super::Writer;
use crate::diagnostic::Result;
use crate::llvm::{Entity, Metadata, Node};
use crate::mapping::debug::{DebugOp, tag};
use crate::options::DebugFormat;
use crate::spirv::{Id, Operand};

/// The composites and functions whose `DebugTypeTemplate` is still to be written, each with its list of parameters.
/// That instruction refers to its target, so it must come after the target.
#[derive(Default)]
pub struct Templates<'c>(Vec<(Id, Node<'c>)>);

impl<'c> Templates<'c> {
    pub fn defer(&mut self, target: Id, parameters: Option<Node<'c>>) {
        self.0.extend(parameters.map(|parameters| (target, parameters)));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<'c> Writer<'_, 'c> {
    /// Writes the templates that are waiting. Their parameters may add further templates to the queue.
    pub fn deferred_templates(&mut self) -> Result<()> {
        let Templates(waiting) = std::mem::take(self.templates);
        waiting.into_iter().try_for_each(|(target, parameters)| self.template(target, parameters))
    }

    fn template(&mut self, target: Id, parameters: Node<'c>) -> Result<()> {
        let mut operands = vec![Operand::IdRef(target)];
        for parameter in parameters.children() {
            self.template_parameter(parameter.entity(), &mut operands)?;
        }
        self.out.emit(DebugOp::Template, operands).map(drop)
    }

    /// Adds the instruction for a parameter to `operands`. Readers disagree about the opcodes for parameter packs and
    /// for template template parameters, so we write those only in version 200.
    fn template_parameter(&mut self, parameter: Entity<'c>, operands: &mut Vec<Operand>) -> Result<()> {
        let (value, is_version_200) = (parameter.extras[0], self.out.format() == DebugFormat::NonSemantic200);
        let id = match value {
            Metadata::Node(pack) if parameter.tag == tag::PARAMETER_PACK => {
                let mut members = Vec::new();
                let plain = pack.children().map(Node::entity).filter(|member| member.tag != tag::PARAMETER_PACK);
                plain.into_iter().try_for_each(|member| self.template_parameter(member, &mut members))?;
                if !is_version_200 {
                    operands.append(&mut members);
                    return Ok(());
                }
                self.write(DebugOp::ParameterPack, parameter, members)?
            }
            Metadata::String(name) if is_version_200 => {
                self.write(DebugOp::TemplateParameter, Entity { texts: [name; 3], ..parameter }, Vec::new())?
            }
            _ => {
                let value = self.constant_of(parameter)?;
                let own = vec![self.type_or_none(parameter.ty)?, value.map_or_else(|| self.out.none(), Ok)?];
                self.write(DebugOp::Parameter, parameter, own)?
            }
        };
        operands.push(Operand::IdRef(id));
        Ok(())
    }
}
