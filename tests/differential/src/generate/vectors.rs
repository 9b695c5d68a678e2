//! Moving lanes about, bit casts, and the intrinsics that work across lanes.

use super::Feature::{Bitcasts, Intrinsics, Oddities, Vectors};
use super::types::{I1, I32, I64, Type, list};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (4, &[Vectors], Generator::shuffle),
    (4, &[Vectors], Generator::lane_access),
    (1, &[Vectors], Generator::vector_from_lanes),
    (7, &[Bitcasts], Generator::bitcast),
    (5, &[Vectors, Intrinsics], Generator::reduction),
    (1, &[Vectors, Intrinsics], Generator::first_true_lane),
    (1, &[Vectors, Intrinsics], Generator::active_lanes),
    (1, &[Vectors, Intrinsics], Generator::reverse),
    (2, &[Vectors, Intrinsics], Generator::subvector),
    (2, &[Vectors, Intrinsics], Generator::interleave),
];

const INT_REDUCTIONS: &[&str] = &["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"];

impl Generator {
    /// Picks `lanes` lanes from the two vectors.
    pub fn mix(&mut self, first: &Value, second: &Value, lanes: usize) -> Value {
        let mask = list((0..lanes).map(|_| Value::count(&I32, self.random.below(2 * first.ty.lanes()))));
        self.emit(&first.ty.shaped(Some(lanes)), format!("shufflevector {first}, {second}, <{lanes} x i32> <{mask}>"))
    }

    fn shuffle(&mut self) {
        let ty = self.vector_type();
        let (first, second) = (self.variable(&ty), self.operand(&ty));
        let lanes = Some(self.length()).filter(|&lanes| self.allows(&ty.shaped(Some(lanes)))).unwrap_or(ty.lanes());
        let result = self.mix(&first, &second, lanes);
        self.keep(result);
    }

    /// An index below `limit`, of any type that holds it. It is unsigned.
    pub fn lane_index(&mut self, limit: usize) -> Value {
        let ty = self.int_of_at_least(limit.next_power_of_two().ilog2() as usize);
        if self.random.one_in(3) { Value::count(&ty, self.random.below(limit)) } else { self.input_below(&ty, limit) }
    }

    fn lane_access(&mut self) {
        let ty = self.vector_type();
        let vector = self.operand(&ty);
        let may_miss = self.sometimes(Oddities, 5);
        let index = if may_miss { self.input_below(&I32, 2 * ty.lanes()) } else { self.lane_index(ty.lanes()) };
        let mut result = if self.random.one_in(2) {
            self.emit(ty.lane(), format!("extractelement {vector}, {index}"))
        } else {
            let lane = self.operand(ty.lane());
            self.emit(&ty, format!("insertelement {vector}, {lane}, {index}"))
        };
        if may_miss {
            let (hits, other) =
                (self.compare("ult", &index, &Value::count(&I32, ty.lanes())), self.constant(&result.ty));
            result = self.select(&hits, &result, &other).blaming(&result);
        }
        self.keep(result);
    }

    /// Starts from poison, as front ends do: either lane by lane, or as a splat.
    fn vector_from_lanes(&mut self) {
        let ty = self.vector_type();
        let is_splat = ty.lanes() > 7 || self.random.one_in(2);
        let mut vector = Value::poison(&ty);
        for index in 0..if is_splat { 1 } else { ty.lanes() } {
            let lane = self.operand(ty.lane());
            vector = self.insert_lane(&vector, &lane, index);
        }
        if is_splat {
            vector =
                self.emit(&ty, format!("shufflevector {vector}, {ty} poison, {} zeroinitializer", ty.with_width(32)));
        }
        self.keep(vector);
    }

    fn bitcast(&mut self) {
        let from = if self.sometimes(Vectors, 4) { I1.shaped(Some(self.length())) } else { self.number_type() };
        let mut targets = Vec::new();
        for width in (1..=from.bits()).filter(|&width| from.bits().is_multiple_of(width)) {
            let lanes = from.bits() / width;
            let floats = matches!(width, 32 | 64).then_some(Type::Float(width));
            for lane in floats.into_iter().chain([Type::Int(width)]) {
                targets.push((2, lane.shaped(Some(lanes))));
                targets.extend((lanes == 1).then_some((6, lane)));
            }
        }
        targets.retain(|(_, ty)| *ty != from && self.allows(ty));
        if targets.is_empty() {
            return;
        }
        let value = if self.allows(&from) { self.variable(&from) } else { self.condition(from.shape()) };
        let to = self.random.weighted(&targets);
        let result = self.cast("bitcast", &value, &to);
        // LLVM 22's back ends and its constant folder both misplace the lanes of odd vectors.
        if from.shape().is_some() || to.shape().is_some() {
            self.stand_in(&result, |this| this.regroup_bits(&value, &to));
        }
        self.keep(result);
    }

    /// A bit cast made of shifts, from each lane of `value` to each lane of `to` that shares bits with it.
    pub fn regroup_bits(&mut self, value: &Value, to: &Type) -> Value {
        let (old, new) = (value.ty.width(), to.width());
        let source = self.cast("bitcast", value, &value.ty.with_width(old));
        // The lanes are collected in a greater width, or the back end would make the bit cast of them again.
        let mut result = Value::poison(&to.with_width(2 * new.next_power_of_two().max(4)));
        for index in 0..to.lanes() {
            let mut lane = Value::int(&Type::Int(new), 0);
            for from in index * new / old..((index + 1) * new).div_ceil(old) {
                let part = if value.ty.shape().is_some() { self.extract_lane(&source, from) } else { source.clone() };
                let part =
                    self.binary("lshr", &part, &Value::count(&part.ty, (index * new).saturating_sub(from * old)));
                let part = self.resize("zext", &part, new);
                let part = self.binary("shl", &part, &Value::count(&part.ty, (from * old).saturating_sub(index * new)));
                lane = self.binary("or", &lane, &part);
            }
            let lane = self.resize("zext", &lane, result.ty.width());
            result = if to.shape().is_some() { self.insert_lane(&result, &lane, index) } else { lane };
        }
        let result = self.resize("zext", &result, new);
        self.cast("bitcast", &result, to)
    }

    fn reduction(&mut self) {
        let ty = self.vector_type();
        let vector = self.variable(&ty);
        if ty.is_int() {
            let name = format!("vector.reduce.{}", self.random.pick(INT_REDUCTIONS));
            let result = self.intrinsic(&name, ty.lane(), &[&vector]);
            return self.keep(result);
        }
        // A product may pass through a denormal on its way.
        let operation = self.exact_operation(&["fadd", "fmin", "fmax", "fminimum", "fmaximum", "fmul"], 5);
        let name = format!("vector.reduce.{operation}");
        let result = match operation {
            // Without `reassoc` the order is fixed.
            "fadd" | "fmul" => {
                let start = self.operand(ty.lane());
                self.intrinsic(&name, ty.lane(), &[&start, &vector])
            }
            "fmin" | "fmax" => {
                let quiet = self.settle_nan(&vector);
                let result = self.intrinsic(&name, ty.lane(), &[&quiet]);
                self.settle_zero(&result)
            }
            _ => self.intrinsic(&name, ty.lane(), &[&vector]),
        };
        self.keep_float(&result);
    }

    fn first_true_lane(&mut self) {
        let shape = Some(self.length());
        let (first, second) = (self.condition(shape), self.condition(shape));
        let (mask, ty) = (self.binary("and", &first, &second), self.int_of_at_least(8));
        let result = self.intrinsic("experimental.cttz.elts", &ty, &[&mask, &Value::int(&I1, 0)]);
        self.keep(result);
    }

    fn active_lanes(&mut self) {
        let (lanes, ty) = (self.length(), self.int_of_at_least(8));
        let (base, count) = (self.input_below(&ty, 20), self.input_below(&ty, lanes + 20));
        let count = self.binary("add", &count, &Value::int(&ty, 1));
        let result = self.intrinsic("get.active.lane.mask", &I1.shaped(Some(lanes)), &[&base, &count]);
        self.keep(result);
    }

    fn reverse(&mut self) {
        let ty = self.vector_type();
        let vector = self.variable(&ty);
        let result = self.intrinsic("vector.reverse", &ty, &[&vector]);
        self.keep(result);
    }

    /// LLVM 22 goes through memory for these, and misplaces lanes that are not whole bytes.
    fn subvector(&mut self) {
        let ty = self.vector_type();
        let lengths: Vec<_> = (1..=ty.lanes()).filter(|&lanes| self.allows_length(lanes)).collect();
        let lanes = self.random.pick(&lengths);
        let start = lanes * self.random.below(ty.lanes() / lanes);
        let (whole, part_type, index) = (self.variable(&ty), ty.shaped(Some(lanes)), Value::count(&I64, start));
        if self.random.one_in(2) {
            let part = self.intrinsic("vector.extract", &part_type, &[&whole, &index]);
            self.stand_in(&part, |this| this.collect_lanes(&part_type, |lane| (&whole, start + lane)));
            self.keep(part);
        } else {
            let part = self.operand(&part_type);
            let result = self.intrinsic("vector.insert", &ty, &[&whole, &part, &index]);
            let source =
                |lane| if (start..start + lanes).contains(&lane) { (&part, lane - start) } else { (&whole, lane) };
            self.stand_in(&result, |this| this.collect_lanes(&ty, source));
            self.keep(result);
        }
    }

    /// A vector of the given lanes of other vectors.
    fn collect_lanes<'a>(&mut self, ty: &Type, source: impl Fn(usize) -> (&'a Value, usize)) -> Value {
        (0..ty.lanes()).fold(Value::poison(ty), |vector, index| {
            let (from, lane) = source(index);
            let lane = self.extract_lane(from, lane);
            self.insert_lane(&vector, &lane, index)
        })
    }

    /// x86 has no instructions for factors above two, so the oracle moves the lanes one by one.
    fn interleave(&mut self) {
        let (part, factor) = (self.vector_type(), self.random.pick(&[2, 2, 2, 3, 4]));
        let whole = part.shaped(Some(factor * part.lanes()));
        if !self.allows(&whole) {
            return;
        }
        if self.random.one_in(2) {
            let parts: Vec<_> = (0..factor).map(|_| self.operand(&part)).collect();
            let arguments: Vec<_> = parts.iter().collect();
            let result = self.intrinsic(&format!("vector.interleave{factor}"), &whole, &arguments);
            self.stand_in(&result, |this| this.collect_lanes(&whole, |lane| (&parts[lane % factor], lane / factor)));
            self.keep(result);
        } else {
            let (vector, ty) =
                (self.variable(&whole), Type::Struct { fields: vec![part.clone(); factor], packed: false });
            let parts = self.intrinsic(&format!("vector.deinterleave{factor}"), &ty, &[&vector]);
            self.stand_in(&parts, |this| {
                (0..factor).fold(Value::poison(&ty), |parts, index| {
                    let member = this.collect_lanes(&part, |lane| (&vector, lane * factor + index));
                    this.emit(&ty, format!("insertvalue {parts}, {member}, {index}"))
                })
            });
            self.observe(&parts);
        }
    }
}
