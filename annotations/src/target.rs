//! What an annotation is parsed for: the intrinsic that carries it and the extensions that may be used.
//!
//! A [`Target`] decides whether a well-formed block applies, and says why when it does not.

use crate::keys::Form;
use crate::scan::Block;
use crate::{Diagnostic, DiagnosticKind};

/// The decorations of one SPIR-V extension.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Group {
    /// How a variable is laid out in on-chip memory.
    MemoryAttributes,
    /// The load-store unit that serves an access.
    MemoryAccesses,
    /// Which external memory a pointer points into.
    BufferLocation,
    /// The distance in cycles between two accesses.
    LatencyControl,
    /// How each level of cache treats an access.
    CacheControls,
}

impl Group {
    /// Every group.
    pub const ALL: [Self; 5] =
        [Self::MemoryAttributes, Self::MemoryAccesses, Self::BufferLocation, Self::LatencyControl, Self::CacheControls];

    /// The extension that defines the group, by its `SPV_INTEL_` name.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::MemoryAttributes => "SPV_INTEL_fpga_memory_attributes",
            Self::MemoryAccesses => "SPV_INTEL_fpga_memory_accesses",
            Self::BufferLocation => "SPV_INTEL_fpga_buffer_location",
            Self::LatencyControl => "SPV_INTEL_fpga_latency_control",
            Self::CacheControls => "SPV_INTEL_cache_controls",
        }
    }

    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The LLVM construct that attaches an annotation to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Carrier {
    /// `llvm.ptr.annotation`, which applies every group.
    Pointer,
    /// `llvm.var.annotation`, which applies memory attributes, and memory accesses in their numeric form.
    Variable,
    /// `llvm.global.annotations`, which applies the same as [`Carrier::Variable`].
    Global,
    /// `llvm.annotation`, which applies no group.
    Value,
}

impl Carrier {
    /// Its name in LLVM IR, without type suffixes.
    pub const fn intrinsic(self) -> &'static str {
        match self {
            Self::Pointer => "llvm.ptr.annotation",
            Self::Variable => "llvm.var.annotation",
            Self::Global => "llvm.global.annotations",
            Self::Value => "llvm.annotation",
        }
    }

    fn applies(self, group: Group, form: Form) -> bool {
        match self {
            Self::Pointer => true,
            Self::Variable | Self::Global => {
                matches!((group, form), (Group::MemoryAttributes, _) | (Group::MemoryAccesses, Form::Numeric))
            }
            Self::Value => false,
        }
    }
}

/// Everything that [`parse`](crate::parse()) depends on besides the text. With the text, it can key a cache of results.
///
/// ```
/// use llvm_spirv_annotations::{Carrier, Group, Target, parse};
///
/// let target = Target::new(Carrier::Pointer);
/// let refused = parse("{5921:2}", target);
/// assert_eq!(refused.diagnostics()[0].help.as_deref(), Some("add --spirv-ext=+SPV_INTEL_fpga_buffer_location"));
/// assert!(parse("{5921:2}", target.enable(Group::BufferLocation)).diagnostics().is_empty());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    carrier: Carrier,
    enabled: u8,
    accessed: bool,
}

impl Target {
    /// A target with no group enabled.
    pub const fn new(carrier: Carrier) -> Self {
        Self { carrier, enabled: 0, accessed: true }
    }

    /// Says that the extension of `group` may be used.
    #[must_use]
    pub const fn enable(self, group: Group) -> Self {
        Self { enabled: self.enabled | group.bit(), ..self }
    }

    /// Says that the annotated pointer reaches no load, store or `memcpy`, so latency blocks are kept as text.
    #[must_use]
    pub const fn without_access(self) -> Self {
        Self { accessed: false, ..self }
    }

    /// The target that applies every block.
    pub fn permissive() -> Self {
        Group::ALL.into_iter().fold(Self::new(Carrier::Pointer), Self::enable)
    }

    /// Checks that `block` applies here. The carrier comes first, because no flag would make up for it.
    pub(crate) fn admit(self, block: &Block<'_>, group: Group, form: Form) -> Result<(), Diagnostic> {
        let (kind, problem, help) = if !self.carrier.applies(group, form) {
            let or_variable = if Carrier::Variable.applies(group, form) { "a variable or " } else { "" };
            let help = format!("annotate {or_variable}a pointer ({})", Carrier::Pointer.intrinsic());
            (DiagnosticKind::WrongCarrier, format!("does not apply on {}", self.carrier.intrinsic()), help)
        } else if self.enabled & group.bit() == 0 {
            let extension = group.extension();
            let problem = format!("needs the extension {extension}");
            return Err(block.fault(DiagnosticKind::MissingExtension, block.whole, problem).for_want_of(extension));
        } else if group == Group::LatencyControl && !self.accessed {
            let help = "latency control applies to an access: annotate the pointer that the access itself uses";
            let problem = "is on a pointer that reaches no load, store or memcpy";
            (DiagnosticKind::LatencyWithoutAccess, problem.to_owned(), help.to_owned())
        } else {
            return Ok(());
        };
        Err(block.fault(kind, block.whole, problem).with_help(help))
    }
}
