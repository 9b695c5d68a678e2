//! Writes the text of a module, as a series of choices directs.
//!
//! Most of LLVM's stranger features draw a refusal, which would hide whatever else the module has. So modules are small,
//! and each has a rarity of its own for those features: some have nearly none, and some have many.

mod builtins;
mod calls;
mod constants;
mod control;
mod debug;
mod functions;
mod globals;
mod intrinsics;
mod memory;
mod operations;
mod resources;
mod types;

use std::collections::BTreeMap;
use std::fmt;

use self::functions::Function;
use self::types::Type;
use crate::choices::Choices;

/// The kinds of instruction, where a common one has several numbers.
const KINDS: usize = 27;

/// It prints as an operand, with its type.
#[derive(Clone)]
struct Value {
    ty: Type,
    text: String,
    /// For a pointer, the type that it was made to point to. Accesses often keep to that.
    pointee: Option<Type>,
}

impl Value {
    fn new(ty: &Type, text: impl Into<String>) -> Self {
        Self { ty: ty.clone(), text: text.into(), pointee: None }
    }

    fn pointing_to(self, pointee: &Type) -> Self {
        Self { pointee: Some(pointee.clone()), ..self }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.ty, self.text)
    }
}

struct Generator<'a> {
    choices: Choices<'a>,
    is_shader: bool,
    /// The width of `size_t`.
    size_width: u32,
    /// A strange feature is chosen once in this many times.
    rarity: usize,
    /// Whether the module is little but one call. There are many built-ins to reach, and many ways to call each wrongly.
    is_one_call: bool,
    /// The kind of instruction that half of the module's are.
    favourite: usize,
    /// The lines outside functions.
    head: Vec<String>,
    /// The declaration of each built-in, by its name.
    declarations: BTreeMap<String, String>,
    /// The types that have been chosen. Choosing them again lets one instruction feed another.
    types: Vec<Type>,
    globals: Vec<Value>,
    functions: Vec<Function>,
    /// The number of the function that is being written.
    current: usize,
    /// The lines of the block that is being written, and the values that dominate its end.
    lines: Vec<String>,
    values: Vec<Value>,
    /// The variables that the function starts with.
    entry_lines: Vec<String>,
    names: usize,
    /// With debug information, the compile unit and its file, and the scope of the function that is being written.
    unit: Option<(String, String)>,
    scope: Option<debug::Scope>,
}

pub fn module(mut choices: Choices, is_shader: bool) -> String {
    let triple = choices.word(match is_shader {
        true => "spirv1.6-unknown-vulkan1.3-compute spirv-unknown-vulkan-compute spirv-unknown-vulkan1.1-compute",
        false => "spir64 spir spirv64-unknown-unknown spirv32",
    });
    let is_one_call = choices.one_in(2);
    let mut generator = Generator {
        is_one_call,
        rarity: choices.pick(if is_one_call { &[1000] } else { &[1000, 1000, 250, 100, 40, 15] }),
        favourite: choices.below(KINDS),
        choices,
        is_shader,
        size_width: if matches!(triple, "spir" | "spirv32") { 32 } else { 64 },
        head: Vec::new(),
        declarations: BTreeMap::new(),
        types: Vec::new(),
        globals: Vec::new(),
        functions: Vec::new(),
        current: 0,
        lines: Vec::new(),
        values: Vec::new(),
        entry_lines: Vec::new(),
        names: 0,
        unit: None,
        scope: None,
    };
    // LLVM's verifier needs the width of a pointer.
    if generator.size_width == 32 {
        let vectors = "v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024";
        generator.head.push(format!("target datalayout = \"e-p:32:32-i64:64-{vectors}\""));
    }
    generator.unit = generator.choices.one_in(6).then(|| generator.compile_unit());
    generator.declare_functions();
    if !is_one_call {
        generator.define_globals();
    }
    let bodies = String::from_iter((0..generator.functions.len()).map(|index| generator.function(index)));
    let head =
        String::from_iter(generator.head.iter().chain(generator.declarations.values()).map(|line| line.clone() + "\n"));
    format!("target triple = \"{triple}\"\n{head}{bodies}")
}

impl Generator<'_> {
    fn rarely(&mut self) -> bool {
        self.choices.one_in(self.rarity)
    }

    /// One of the words, rarely, with a space before it.
    fn rare_word(&mut self, list: &'static str) -> String {
        self.choices.maybe(self.rarity, list)
    }

    /// A word of the first list, or rarely of the second.
    fn usual_word(&mut self, usual: &'static str, rare: &'static str) -> &'static str {
        let list = if self.rarely() { rare } else { usual };
        self.choices.word(list)
    }

    fn name(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    /// A new metadata node. `SELF` in its text stands for the node.
    fn node(&mut self, text: &str) -> String {
        let name = self.name("!");
        self.head.push(format!("{name} = {}", text.replace("SELF", &name)));
        name
    }

    /// Adds an instruction, whose result later ones may use.
    fn emit(&mut self, ty: &Type, instruction: String) -> Value {
        let value = Value::new(ty, self.name("%v"));
        if *ty == Type::Void {
            self.lines.push(instruction);
        } else {
            self.lines.push(format!("{} = {instruction}", value.text));
            self.values.push(value.clone());
        }
        value
    }

    fn emit_pointer(&mut self, ty: &Type, pointee: Option<Type>, instruction: String) -> Value {
        let value = Value { pointee, ..self.emit(ty, instruction) };
        self.values.pop();
        self.values.push(value.clone());
        value
    }

    /// One of the values in scope whose type fits.
    fn known(&mut self, fits: impl Fn(&Type) -> bool) -> Option<Value> {
        self.choices.pick_any(self.values.iter().chain(&self.globals).filter(|value| fits(&value.ty))).cloned()
    }

    /// An operand that needs no further instruction.
    fn known_or_constant(&mut self, ty: &Type) -> Value {
        let known = if self.choices.one_in(6) { None } else { self.known(|known| known == ty) };
        known.unwrap_or_else(|| self.constant(ty))
    }

    /// An operand. LLVM folds what is computed from constants alone, so most operands are none.
    fn value(&mut self, ty: &Type) -> Value {
        if let Type::Pointer(space) = *ty {
            return self.pointer_in(space);
        } else if self.choices.one_in(6) {
            return self.constant(ty);
        }
        self.known(|known| known == ty).unwrap_or_else(|| self.unknown(ty))
    }

    fn any_value(&mut self) -> Value {
        let ty = self.any_type();
        self.value(&ty)
    }

    fn instruction(&mut self) {
        let kind = if self.choices.one_in(2) { self.favourite } else { self.choices.below(KINDS) };
        match kind {
            0..=2 => self.integer_operation(),
            3 => self.float_operation(),
            4 => self.comparison(),
            5 | 6 => self.cast(),
            7 => self.selection(),
            8 => self.vector_operation(),
            9 => self.aggregate_operation(),
            10 | 11 => self.address(),
            12 | 13 => self.load(),
            14 | 15 => self.store(),
            16 => self.atomic(),
            17 => self.memory_intrinsic(),
            18 | 19 => self.call(),
            20..=22 => self.intrinsic(),
            // Most calls with a mistake are refused, so a module has few.
            _ if self.declarations.len() < 2 => self.builtin(),
            _ => {}
        }
    }
}

fn list<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}
