//! Fills random shapes with instructions.
//!
//! Each block mixes its number and its results into a hash, which also chooses the edge to take, and burns a unit of
//! fuel. Without fuel, each block takes the shortest way to a return.

use super::shader::Operand::{Constant, Value};
use super::shader::{Block, End, Function, Id, Memory, Operand, Operator, Shader, Step, WORDS};
use super::shape::Shape;
use crate::random::Random;

const ADD: Operator = ("add", u32::wrapping_add);
const SUB: Operator = ("sub", u32::wrapping_sub);
const MUL: Operator = ("mul", u32::wrapping_mul);
const XOR: Operator = ("xor", |a, b| a ^ b);
const LSHR: Operator = ("lshr", |a, b| a >> b);
const UREM: Operator = ("urem", |a, b| a % b);

pub fn generate(seed: u64) -> Shader {
    let random = &mut Random::new(seed);
    let input = (0..WORDS).map(|_| random.next() as u32).collect();
    let mut shader = Shader { functions: Vec::new(), input, is_irreducible: false };
    let helpers = random.pick(&[0, 0, 1, 2, 3]);
    for callees in 0..=helpers {
        let is_main = callees == helpers;
        let size = random.between(2, if is_main { 40 } else { 8 });
        let shape = &Shape::new(random, size);
        shader.is_irreducible |= shape.is_irreducible();
        let blocks = vec![Block::default(); shape.len()];
        let states = vec![State::default(); shape.len()];
        let filler = Filler { random, shape, callees, is_main, blocks, states, current: 0, last_id: 0 };
        shader.functions.push(Function { blocks: filler.fill(), may_be_inlined: random.one_in(2) });
    }
    shader
}

/// What a block has made so far.
#[derive(Clone, Default)]
struct State {
    hash: Id,
    fuel: Id,
    numbers: Vec<Id>,
    pointers: Vec<(Memory, Id)>,
}

struct Filler<'a> {
    random: &'a mut Random,
    shape: &'a Shape,
    callees: usize,
    is_main: bool,
    blocks: Vec<Block>,
    /// Of each block. Its numbers and pointers include those of its dominators.
    states: Vec<State>,
    current: usize,
    last_id: Id,
}

impl Filler<'_> {
    fn fill(mut self) -> Vec<Block> {
        let (order, dominance, distances) =
            (self.shape.reached(0, None), self.shape.dominance(), self.shape.distances());
        for (position, &block) in order.iter().enumerate() {
            self.current = block;
            match order[..position].iter().rfind(|&&earlier| dominance[earlier][block]) {
                Some(&dominator) => self.continue_from(dominator),
                None => self.enter(),
            }
            self.mix(Constant(block as u32));
            self.state().fuel = self.binary(SUB, self.states[block].fuel, 1);
            (0..self.random.below(4)).for_each(|_| self.statement());
            self.blocks[block].end = self.end(&distances);
        }
        order.into_iter().for_each(|block| self.connect_phis(block));
        self.blocks
    }

    fn state(&mut self) -> &mut State {
        &mut self.states[self.current]
    }

    fn fresh_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    fn emit(&mut self, step: Step) -> Id {
        let id = self.fresh_id();
        self.blocks[self.current].steps.push((id, step));
        id
    }

    fn binary(&mut self, operator: Operator, value: Id, constant: u32) -> Id {
        self.emit(Step::Binary(operator, Value(value), Constant(constant)))
    }

    fn mix(&mut self, operand: Operand) {
        let sum = self.emit(Step::Binary(XOR, Value(self.states[self.current].hash), operand));
        self.state().hash = self.binary(MUL, sum, 0x9e37_79b1);
    }

    /// A constant, or a number that is there at the end of `block`.
    fn operand(&mut self, block: usize) -> Operand {
        match self.random.one_in(6) {
            true => Constant(self.random.below(100) as u32),
            false => Value(self.random.pick(&self.states[block].numbers)),
        }
    }

    fn enter(&mut self) {
        let mut hash = 0;
        if self.is_main {
            let pointer = self.emit(Step::Pointer(Memory::Input, Constant(0)));
            hash = self.emit(Step::Load(Memory::Input, pointer));
        }
        let least = if self.is_main { 60 } else { 6 };
        let more = self.binary(UREM, hash, least);
        *self.state() = State { hash, fuel: self.binary(ADD, more, least), numbers: vec![hash], pointers: Vec::new() };
        self.pointer();
    }

    /// At a join, the first phis are the hash and the fuel.
    fn continue_from(&mut self, dominator: usize) {
        *self.state() = self.states[dominator].clone();
        if self.shape.predecessors(self.current).len() > 1 {
            let ids = Vec::from_iter((0..self.random.between(2, 4)).map(|_| self.fresh_id()));
            self.blocks[self.current].phis = ids.iter().map(|&id| (id, Vec::new())).collect();
            let state = self.state();
            (state.hash, state.fuel) = (ids[0], ids[1]);
            state.numbers.extend(&ids[2..]);
        }
    }

    fn connect_phis(&mut self, block: usize) {
        for edges in self.shape.predecessors(block).chunk_by(usize::eq) {
            let from = edges[0];
            let operands =
                [Value(self.states[from].hash), Value(self.states[from].fuel), self.operand(from), self.operand(from)];
            for ((_, incoming), operand) in self.blocks[block].phis.iter_mut().zip(operands) {
                incoming.extend(edges.iter().map(|_| (from, operand)));
            }
        }
    }

    fn pointer(&mut self) {
        let (memory, number) =
            (self.random.pick(&[Memory::Output, Memory::Input, Memory::Local]), self.operand(self.current));
        let index = match number {
            Constant(number) => Constant(number % WORDS),
            Value(number) => Value(self.binary(UREM, number, WORDS)),
        };
        let pointer = self.emit(Step::Pointer(memory, index));
        self.state().pointers.push((memory, pointer));
    }

    fn statement(&mut self) {
        let (operand, hash) = (self.operand(self.current), Value(self.state().hash));
        let (memory, pointer) = self.random.pick(&self.states[self.current].pointers);
        let step = match self.random.below(12) {
            0 | 1 => return self.pointer(),
            2..=4 if memory != Memory::Input => {
                self.emit(Step::Store(memory, pointer, hash));
                return;
            }
            2..=6 => Step::Load(memory, pointer),
            7 if self.callees > 0 => Step::Call(self.random.below(self.callees), hash),
            _ => Step::Binary(self.random.pick(&[ADD, SUB, MUL, XOR]), operand, self.operand(self.current)),
        };
        let number = self.emit(step);
        self.state().numbers.push(number);
        self.mix(Value(number));
    }

    fn end(&mut self, distances: &[usize]) -> End {
        let State { hash, fuel, .. } = *self.state();
        let mut targets = self.shape.successors[self.current].clone();
        let Some(way_out) = (0..targets.len()).min_by_key(|&edge| distances[targets[edge]]) else {
            if self.is_main {
                let pointer = self.emit(Step::Pointer(Memory::Output, Constant(WORDS)));
                self.emit(Step::Store(Memory::Output, pointer, Value(hash)));
            }
            return End::Return(Value(hash));
        };
        let count = targets.len() as u32;
        // An edge that is never taken.
        if self.random.one_in(if count > 2 { 4 } else { 25 }) {
            targets.push(self.blocks.len());
            self.blocks.push(Block::default());
        }
        if let [target] = targets[..] {
            return End::Jump(target);
        }
        let high_bits = self.binary(LSHR, hash, 16);
        let choice = self.binary(UREM, high_bits, count);
        let edge = Value(self.emit(Step::IfPositive(Value(fuel), Value(choice), Constant(way_out as u32))));
        match targets[..] {
            [first, second] if !self.random.one_in(10) => End::Branch(edge, [first, second]),
            _ => End::Switch(edge, targets),
        }
    }
}
