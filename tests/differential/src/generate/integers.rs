//! Arithmetic, comparisons, conversions and intrinsics on integers and their vectors.

use super::Feature::{Intrinsics, Oddities};
use super::bits::Bits;
use super::operands::INT_PREDICATES;
use super::types::{I1, Type};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (12, &[], Generator::arithmetic),
    (4, &[], Generator::division),
    (6, &[], Generator::shift),
    (5, &[], Generator::int_comparison),
    (6, &[], Generator::int_conversion),
    (2, &[], Generator::widened_arithmetic),
    (4, &[Intrinsics], Generator::with_overflow),
    (6, &[Intrinsics], Generator::saturating_or_extreme),
    (2, &[Intrinsics], Generator::saturating_shift),
    (3, &[Intrinsics], Generator::funnel_shift),
    (6, &[Intrinsics], Generator::bit_intrinsic),
    (2, &[Intrinsics], Generator::three_way_comparison),
];

impl Generator {
    fn int_pair(&mut self) -> (Value, Value) {
        let ty = self.int_type();
        let (first, second) = (self.variable(&ty), self.operand(&ty));
        if self.random.one_in(4) { (second, first) } else { (first, second) }
    }

    fn arithmetic(&mut self) {
        let (left, right) = self.int_pair();
        let operation = self.random.pick(&["add", "add", "sub", "sub", "mul", "mul", "and", "or", "xor"]);
        let result = self.binary(operation, &left, &right);
        self.keep(result);
    }

    fn division(&mut self) {
        let (mut dividend, divisor) = self.int_pair();
        let ty = divisor.ty.clone();
        let is_zero = self.compare("eq", &divisor, &Value::int(&ty, 0));
        let divisor = self.select(&is_zero, &Value::int(&ty, 1), &divisor);
        let operation = self.random.pick(&["udiv", "urem", "sdiv", "srem"]);
        if operation.starts_with('s') {
            let is_lowest = self.compare("eq", &dividend, &lowest(&ty));
            let is_minus_one = self.compare("eq", &divisor, &Value::int(&ty, -1));
            let overflows = self.binary("and", &is_lowest, &is_minus_one);
            dividend = self.select(&overflows, &Value::int(&ty, 0), &dividend);
        }
        let result = self.binary(operation, &dividend, &divisor);
        self.keep(result);
    }

    /// An amount below the width of `ty`.
    fn shift_amount(&mut self, ty: &Type) -> Value {
        match self.random.below(4) {
            0 => Value::count(ty, self.random.below(ty.width())),
            1 => {
                let any = self.variable(ty);
                self.binary("and", &any, &Value::count(ty, (1 << ty.width().ilog2()) - 1))
            }
            _ => self.input_below(ty, ty.width()),
        }
    }

    fn shift(&mut self) {
        let ty = self.int_type();
        let (operation, value) = (self.random.pick(&["shl", "lshr", "ashr"]), self.variable(&ty));
        let result = if self.sometimes(Oddities, 5) {
            // Too large an amount gives poison, which is harmless where it is not selected.
            let amount = self.input_below(&ty, 2 * ty.width());
            let shifted = self.binary(operation, &value, &amount);
            let fits = self.compare("ult", &amount, &Value::count(&ty, ty.width()));
            self.select(&fits, &shifted, &value).blaming(&shifted)
        } else {
            let amount = self.shift_amount(&ty);
            self.binary(operation, &value, &amount)
        };
        self.keep(result);
    }

    /// Half the time the two differ in one bit at most, so that no word of a wide integer decides alone.
    fn close_pair(&mut self) -> (Value, Value) {
        if self.random.one_in(2) {
            return self.int_pair();
        }
        let ty = self.int_type();
        let (left, flip, place) = (self.variable(&ty), self.input_below(&ty, 2), self.random.below(ty.width()));
        let flip = self.binary("shl", &flip, &Value::count(&ty, place));
        let right = self.binary("xor", &left, &flip);
        (left, right)
    }

    fn int_comparison(&mut self) {
        let (left, right) = self.close_pair();
        let predicate = self.random.pick(INT_PREDICATES);
        let result = self.compare(predicate, &left, &right);
        self.keep(result);
    }

    fn int_conversion(&mut self) {
        let from = self.int_type();
        let (value, to) = (self.variable(&from), self.int_in(from.shape()));
        let extension = self.random.pick(&["zext", "sext"]);
        let result = self.resize(extension, &value, to.width());
        self.keep(result);
    }

    /// Arithmetic in twice the width, with a flag that says it cannot wrap. The optimiser finds idioms in it.
    fn widened_arithmetic(&mut self) {
        let (left, right) = self.int_pair();
        let (width, wide) = (left.ty.width(), left.ty.with_width(2 * left.ty.width()));
        if !self.allows(&wide) {
            return;
        }
        let choices = [("zext", "add nuw"), ("zext", "mul nuw"), ("sext", "sub nsw"), ("sext", "mul nsw")];
        let (extension, operation) = self.random.pick(&choices);
        let (left, right) = (self.cast(extension, &left, &wide), self.cast(extension, &right, &wide));
        let exact = self.binary(operation, &left, &right);
        let result = if self.random.one_in(2) {
            let high = self.binary("lshr", &exact, &Value::count(&wide, width));
            self.resize("zext", &high, width)
        } else {
            let highest = Value::of_bits(&wide, &Bits::from_fn(2 * width, |place| place < width));
            self.compare("ugt", &exact, &highest)
        };
        self.keep(result.blaming(&exact));
    }

    fn with_overflow(&mut self) {
        let (left, right) = self.int_pair();
        let operation = self.random.pick(&["sadd", "uadd", "ssub", "usub", "smul", "umul"]);
        let ty = Type::Struct { fields: vec![left.ty.clone(), left.ty.with_width(1)], packed: false };
        let pair = self.intrinsic(&format!("{operation}.with.overflow"), &ty, &[&left, &right]);
        for index in 0..2 {
            let part = self.extract_member(&pair, index);
            self.keep(part);
        }
    }

    fn saturating_or_extreme(&mut self) {
        let (left, right) = self.int_pair();
        let name = self.random.pick(&["sadd.sat", "uadd.sat", "ssub.sat", "usub.sat", "smin", "smax", "umin", "umax"]);
        let result = self.intrinsic(name, &left.ty, &[&left, &right]);
        self.keep(result);
    }

    fn saturating_shift(&mut self) {
        let ty = self.int_type();
        let (value, amount) = (self.variable(&ty), self.shift_amount(&ty));
        let name = self.random.pick(&["sshl.sat", "ushl.sat"]);
        let result = self.intrinsic(name, &ty, &[&value, &amount]);
        self.keep(result);
    }

    fn funnel_shift(&mut self) {
        let (high, low) = self.int_pair();
        let low = if self.random.one_in(3) { high.clone() } else { low };
        let amount = if self.random.one_in(2) { self.operand(&high.ty) } else { self.shift_amount(&high.ty) };
        let name = self.random.pick(&["fshl", "fshr"]);
        let result = self.intrinsic(name, &high.ty, &[&high, &low, &amount]);
        // Above 128 bits, LLVM 22 cannot divide the amount by the width once it is selecting instructions.
        if high.ty.width() > 128 {
            self.stand_in(&result, |this| {
                let (ty, width) = (&high.ty, high.ty.width());
                let amount = this.binary("urem", &amount, &Value::count(ty, width));
                let [high, low, amount] = [&high, &low, &amount].map(|value| this.resize("zext", value, 2 * width));
                let half = Value::count(&high.ty, width);
                let raised = this.binary("shl", &high, &half);
                let both = this.binary("or", &raised, &low);
                let distance = if name == "fshl" { this.binary("sub", &half, &amount) } else { amount };
                let shifted = this.binary("lshr", &both, &distance);
                this.resize("zext", &shifted, width)
            });
        }
        self.keep(result);
    }

    fn bit_intrinsic(&mut self) {
        let name = self.random.pick(&["ctpop", "bitreverse", "bswap", "ctlz", "cttz", "abs"]);
        let ty = self.type_where(Self::int_type, |ty| name != "bswap" || ty.width().is_multiple_of(16));
        let value = self.variable(&ty);
        let result = match name {
            "ctpop" | "bitreverse" | "bswap" => self.intrinsic(name, &ty, &[&value]),
            _ if self.random.one_in(2) => self.intrinsic(name, &ty, &[&value, &Value::int(&I1, 0)]),
            // The flag makes the result for one argument poison.
            _ => {
                let result = self.intrinsic(name, &ty, &[&value, &Value::int(&I1, 1)]);
                let is_poison =
                    self.compare("eq", &value, &if name == "abs" { lowest(&ty) } else { Value::int(&ty, 0) });
                self.select(&is_poison, &Value::int(&ty, 1), &result).blaming(&result)
            }
        };
        self.keep(result);
    }

    fn three_way_comparison(&mut self) {
        let (left, right) = self.close_pair();
        let ty = self.int_in(left.ty.shape());
        let ty = if ty.width() == 1 { ty.with_width(8) } else { ty };
        let name = self.random.pick(&["scmp", "ucmp"]);
        let result = self.intrinsic(name, &ty, &[&left, &right]);
        self.keep(result);
    }
}

/// The most negative number.
fn lowest(ty: &Type) -> Value {
    Value::of_bits(ty, &Bits::from_fn(ty.width(), |place| place == ty.width() - 1))
}
