//! A call whose types break its instruction's rules is refused, with the rule.

use crate::calls::module;
use crate::programs::forward;
use crate::signatures::call;

#[test]
fn a_call_of_the_wrong_types_is_refused() {
    let mistakes = [
        ("FmaKHR", "float float float half", "floats of one type"),
        ("FmaKHR", "i32 i32 i32 i32", "floats of one type"),
        ("FSigmoidINTEL", "double double", "of `half` or `float`"),
        ("FSigmoidINTEL", "float.2 float", "of `half` or `float`"),
        ("ComplexFMulINTEL", "float.3 float.3 float.3", "an even number of floats"),
        ("ComplexFDivINTEL", "float.2 float.2 half.2", "an even number of floats"),
        ("BitwiseFunctionINTEL", "i32 i32 i32 i32 i32", "a constant `i32`"),
        ("BitwiseFunctionINTEL", "i32 i32 i16 i32 7", "of its result's type"),
        ("PredicatedLoadINTEL", "i32 i32*1 i1 float", "of its result's type"),
        ("PredicatedStoreINTEL", "void i32*1 i32 i32", "an `i1`"),
        ("ReadClockKHR", "i32 1", "an `i64` or a `<2 x i32>`"),
    ];
    for (name, signature, rule) in mistakes {
        let error = forward(&module(&[call(name, signature)]), "+all").expect_err(name);
        assert!(error.contains(&format!("Op{name} ")) && error.contains(rule), "{error}");
    }
}

#[test]
fn a_function_of_opencl_c_that_is_declared_against_its_name_is_refused() {
    let mistakes = [
        ("_Z34intel_convert_bfloat162_as_ushort2Dv4_f", "i16.4 float.4", "another number of lanes"),
        ("_Z7amd_bfmjj", "i32 i32 i64", "the wrong types"),
        ("_Z11amd_unpack0j", "i32 i32", "the wrong types"),
    ];
    for (symbol, signature, words) in mistakes {
        let mut call = call("", signature);
        call.symbol = symbol.to_owned();
        let error = forward(&module(&[call]), "+all").expect_err(symbol);
        assert!(error.contains(words), "{error}");
    }
}
