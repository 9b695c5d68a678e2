//! Choosing types. Those of kept values come up most often, so that results feed later statements.

use super::Feature::{Aggregates, Booleans, Floats, OddLengths, OddWidths, Oddities, Vectors, Wide};
use super::Generator;
use super::types::{Shape, Type};

/// Longer vectors of integers above 64 bits cost much time to compile, and show nothing new.
const MOST_WIDE_LANES: usize = 5;

impl Generator {
    /// Whether the features let numbers have this type.
    pub fn allows(&self, ty: &Type) -> bool {
        let is_lane_allowed = match ty.lane() {
            Type::Int(1) => self.has(Booleans),
            Type::Int(8 | 16 | 32 | 64) => true,
            Type::Int(..=64) => self.has(OddWidths),
            Type::Int(width) => self.has(Wide) && *width <= 256 && ty.lanes() <= MOST_WIDE_LANES,
            Type::Float(_) => self.has(Floats),
            _ => false,
        };
        // x86 garbles such a vector in a call: a `<24 x i11>` comes back changed from a function that returns it.
        let is_garbled = matches!(ty.lanes(), 24 | 40 | 48 | 56) && !matches!(ty.width(), 1 | 8 | 16 | 32 | 64);
        is_lane_allowed && !is_garbled && ty.shape().is_none_or(|lanes| self.allows_length(lanes))
    }

    pub fn allows_length(&self, lanes: usize) -> bool {
        self.has(Vectors) && (matches!(lanes, 2 | 3 | 4 | 8 | 16) || self.has(OddLengths) && (1..=64).contains(&lanes))
    }

    /// Chooses until the choice is `wanted`, which some choice must be under any features.
    pub fn type_where(&mut self, choose: fn(&mut Self) -> Type, wanted: impl Fn(&Type) -> bool) -> Type {
        loop {
            let ty = choose(self);
            if wanted(&ty) {
                return ty;
            }
        }
    }

    /// A shader's vectors are taken apart from five lanes on, so longer ones only cost time.
    pub fn length(&mut self) -> usize {
        if self.is_for_vulkan() {
            return if self.sometimes(OddLengths, 3) {
                self.random.pick(&[1, 5, 6])
            } else {
                self.random.pick(&[2, 2, 2, 3, 3, 4, 4, 8])
            };
        }
        if self.sometimes(OddLengths, 2) {
            self.random.pick(&[1, 1, 1, 5, 5, 5, 5, 6, 6, 6, 7, 7, 7, 9, 10, 12, 15, 17, 24, 32, 33])
        } else {
            self.random.pick(&[2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 8, 16])
        }
    }

    pub fn shape(&mut self) -> Shape {
        self.sometimes(Vectors, 3).then(|| self.length())
    }

    /// An integer of any allowed width, in `shape`.
    pub fn int_in(&mut self, shape: Shape) -> Type {
        loop {
            let width = match self.random.below(16) {
                0..=4 => self.random.pick(&[8, 16, 32, 64]),
                5 | 6 => 1,
                7 | 8 => self.random.pick(&[2, 3, 4, 7, 9, 15, 17, 24, 31, 33, 40, 48, 56, 63]),
                9..=11 => self.random.between(2, 63),
                12 | 13 => self.random.pick(&[65, 72, 80, 96, 127, 128, 128, 128, 129, 160, 192, 255, 256]),
                14 => self.random.between(65, 128),
                _ => self.random.between(65, 256),
            };
            let ty = Type::Int(width).shaped(shape);
            if self.allows(&ty) {
                return ty;
            }
        }
    }

    pub fn float_in(&mut self, shape: Shape) -> Type {
        Type::Float(self.random.pick(&[32, 64])).shaped(shape)
    }

    pub fn number_in(&mut self, shape: Shape) -> Type {
        if self.sometimes(Floats, 5) { self.float_in(shape) } else { self.int_in(shape) }
    }

    /// Half the time, the type of a kept value that is `wanted`. Otherwise a new one, from `choose`.
    fn usual_type(&mut self, wanted: fn(&Type) -> bool, choose: fn(&mut Self, Shape) -> Type) -> Type {
        let kept = self.body.kept.iter().map(|value| value.ty.clone());
        let kept: Vec<_> = kept.filter(|ty| wanted(ty) && self.allows(ty)).collect();
        // Comparisons make many booleans, which would crowd out the rest.
        let choice = (!kept.is_empty() && self.random.one_in(2)).then(|| self.random.pick(&kept));
        choice.filter(|ty| ty.width() > 1 || self.random.one_in(3)).unwrap_or_else(|| {
            let shape = self.shape();
            choose(self, shape)
        })
    }

    pub fn int_type(&mut self) -> Type {
        self.usual_type(Type::is_int, Self::int_in)
    }

    pub fn float_type(&mut self) -> Type {
        self.usual_type(Type::is_float, Self::float_in)
    }

    pub fn number_type(&mut self) -> Type {
        self.usual_type(|_| true, Self::number_in)
    }

    pub fn vector_type(&mut self) -> Type {
        self.type_where(Self::number_type, |ty| ty.shape().is_some())
    }

    /// A scalar integer of at least `width` bits.
    pub fn int_of_at_least(&mut self, width: usize) -> Type {
        self.type_where(|this| this.int_in(None), |ty| ty.width() >= width)
    }

    pub fn any_type(&mut self) -> Type {
        if self.sometimes(Aggregates, 5) { self.aggregate_type() } else { self.number_type() }
    }

    /// A small struct or array.
    pub fn aggregate_type(&mut self) -> Type {
        let is_small = |ty: &Type| (1..=6).contains(&ty.leaves().len()) && ty.size() <= 128;
        self.type_where(|this| this.aggregate_of(Self::member_type), is_small)
    }

    fn aggregate_of(&mut self, member: fn(&mut Self) -> Type) -> Type {
        if self.random.one_in(4) {
            return Type::Array(self.random.between(1, 3), Box::new(member(self)));
        }
        let fields = (0..self.random.between(1, 4)).map(|_| member(self)).collect();
        Type::Struct { fields, packed: self.random.one_in(5) }
    }

    fn member_type(&mut self) -> Type {
        if !self.random.one_in(5) {
            return self.flat_member_type();
        }
        // LLVM 22's back ends crash on a constant with a member that is made of empty arrays only.
        self.type_where(|this| this.aggregate_of(Self::flat_member_type), |ty| !ty.leaves().is_empty())
    }

    fn flat_member_type(&mut self) -> Type {
        let ty = self.type_where(Self::number_type, |ty| ty.lanes() <= 7);
        if self.sometimes(Oddities, 6) { Type::Array(0, Box::new(ty)) } else { ty }
    }
}
