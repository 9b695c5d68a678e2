//! A shader in SSA form, small enough to interpret. Every number is an `i32`.

/// The words that a pointer can reach in each [`Memory`]. The output has one more, for the hash of the path.
pub const WORDS: u32 = 8;
pub const OUTPUT_WORDS: usize = WORDS as usize + 1;

/// The number of a value in its function. A helper's one parameter is 0.
pub type Id = usize;

pub struct Shader {
    /// The last is `main`. Each calls only earlier ones.
    pub functions: Vec<Function>,
    pub input: Vec<u32>,
    pub is_irreducible: bool,
}

pub struct Function {
    pub blocks: Vec<Block>,
    pub may_be_inlined: bool,
}

#[derive(Clone, Default)]
pub struct Block {
    /// With an operand for each edge, and the block that it comes from.
    pub phis: Vec<(Id, Vec<(usize, Operand)>)>,
    pub steps: Vec<(Id, Step)>,
    pub end: End,
}

#[derive(Clone, Copy)]
pub enum Operand {
    Constant(u32),
    Value(Id),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    Output,
    Input,
    /// The function's own array, which starts as zeros.
    Local,
}

/// An instruction's name, and what it computes.
pub type Operator = (&'static str, fn(u32, u32) -> u32);

#[derive(Clone, Copy)]
pub enum Step {
    Binary(Operator, Operand, Operand),
    /// The second operand if the first is above zero, and otherwise the third.
    IfPositive(Operand, Operand, Operand),
    Pointer(Memory, Operand),
    Load(Memory, Id),
    Store(Memory, Id, Operand),
    Call(usize, Operand),
}

#[derive(Clone, Default)]
pub enum End {
    #[default]
    Unreachable,
    Return(Operand),
    Jump(usize),
    /// To the target that the operand numbers.
    Branch(Operand, [usize; 2]),
    /// The same. The last target is the default.
    Switch(Operand, Vec<usize>),
}
