//! The extensions that the translator knows by name, and sets of them.

mod rows;

use std::fmt;
use std::str::FromStr;

pub use self::rows::Extension;
use self::rows::{ROWS, Row, Use};
use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Error, Result};

/// An extension that the translator knows.
#[derive(Clone, Copy, Debug)]
pub struct KnownExtension(&'static Row);

impl KnownExtension {
    /// Its names, of which `+all` enables the first.
    pub fn names(self) -> &'static [&'static str] {
        self.0.names
    }

    /// What it is used for, in a few words.
    pub fn summary(self) -> &'static str {
        self.0.summary
    }

    /// Whether `+all` uses the extension only where plain SPIR-V cannot express the same thing.
    /// See [`Extensions::all`].
    pub fn is_on_request(self) -> bool {
        self.0.used == Use::ByName
    }
}

impl Extension {
    /// The extension, and which of its names this is.
    fn lookup(name: &str) -> Option<(Self, usize)> {
        ROWS.iter().find_map(|row| Some((row.extension, row.names.iter().position(|known| *known == name)?)))
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(Self::lookup(name)?.0)
    }

    /// The earlier vendor extension that this extension replaced. Both enable the same opcodes and enumerants.
    pub fn forerunner(self) -> Option<Self> {
        match self {
            Self::ExtArithmeticFence => Some(Self::IntelArithmeticFence),
            Self::KhrExpectAssume => Some(Self::IntelOptimizationHints),
            Self::Intel16bitAtomics => Some(Self::IntelShaderAtomicBfloat16),
            _ => None,
        }
    }

    /// Whether Vulkan has a device extension that enables this SPIR-V extension.
    pub fn suits_vulkan(self) -> bool {
        use Extension::*;
        self.name().starts_with("SPV_EXT_shader_")
            || matches!(self, NvCooperativeMatrix2 | NvTensorAddressing | KhrBfloat16)
            || matches!(self, KhrFloatControls | KhrIntegerDotProduct | KhrNoIntegerWrapDecoration | KhrNonSemanticInfo)
            || matches!(self, KhrShaderClock | KhrSubgroupRotate | KhrExpectAssume | KhrCooperativeMatrix)
            || matches!(self, KhrAbort | KhrFloatControls2 | NvShaderAtomicFp16Vector)
            || matches!(self, KhrFragmentShaderBarycentric | KhrFragmentShadingRate | KhrMaximalReconvergence)
            || matches!(self, ExtMeshShader | KhrRayQuery | KhrRayTracing | NvRayTracing)
            || matches!(self, KhrRayCullMask | KhrRayTracingPositionFetch | ExtDescriptorHeap)
    }

    pub fn name(self) -> &'static str {
        ROWS[self as usize].names[0]
    }
}

/// The extensions that a module may use. An allowed extension is declared only if the module needs it.
///
/// An extension that was renamed, as those for FPGAs were from `SPV_INTEL_` to `SPV_ALTERA_`, answers to both names. A
/// module declares it by the name that last enabled it.
///
/// ```
/// use llvm_spirv::Extensions;
///
/// let mut extensions: Extensions = "+all,-SPV_INTEL_subgroups".parse()?;
/// assert!(extensions.contains("SPV_INTEL_fpga_reg") && !extensions.contains("SPV_INTEL_subgroups"));
///
/// extensions.enable("SPV_INTEL_subgroups")?;
/// assert_eq!(extensions, Extensions::all());
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Eq)]
pub struct Extensions {
    /// For each row, which of its names is enabled.
    spellings: [Option<u8>; ROWS.len()],
    /// For each row, whether the extension is used only on request and has been enabled by its name.
    requested: [bool; ROWS.len()],
    /// For each row, whether the caller has forbidden the extension by name or by `-all`, rather than not mentioned it.
    forbidden: [bool; ROWS.len()],
}

impl Extensions {
    /// No extension. This is the default.
    pub fn none() -> Self {
        Self { spellings: [None; ROWS.len()], requested: [false; ROWS.len()], forbidden: [false; ROWS.len()] }
    }

    /// Every extension that the translator knows, as `+all` gives.
    ///
    /// Some extensions, such as untyped pointers, offer a new form for what plain SPIR-V can express too, and today's
    /// drivers do not read that form. It is written only if the extension is also enabled by its name.
    pub fn all() -> Self {
        Self { spellings: [Some(0); ROWS.len()], ..Self::none() }
    }

    /// The extensions that can be enabled, in the order of their names.
    pub fn known() -> impl Iterator<Item = KnownExtension> {
        ROWS.iter().map(KnownExtension)
    }

    /// Allows an extension. An unknown name is an error.
    pub fn enable(&mut self, name: &str) -> Result<()> {
        let (extension, spelling) = known(name)?;
        self.spellings[extension as usize] = Some(spelling as u8);
        self.request(extension);
        Ok(())
    }

    /// Forbids an extension. An unknown name is an error.
    ///
    /// This says that the consumer lacks the extension, so a hint that needs it is left out with no warning.
    pub fn disable(&mut self, name: &str) -> Result<()> {
        let (extension, _) = known(name)?;
        self.retain(|other| other != extension);
        self.forbidden[extension as usize] = true;
        Ok(())
    }

    /// Applies a list in the syntax of `--spirv-ext`, such as `-all,+SPV_INTEL_subgroups`, from left to right.
    pub fn apply(&mut self, list: &str) -> Result<()> {
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            match item.split_at_checked(1) {
                Some(("+", "all")) => self.spellings = Self::all().spellings,
                Some(("-", "all")) => *self = Self { forbidden: [true; ROWS.len()], ..Self::none() },
                Some(("+", name)) => self.enable(name)?,
                Some(("-", name)) => self.disable(name)?,
                _ => return Err(SpirvError::UnsignedExtension { item: item.to_owned() }.into()),
            }
        }
        Ok(())
    }

    /// Whether the extension is allowed, under either of its names.
    pub fn contains(&self, name: &str) -> bool {
        Extension::named(name).is_some_and(|extension| self.allows(extension))
    }

    /// The names of the allowed extensions.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        ROWS.iter().filter_map(|row| self.spelling(row.extension))
    }

    pub(crate) fn insert(&mut self, extension: Extension) {
        self.spellings[extension as usize].get_or_insert(0);
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(Extension) -> bool) {
        for index in (0..ROWS.len()).filter(|&index| !keeps(ROWS[index].extension)) {
            (self.spellings[index], self.requested[index]) = (None, false);
        }
    }

    pub(crate) fn request(&mut self, extension: Extension) {
        self.requested[extension as usize] = ROWS[extension as usize].used == Use::ByName;
    }

    /// Whether to use the extension where plain SPIR-V would do too.
    pub(crate) fn prefers(&self, extension: Extension) -> bool {
        self.allows(extension) && (ROWS[extension as usize].used == Use::Always || self.requested[extension as usize])
    }

    pub(crate) fn allows(&self, extension: Extension) -> bool {
        self.spellings[extension as usize].is_some()
    }

    /// Whether the caller has chosen to do without the extension, and so needs no advice to allow it.
    pub(crate) fn forbids(&self, name: &str) -> bool {
        Extension::named(name).is_some_and(|extension| !self.allows(extension) && self.forbidden[extension as usize])
    }

    /// The name to declare an extension by, if it is allowed.
    pub(crate) fn spelling(&self, extension: Extension) -> Option<&'static str> {
        self.spellings[extension as usize].map(|index| ROWS[extension as usize].names[usize::from(index)])
    }
}

fn known(name: &str) -> Result<(Extension, usize)> {
    Extension::lookup(name).ok_or_else(|| {
        let names = ROWS.iter().flat_map(|row| row.names);
        let nearest = names.min_by_key(|known| strsim::levenshtein(known, name)).expect("the table has rows");
        SpirvError::UnknownExtension { name: name.to_owned(), nearest }.into()
    })
}

/// Two sets are equal if they give the same modules.
impl PartialEq for Extensions {
    fn eq(&self, other: &Self) -> bool {
        (&self.spellings, &self.requested) == (&other.spellings, &other.requested)
    }
}

impl Default for Extensions {
    fn default() -> Self {
        Self::none()
    }
}

/// Reads a list as [`Extensions::apply`] does, starting from none.
impl FromStr for Extensions {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self> {
        let mut extensions = Self::none();
        extensions.apply(list)?;
        Ok(extensions)
    }
}

impl fmt::Debug for Extensions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}
