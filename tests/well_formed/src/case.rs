//! One input, and what must hold of its translation.

use std::fmt;

use differential::Random;
use judges::Validator;
use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{ErrorKind, Options, SpirvTranslation, WarningKind};

use crate::choices::Choices;
use crate::generate;

/// Those that change how ordinary IR is translated, and whose rules spirv-val knows.
const EXTENSIONS: &str = "SPV_KHR_untyped_pointers SPV_KHR_bit_instructions SPV_KHR_expect_assume SPV_KHR_linkonce_odr
    SPV_KHR_no_integer_wrap_decoration SPV_KHR_float_controls2 SPV_KHR_fma SPV_KHR_integer_dot_product
    SPV_KHR_shader_clock SPV_KHR_subgroup_rotate SPV_KHR_uniform_group_instructions SPV_KHR_non_semantic_info
    SPV_EXT_arithmetic_fence SPV_EXT_optnone SPV_EXT_shader_atomic_float_add
    SPV_EXT_shader_atomic_float16_add SPV_EXT_shader_atomic_float_min_max SPV_EXT_relaxed_printf_string_address_space
    SPV_INTEL_subgroups SPV_INTEL_split_barrier SPV_INTEL_memory_access_aliasing SPV_INTEL_unstructured_loop_controls
    SPV_INTEL_variable_length_array SPV_INTEL_inline_assembly SPV_INTEL_function_pointers
    SPV_INTEL_masked_gather_scatter SPV_INTEL_arbitrary_precision_integers SPV_KHR_abort SPV_KHR_poison_freeze";

/// A module and the options for it. It prints as a file for `tests/cases`.
#[derive(Clone)]
pub struct Case {
    ir: String,
    is_shader: bool,
    extensions: Vec<String>,
    max_version: &'static str,
    promotes_variables: bool,
}

/// How a translation ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// LLVM rejects the module, with this message. That is a fault of the generator.
    IllFormed(String),
    /// The translator refuses it, with this message.
    Refused(String),
    /// The output is valid.
    Valid,
    /// The translator has a bug: its own account of it, or spirv-val's.
    Finding(String),
}

impl Case {
    /// The case that a fuzzer's bytes stand for.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut choices = Choices::new(bytes);
        let is_shader = choices.below(5) >= 3;
        let extensions = if choices.one_in(2) { choices.some(3, EXTENSIONS) } else { String::new() };
        Self {
            is_shader,
            extensions: extensions.split_whitespace().map(str::to_owned).collect(),
            max_version: choices.word("1.6 1.6 1.6 1.6 1.6 1.5 1.4 1.3 1.2 1.1 1.0"),
            promotes_variables: choices.one_in(8),
            ir: generate::module(choices, is_shader),
        }
    }

    /// The case of the random bytes that a seed stands for.
    pub fn from_seed(seed: u64) -> Self {
        let mut random = Random::new(seed);
        Self::from_bytes(&Vec::from_iter((0..4096).map(|_| random.below(256) as u8)))
    }

    /// Whether the module is for Vulkan.
    pub fn is_shader(&self) -> bool {
        self.is_shader
    }

    /// Translates the module, and validates the output.
    pub fn judge(&self, validator: &Validator) -> Verdict {
        let mut options = Options::default();
        self.extensions.iter().for_each(|name| options.extensions.enable(name).unwrap());
        (options.max_version, options.promote_variables) = (self.max_version.parse().unwrap(), self.promotes_variables);
        match llvm_spirv::bytes_to_spirv(self.ir.as_bytes(), &options) {
            Ok(translation) => {
                self.validate(&translation, validator).map_or_else(Verdict::Finding, |()| Verdict::Valid)
            }
            Err(error) if error.kind() == ErrorKind::Internal => Verdict::Finding(error.to_string()),
            Err(error) => self.verify().map_or_else(Verdict::IllFormed, |()| Verdict::Refused(error.to_string())),
        }
    }

    fn verify(&self) -> Result<(), String> {
        let context = Context::create();
        let module = llvm_spirv::read_llvm(&context, self.ir.as_bytes()).map_err(|error| error.to_string())?;
        module.verify().map_err(|message| message.to_string())
    }

    fn validate(&self, translation: &SpirvTranslation, validator: &Validator) -> Result<(), String> {
        // Vulkan takes no library, so one is held to the universal rules.
        let is_for_vulkan =
            self.is_shader && self.ir.lines().any(|line| line.starts_with("define") && line.contains("hlsl.shader"));
        let mut validator = if is_for_vulkan { validator.clone().for_vulkan() } else { validator.clone() };
        let mut warnings = translation.warnings.iter().filter(|warning| warning.kind() == WarningKind::Invalid);
        if warnings.any(|warning| warning.to_string().contains("Layout")) {
            validator = validator.with_scalar_layout();
        }
        match validator.validate(&translation.to_bytes()) {
            Err(message) if FAULTS_OF_THE_VALIDATOR.iter().any(|known| message.contains(known)) => Ok(()),
            outcome => outcome,
        }
    }

    /// The case with as few lines and extensions as still give a finding of the same [kind](Verdict::kind).
    pub fn reduced(mut self, validator: &Validator) -> Self {
        let kind = self.judge(validator).kind();
        let mut is_smaller = true;
        while std::mem::take(&mut is_smaller) {
            let mut attempt = |case: &mut Self, candidate: Self| {
                let is_alike = candidate.judge(validator).kind() == kind;
                if is_alike {
                    (*case, is_smaller) = (candidate, true);
                }
                is_alike
            };
            for count in [self.extensions.len(), 1].into_iter().filter(|&count| count > 0) {
                for start in (0..(self.extensions.len() + 1).saturating_sub(count)).rev() {
                    let mut candidate = self.clone();
                    candidate.extensions.drain(start..start + count);
                    attempt(&mut self, candidate);
                }
            }
            for line in (1..self.ir.lines().count()).rev() {
                for ir in simplified_at(&self.ir, line) {
                    let candidate = Self { ir, ..self.clone() };
                    if attempt(&mut self, candidate) {
                        break;
                    }
                }
            }
        }
        self
    }
}

/// Texts without a line or what it opens, or with a plainer line in its place. LLVM rejects most of them.
fn simplified_at(ir: &str, index: usize) -> Vec<String> {
    let lines = Vec::from_iter(ir.lines());
    let Some(&line) = lines.get(index) else { return Vec::new() };
    let replaced = |count: usize, new: &[&str]| [&lines[..index], new, &lines[index + count..]].concat().join("\n");
    let next = |ends: fn(&str) -> bool| lines[index + 1..].iter().position(|line| ends(line)).unwrap_or(0) + 1;
    if line.starts_with("define") {
        vec![replaced(next(|line| line == "}") + 1, &[])]
    } else if line.ends_with(':') {
        vec![replaced(next(|line| !line.starts_with(' ')), &[])]
    } else if line.contains("label %") || line.starts_with("  ret ") && line != "  ret void" {
        let mut texts = vec![replaced(1, &["  unreachable"])];
        texts.extend(lines[index + 1].ends_with(':').then(|| replaced(2, &[])));
        texts.extend(line.split_once(", !").map(|(plain, _)| replaced(1, &[plain])));
        texts
    } else if line == "  unreachable" && lines[index + 1].ends_with(':') {
        vec![replaced(2, &[])]
    } else if lines[index + 1..].first().is_some_and(|next| next.ends_with(':') || *next == "}")
        && line.starts_with(' ')
    {
        Vec::new()
    } else {
        vec![replaced(1, &[])]
    }
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "; flags: --spirv-max-version={}", self.max_version)?;
        self.extensions.iter().try_for_each(|name| write!(formatter, " --spirv-ext=+{name}"))?;
        writeln!(formatter, "{}", if self.promotes_variables { " --spirv-mem2reg" } else { "" })?;
        writeln!(formatter, "{}{}", if self.is_shader { "; device: vulkan\n" } else { "" }, self.ir)
    }
}

impl Verdict {
    /// The start of the message, without its names and numbers, which is the same for most inputs with one cause.
    pub fn kind(&self) -> String {
        let (label, message) = match self {
            Self::IllFormed(message) => ("ill-formed", &**message),
            Self::Refused(message) => ("refused", &**message),
            Self::Valid => ("valid", ""),
            Self::Finding(message) => ("finding", &**message),
        };
        let words = message.lines().next().unwrap_or_default().split_whitespace();
        let is_plain = |word: &&str| !word.contains(|c: char| c.is_ascii_digit() || "%@`'".contains(c));
        format!("{label}: {}", Vec::from_iter(words.filter(is_plain).take(14)).join(" "))
    }
}

/// What spirv-val 2026.4 says of valid modules.
const FAULTS_OF_THE_VALIDATOR: [&str; 3] = [
    // OpenCL's environment allows a level on `OpImageWrite`, for cl_khr_mipmap_image_writes.
    "Image Operand Lod can only be used with ExplicitLod opcodes and OpImageFetch",
    // It takes semantics that are no constant for relaxed. The translator itself refuses constants that break this rule.
    "Unequal Memory Semantics must not use a stronger memory order",
    // It does not know `ArgumentAttributeINTEL`, of SPV_INTEL_function_pointers.
    "Invalid decoration operand: 6409",
];
