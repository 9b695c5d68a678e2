//! The record of the capabilities, extensions and version that a module needs.
//!
//! The code that uses a feature requires it here. That one call checks the options, and either records the need or
//! returns an error that names the feature. The module's header is made from the record. A feature that has moved from
//! an extension into the core raises the version if the options allow it, and otherwise declares the extension.

use std::collections::BTreeSet;
use std::fmt::Display;

use indexmap::IndexSet;
use rspirv::binary::Assemble;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::grammar::{self, OperandKind, unlisted};
use crate::spirv::{Capability, Extension, Extensions, Flavour, Op, Operand, Version};

pub struct Requirements {
    pub flavour: Flavour,
    /// Whether the target triple sets the highest version, in which case no flag can raise it.
    pub is_capped_by_triple: bool,
    max_version: Version,
    allowed: Extensions,
    version: Version,
    /// The declared capabilities. They are operands so that a capability which rspirv lacks can be held as a number.
    capabilities: IndexSet<Operand, FxBuildHasher>,
    extensions: BTreeSet<&'static str>,
    /// Sets of capabilities, any one of which would do. The choice waits for what the rest of the module declares.
    choices: BTreeSet<Vec<Capability>>,
    granted_operands: FxHashSet<Operand>,
    /// For each opcode, whether its requirements have been recorded already.
    granted_ops: Vec<bool>,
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
        let named = self.extensions.iter().filter_map(|name| Extension::named(name));
        named.flat_map(|extension| [Some(extension), extension.forerunner()]).flatten()
    }

    /// Whether the feature is in several extensions, each with its own among the capabilities `any_of`. The extension
    /// must then be that of the capability which is chosen.
    fn follow_from(&self, any_of: &[Capability]) -> bool {
        let is_own = |&capability: &Capability| {
            Operand::Capability(capability).required_extensions().iter().any(|name| self.extensions.contains(name))
        };
        self.version.is_none() && self.extensions.len() > 1 && any_of.len() > 1 && any_of.iter().all(is_own)
    }

    fn refusal(&self, feature: &dyn Display, is_capped_by_triple: bool) -> SpirvError {
        let extension = self.known_extensions().next().map(Extension::name);
        let feature = feature.to_string();
        match (self.version.map(|version| version.to_string()), extension) {
            (Some(version), Some(extension)) => {
                SpirvError::NeedsVersionOrExtension { feature, version, extension, is_capped_by_triple }
            }
            (Some(version), None) => SpirvError::NeedsVersion { feature, version, is_capped_by_triple },
            (None, Some(extension)) => SpirvError::NeedsExtension { feature, extension },
            (None, None) => SpirvError::NeedsUnsupportedExtension { feature, extensions: self.extensions.clone() },
        }
    }
}

impl Requirements {
    pub fn new(max_version: Version, allowed: Extensions, flavour: Flavour) -> Self {
        Self {
            flavour,
            is_capped_by_triple: false,
            max_version,
            allowed,
            version: Version::V1_0,
            capabilities: IndexSet::default(),
            extensions: BTreeSet::new(),
            choices: BTreeSet::new(),
            granted_operands: FxHashSet::default(),
            granted_ops: Vec::new(),
        }
    }

    /// Adds what another part of the module needs.
    pub(super) fn unite(&mut self, other: Self) {
        self.version = self.version.max(other.version);
        self.capabilities.extend(other.capabilities);
        self.extensions.extend(other.extensions);
        self.choices.extend(other.choices);
    }

    /// Picks a capability for each pending choice, and sorts the capabilities. The result does not depend on the order
    /// in which features were required.
    pub(super) fn settle(&mut self) -> Result<()> {
        for any_of in std::mem::take(&mut self.choices) {
            self.choose(&any_of).map_or(Ok(()), |capability| self.capability(capability, &"the module"))?;
        }
        self.capabilities.sort_by_cached_key(Assemble::assemble);
        Ok(())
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

    /// Whether to use an extension where plain SPIR-V would do too.
    pub fn prefers(&self, extension: Extension) -> bool {
        self.allowed.prefers(extension)
    }

    /// Declares an extension without checking the options, because an allowed extension depends on it.
    pub fn imply(&mut self, extension: Extension) {
        self.extensions.insert(extension.name());
    }

    /// Skips the grammar's requirements for an opcode, because a capability that the grammar does not list enables it.
    pub fn assume(&mut self, op: Op) {
        self.granted_ops.resize(self.granted_ops.len().max(op as usize + 1), false);
        self.granted_ops[op as usize] = true;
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
    pub fn is_available(&self, operand: &Operand) -> bool {
        self.granted_operands.contains(operand) || {
            let any_of = Self::enabling_capabilities(operand);
            !matches!(*operand, Operand::Capability(capability) if self.is_foreign(capability))
                && self.grant(&Sources::of(operand)).is_some()
                && (any_of.is_empty() || self.choose(&any_of).is_some())
        }
    }

    /// Whether a capability belongs to the other flavour. A kernel may ask for `Shader`, though few drivers take that.
    fn is_foreign(&self, capability: Capability) -> bool {
        self.flavour == Flavour::Shader
            && (matches!(capability, Capability::Kernel | Capability::Addresses | Capability::Groups)
                || Operand::Capability(capability)
                    .required_capabilities()
                    .into_iter()
                    .any(|implied| self.is_foreign(implied)))
    }

    /// The extension that the options would have to allow for [`Self::is_available`] to accept the operand.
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

    /// Requires the version or the extension that `NonSemantic.*` instruction sets need.
    pub fn non_semantic(&mut self, feature: &dyn Display) -> Result<()> {
        self.need(
            &Sources { version: Some(Version::V1_6), extensions: vec![Extension::KhrNonSemanticInfo.name()] },
            feature,
        )
    }

    /// Declares a capability, and those that it implies.
    pub fn capability(&mut self, capability: Capability, feature: &dyn Display) -> Result<()> {
        let operand = Operand::Capability(capability);
        if !self.capabilities.contains(&operand) {
            if self.is_foreign(capability) {
                return Err(SpirvError::NeedsKernelCapability { feature: feature.to_string() }.into());
            }
            let implied = operand.required_capabilities();
            if grammar::implies_any_one(capability) {
                self.any_capability(&implied, feature)?;
            } else {
                self.need(&Sources::of(&operand), feature)?;
                for implied in implied.into_iter().chain(grammar::further_capability(&operand)) {
                    self.capability(implied, feature)?;
                }
            }
            grammar::further_version(capability).map_or(Ok(()), |version| self.require_version(version, feature))?;
            self.capabilities.insert(operand);
        }
        Ok(())
    }

    /// Declares a capability from the tables that supplement rspirv, with its extension.
    pub fn require_unlisted(&mut self, capability: unlisted::Capability, feature: &dyn Display) -> Result<()> {
        if let Some(listed) = Capability::from_u32(capability.number) {
            return self.capability(listed, feature);
        }
        self.extension(capability.extension, feature)?;
        capability.implies.iter().try_for_each(|&implied| self.capability(implied, feature))?;
        self.declare(capability);
        Ok(())
    }

    /// Declares a capability without its extension, for a feature that another extension has enabled.
    pub fn declare(&mut self, capability: unlisted::Capability) {
        self.capabilities.insert(Operand::LiteralBit32(capability.number));
    }

    pub fn declares(&self, capability: unlisted::Capability) -> bool {
        self.capabilities.contains(&Operand::LiteralBit32(capability.number))
    }

    /// The enumerant or the mask that `word` encodes, if there is one. If rspirv lacks the value, this also records its
    /// requirements.
    pub fn literal(&mut self, kind: OperandKind, word: u32) -> Result<Option<Operand>> {
        if let Some(row) = unlisted::enumerant(kind, word) {
            self.require_unlisted(row.capability, &format_args!("{kind:?} {}", row.name))?;
            return Ok(Some(Operand::LiteralBit32(word)));
        }
        for row in unlisted::bits(kind, word) {
            let feature = format_args!("the {kind:?} {:#x}", word & row.mask);
            self.extension(row.extension, &feature)?;
            row.capability.map_or(Ok(()), |capability| self.require_unlisted(capability, &feature))?;
        }
        Ok(grammar::literal(kind, word))
    }

    /// Requires the capabilities, extensions and version that the grammar lists for an enumerant or a mask.
    pub fn operand(&mut self, operand: &Operand) -> Result<()> {
        if !self.granted_operands.contains(operand) {
            // Each bit needs its own capability, where the grammar would take any one for the whole mask.
            match *operand {
                Operand::ImageOperands(mask) if mask.bits().count_ones() > 1 => {
                    mask.iter().try_for_each(|bit| self.operand(&bit.into()))?
                }
                Operand::TensorAddressingOperands(mask) if mask.bits().count_ones() > 1 => {
                    mask.iter().try_for_each(|bit| self.operand(&bit.into()))?
                }
                _ => {}
            }
            let feature = format_args!("`{operand}`");
            let (any_of, sources) = (Self::enabling_capabilities(operand), Sources::of(operand));
            self.any_capability(&any_of, &feature)?;
            if !sources.follow_from(&any_of) {
                self.need(&sources, &feature)?;
            }
            grammar::further_capability(operand).map_or(Ok(()), |further| self.capability(further, &feature))?;
            self.granted_operands.insert(operand.clone());
        }
        Ok(())
    }

    /// Requires the capabilities, extensions and version that the grammar lists for an opcode.
    #[inline]
    pub fn op(&mut self, class: grammar::Class) -> Result<()> {
        if self.granted_ops.get(class.opcode as usize) == Some(&true) { Ok(()) } else { self.require_op(class) }
    }

    fn require_op(&mut self, class: grammar::Class) -> Result<()> {
        if let Some(row) = unlisted::opcode(class) {
            let feature = format_args!("Op{}", class.opname);
            if row.capability.extension == Extension::IntelSubgroupScaledMatrixMultiplyAccumulate {
                self.capability(Capability::SubgroupMatrixMultiplyAccumulateINTEL, &feature)?;
            }
            return self.require_unlisted(row.capability, &feature);
        }
        let (version, feature) = (grammar::op_version(class.opcode), format_args!("Op{}", class.opname));
        self.any_capability(class.capabilities, &feature)?;
        let sources = Sources { version, extensions: class.extensions.to_vec() };
        // An implied extension provides its opcodes, but never its capabilities: the options still decide those.
        let is_implied = class.extensions.iter().any(|name| self.extensions.contains(name));
        if (!is_implied || self.grant(&sources).is_some()) && !sources.follow_from(class.capabilities) {
            self.need(&sources, &feature)?;
        }
        // Every unlisted instruction has the opcode `Nop`, so `Nop` must never be marked as granted.
        if class.opcode != Op::Nop {
            self.assume(class.opcode);
        }
        Ok(())
    }

    /// The capabilities, any one of which enables the operand. A capability itself has none, because the grammar's list
    /// for it means the capabilities that it implies.
    fn enabling_capabilities(operand: &Operand) -> Vec<Capability> {
        if matches!(operand, Operand::Capability(_)) { Vec::new() } else { operand.required_capabilities() }
    }

    fn choose(&self, any_of: &[Capability]) -> Option<Capability> {
        let find = |test: &dyn Fn(&Operand) -> bool| any_of.iter().copied().find(|&c| test(&Operand::Capability(c)));
        find(&|operand| self.capabilities.contains(operand))
            // A consumer of kernels refuses `Shader`, so any other capability is the better choice.
            .or_else(|| {
                find(&|operand| *operand != Operand::Capability(Capability::Shader) && self.is_available(operand))
            })
            .or_else(|| find(&|operand| self.is_available(operand)))
    }

    fn any_capability(&mut self, any_of: &[Capability], feature: &dyn Display) -> Result<()> {
        // The grammar lists NVIDIA's ray tracing before Khronos', which has replaced it.
        let mut any_of = any_of.to_vec();
        any_of.sort_by_key(|&capability| capability == Capability::RayTracingNV);
        // If no capability is available, the error should be about one that a flag can enable.
        let has_flag = |&capability: &Capability| {
            let sources = Sources::of(&Operand::Capability(capability));
            !self.is_foreign(capability) && (sources.version.is_some() || sources.known_extensions().next().is_some())
        };
        let chosen = self.choose(&any_of);
        if chosen.is_some() && any_of.len() > 1 {
            self.choices.insert(any_of);
            return Ok(());
        }
        match chosen.or_else(|| any_of.iter().copied().find(has_flag)).or(any_of.first().copied()) {
            Some(capability) => self.capability(capability, feature),
            None => Ok(()),
        }
    }

    fn grant(&self, sources: &Sources) -> Option<Grant> {
        let version = sources.version.or(sources.extensions.is_empty().then_some(Version::V1_0));
        let by_extension = || {
            let preferred = sources.known_extensions().filter(|&extension| self.prefers(extension));
            let mut known = preferred.chain(sources.known_extensions());
            known.find_map(|extension| self.allowed.spelling(extension)).map(Grant::Extension)
        };
        version.filter(|&version| version <= self.max_version).map(Grant::Version).or_else(by_extension)
    }

    fn need(&mut self, sources: &Sources, feature: &dyn Display) -> Result<()> {
        match self.grant(sources).ok_or_else(|| sources.refusal(feature, self.is_capped_by_triple))? {
            Grant::Version(version) => self.version = self.version.max(version),
            Grant::Extension(name) => drop(self.extensions.insert(name)),
        }
        Ok(())
    }
}
