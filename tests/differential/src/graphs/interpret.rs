//! The oracle: runs a shader on the host.

use std::collections::HashMap;

use super::shader::{End, Id, Memory, OUTPUT_WORDS, Operand, Shader, Step, WORDS};

/// The numbers of one call. A pointer is its index.
struct Values(HashMap<Id, u32>);

impl Values {
    fn of(&self, operand: Operand) -> u32 {
        match operand {
            Operand::Constant(number) => number,
            Operand::Value(id) => self.0[&id],
        }
    }
}

impl Shader {
    pub fn output(&self) -> Vec<u32> {
        let mut output = vec![0; OUTPUT_WORDS];
        self.call(self.functions.len() - 1, 0, &mut output);
        output
    }

    fn call(&self, function: usize, argument: u32, output: &mut [u32]) -> u32 {
        let (mut values, mut local) = (Values(HashMap::from([(0, argument)])), [0; WORDS as usize]);
        let (mut previous, mut current) = (0, 0);
        loop {
            let block = &self.functions[function].blocks[current];
            let edges = block.phis.iter().flat_map(|(id, edges)| edges.iter().map(move |edge| (*id, edge)));
            let taken = edges.filter(|(_, edge)| edge.0 == previous).map(|(id, edge)| (id, values.of(edge.1)));
            values.0.extend(Vec::from_iter(taken));

            for &(id, step) in &block.steps {
                let index = |pointer| values.0[&pointer] as usize;
                let value = match step {
                    Step::Binary((_, compute), a, b) => compute(values.of(a), values.of(b)),
                    Step::IfPositive(test, a, b) => values.of(if values.of(test).cast_signed() > 0 { a } else { b }),
                    Step::Pointer(_, index) => values.of(index),
                    Step::Load(Memory::Output, pointer) => output[index(pointer)],
                    Step::Load(Memory::Input, pointer) => self.input[index(pointer)],
                    Step::Load(Memory::Local, pointer) => local[index(pointer)],
                    Step::Store(memory, pointer, value) => {
                        let words = if memory == Memory::Local { &mut local } else { &mut *output };
                        words[index(pointer)] = values.of(value);
                        continue;
                    }
                    Step::Call(callee, argument) => self.call(callee, values.of(argument), output),
                };
                values.0.insert(id, value);
            }

            previous = current;
            current = match &block.end {
                End::Unreachable => unreachable!("no run takes this edge"),
                End::Return(value) => return values.of(*value),
                End::Jump(target) => *target,
                End::Branch(edge, targets) => targets[values.of(*edge) as usize],
                End::Switch(edge, targets) => targets[values.of(*edge) as usize],
            };
        }
    }
}
