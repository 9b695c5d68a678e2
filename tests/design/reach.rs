//! Annotations are followed across calls and through memory, at a cost that grows with the module.

use llvm_spirv::report::{AccessKind, Outcome};

use crate::{items, module, report};

/// For each annotation, the function and the kind of each access.
fn accesses(code: &str) -> Vec<Vec<(String, AccessKind)>> {
    let entries = report(&module(code)).entries.into_iter();
    entries.map(|entry| entry.accesses.into_iter().map(|access| (access.function, access.kind)).collect()).collect()
}

#[test]
fn a_pointer_is_followed_through_a_struct_a_copy_and_a_callee() {
    let found = accesses(
        "define spir_func void @put(ptr %holder) {
          %field = getelementptr {i32, ptr}, ptr %holder, i64 0, i32 1
          %p = load ptr, ptr %field
          store i32 1, ptr %p
          ret void
        }
        define spir_kernel void @k() {
          %v = alloca i32
          %first = alloca {i32, ptr}
          %second = alloca {i32, ptr}
          %p = PTR(%v, {params:1})
          %field = getelementptr i8, ptr %first, i64 8
          store ptr %p, ptr %field
          call void @llvm.memcpy(ptr %second, ptr %first, i64 16, i1 false)
          call spir_func void @put(ptr %second)
          ret void
        }",
    );
    assert_eq!(found, [[("put".to_owned(), AccessKind::Store)]]);
}

#[test]
fn what_a_shared_function_returns_goes_to_its_own_caller_only() {
    let found = accesses(
        "define spir_func ptr @same(ptr %p) { ret ptr %p }
        define spir_kernel void @k() {
          %a = alloca i32
          %b = alloca i32
          VAR(%a, {register:1})
          VAR(%b, {register:1})
          %x = call spir_func ptr @same(ptr %a)
          %y = call spir_func ptr @same(ptr %b)
          %number = load i32, ptr %x
          store i32 %number, ptr %y
          ret void
        }",
    );
    assert_eq!(found, [[("k".to_owned(), AccessKind::Load)], [("k".to_owned(), AccessKind::Store)]]);
}

#[test]
fn a_pointer_that_arrives_only_in_a_later_round_of_a_loop_is_found() {
    let found = accesses(
        "define spir_kernel void @k(i1 %again) {
        entry:
          %a = alloca i32
          %b = alloca i32
          %slot = alloca ptr
          VAR(%a, {register:1})
          VAR(%b, {register:1})
          br label %loop
        loop:
          %front = phi ptr [ null, %entry ], [ %back, %loop ]
          %back = phi ptr [ null, %entry ], [ %a, %loop ]
          store i32 0, ptr %front
          %held = load ptr, ptr %slot
          %number = load i32, ptr %held
          store ptr %b, ptr %slot
          br i1 %again, label %loop, label %done
        done:
          ret void
        }",
    );
    assert_eq!(found, [[("k".to_owned(), AccessKind::Store)], [("k".to_owned(), AccessKind::Load)]]);
}

#[test]
fn a_task_sequence_belongs_to_the_kernel_that_creates_it() {
    let report = report(&module(
        r#"declare spir_func target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr, i32, i32, i32, i32)
        define spir_func void @task() {
          %v = alloca [4 x i32]
          VAR(%v, {pump:2})
          store i32 0, ptr %v
          ret void
        }
        define spir_kernel void @k() {
          %sequence = call spir_func target("spirv.TaskSequenceINTEL") @__spirv_TaskSequenceCreateINTEL(ptr @task, i32 -1, i32 -1, i32 1, i32 1)
          ret void
        }"#,
    ));
    assert!(report.kernels[0].items[0].name == "v" && report.outside_kernels.is_empty(), "{report}");
}

#[test]
fn repeats_are_counted_and_not_listed() {
    let callee = "define spir_func void @f(ptr %p) {\n%q = PTR(%p, {params:1})\nstore i32 0, ptr %q\nret void\n}";
    let calls = "call spir_func void @f(ptr %v)\n".repeat(50);
    let report =
        report(&module(&format!("{callee}\ndefine spir_kernel void @k() {{\n%v = alloca i32\n{calls}ret void\n}}")));
    let [item] = &report.kernels[0].items[..] else { panic!("{report}") };
    assert_eq!((item.copies, item.accesses.len(), item.accesses[0].count), (50, 1, 50));
    assert!(report.to_string().contains("50 stores"));
}

#[test]
fn calls_that_double_at_each_level_are_cut_short_without_a_false_alarm() {
    let level = |n: usize| {
        format!(
            "define spir_func void @f{n}(ptr %p) {{\n{}ret void\n}}\n",
            format!("call spir_func void @f{}(ptr %p)\n", n + 1).repeat(2)
        )
    };
    let code = String::from_iter((0..300).map(level))
        + "define spir_func void @f300(ptr %p) {\nstore i32 0, ptr %p\ncall spir_func void @f0(ptr %p)\nret void\n}
        define spir_kernel void @k() {\n%v = alloca [4 x i32]\nVAR(%v, {memory:MLAB})\ncall spir_func void @f0(ptr %v)\nret void\n}";
    let report = report(&module(&code));
    assert!(report.is_cut_short && report.to_string().contains("code that cannot be followed"));
    assert!(items(&report).all(|item| item.warnings.is_empty()));
}

#[test]
fn a_typo_is_dropped_with_its_reason_beside_what_lands() {
    let report = report(&module(
        "define spir_kernel void @k() {\n%v = alloca [4 x i32]\nVAR(%v, {pump:2}{numbank:4})\nstore i32 0, ptr %v\nret void\n}",
    ));
    let [kept, lost] = &report.kernels[0].items[0].attributes[..] else { panic!("{report}") };
    assert_eq!((&*kept.asked, &kept.outcome), ("{pump:2}", &Outcome::Became("Doublepump".into())));
    assert!(
        matches!(&lost.outcome, Outcome::Dropped { reason, remedy } if reason.contains("unknown key") && remedy.contains("`numbanks`"))
    );
}
