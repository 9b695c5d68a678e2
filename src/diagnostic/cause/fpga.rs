//! Annotations and FPGA settings.

use std::fmt;

use super::table::warnings;

warnings! {
    /// Annotations and FPGA settings.
    Fpga(FpgaWarning) {
        // What the linter finds in an annotation's text, or in the FPGA settings of metadata.
        /// A block needs an extension that the options do not allow.
        MissingExtension { extension: &'static str, lint: AnnotationLint } => Annotation "annotation-needs-extension" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A block does not apply on the intrinsic that carries it.
        WrongCarrier { lint: AnnotationLint } => Annotation "annotation-wrong-carrier" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A latency control is on a pointer that reaches no access.
        LatencyWithoutAccess { lint: AnnotationLint } => Annotation "annotation-latency-without-access" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A block has an unknown key: `{numbank:4}`.
        UnknownKey { lint: AnnotationLint } => Annotation "annotation-unknown-key" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// Text looks like a block, but breaks the grammar: `{numbanks: 4}`.
        MalformedBlock { lint: AnnotationLint } => Annotation "annotation-malformed-block" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// Text that is no block stands beside an FPGA block: `{pump:1} checked`.
        StrayText { lint: AnnotationLint } => Annotation "annotation-stray-text" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A block has too many or too few operands: `{merge:a}`.
        WrongOperandCount { lint: AnnotationLint } => Annotation "annotation-operand-count" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// An operand is empty, or is not the number or the string that belongs there: `{numbanks:four}`.
        MalformedOperand { lint: AnnotationLint } => Annotation "annotation-malformed-operand" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// SPIR-V has no decoration for a value: `{pump:3}`.
        InvalidValue { lint: AnnotationLint } => Annotation "annotation-invalid-value" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A value is applied, but looks mistaken: `{memory:MLBA}`.
        UnusualValue { lint: AnnotationLint } => Annotation "annotation-unusual-value" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A `params` mask has bits with no meaning: `{params:385}`.
        UnknownMaskBits { lint: AnnotationLint } => Annotation "annotation-unknown-mask-bits" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A cache has a size, but nothing asks for the cache: `{params:1}{cache-size:64}`.
        SizeWithoutCache { lint: AnnotationLint } => Annotation "annotation-size-without-cache" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A value gets the same decoration twice, with different operands: `{numbanks:4}{numbanks:8}`.
        Conflict { lint: AnnotationLint } => Annotation "annotation-conflict" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// No hardware can honour both of two decorations: `{pump:1}{pump:2}`.
        Contradiction { lint: AnnotationLint } => Annotation "annotation-contradiction" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A latency constraint refers to a label that nothing defines.
        UndefinedLabel { lint: AnnotationLint } => Annotation "annotation-undefined-label" {
            "{lint}"; maybe_help lint.help.clone()
        }
        /// A newer linter has found a kind of fault that has no variant here.
        OtherLint { lint: AnnotationLint } => Annotation "annotation-lint" {
            "{lint}"; maybe_help lint.help.clone()
        }

        // What only the IR around an annotation shows.
        TextNotConstant => Annotation "annotation-not-constant" {
            "the annotation's text is not a constant string, so it is left out"
        }
        TextNotUtf8 => Annotation "annotation-not-utf8" {
            "the annotation's text is not UTF-8, so its stray bytes become U+FFFD"
        }
        RegisterNeedsExtension { extension: &'static str } => Annotation "fpga-reg-needs-extension" {
            "the register needs the extension {extension}, so the value passes through without one";
            help "add --spirv-ext=+{extension}"
        }
        OnPointerVariable { setting: String } => Annotation "annotation-on-pointer-variable" {
            "`{setting}` applies to the variable that holds a pointer, not to what that points to";
            help "{ANNOTATE_THE_ACCESS}"
        }
        OnUnusedPointer { setting: String } => Annotation "annotation-on-unused-pointer" {
            "`{setting}` is on a pointer that no load, store or call uses as it is";
            help "{ANNOTATE_THE_ACCESS}"
        }
        ConflictingBufferLocations { first: String, second: String } => Annotation "conflicting-buffer-locations" {
            "the metadata states both `{first}` and `{second}`; the first one holds"
        }

        // What only a whole kernel shows.
        BanksExceedMemory { memory: String, banks: u32, width: u64, bytes: u64 } => Annotation "banks-exceed-memory" {
            "`{memory}` has {bytes} bytes, which cannot fill {banks} x {width} bytes of banks";
            help "ask for fewer banks, or for narrower ones"
        }
        BanksNotPowerOfTwo { memory: String, what: &'static str, number: u32 } => Annotation "banks-not-power-of-two" {
            "`{memory}` asks for {number} {what}, which is no power of two";
            help "ask for {}", u64::from(*number).next_power_of_two()
        }
        BankBitPastAddress { memory: String, bit: u32, address_bits: u32 } => Annotation "bank-bit-past-address" {
            "bit {bit} selects the bank of `{memory}`, but the address of a word in it has only {address_bits} bits";
            help "count the bits from 0, in the address of a word and not of a byte"
        }
        MemoryDisagrees { memory: String, setting: String, other: String, other_place: String }
            => Annotation "memory-settings-disagree" {
            "{memory} has `{setting}` here, but `{other}` on {other_place}";
            help "one memory can have only one of the two"
        }
        MemoryWithoutAccess { memory: String } => Annotation "memory-without-access" {
            "no load or store reaches `{memory}`, so its attributes shape nothing";
            help "use the variable, or remove it"
        }
        PointerWithoutAccess { setting: String } => Annotation "pointer-without-access" {
            "`{setting}` is on a pointer that reaches no load or store";
            help "{ANNOTATE_THE_ACCESS}"
        }
        UnorderedTripCounts { lower: String, upper: String } => Annotation "unordered-trip-counts" {
            "the loop's `{lower}` is above its `{upper}`";
            help "the least, the average and the greatest count must rise in that order"
        }
        UndefinedAnchor { anchor: i32 } => Annotation "undefined-latency-anchor" {
            "the latency constraint refers to the anchor {anchor}, which no access in this kernel has";
            help "give the other access `latency_anchor_id<{anchor}>`"
        }
        LatencyWrapperInlined => Annotation "latency-control-inlined" {
            "the optimiser has inlined the call from which the hardware compiler reads this latency control";
            help "compile with -fno-sycl-early-optimizations"
        }

        // Shaders.
        NotOnShaderVariable => Dropped "shader-annotation-not-on-variable" {
            "the annotation is left out of the shader, since it is not on a whole variable of numbers"
        }
        InFunctionToInline => Dropped "shader-annotation-in-function-to-inline" {
            "the annotation is left out of the shader, since its function must be inlined"
        }
        InInlinedCopy => Dropped "shader-annotation-in-inlined-copy" {
            "an annotation in an inlined function is left out"
        }

        // From SPIR-V to LLVM IR.
        MemberWithoutVariable { decoration: String } => Dropped "member-annotation-without-variable" {
            "the decoration {decoration} on a member is left out: no local variable has its struct's type"
        }
    }
}

const ANNOTATE_THE_ACCESS: &str = "annotate the pointer that the access itself uses";

/// A fault in the words of the linter, which is [the `annotations` crate](crate::annotations).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnnotationLint {
    /// What is wrong.
    pub message: String,
    /// What would put it right.
    pub help: Option<String>,
    /// Whether the setting comes from metadata such as `!spirv.Decorations`, and not from an annotation's text.
    pub in_metadata: bool,
}

impl fmt::Display for AnnotationLint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.in_metadata { "in metadata, " } else { "" }, self.message)
    }
}
