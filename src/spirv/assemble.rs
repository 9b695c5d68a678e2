//! A module's binary form. rspirv's assembler would write each instruction that its grammar lacks as an `OpNop`.

use rspirv::binary::Assemble;
use rspirv::dr::Module;

use super::{Word, grammar};

pub fn assemble(module: &Module) -> Vec<Word> {
    let mut words = module.header.as_ref().map(Assemble::assemble).unwrap_or_default();
    for instruction in module.all_inst_iter() {
        let start = words.len();
        instruction.assemble_into(&mut words);
        words[start] |= Word::from(grammar::number(instruction.class));
    }
    words
}
