//! Prints words in the text form.

use super::names::{Names, Vocabulary};
use super::read;
use super::tokens::Tokens;
use crate::diagnostic::Result;
use crate::spirv::grammar::{self, OperandKind};
use crate::spirv::read::{Frame, Operands, frames, string};
use crate::spirv::{Decoration, Op, Word};

/// The `HostAccessINTEL` of SPV_INTEL_global_variable_decorations.
const FIRST_HOST_ACCESS: Word = 6147;

/// The text of a module. Each token is followed by a space, as in llvm-spirv's output.
pub fn write(words: &[Word]) -> Result<String> {
    let (header, instructions) = frames(words)?;
    let (mut text, mut names) = (numbers(header) + "\n", Names::default());
    for instruction in instructions {
        let opcode = Word::from(instruction.opcode());
        let head = format!("{} {}", instruction.0.len(), word(Some(Vocabulary::Opcode), opcode));
        let mut line = head.clone() + &operands(instruction, &names);
        // The text form cannot express some operands, such as a string that ends in a backslash. If the line does not
        // read back as the same words, its operands are written as numbers.
        let read_back = read::instruction(&mut Tokens::new(line.as_bytes()), &names);
        if read_back.ok().flatten().is_none_or(|words| words != instruction.0) {
            line = head + &numbers(instruction.operands());
        }
        if matches!(instruction.op(), Some(Op::Function | Op::Label)) {
            text.push('\n');
        }
        text.extend([&line, "\n"]);
        names.learn(instruction);
    }
    Ok(text)
}

fn numbers(words: &[Word]) -> String {
    words.iter().map(|&number| word(None, number)).collect()
}

fn word(vocabulary: Option<Vocabulary>, word: Word) -> String {
    vocabulary.and_then(|vocabulary| vocabulary.name(word)).unwrap_or_else(|| word.to_string()) + " "
}

fn operands(instruction: Frame, names: &Names) -> String {
    let (words, mut strings) = (instruction.0, strings(instruction).into_iter().peekable());
    let (mut text, mut index) = (String::new(), 1);
    while index < words.len() {
        if let Some((_, length)) = strings.next_if(|&(start, _)| start == index) {
            text += &format!("\"{}\" ", String::from_utf8_lossy(&string(&words[index..])).replace('"', "\\\""));
            index += length;
        } else {
            text += &word(names.vocabulary(Frame(&words[..index])), words[index]);
            index += 1;
        }
    }
    text
}

/// The first word and the number of words of each operand that is written in quotes.
fn strings(instruction: Frame) -> Vec<(usize, usize)> {
    let class = grammar::class_numbered(instruction.opcode()).filter(|_| !has_unquoted_strings(instruction));
    let kinds = class.map_or(&[][..], |class| class.operands);
    let results = kinds.iter().take_while(|o| matches!(o.kind, OperandKind::IdResultType | OperandKind::IdResult));
    let mut end = 1 + results.count();
    let operands = Operands::new(&kinds[end - 1..], instruction.0.get(end..).unwrap_or_default());
    let quoted = operands.map_while(Result::ok).filter_map(|operand| {
        let length = operand.words.len();
        end += length;
        (operand.kind == OperandKind::LiteralString).then_some((end - length, length))
    });
    quoted.collect()
}

/// Whether the instruction's strings are written as numbers. llvm-spirv quotes those of only a few decorations.
fn has_unquoted_strings(instruction: Frame) -> bool {
    use Decoration::*;
    match (instruction.op(), instruction.operands()) {
        (Some(Op::Decorate), [_, number, ..]) | (Some(Op::MemberDecorate), [_, _, number, ..]) => {
            let quoted = [LinkageAttributes, UserSemantic, MemoryALTERA, MergeALTERA, HostAccessINTEL];
            *number != FIRST_HOST_ACCESS && quoted.into_iter().all(|decoration| decoration as Word != *number)
        }
        _ => false,
    }
}
