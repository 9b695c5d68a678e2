//! The record of the capabilities, extensions and version that a module needs.
//!
//! Each feature is asked for where it is used. One call checks the options, records the need and words the refusal,
//! and the module's header follows from the record. A feature that the core has gained raises the version where the
//! options allow that, and declares its extension only where they do not.

use std::fmt::Display;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Capability, Extension, Extensions, Op, Operand, Version, grammar};
use crate::diagnostic::{Diagnostic, Error, ErrorKind, Result};

pub struct Requirements {
    /// Whether the module is for Vulkan, which has none of what the capabilities `Kernel` and `Addresses` stand for.
    pub is_shader: bool,
    max_version: Version,
    allowed: Extensions,
    version: Version,
    /// As operands, so that one which rspirv lacks can stand here as a number.
    capabilities: IndexSet<Operand, FxBuildHasher>,
    extensions: IndexSet<&'static str, FxBuildHasher>,
    granted_operands: FxHashSet<Operand>,
    granted_ops: FxHashSet<Op>,
}

/// The ways to get a feature: from the core of a version, or from any one of some extensions.
struct Sources {
    version: Option<Version>,
    extensions: Vec<&'static str>,
}

enum Grant {
    Version(Version),
    Extension(&'static str),
}

impl Sources {
    fn of(operand: &Operand) -> Self {
        Self { version: grammar::operand_version(operand), extensions: operand.required_extensions() }
    }

    fn known_extensions(&self) -> impl Iterator<Item = Extension> {
        self.extensions.iter().filter_map(|name| Extension::named(name))
    }

    fn refusal(&self, feature: &dyn Display) -> Error {
        let extension = self.known_extensions().next().map(Extension::name);
        let by_version = self.version.map(|v| (format!("SPIR-V {v}"), format!("raise --spirv-max-version to {v}")));
        let by_extension = extension.map(|name| (format!("the extension {name}"), format!("add --spirv-ext=+{name}")));
        let (needs, helps): (Vec<_>, Vec<_>) = by_version.into_iter().chain(by_extension).unzip();
        if needs.is_empty() {
            return Error::unsupported(format!(
                "{feature} needs {}, which is not supported",
                self.extensions.join(" or ")
            ));
        }
        let message = format!("{feature} needs {}", needs.join(" or "));
        Error::new(ErrorKind::NotAllowed, Diagnostic::new(message)).with_help(helps.join(", or "))
    }
}

impl Requirements {
    pub fn new(max_version: Version, allowed: Extensions, is_shader: bool) -> Self {
        Self {
            is_shader,
            max_version,
            allowed,
            version: Version::V1_0,
            capabilities: IndexSet::default(),
            extensions: IndexSet::default(),
            granted_operands: FxHashSet::default(),
            granted_ops: FxHashSet::default(),
        }
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn capabilities(&self) -> impl Iterator<Item = &Operand> {
        self.capabilities.iter()
    }

    pub fn extensions(&self) -> impl Iterator<Item = &'static str> {
        self.extensions.iter().copied()
    }

    pub fn allows(&self, extension: Extension) -> bool {
        self.allowed.allows(extension)
    }

    /// Raises the version if the options allow it, for a hint that is otherwise dropped.
    pub fn try_version(&mut self, version: Version) -> bool {
        let allowed = version <= self.max_version;
        if allowed {
            self.version = self.version.max(version);
        }
        allowed
    }

    /// Whether [`Self::operand`] would succeed.
    pub fn offers(&self, operand: &Operand) -> bool {
        self.granted_operands.contains(operand) || {
            let any_of = Self::enabling_capabilities(operand);
            !matches!(*operand, Operand::Capability(capability) if self.is_foreign(capability))
                && self.grant(&Sources::of(operand)).is_some()
                && (any_of.is_empty() || self.choose(&any_of).is_some())
        }
    }

    /// Whether a capability belongs to the other flavour. A kernel may ask for `Shader`, though few drivers take that.
    fn is_foreign(&self, capability: Capability) -> bool {
        self.is_shader
            && (matches!(capability, Capability::Kernel | Capability::Addresses | Capability::Groups)
                || Operand::Capability(capability)
                    .required_capabilities()
                    .into_iter()
                    .any(|implied| self.is_foreign(implied)))
    }

    /// The extension that would put an operand on offer.
    pub fn missing_extension(&self, operand: &Operand) -> Option<&'static str> {
        let capabilities = Self::enabling_capabilities(operand).into_iter().map(Operand::Capability);
        let mut sources = capabilities.chain([operand.clone()]).map(|operand| Sources::of(&operand));
        sources
            .find_map(|sources| sources.known_extensions().find(|&extension| !self.allows(extension)))
            .map(Extension::name)
    }

    pub fn require_version(&mut self, version: Version, feature: &dyn Display) -> Result<()> {
        self.need(&Sources { version: Some(version), extensions: Vec::new() }, feature)
    }

    pub fn extension(&mut self, extension: Extension, feature: &dyn Display) -> Result<()> {
        self.need(&Sources { version: None, extensions: vec![extension.name()] }, feature)
    }

    /// Declares a capability, and those that it implies.
    pub fn capability(&mut self, capability: Capability, feature: &dyn Display) -> Result<()> {
        let operand = Operand::Capability(capability);
        if !self.capabilities.contains(&operand) {
            if self.is_foreign(capability) {
                return Err(Error::unsupported(format!(
                    "{feature} belongs to OpenCL's flavour of SPIR-V, and Vulkan lacks it"
                )));
            }
            self.need(&Sources::of(&operand), feature)?;
            for implied in operand.required_capabilities() {
                self.capability(implied, feature)?;
            }
            self.capabilities.insert(operand);
        }
        Ok(())
    }

    /// Declares a capability that rspirv's grammar lacks, by its number.
    pub fn raw_capability(&mut self, number: u32, extension: Extension, feature: &dyn Display) -> Result<()> {
        self.extension(extension, feature)?;
        self.capabilities.insert(Operand::LiteralBit32(number));
        Ok(())
    }

    /// Asks for what the grammar says that an enumerant or a mask needs.
    pub fn operand(&mut self, operand: &Operand) -> Result<()> {
        if !self.granted_operands.contains(operand) {
            let feature = format_args!("`{operand}`");
            self.any_capability(&Self::enabling_capabilities(operand), &feature)?;
            self.need(&Sources::of(operand), &feature)?;
            self.granted_operands.insert(operand.clone());
        }
        Ok(())
    }

    /// Asks for what the grammar says that an opcode needs.
    pub fn op(&mut self, class: grammar::Class) -> Result<()> {
        let version = grammar::op_version(class.opcode);
        let is_basic = version.is_none() && class.capabilities.is_empty() && class.extensions.is_empty();
        if !is_basic && !self.granted_ops.contains(&class.opcode) {
            let feature = format_args!("Op{}", class.opname);
            self.any_capability(class.capabilities, &feature)?;
            self.need(&Sources { version, extensions: class.extensions.to_vec() }, &feature)?;
            self.granted_ops.insert(class.opcode);
        }
        Ok(())
    }

    /// For a capability, the grammar's list means what it implies, which is no choice.
    fn enabling_capabilities(operand: &Operand) -> Vec<Capability> {
        if matches!(operand, Operand::Capability(_)) { Vec::new() } else { operand.required_capabilities() }
    }

    fn choose(&self, any_of: &[Capability]) -> Option<Capability> {
        let find = |test: &dyn Fn(&Operand) -> bool| any_of.iter().copied().find(|&c| test(&Operand::Capability(c)));
        find(&|operand| self.capabilities.contains(operand))
            // A kernel's consumer cannot take shaders, so anything else serves better.
            .or_else(|| find(&|operand| *operand != Operand::Capability(Capability::Shader) && self.offers(operand)))
            .or_else(|| find(&|operand| self.offers(operand)))
    }

    fn any_capability(&mut self, any_of: &[Capability], feature: &dyn Display) -> Result<()> {
        // With none on offer, the one that a flag can enable words the refusal.
        let has_flag = |&capability: &Capability| {
            let sources = Sources::of(&Operand::Capability(capability));
            !self.is_foreign(capability) && (sources.version.is_some() || sources.known_extensions().next().is_some())
        };
        match self.choose(any_of).or_else(|| any_of.iter().copied().find(has_flag)).or(any_of.first().copied()) {
            Some(capability) => self.capability(capability, feature),
            None => Ok(()),
        }
    }

    fn grant(&self, sources: &Sources) -> Option<Grant> {
        let version = sources.version.or(sources.extensions.is_empty().then_some(Version::V1_0));
        let by_extension = || sources.known_extensions().find_map(|e| self.allowed.spelling(e)).map(Grant::Extension);
        version.filter(|&version| version <= self.max_version).map(Grant::Version).or_else(by_extension)
    }

    fn need(&mut self, sources: &Sources, feature: &dyn Display) -> Result<()> {
        match self.grant(sources).ok_or_else(|| sources.refusal(feature))? {
            Grant::Version(version) => self.version = self.version.max(version),
            Grant::Extension(name) => drop(self.extensions.insert(name)),
        }
        Ok(())
    }
}
