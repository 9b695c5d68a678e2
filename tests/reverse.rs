//! The promises of the translation to LLVM IR that no case file can show: its entries, and its answer to damaged input.

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::rspirv::spirv::Op;
use llvm_spirv::{Error, Options, ReverseOptions, SpirvTranslation};

const KERNEL: &str = r#"
    target triple = "spir64-unknown-unknown"
    declare i32 @_Z20__spirv_SpecConstantii(i32, i32)
    declare half @_Z20__spirv_SpecConstantiDh(i32, half)
    define spir_kernel void @fill(ptr addrspace(1) %out) {
      %count = call i32 @_Z20__spirv_SpecConstantii(i32 7, i32 1)
      %scale = call half @_Z20__spirv_SpecConstantiDh(i32 9, half 1.0)
      store i32 %count, ptr addrspace(1) %out
      store half %scale, ptr addrspace(1) %out
      ret void
    }
"#;

fn kernel() -> SpirvTranslation {
    llvm_spirv::bytes_to_spirv(KERNEL.as_bytes(), &Options::default()).unwrap()
}

fn text(words: &[u32], options: &ReverseOptions) -> Result<String, Error> {
    llvm_spirv::words_to_llvm(&Context::create(), words, options).map(|translation| translation.to_text())
}

fn fault(words: &[u32]) -> (String, usize) {
    let error = text(words, &ReverseOptions::default()).unwrap_err();
    (error.to_string(), error.diagnostic().location.word.unwrap())
}

/// The offset of the first instruction with this opcode.
fn find(words: &[u32], op: Op) -> usize {
    judges::instruction_offsets(words).find(|&offset| words[offset] as u16 == op as u16).unwrap()
}

#[test]
fn every_entry_and_byte_order_gives_one_module() {
    let (spirv, context, options) = (kernel(), Context::create(), ReverseOptions::default());
    let wanted = text(&spirv.to_words(), &options).unwrap();
    assert!(wanted.contains("define spir_kernel void @fill(ptr addrspace(1) %out)"));
    let big_endian = Vec::from_iter(spirv.to_words().into_iter().flat_map(u32::to_be_bytes));
    for bytes in [spirv.to_bytes(), big_endian] {
        assert_eq!(llvm_spirv::bytes_to_llvm(&context, &bytes, &options).unwrap().to_text(), wanted);
    }
    let translation = llvm_spirv::to_llvm(&context, &spirv.to_module().unwrap(), &options).unwrap();
    assert_eq!(translation.to_text(), wanted);
    assert!(llvm_spirv::read_llvm(&context, &translation.to_bitcode()).unwrap().get_function("fill").is_some());
}

#[test]
fn specialisation_constants_are_listed_set_and_checked() {
    let spirv = kernel();
    let listed = Vec::from_iter(llvm_spirv::spec_constants(&spirv.to_bytes()).unwrap().iter().map(ToString::to_string));
    assert_eq!(
        listed,
        ["Spec const id = 7, size in bytes = 4, type = i32", "Spec const id = 9, size in bytes = 2, type = f16"]
    );

    let specialised = |list: &str| {
        let mut options = ReverseOptions::default();
        options.specialization.apply(list)?;
        text(&spirv.to_words(), &options)
    };
    let ir = specialised("7:i32:-3 9:f16:5.5").unwrap();
    assert!(ir.contains("store i32 -3,") && ir.contains("store half 0xH4580,"), "{ir}");
    for (list, word) in
        [("8:i32:1", "no special"), ("7:i64:1", "4 bytes"), ("7:i32:4294967296", "no i32"), ("9:f16:1e9", "no f16")]
    {
        assert!(specialised(list).unwrap_err().to_string().contains(word), "{list}");
    }
}

#[test]
fn each_fault_of_the_binary_form_has_its_word() {
    let words = kernel().to_words();
    let changed = |offset: usize, word| fault(&[&words[..offset], &[word], &words[offset + 1..]].concat());
    let (store, label) = (find(&words, Op::Store), find(&words, Op::Label));
    let faults = [
        (changed(0, 0x1234_5678), "magic number", 0),
        (changed(1, 0x0002_0000), "version 2.0", 1),
        (changed(3, u32::MAX), "bound", 3),
        (changed(store, words[store] & 0xffff), "length of zero", store),
        (changed(store, words[store] | 0xffff), "opcode 65535", store),
        (changed(store + 1, 4000), "%4000 is used, but never defined", store),
        (changed(label + 1, words[find(&words, Op::TypeVoid) + 1]), "defined twice", label),
        (fault(&words[..store + 1]), "truncated", store),
        (fault(&words[..words.len() - 1]), "truncated", words.len() - 1),
    ];
    for ((message, word), wanted, offset) in faults {
        assert!(message.contains(wanted) && word == offset, "{wanted} at {offset}: {message}");
    }
}

#[test]
fn bytes_need_no_alignment() {
    let spirv = llvm_spirv::bytes_to_spirv(br#"target triple = "spir64""#, &Default::default()).unwrap().to_bytes();
    for offset in 0..4 {
        let shifted = [&[0; 4][..offset], &spirv].concat();
        assert_eq!(llvm_spirv::bytes_to_spt(&shifted[offset..]).unwrap(), llvm_spirv::bytes_to_spt(&spirv).unwrap());
    }
}
