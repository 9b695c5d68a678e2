//! The text attributes of SPV_INTEL_vector_compute, which C for Metal and SYCL's ESIMD write.

use super::Table;
use crate::llvm::{Global, Module};
use crate::spirv::grammar::unlisted;
use crate::spirv::{
    Decoration, ExecutionMode, Extension, Extensions, FPDenormMode, FPOperationMode, FPRoundingMode, Word,
};

const FUNCTION: &str = "VCFunction";
const VARIABLE: &str = "VCGlobalVariable";
pub const FLOAT_CONTROL: &str = "VCFloatControl";

/// Each attribute with its decoration, whose operand, if it takes one, is the attribute's value.
pub const OF_FUNCTIONS: Table<&str, Word> = Table(&[
    (FUNCTION, Decoration::VectorComputeFunctionINTEL as Word),
    ("VCStackCall", Decoration::StackCallINTEL as Word),
    ("VCSIMTCall", Decoration::SIMTCallINTEL as Word),
    ("VCCallable", Decoration::VectorComputeCallableFunctionINTEL as Word),
    // This attribute belongs to SPV_INTEL_function_pointers.
    ("referenced-indirectly", Decoration::ReferencedIndirectlyINTEL as Word),
]);

pub const OF_RESULTS: Table<&str, Word> = Table(&[SINGLE_ELEMENT]);

pub const OF_PARAMETERS: Table<&str, Word> = Table(&[
    SINGLE_ELEMENT,
    ("VCArgumentIOKind", Decoration::FuncParamIOKindINTEL as Word),
    ("VCMediaBlockIO", Decoration::MediaBlockIOINTEL as Word),
    ("VCArgumentKind", unlisted::PARAMETER_KIND),
    ("VCArgumentDesc", unlisted::PARAMETER_DESCRIPTION),
]);

/// The attributes of a global, which count only if [`is_variable`] holds.
pub const OF_VARIABLES: Table<&str, Word> = Table(&[
    SINGLE_ELEMENT,
    (VARIABLE, Decoration::VectorComputeVariableINTEL as Word),
    ("VCByteOffset", Decoration::GlobalVariableOffsetINTEL as Word),
    ("VCVolatile", Decoration::Volatile as Word),
]);

const SINGLE_ELEMENT: (&str, Word) = ("VCSingleElementVector", Decoration::SingleElementVectorINTEL as Word);

pub const OF_KERNELS: Table<&str, ExecutionMode> = Table(&[
    ("VCSLMSize", ExecutionMode::SharedLocalMemorySizeINTEL),
    ("VCNamedBarrierCount", ExecutionMode::NamedBarrierCountINTEL),
]);

/// One choice in `VCFloatControl`, which is an execution mode of a kernel and a decoration of any other function.
pub struct FloatSetting {
    /// The masks of the setting's field in the attribute, for floats of 64, 32 and 16 bits.
    fields: [Word; 3],
    /// The setting's value in all three fields.
    bits: Word,
    pub mode: ExecutionMode,
    pub decoration: Decoration,
    pub operand: Word,
}

const WIDTHS: [Word; 3] = [64, 32, 16];

#[rustfmt::skip]
pub const FLOAT_SETTINGS: [FloatSetting; 8] = {
    use Decoration::{FunctionDenormModeINTEL, FunctionFloatingPointModeINTEL, FunctionRoundingModeINTEL};
    use ExecutionMode::*;
    const fn rounding(bits: Word, mode: ExecutionMode, operand: FPRoundingMode) -> FloatSetting {
        FloatSetting { fields: [0x30; 3], bits, mode, decoration: FunctionRoundingModeINTEL, operand: operand as Word }
    }
    const fn denormals(bits: Word, mode: ExecutionMode, operand: FPDenormMode) -> FloatSetting {
        FloatSetting { fields: [0x40, 0x80, 0x400], bits, mode, decoration: FunctionDenormModeINTEL, operand: operand as Word }
    }
    const fn operation(bits: Word, mode: ExecutionMode, operand: FPOperationMode) -> FloatSetting {
        FloatSetting { fields: [1; 3], bits, mode, decoration: FunctionFloatingPointModeINTEL, operand: operand as Word }
    }
    [
        rounding(0x00, RoundingModeRTE, FPRoundingMode::RTE),
        rounding(0x10, RoundingModeRTPINTEL, FPRoundingMode::RTP),
        rounding(0x20, RoundingModeRTNINTEL, FPRoundingMode::RTN),
        rounding(0x30, RoundingModeRTZ, FPRoundingMode::RTZ),
        denormals(0, DenormFlushToZero, FPDenormMode::FlushToZero),
        denormals(0x4c0, DenormPreserve, FPDenormMode::Preserve),
        operation(0, FloatingPointModeIEEEINTEL, FPOperationMode::IEEE),
        operation(1, FloatingPointModeALTINTEL, FPOperationMode::ALT),
    ]
};

impl FloatSetting {
    /// The settings that a value of the attribute makes, each with a width.
    pub fn all_in(control: Word) -> impl Iterator<Item = (&'static Self, Word)> {
        let by_width =
            FLOAT_SETTINGS.iter().flat_map(|row| WIDTHS.into_iter().zip(row.fields).map(move |pair| (row, pair)));
        by_width
            .filter(move |(row, (_, field))| (control ^ row.bits) & field == 0)
            .map(|(row, (width, _))| (row, width))
    }

    /// What this setting, for one width, adds to the attribute.
    pub fn bits_for(&self, width: Word) -> Word {
        WIDTHS.iter().position(|&known| known == width).map_or(0, |index| self.bits & self.fields[index])
    }
}

pub fn is_variable(global: Global) -> bool {
    global.string_attribute(VARIABLE).is_some()
}

/// Requests SPV_INTEL_vector_compute if it is allowed and the module has its attributes. Long vectors then come from
/// that extension, and not from SPV_EXT_long_vector.
pub fn choose_extensions(module: Module, extensions: &mut Extensions) {
    let is_used =
        || module.functions().any(|f| f.string_attribute(FUNCTION).is_some()) || module.globals().any(is_variable);
    if extensions.allows(Extension::IntelVectorCompute) && is_used() {
        extensions.request(Extension::IntelVectorCompute);
        extensions.retain(|extension| extension != Extension::ExtLongVector);
    }
}
