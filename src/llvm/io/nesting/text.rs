//! Measures the nesting in LLVM's text by its brackets and its `%name = type` lines, in one look at each byte.

use std::collections::HashMap;

use super::{Extent, MAX_NESTING, too_deep};
use crate::diagnostic::Result;
use crate::diagnostic::cause::LlvmError;

/// The limit on brackets of all kinds. A packed struct takes two, and a function body and a call add a few.
const MAX_BRACKETS: u32 = 2 * MAX_NESTING as u32 + 8;
/// The limit on square and curly brackets alone. A function body adds one.
const MAX_AGGREGATES: u32 = MAX_NESTING as u32 + 1;

struct Definition<'t> {
    /// The definition's extent, without the named types in it.
    own: Extent,
    /// The named types in the definition, each with the number of brackets around it.
    members: Vec<(&'t [u8], u32)>,
}

pub fn check(text: &[u8]) -> Result<()> {
    let (mut scanner, mut depth, mut types) = (Scanner(text), 0, Types::default());
    let (mut names, mut aggregates) = (Vec::new(), 0);
    while let Some(byte) = scanner.next_of(&OUTSIDE_TYPES) {
        match byte {
            b'[' | b'{' if aggregates == MAX_AGGREGATES => return Err(too_deep()),
            b'[' | b'{' => aggregates += 1,
            b']' | b'}' => aggregates = aggregates.saturating_sub(1),
            _ => {}
        }
        match byte {
            b'%' if depth == 0 => {
                let name = scanner.name();
                if scanner.eat(b"=") && scanner.eat(b"type") {
                    types.waiting.insert(name, scanner.definition()?);
                    names.push(name);
                }
            }
            b'(' | b'[' | b'{' | b'<' if depth == MAX_BRACKETS => {
                let line = text[..text.len() - scanner.0.len()].split(|&byte| byte == b'\n').count();
                return Err(LlvmError::BracketsTooDeep { limit: MAX_BRACKETS, line }.into());
            }
            b'(' | b'[' | b'{' | b'<' => depth += 1,
            b')' | b']' | b'}' | b'>' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    names.into_iter().try_for_each(|name| types.measure(name, 0).map(drop))
}

#[derive(Default)]
struct Types<'t> {
    waiting: HashMap<&'t [u8], Definition<'t>>,
    measured: HashMap<&'t [u8], Extent>,
}

impl<'t> Types<'t> {
    /// A name that is undefined, or part of a cycle, is for the parser to report.
    fn measure(&mut self, name: &'t [u8], level: u16) -> Result<Extent> {
        let Some(Definition { own: mut extent, members }) = self.waiting.remove(name) else {
            return Ok(self.measured.get(name).copied().unwrap_or(Extent::LEAF));
        };
        if level > MAX_NESTING {
            return Err(too_deep());
        }
        for (member, brackets) in members {
            let Extent { depth, parts } = self.measure(member, level + 1)?;
            extent = Extent { depth: extent.depth.max(depth + brackets), parts: extent.parts.saturating_add(parts) };
        }
        self.measured.insert(name, extent);
        extent.check_type()
    }
}

type ByteSet = [bool; 256];

const OUTSIDE_TYPES: ByteSet = set_of(b"\";/%()[]{}<>");
const IN_TYPES: ByteSet = set_of(b"\";/%()[]{}<>,\n");

const fn set_of(mut bytes: &[u8]) -> ByteSet {
    let mut set = [false; 256];
    while let [first, rest @ ..] = bytes {
        (set[*first as usize], bytes) = (true, rest);
    }
    set
}

/// The text that is still to come.
struct Scanner<'t>(&'t [u8]);

impl<'t> Scanner<'t> {
    fn take_while(&mut self, is_taken: impl Fn(u8) -> bool) -> &'t [u8] {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.iter().take_while(|&&byte| is_taken(byte)).count());
        taken
    }

    /// The next byte in `wanted` that is outside strings and comments.
    fn next_of(&mut self, wanted: &ByteSet) -> Option<u8> {
        loop {
            self.take_while(|byte| !wanted[usize::from(byte)]);
            match *self.0.split_off_first()? {
                b'"' => _ = self.rest_of_string(),
                b';' => _ = self.take_while(|byte| byte != b'\n' && byte != b'\r'),
                b'/' if self.0.starts_with(b"*") => {
                    self.0 = &self.0[self.0[1..].windows(2).position(|pair| pair == b"*/")? + 3..];
                }
                byte => return Some(byte),
            }
        }
    }

    fn rest_of_string(&mut self) -> &'t [u8] {
        let string = self.take_while(|byte| byte != b'"');
        self.0.split_off_first();
        string
    }

    fn name(&mut self) -> &'t [u8] {
        match self.eat(b"\"") {
            true => self.rest_of_string(),
            false => self.take_while(|byte| byte.is_ascii_alphanumeric() || b"-$._".contains(&byte)),
        }
    }

    fn eat(&mut self, word: &[u8]) -> bool {
        self.0.trim_ascii_start().strip_prefix(word).inspect(|rest| self.0 = rest).is_some()
    }

    /// Reads what follows `type`, up to its last bracket or else to the end of its line.
    fn definition(&mut self) -> Result<Definition<'t>> {
        let (mut own, mut members, mut depth) = (Extent::LEAF, Vec::new(), 0);
        self.0 = self.0.trim_ascii_start();
        while let Some(byte) = self.next_of(&IN_TYPES) {
            match byte {
                b'(' | b'[' | b'{' | b'<' => {
                    depth += 1;
                    own.depth = own.depth.max(depth);
                    own.check_type()?;
                }
                b')' | b']' | b'}' | b'>' if depth > 1 => depth -= 1,
                b',' => own.parts += 1,
                b'%' => {
                    let name = self.name();
                    // Old text has typed pointers, and a pointer does not contain its pointee.
                    if !self.eat(b"*") && !self.eat(b"addrspace") {
                        members.push((name, depth));
                    }
                }
                b'\n' if depth > 0 => {}
                _ => break,
            }
        }
        Ok(Definition { own, members })
    }
}
