//! Selects, branches, switches, loops and calls.

use std::mem;

use super::Feature::{Aggregates, Control, Globals, Memory, Oddities};
use super::bits::Bits;
use super::types::{I8, Type, list};
use super::value::Value;
use super::{Body, Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (6, &[], Generator::choice),
    (1, &[Oddities], Generator::frozen_poison),
    (4, &[Control], Generator::branch),
    (4, &[Control], Generator::switch),
    (4, &[Control], Generator::counted_loop),
    (4, &[Control], Generator::call),
];

/// A value, and the block that it comes from.
type Edge = (Value, String);

fn phi(edges: &[Edge]) -> String {
    format!(
        "phi {} {}",
        edges[0].0.ty,
        list(edges.iter().map(|(value, block)| format!("[ {}, %{block} ]", value.name)))
    )
}

/// The type that the oracle returns in place of `ty`, since the host loads a large result from memory.
fn returned_as(ty: &Type) -> Option<Type> {
    ty.is_misloaded().then(|| ty.with_width(ty.width().next_power_of_two().max(8)))
}

impl Generator {
    /// One of two values of any type, or lanes of each, by one of the ways that a value can travel.
    pub fn either(&mut self, first: &Value, second: &Value) -> Value {
        let ty = &first.ty;
        // A shader keeps no pointer in memory or in an aggregate, which is what a function's vector of them would be.
        let is_data = !self.is_shader() || !matches!(ty.lane(), Type::Pointer(_));
        match self.random.below(8) {
            0 if self.has(Control) => {
                let (condition, side, join) = (self.condition(None), self.name("side"), self.name("join"));
                let edges = vec![(first.clone(), self.body.block.clone()), (second.clone(), side.clone())];
                self.line(format!("br {condition}, label %{side}, label %{join}"));
                self.start_block(&side);
                self.line(format!("br label %{join}"));
                self.join(&join, edges)
            }
            1 if self.has(Control) && (is_data || ty.shape().is_none()) => {
                let name = self.global_name("identity");
                let rest = format!("{name}({ty} %value) noinline");
                self.define_returning("", &rest, Body::default(), &Value::new(ty, "%value"));
                self.call_function(ty, &format!("{name}({first})"))
            }
            2 if self.has(Aggregates) && is_data => {
                let pair = Type::Struct { fields: vec![I8, ty.clone()], packed: false };
                let [first, second] =
                    [first, second].map(|value| self.emit(&pair, format!("insertvalue {pair} poison, {value}, 1")));
                let chosen = self.either(&first, &second);
                self.extract_member(&chosen, 1)
            }
            3 if self.has(Memory) && ty.is_portable() && is_data => {
                let variable = self.alloca(ty);
                self.line(format!("store volatile {first}, {variable}, align 8"));
                self.load_as("volatile ", ty, &variable, 8)
            }
            4 if self.has(Oddities) => self.emit(ty, format!("freeze {first}")),
            _ => {
                let shape = ty.shape().filter(|_| !self.random.one_in(3));
                let condition = self.condition(shape);
                self.select(&condition, first, second)
            }
        }
    }

    fn choice(&mut self) {
        let ty = self.any_type();
        let (first, second) = (self.variable(&ty), self.operand(&ty));
        let result = self.either(&first, &second);
        self.keep(result);
    }

    /// Frozen poison may be any value, but is the same one at each use.
    fn frozen_poison(&mut self) {
        let ty = self.int_type();
        let (value, unknown) = (self.variable(&ty), self.random.pick(&["poison", "undef"]));
        let frozen = self.emit(&ty, format!("freeze {ty} {unknown}"));
        let sum = self.binary("add", &value, &frozen);
        let result = self.binary("sub", &sum, &frozen);
        self.keep(result.blaming(&frozen));
    }

    /// Starts the block `label` with a phi of `edges`, and perhaps of one from a block that nothing reaches.
    fn join(&mut self, label: &str, mut edges: Vec<Edge>) -> Value {
        let ty = edges[0].0.ty.clone();
        if self.sometimes(Oddities, 4) {
            let dead = self.name("dead");
            self.start_block(&dead);
            // Only dead code may use its own result.
            let own = Value::new(&ty, self.name("%v"));
            self.line(format!("{} = select i1 true, {own}, {}", own.name, edges[0].0));
            self.line(format!("br label %{label}"));
            edges.push((own, dead));
        }
        self.start_block(label);
        self.emit(&ty, phi(&edges))
    }

    /// Writes the block `label`, which makes a value of `ty` and goes to `join`.
    fn arm(&mut self, label: &str, ty: &Type, join: &str) -> Vec<Edge> {
        self.start_block(label);
        let edge = (self.nested(ty), self.body.block.clone());
        if self.sometimes(Oddities, 8) {
            let condition = self.condition(None);
            self.line(format!("br {condition}, label %{join}, label %{join}"));
            return vec![edge; 2];
        }
        self.line(format!("br label %{join}"));
        vec![edge]
    }

    fn branch(&mut self) {
        let (ty, condition) = (self.any_type(), self.condition(None));
        let [then, otherwise, join] = ["then", "else", "join"].map(|stem| self.name(stem));
        self.line(format!("br {condition}, label %{then}, label %{otherwise}"));
        let edges = [self.arm(&then, &ty, &join), self.arm(&otherwise, &ty, &join)].concat();
        let result = self.join(&join, edges);
        self.keep(result);
    }

    /// A value that is one of the constants, which differ in two bits, anywhere.
    fn selector(&mut self) -> (Value, Vec<Value>) {
        let ty = self.type_where(Self::int_type, |ty| ty.shape().is_none());
        let places = [(); 2].map(|()| self.random.below(ty.width()));
        let mut cases = vec![Bits::random(&mut self.random, &ty)];
        for place in places {
            for mut case in cases.clone() {
                case.0[place] ^= true;
                if !cases.contains(&case) {
                    cases.push(case);
                }
            }
        }
        let cases: Vec<_> = cases.iter().map(|case| Value::of_bits(&ty, case)).collect();
        let (any, mask) = (self.variable(&ty), Bits::from_fn(ty.width(), |place| places.contains(&place)));
        let varying = self.binary("and", &any, &Value::of_bits(&ty, &mask));
        (self.binary("xor", &varying, &cases[0]), cases)
    }

    fn switch(&mut self) {
        let (ty, (selector, mut cases)) = (self.any_type(), self.selector());
        let is_exhaustive = self.sometimes(Oddities, 4);
        if !is_exhaustive {
            cases.swap_remove(self.random.below(cases.len()));
        }
        let [default, join] = ["default", "join"].map(|stem| self.name(stem));
        let direct = (self.operand(&ty), self.body.block.clone());
        let (mut arms, mut edges, mut table) = (Vec::new(), Vec::new(), String::new());
        for case in cases {
            let target = if self.sometimes(Oddities, 3) {
                edges.push(direct.clone());
                &join
            } else {
                if arms.is_empty() || !self.random.one_in(4) {
                    arms.push(self.name("case"));
                }
                &arms[arms.len() - 1]
            };
            table += &format!(" {case}, label %{target}");
        }
        self.line(format!("switch {selector}, label %{default} [{table} ]"));
        if is_exhaustive {
            self.start_block(&default);
            self.line("unreachable");
        } else {
            arms.push(default);
        }
        for arm in arms {
            edges.extend(self.arm(&arm, &ty, &join));
        }
        let result = self.join(&join, edges);
        self.keep(result);
    }

    /// Goes round at most six times, and carries a value. The optimiser turns some sums into products of odd widths.
    fn counted_loop(&mut self) {
        let (ty, counter_type) = (self.any_type(), self.int_of_at_least(3));
        let (first, last) = (self.operand(&ty), self.input_below(&counter_type, 6));
        let (before, header, exit) = (self.body.block.clone(), self.name("loop"), self.name("exit"));
        self.line(format!("br label %{header}"));
        self.start_block(&header);
        let phis_at = self.body.lines.len();
        let [counter, carried] = [&counter_type, &ty].map(|ty| Value::new(ty, self.name("%v")));
        let outer = self.body.kept.len();
        self.body.kept.extend([counter.clone(), carried.clone()]);

        let mut next = self.nested(&ty);
        if ty.is_int() {
            if ty.shape().is_none() && self.random.one_in(2) {
                next = self.resize("zext", &counter, ty.width());
            }
            let operation = self.random.pick(&["add", "add", "sub", "mul", "xor"]);
            next = self.binary(operation, &carried, &next);
        }
        let mut edges = Vec::new();
        if self.random.one_in(3) {
            let (leaves, latch) = (self.condition(None), self.name("latch"));
            self.line(format!("br {leaves}, label %{exit}, label %{latch}"));
            edges.push((carried.clone(), self.body.block.clone()));
            self.start_block(&latch);
        }
        let stepped = self.binary("add", &counter, &Value::int(&counter_type, 1));
        let goes_on = self.compare("ult", &counter, &last);
        self.line(format!("br {goes_on}, label %{header}, label %{exit}"));
        let latch = self.body.block.clone();
        edges.push((next.clone(), latch.clone()));

        for (value, start, again) in [(counter, Value::int(&counter_type, 0), stepped), (carried, first, next)] {
            let instruction = phi(&[(start, before.clone()), (again, latch.clone())]);
            self.body.lines.insert(phis_at, format!("  {} = {instruction}", value.name));
        }
        self.body.kept.truncate(outer);
        let result = self.join(&exit, edges);
        self.keep(result);
    }

    fn call(&mut self) {
        let (result_type, mut name) = (self.any_type(), self.global_name("helper"));
        let mut types = vec![result_type.clone()];
        types.extend((0..self.random.below(3)).map(|_| self.any_type()));
        let parameters: Vec<_> = types.iter().map(|ty| Value::new(ty, self.name("%a"))).collect();

        let caller = mem::replace(&mut self.body, Body::new(parameters.clone()));
        self.observe(&parameters[parameters.len() - 1]);
        let returned = self.nested(&result_type);
        let body = mem::replace(&mut self.body, caller);
        let (linkage, inlining) = (self.random.pick(&["", "internal "]), self.random.pick(&["", " noinline"]));
        let buffers = self.program.flavour.parameters();
        let rest = format!("{name}({buffers}, {}){inlining}", list(&parameters));
        self.define_returning(linkage, &rest, body, &returned);

        if self.sometimes(Globals, 5) {
            let buffers = format!("{0}, {0}, ptr addrspace(3)", self.program.flavour.buffer_pointer());
            name = self.alias(&format!("{result_type} ({buffers}, {})", list(&types)), &format!("ptr {name}"));
        }
        let arguments = list(types.iter().map(|ty| self.operand(ty)));
        let result = self.call_function(&result_type, &format!("{name}({buffers}, {arguments})"));
        self.keep(result);
    }

    /// Defines a function that ends by returning `value`. `rest` is its heading from the name on.
    fn define_returning(&mut self, linkage: &str, rest: &str, mut body: Body, value: &Value) {
        let (heading, ending) = (|ty: &Type| format!("{linkage}{ty} {rest}"), format!("  ret {value}"));
        body.lines.push(ending.clone());
        self.define_function(&heading(&value.ty), &body);
        if let Some(wide) = returned_as(&value.ty) {
            let real = self.program.definitions[self.program.definitions.len() - 1].clone();
            let widened = format!("  %wide = zext {value} to {wide}\n  ret {wide} %wide");
            let stand_in = real.replace(&heading(&value.ty), &heading(&wide)).replace(&ending, &widened);
            // It must come before the stand-ins for its lines.
            self.program.stand_ins.insert(0, (real, stand_in));
        }
    }

    /// `call` is a name from [`Self::define_returning`], with its arguments.
    fn call_function(&mut self, ty: &Type, call: &str) -> Value {
        let result = self.emit(ty, format!("call {ty} {call}"));
        if let Some(wide) = returned_as(ty) {
            self.stand_in(&result, |this| {
                let wide = this.emit(&wide, format!("call {wide} {call}"));
                this.cast("trunc", &wide, ty)
            });
        }
        result
    }
}
