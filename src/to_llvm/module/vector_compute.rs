//! The decorations and execution modes of SPV_INTEL_vector_compute and its float controls, as LLVM's string attributes.

use crate::llvm::{Attribute, AttributeSite, Function, Value};
use crate::mapping::Table;
use crate::mapping::vector_compute::*;
use crate::spirv::grammar::OperandKind;
use crate::spirv::read::{Decorated, Inst, string};
use crate::spirv::{Decoration, Id, Word};
use crate::to_llvm::Walker;

/// Adds the attribute that `table` gives for a decoration. Returns whether the table has one.
pub fn add_attribute(owner: Value, site: AttributeSite, table: Table<&str, Word>, decorated: Decorated) -> bool {
    let Some(key) = table.llvm(decorated.number()) else { return false };
    let value = match decorated.operands().nth(1) {
        Some(Ok(text)) if text.kind == OperandKind::LiteralString => string(text.words).into_owned(),
        None if !decorated.is(Decoration::SingleElementVectorINTEL) => Vec::new(),
        _ => decorated.word().to_string().into_bytes(),
    };
    owner.put_attribute(site, Attribute::Text(key.as_bytes(), &value));
    true
}

/// Adds the attribute for a function's decoration. Returns whether there is such an attribute.
pub fn add_function_attribute(function: Function, decorated: Decorated) -> bool {
    let is_setting =
        |row: &&FloatSetting| decorated.is(row.decoration) && decorated.words().get(1) == Some(&row.operand);
    FLOAT_SETTINGS.iter().find(is_setting).inspect(|row| add_float_setting(function, row, decorated.word())).is_some()
        || add_attribute(function.value(), AttributeSite::Function, OF_FUNCTIONS, decorated)
        || add_attribute(function.value(), AttributeSite::Return, OF_RESULTS, decorated)
}

fn add_float_setting(function: Function, setting: &FloatSetting, width: Word) {
    let earlier = function.string_attribute(FLOAT_CONTROL).and_then(|text| String::from_utf8_lossy(text).parse().ok());
    add_number(function, FLOAT_CONTROL, earlier.unwrap_or(0) | setting.bits_for(width));
}

fn add_number(function: Function, key: &str, number: Word) {
    function.add_attribute(AttributeSite::Function, Attribute::Text(key.as_bytes(), number.to_string().as_bytes()));
}

impl<'c> Walker<'_, 'c> {
    /// Adds the attribute for an execution mode, if the kernel is a vector compute function. Returns whether it did.
    pub fn add_mode_attribute(&self, kernel: Function<'c>, function: Id, declaration: Inst) -> bool {
        let &[_, mode, operand] = declaration.words else { return false };
        if self.decoration(function, Decoration::VectorComputeFunctionINTEL).is_none() {
            return false;
        }
        let setting = FLOAT_SETTINGS
            .iter()
            .find(|row| row.mode as Word == mode)
            .inspect(|row| add_float_setting(kernel, row, operand));
        setting.is_some()
            || OF_KERNELS
                .rows()
                .find(|row| row.1 as Word == mode)
                .inspect(|row| add_number(kernel, row.0, operand))
                .is_some()
    }
}
