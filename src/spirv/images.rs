//! What the name of an image instruction or of an image format says.

use super::{ImageFormat, Op, grammar};

/// How an instruction reaches texels.
#[derive(Clone, Copy, PartialEq)]
pub enum Lookup {
    /// Samples at a level that follows from the derivatives of the coordinates.
    ImplicitLod,
    ExplicitLod,
    Gather,
    Fetch,
    Read,
    Write,
}

/// An instruction that reads or writes texels.
#[derive(Clone, Copy)]
pub struct TexelAccess {
    pub lookup: Lookup,
    /// Whether the result is a struct of a residency code and the texel.
    pub is_sparse: bool,
    /// Whether the texels are compared with a reference depth.
    pub is_comparison: bool,
    /// Whether a last coordinate divides the others.
    pub is_projective: bool,
}

impl TexelAccess {
    pub fn of(op: Op) -> Option<Self> {
        let name = grammar::class(op).opname.strip_prefix("Image")?;
        let endings = [
            ("ImplicitLod", Lookup::ImplicitLod),
            ("ExplicitLod", Lookup::ExplicitLod),
            ("Gather", Lookup::Gather),
            ("Fetch", Lookup::Fetch),
            ("Read", Lookup::Read),
            ("Write", Lookup::Write),
        ];
        let (_, lookup) = endings.into_iter().find(|row| name.ends_with(row.0))?;
        let [is_sparse, is_comparison, is_projective] = ["Sparse", "Dref", "Proj"].map(|part| name.contains(part));
        // The opcodes that are both sparse and projective are only reserved.
        (!is_sparse || !is_projective).then_some(Self { lookup, is_sparse, is_comparison, is_projective })
    }

    pub fn has_sampler(self) -> bool {
        matches!(self.lookup, Lookup::ImplicitLod | Lookup::ExplicitLod | Lookup::Gather)
    }

    /// The position of the mask of image operands among the inputs. A reference, a component or a texel may stand
    /// between the coordinates and the mask.
    pub fn mask_position(self) -> usize {
        2 + usize::from(self.is_comparison || matches!(self.lookup, Lookup::Gather | Lookup::Write))
    }
}

/// Whether an instruction takes differences between neighbouring fragments.
pub fn takes_derivatives(op: Op) -> bool {
    (Op::DPdx..=Op::FwidthCoarse).contains(&op)
        || op == Op::ImageQueryLod
        || TexelAccess::of(op).is_some_and(|access| access.lookup == Lookup::ImplicitLod)
}

/// What a shader sees of a texel.
#[derive(Clone, Copy, PartialEq)]
pub enum Component {
    Float,
    Signed(u32),
    Unsigned(u32),
}

/// The type and the number of a format's components. `Unknown` states neither.
pub fn components(format: ImageFormat) -> Option<(Component, u32)> {
    let name = format!("{format:?}");
    let counts = [("Rgb", 4), ("R11f", 3), ("Rg", 2), ("R", 1)];
    let (_, count) = counts.into_iter().find(|row| name.starts_with(row.0))?;
    let width = if name.contains("64") { 64 } else { 32 };
    let component = match name.strip_suffix('i') {
        Some(rest) if rest.ends_with('u') => Component::Unsigned(width),
        Some(_) => Component::Signed(width),
        None => Component::Float,
    };
    Some((component, count))
}
