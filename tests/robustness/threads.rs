//! Several threads at once.

use std::num::NonZero;
use std::sync::Barrier;

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Extensions, Options, ReverseOptions, bytes_to_llvm, bytes_to_spirv};

use crate::{KERNEL, bitcode, directory_with, functions, said, shell};

#[test]
fn eight_threads_get_what_one_does() {
    let inputs =
        [KERNEL.into(), bitcode(&functions(20)), include_bytes!("../../examples/fir.ll").into(), "junk".into()];
    let mut options = Options::default();
    (options.extensions, options.jobs) = (Extensions::all(), NonZero::new(2));
    let trip = |input: &Vec<u8>| -> Result<_, String> {
        let spirv = bytes_to_spirv(input, &options).map_err(|error| error.to_string())?.to_bytes();
        Ok((bytes_to_llvm(&Context::create(), &spirv, &ReverseOptions::default()).unwrap().to_text(), spirv))
    };
    let start = Barrier::new(8);
    let results = std::thread::scope(|scope| {
        let work = || {
            start.wait();
            Vec::from_iter(inputs.iter().cycle().take(40).map(trip))
        };
        [(); 8].map(|()| scope.spawn(work)).map(|thread| thread.join().unwrap())
    });
    let alone = inputs.each_ref().map(trip);
    assert_eq!(alone.each_ref().map(Result::is_ok), [true, true, true, false]);
    assert!(results.iter().all(|results| results.chunks(4).all(|round| round == alone)));
}

#[test]
fn the_program_takes_no_more_threads_than_its_memory_has_room_for() {
    let directory = directory_with(&[("k.bc", &bitcode(&functions(100)))]);
    for (limit, threads) in [("-v 2097152", "4 threads"), ("-d 1048576", "2 threads")] {
        let output = shell(directory.path(), &format!("ulimit {limit}; $0 k.bc -j64 --time-report"));
        assert!(output.status.success() && said(&output).contains(threads), "{}", said(&output));
    }
}

#[test]
fn a_small_limit_on_memory_gives_the_output_or_a_message() {
    let directory = directory_with(&[("k.bc", &bitcode(&functions(100)))]);
    let run = |megabytes: u32| shell(directory.path(), &format!("ulimit -d {}; $0 k.bc", megabytes << 10));
    assert!(run(48).status.success(), "{}", said(&run(48)));
    for megabytes in [4, 8, 16, 17, 18, 20, 32] {
        let output = run(megabytes);
        let is_explained = output.status.code() == Some(1) && said(&output).contains("memory");
        assert!(output.status.success() || is_explained, "{megabytes} MiB: {}: {}", output.status, said(&output));
    }
}

/// Translates with one thread and with three, which must really share the work.
fn shared(symbols: &str) -> String {
    let input = bitcode(&(functions(3) + symbols));
    let mut options = Options::default();
    options.extensions = Extensions::all();
    let alone = bytes_to_spirv(&input, &options).unwrap();
    options.jobs = NonZero::new(3);
    for _ in 0..20 {
        let shared = bytes_to_spirv(&input, &options).unwrap();
        assert_eq!((shared.timings.threads, shared.disassemble()), (3, alone.disassemble()));
    }
    alone.disassemble()
}

#[test]
fn threads_share_a_module_with_aliases() {
    let assembly = shared(
        r#"@near = internal alias i32 (i32), ptr @f1
        @far = alias void (ptr addrspace(1)), ptr @k
        define spir_kernel void @k(ptr addrspace(1) %out) !reqd_work_group_size !0 {
          %value = call spir_func i32 @near(i32 2)
          store i32 %value, ptr addrspace(1) %out
          ret void
        }
        !0 = !{i32 8, i32 1, i32 1}"#,
    );
    assert_eq!(assembly.matches("LocalSize 8 1 1").count(), 2, "{assembly}");
}

#[test]
fn threads_share_a_module_with_private_constants() {
    let assembly = shared(
        r#"@table = private unnamed_addr constant [2 x i32] [i32 5, i32 6]
        @unused = private unnamed_addr constant i32 7
        define spir_func ptr addrspace(4) @generic() { ret ptr addrspace(4) addrspacecast (ptr @table to ptr addrspace(4)) }
        define spir_func i32 @read(i64 %index) {
          %element = getelementptr i32, ptr @table, i64 %index
          %value = load i32, ptr %element
          ret i32 %value
        }"#,
    );
    let variables = Vec::from_iter(assembly.lines().filter(|line| line.contains("OpVariable")));
    assert!(
        matches!(variables[..], [a, b] if a.contains("UniformConstant") && b.contains("CrossWorkgroup")),
        "{assembly}"
    );
}

#[test]
fn the_first_error_is_the_first_in_the_module_though_large_bodies_are_taken_first() {
    let faulty = |name, size| {
        let filler = "fence seq_cst\n".repeat(size);
        format!("define spir_func void @{name}() {{\n{filler}call void asm \"\", \"\"() [\"odd\"()]\nret void\n}}\n")
    };
    let input = bitcode(&(functions(5) + &faulty("small", 0) + &faulty("large", 100) + &faulty("larger", 200)));
    let mut options = Options::default();
    for jobs in 1..5 {
        options.jobs = NonZero::new(jobs);
        let error = bytes_to_spirv(&input, &options).unwrap_err().to_string();
        assert!(error.contains("small"), "{error}");
    }
}

#[test]
fn a_table_of_private_constants_is_the_same_in_a_thread_that_does_not_read_it() {
    let symbols = "@x = private unnamed_addr constant i32 1\n@table = unnamed_addr constant [1 x ptr] [ptr @x]\n";
    let reader = "define spir_func i32 @read() {\n%p = load ptr, ptr @table\n%x = load i32, ptr %p\nret i32 %x\n}";
    assert!(shared(&[symbols, reader].concat()).contains("OpVariable"));
    assert!(!shared(symbols).contains("OpVariable"));
}

#[test]
fn an_error_speaks_of_the_body_as_it_was_written() {
    let faults = [
        (
            "define spir_func void @k() {\nindirectbr ptr blockaddress(@k, %b), [label %b]\nb:\nret void\n}",
            "no instruction",
        ),
        ("@a = alias void (i32), ptr @k\ndefine spir_func void @k(i32 %x) naked { unreachable }", "`naked`"),
    ];
    let mut options = Options::default();
    for ((fault, words), jobs) in faults.into_iter().flat_map(|fault| [(fault, 1), (fault, 3)]) {
        options.jobs = NonZero::new(jobs);
        let error = bytes_to_spirv(&bitcode(&(functions(3) + fault)), &options).unwrap_err().to_string();
        assert!(error.contains(words) && error.contains("`k`"), "{error}");
    }
}
