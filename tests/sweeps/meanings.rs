//! Decides whether the calls that come back from SPIR-V do what a function of OpenCL C did.

use std::sync::LazyLock;

use regex::Regex;

use crate::calls::{Body, Call};
use crate::header::Overload;

/// The symbols that need no call on the way back, since LLVM has instructions for what they do.
static INSTRUCTIONS: LazyLock<Regex> = LazyLock::new(|| {
    let comparisons = "is(equal|notequal|greater|less|ordered|unordered)";
    let of_scalars = "(any|all|dot)(Dh|[csilfd])+$";
    Regex::new(&format!(r"^_Z\d+(bitfield_|bit_reverse|atomic_init|{comparisons}|{of_scalars})")).unwrap()
});

fn compiled<const N: usize>(rows: [(&str, &'static str); N]) -> Vec<(Regex, &'static str)> {
    rows.map(|(pattern, replacement)| (Regex::new(pattern).unwrap(), replacement)).to_vec()
}

/// Patterns and their replacements, which reduce the names of the functions that do the same to one.
static SYNONYMS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    compiled([
        ("^atom(?:ic)?_(?:fetch_)?(.*?)(?:_explicit)?$", "atomic_$1"),
        ("_xchg$", "_exchange"),
        ("_compare_exchange_.*", "_cmpxchg"),
        ("_inc$", "_add"),
        ("_dec$", "_sub"),
        ("^(read_|write_)?mem_fence$", "atomic_work_item_fence"),
        ("^barrier$", "work_group_barrier"),
        ("_strided_copy$", "_copy"),
        ("^get_image_(width|height|depth)$", "get_image_dim"),
        ("^f(min|max)$", "$1"),
        ("_us_int$", "_su_int"),
        ("^intel_(sub_group_(broadcast|reduce|scan))", "$1"),
        ("(block_(?:read|write))_ui", "$1"),
        ("^intel_sub_group_ime_", "intel_sub_group_avc_ime_"),
        ("_avc_(?:ime|ref|sic)_(get|set)_", "_avc_mce_${1}_"),
    ])
});

/// The same for OpenCL C 1.2, which loads by adding zero and stores by exchanging. It adds to subtract a float.
static LEGACY_SYNONYMS: LazyLock<Vec<(Regex, &str)>> = LazyLock::new(|| {
    compiled([("^atomic_(load|sub)$", "atomic_add"), ("^atomic_(store|flag_.*)$", "atomic_exchange")])
});

/// The functions whose result depends on whether their first parameter is signed.
static SIGNED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(min|max|clamp|abs|abs_diff|_sat|hadd|_hi|24|upsample)$|^(dot$|convert_)").unwrap());

/// The scalar in a symbol's first parameter, as it is mangled.
fn first_scalar(call: &Call) -> Option<&str> {
    static SCALAR: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^(?:P(?:U3AS\d)?[VK]*|U7_Atomic|Dv\d+_)*(Dh|[a-z])").unwrap());
    Some(SCALAR.captures(call.symbol.split_once(&call.name)?.1)?.get(1)?.as_str())
}

/// LLVM's cast for a conversion that neither saturates nor has a rounding mode that matters, or "" if it needs none.
fn plain_cast(call: &Call) -> Option<&'static str> {
    let target = call.name.strip_prefix("convert_").filter(|target| !target.contains("_sat"))?;
    let width = |ty: &str| ["i8", "i16", "half", "i32", "float", "i64", "double"].iter().position(|it| ty.contains(it));
    let is_float = |ty: &str| ["half", "float", "double"].iter().any(|float| ty.contains(float));
    let (from, to, is_signed) = (&call.arguments[0].ty, &call.result, "csil".contains(first_scalar(call)?));
    Some(match (is_float(from), is_float(to)) {
        _ if from == to => "",
        (false, false) if width(from) > width(to) => "trunc",
        (false, false) if is_signed => "sext",
        (false, false) => "zext",
        _ if target.contains("_rt") => return None,
        (false, true) if is_signed => "sitofp",
        (false, true) => "uitofp",
        (true, false) if target.starts_with('u') => "fptoui",
        (true, false) => "fptosi",
        (true, true) if width(from) > width(to) => "fptrunc",
        (true, true) => "fpext",
    })
}

/// Whether a conversion saturates to the type that it has, which changes nothing.
fn saturates_to_itself(call: &Call) -> bool {
    let keeps_sign =
        first_scalar(call).is_some_and(|scalar| "htjm".contains(scalar)) == call.name.starts_with("convert_u");
    call.name.starts_with("convert_") && call.arguments[0].ty == call.result && keeps_sign
}

fn meaning(call: &Call, environment: &str) -> String {
    let legacy = LEGACY_SYNONYMS.iter().filter(|_| environment == "CL1.2");
    let reduce =
        |name: String, (pattern, replacement): &(Regex, &str)| pattern.replace(&name, *replacement).into_owned();
    let name = SYNONYMS.iter().chain(legacy).fold(call.name.clone(), reduce);
    match matches!(first_scalar(call), Some("Dh" | "f" | "d")) {
        true => name.replace("atomic_sub", "atomic_add"),
        // Conversions between integers have nothing to round.
        false if name.starts_with("convert_") && name.contains("_sat") => name.split("_rt").next().unwrap().to_owned(),
        false => name,
    }
}

/// One of the callees must be the original or a synonym, with the same signedness and the same order of arguments.
pub fn check_meaning(
    original: &Overload,
    Body { text, calls: callees }: &Body,
    environment: &str,
) -> Result<(), String> {
    let (call, wanted) = (&original.call, meaning(&original.call, environment));
    // The vendors' functions become arithmetic, whose values `vendors.rs` checks.
    let is_expanded = call.name.starts_with("amd_") || call.name.starts_with("arm_");
    if is_expanded || callees.is_empty() && (INSTRUCTIONS.is_match(&call.symbol) || saturates_to_itself(call)) {
        return Ok(());
    } else if let Some(cast) = plain_cast(call) {
        let is_called = callees.iter().any(|callee| plain_cast(callee) == Some(cast));
        let is_done =
            is_called || if cast.is_empty() { text.contains("%p0\n") } else { text.contains(&format!("= {cast} ")) };
        return if is_done { Ok(()) } else { Err(format!("it needs the cast `{cast}`, and comes back as\n{text}")) };
    }
    let symbols = || Vec::from_iter(callees.iter().map(|callee| &callee.symbol));
    let callee = callees.iter().find(|callee| meaning(callee, environment) == wanted);
    let callee = callee.ok_or_else(|| format!("it comes back as {:?}", symbols()))?;

    // SPIR-V has only the dot product whose first factor is signed.
    let is_swapped = call.name.starts_with("dot") && (call.name.contains("_us_") || call.symbol.contains("Dv4_hDv4_c"));
    if SIGNED.is_match(&wanted)
        && (first_scalar(callee) != first_scalar(call)) != (is_swapped && !call.name.contains("4x8"))
    {
        return Err(format!("{} has the wrong signedness", callee.symbol));
    }
    let passed =
        callee.arguments.iter().filter_map(|argument| argument.constant.as_ref()?.strip_prefix("%p")?.parse().ok());
    let mut order = Vec::<u32>::from_iter(passed);
    if is_swapped {
        order.swap(0, 1);
    }
    if order.is_sorted() { Ok(()) } else { Err(format!("{} gets its arguments in the wrong order", callee.symbol)) }
}
