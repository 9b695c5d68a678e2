//! A function's blocks. The graph is chosen first, with no regard for structure, so that each block knows its dominators.

use super::types::{BOOL, Type};
use super::{Generator, Value, list};

const LOOP_HINTS: &str = r#"!{!"llvm.loop.unroll.disable"} | !{!"llvm.loop.unroll.enable"} | !{!"llvm.loop.unroll.full"}
    | !{!"llvm.loop.unroll.count", i32 4} | !{!"llvm.loop.unroll.count", i32 1} | !{!"llvm.loop.mustprogress"}
    | !{!"llvm.loop.ivdep.enable"} | !{!"llvm.loop.ivdep.safelen", i32 2} | !{!"llvm.loop.vectorize.width", i32 4}"#;

#[derive(Clone, Default)]
struct Block {
    successors: Vec<usize>,
    phis: Vec<Value>,
    lines: Vec<String>,
    /// Those in scope at its end.
    values: Vec<Value>,
}

/// The blocks that the entry reaches without passing `avoided`, each after one of its predecessors.
fn reachable(blocks: &[Block], avoided: Option<usize>) -> Vec<usize> {
    let (mut found, mut pending) = (Vec::new(), vec![0]);
    while let Some(block) = pending.pop() {
        if Some(block) != avoided && !found.contains(&block) {
            found.push(block);
            pending.extend(&blocks[block].successors);
        }
    }
    found
}

impl Generator<'_> {
    pub fn body(&mut self, result: &Type) -> String {
        if self.is_one_call {
            return self.one_call(result);
        }
        let mut blocks = self.graph();
        let mut order = reachable(&blocks, None);
        order.extend(Vec::from_iter((0..blocks.len()).filter(|block| !order.contains(block))));
        let most_instructions = if blocks.len() > 3 { 3 } else { 7 };
        for (position, &index) in order.iter().enumerate() {
            // A block's dominators come before it, the nearest one last.
            let dominates = |&&other: &&usize| !reachable(&blocks, Some(other)).contains(&index);
            if let Some(&dominator) = order[..position].iter().rfind(dominates) {
                self.values = blocks[dominator].values.clone();
            }
            let has_predecessor = blocks.iter().any(|block| block.successors.contains(&index));
            for _ in 0..if has_predecessor { self.choices.below(3) } else { 0 } {
                let model = self.known(|_| true).unwrap_or_else(|| Value::new(&self.any_type(), ""));
                let phi = Value { text: self.name("%phi"), ..model };
                blocks[index].phis.push(phi.clone());
                self.values.push(phi);
            }
            for _ in 0..self.choices.below(most_instructions) {
                self.instruction();
                if self.choices.one_in(2) {
                    self.record_value();
                }
            }
            self.terminator(index, &blocks[index].successors, result);
            (blocks[index].lines, blocks[index].values) = (std::mem::take(&mut self.lines), self.values.clone());
        }
        blocks[0].lines.splice(0..0, self.entry_lines.drain(..));
        (0..blocks.len()).map(|index| self.block_text(&blocks, index)).collect()
    }

    fn one_call(&mut self, result: &Type) -> String {
        if self.choices.one_in(5) {
            self.intrinsic()
        } else {
            self.builtin()
        }
        // A result that nothing uses is held to less.
        if let Some(last) = self.values.last().cloned().filter(|_| self.choices.one_in(2)) {
            self.emit(&last.ty, format!("select i1 true, {last}, {last}"));
        }
        self.terminator(0, &[], result);
        let lines = self.entry_lines.drain(..).chain(self.lines.drain(..)).collect();
        self.block_text(&[Block { lines, ..Block::default() }], 0)
    }

    fn graph(&mut self) -> Vec<Block> {
        let count = self.choices.pick(&[1, 1, 1, 2, 3, 4, 5, 7, 10]);
        let block = |index| {
            let counts: &[usize] = if index + 1 == count { &[0, 0, 0, 1, 2] } else { &[1, 2, 2, 2, 1, 3, 5, 0] };
            let edges = if count == 1 { 0 } else { self.choices.pick(counts) };
            let target = |edge| match edge == 0 && index + 1 < count && !self.choices.one_in(4) {
                true => index + 1,
                false => 1 + self.choices.below(count - 1),
            };
            Block { successors: (0..edges).map(target).collect(), ..Block::default() }
        };
        (0..count).map(block).collect()
    }

    fn block_text(&mut self, blocks: &[Block], index: usize) -> String {
        let mut text = format!("b{index}:\n");
        for phi in &blocks[index].phis {
            let mut incoming = Vec::new();
            for (from, block) in blocks.iter().enumerate() {
                let edges = block.successors.iter().filter(|&&successor| successor == index);
                self.values = block.values.clone();
                let value = self.known_or_constant(&phi.ty);
                incoming.extend(edges.map(|_| format!("[ {}, %b{from} ]", value.text)));
            }
            text += &format!("  {} = phi{} {} {}\n", phi.text, self.fast_math(&phi.ty), phi.ty, list(incoming));
        }
        blocks[index].lines.iter().fold(text, |text, line| text + &self.located(line))
    }

    fn terminator(&mut self, index: usize, successors: &[usize], result: &Type) {
        let labels = Vec::from_iter(successors.iter().map(|block| format!("label %b{block}")));
        let mut line = match &labels[..] {
            [] if self.choices.one_in(8) => "unreachable".to_owned(),
            [] if *result == Type::Void => "ret void".to_owned(),
            [] => format!("ret {}", self.value(result)),
            _ if self.rarely() && self.choices.one_in(8) => format!("indirectbr ptr null, [{}]", list(&labels)),
            [only] if !self.choices.one_in(12) => format!("br {only}"),
            [first, second] if !self.choices.one_in(6) => {
                let hints = r#", !prof !{!"branch_weights", i32 1, i32 9} | , !prof !{!"branch_weights", i32 0, i32 0}
                    | , !unpredictable !{} | , !hlsl.controlflow.hint !{!"hlsl.controlflow.hint", i32 2}"#;
                format!("br {}, {first}, {second}{}", self.value(&BOOL), self.choices.maybe(4, hints))
            }
            [default, cases @ ..] => {
                let ty = Type::Int(self.int_type().width().max(if cases.len() > 2 { 3 } else { 1 }));
                let cases = cases.iter().zip([0, -1, 2, 3]).map(|(label, value)| format!(" {ty} {value}, {label}"));
                format!("switch {}, {default} [{} ]", self.value(&ty), String::from_iter(cases))
            }
        };
        if successors.iter().any(|&successor| successor <= index) && self.choices.one_in(3) {
            let hints = list(Vec::from_iter((0..=self.choices.below(2)).map(|_| self.choices.word(LOOP_HINTS))));
            line += &format!(", !llvm.loop {}", self.node(&format!("distinct !{{SELF, {hints}}}")));
        }
        self.lines.push(line);
    }
}
