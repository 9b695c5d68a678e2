//! Those operations on floats whose results are exact, and conversions to and from integers.

use super::Feature::{Floats, Intrinsics};
use super::bits::{Bits, fraction_width};
use super::types::{I32, Type};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (3, &[Floats], Generator::float_arithmetic),
    (2, &[Floats], Generator::float_comparison),
    (1, &[Floats], Generator::float_conversion),
    (4, &[Floats], Generator::int_to_float),
    (3, &[Floats], Generator::float_to_int),
    (3, &[Floats, Intrinsics], Generator::saturating_conversion),
    (4, &[Floats, Intrinsics], Generator::float_extreme),
    (2, &[Floats, Intrinsics], Generator::float_class),
    (2, &[Floats, Intrinsics], Generator::float_intrinsic),
];

const PREDICATES: &[&str] = &[
    "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "true",
];

impl Generator {
    /// Makes every NaN the same quiet one, since LLVM leaves open which an operation gives. The select also keeps a
    /// product from being fused with a later sum. The NaN comes from the input: x86 drops a select of a constant one.
    pub fn settle_nan(&mut self, value: &Value) -> Value {
        let is_nan = self.compare("uno", value, value);
        let width = value.ty.width();
        let nan = self.input(&value.ty, |_| Bits::of(width, if width == 32 { 0x7fc << 20 } else { 0x7ff8 << 48 }));
        self.select(&is_nan, &nan, value).blaming(value)
    }

    /// Makes zero positive, for `minnum` and `maxnum`, which may give either.
    pub fn settle_zero(&mut self, value: &Value) -> Value {
        self.binary("fadd", value, &Value::float(&value.ty, 0.0)).blaming(value)
    }

    /// In a shader, makes a denormal a zero of its sign, as Vulkan may in any operation. Leaves other values alone.
    pub fn flush_denormal(&mut self, value: &Value) -> Value {
        if !self.is_for_vulkan() || !value.ty.is_float() {
            return value.clone();
        }
        let (width, ty) = (value.ty.width(), value.ty.with_width(value.ty.width()));
        let bits = self.cast("bitcast", value, &ty);
        let [exponent, sign] = [fraction_width(width)..width - 1, width - 1..width].map(|field| {
            self.binary("and", &bits, &Value::of_bits(&ty, &Bits::from_fn(width, |place| field.contains(&place))))
        });
        let is_tiny = self.compare("eq", &exponent, &Value::int(&ty, 0));
        let flushed = self.select(&is_tiny, &sign, &bits);
        self.cast("bitcast", &flushed, &value.ty).blaming(value)
    }

    /// Picks one of the operations, of which Vulkan has an exact result only for the first `exact`.
    pub fn exact_operation<'a>(&mut self, operations: &[&'a str], exact: usize) -> &'a str {
        self.random.pick(if self.is_for_vulkan() { &operations[..exact] } else { operations })
    }

    pub fn keep_float(&mut self, value: &Value) {
        let flushed = self.flush_denormal(value);
        let settled = self.settle_nan(&flushed);
        self.keep(settled);
    }

    /// The second is sometimes the first's negation, so that zeros of both signs meet.
    fn float_pair(&mut self) -> (Value, Value) {
        let ty = self.float_type();
        let left = self.variable(&ty);
        let right = if self.random.one_in(5) { self.emit(&ty, format!("fneg {left}")) } else { self.operand(&ty) };
        (left, right)
    }

    fn float_arithmetic(&mut self) {
        let (left, right) = self.float_pair();
        let operation = self.exact_operation(&["fadd", "fsub", "fmul", "fdiv", "frem"], 3);
        let result = self.binary(operation, &left, &right);
        self.keep_float(&result);
    }

    fn float_comparison(&mut self) {
        let (left, right) = self.float_pair();
        let predicate = self.random.pick(PREDICATES);
        let result = self.compare(predicate, &left, &right);
        self.keep(result);
    }

    fn float_conversion(&mut self) {
        let from = self.float_type();
        let (operation, width) = if from.width() == 32 { ("fpext", 64) } else { ("fptrunc", 32) };
        let value = self.variable(&from);
        let result = self.cast(operation, &value, &Type::Float(width).shaped(from.shape()));
        self.keep_float(&result);
    }

    fn int_to_float(&mut self) {
        let from = self.int_type();
        let (value, to, is_signed) = (self.variable(&from), self.float_in(from.shape()), self.random.one_in(2));
        let result = self.cast(if is_signed { "sitofp" } else { "uitofp" }, &value, &to);
        // Beyond the largest float, LLVM 22's expansion lets the exponent wrap.
        if from.width() > 128 && to.width() == 32 {
            self.stand_in(&result, |this| {
                let zero = Value::int(&from, 0);
                let is_negative = this.compare(if is_signed { "slt" } else { "ult" }, &value, &zero);
                let negated = this.binary("sub", &zero, &value);
                let size = this.select(&is_negative, &negated, &value);
                let most = Value::of_bits(&from, &Bits::from_fn(from.width(), |place| place < 128));
                let size = this.intrinsic("umin", &from, &[&size, &most]);
                let size = this.resize("zext", &size, 128);
                let positive = this.cast("uitofp", &size, &to);
                let negative = this.emit(&to, format!("fneg {positive}"));
                this.select(&is_negative, &negative, &positive)
            });
        }
        self.keep(result);
    }

    /// Gives whether `value` is in the range of `to`, and its conversion, which is zero if not.
    fn convert_in_range(&mut self, value: &Value, to: &Type, is_signed: bool) -> (Value, Value) {
        let from = &value.ty;
        let power = (to.width() - usize::from(is_signed)) as i32;
        let limit = if from.width() == 32 { 2_f32.powi(power).into() } else { 2_f64.powi(power) };
        let low = Value::float(from, if is_signed { -limit } else { -1.0 });
        let is_above = self.compare(if is_signed && limit.is_finite() { "oge" } else { "ogt" }, value, &low);
        let is_below = self.compare("olt", value, &Value::float(from, limit));
        let fits = self.binary("and", &is_above, &is_below);
        let value = self.select(&fits, value, &Value::float(from, 0.75));
        (fits, self.cast(if is_signed { "fptosi" } else { "fptoui" }, &value, to))
    }

    fn float_to_int(&mut self) {
        let from = self.float_type();
        let (value, to, is_signed) = (self.variable(&from), self.int_in(from.shape()), self.random.one_in(2));
        let (_, result) = self.convert_in_range(&value, &to, is_signed);
        self.keep(result);
    }

    fn saturating_conversion(&mut self) {
        let from = self.float_type();
        let (value, to, is_signed) = (self.variable(&from), self.int_in(from.shape()), self.random.one_in(2));
        let result = self.intrinsic(if is_signed { "fptosi.sat" } else { "fptoui.sat" }, &to, &[&value]);
        // LLVM 22 has no expansion above 128 bits.
        if to.width() > 128 {
            self.stand_in(&result, |this| {
                let (fits, mut result) = this.convert_in_range(&value, &to, is_signed);
                for (predicate, is_high) in [("olt", false), ("ogt", true)] {
                    let end = Bits::from_fn(to.width(), |place| is_high != (is_signed && place == to.width() - 1));
                    let is_on_this_side = this.compare(predicate, &value, &Value::float(&from, 0.0));
                    let outside = this.select(&is_on_this_side, &Value::of_bits(&to, &end), &result);
                    result = this.select(&fits, &result, &outside);
                }
                result
            });
        }
        self.keep(result);
    }

    fn float_extreme(&mut self) {
        let (left, right) = self.float_pair();
        let name = self.random.pick(&["minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum"]);
        let result = if matches!(name, "minnum" | "maxnum") {
            // What these two make of a signalling NaN is open too.
            let (left, right) = (self.settle_nan(&left), self.settle_nan(&right));
            let result = self.intrinsic(name, &left.ty, &[&left, &right]);
            self.settle_zero(&result)
        } else {
            self.intrinsic(name, &left.ty, &[&left, &right])
        };
        self.keep_float(&result);
    }

    fn float_class(&mut self) {
        let ty = self.float_type();
        let classes = if self.random.one_in(3) { 1 << self.random.below(10) } else { self.random.below(1024) };
        let value = self.variable(&ty);
        let result = self.intrinsic("is.fpclass", &ty.with_width(1), &[&value, &Value::count(&I32, classes)]);
        self.keep(result);
    }

    fn float_intrinsic(&mut self) {
        let (name, count) = match self.random.below(4) {
            0 if !self.is_shader() => ("fma", 3),
            1 => ("copysign", 2),
            _ => {
                (self.exact_operation(&["fabs", "floor", "ceil", "trunc", "rint", "round", "roundeven", "sqrt"], 7), 1)
            }
        };
        let ty = self.float_type();
        let arguments: Vec<_> = (0..count).map(|_| self.variable(&ty)).collect();
        let result = self.intrinsic(name, &ty, &arguments.iter().collect::<Vec<_>>());
        self.keep_float(&result);
    }
}
