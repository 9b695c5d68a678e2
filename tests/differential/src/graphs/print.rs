//! A shader as LLVM IR, in the conventions of clang's HLSL.

use std::fmt::{self, Display, Formatter};

use super::shader::{Block, End, Id, Memory, Operand, Shader, Step, WORDS};

const PREAMBLE: &str = r#"target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv1.6-unknown-vulkan1.3-compute"

@out.name = private unnamed_addr constant [4 x i8] c"Out\00"
@in.name = private unnamed_addr constant [3 x i8] c"In\00"
"#;

impl Display for Operand {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Constant(number) => write!(out, "{}", number.cast_signed()),
            Self::Value(id) => write!(out, "%v{id}"),
        }
    }
}

impl Memory {
    fn pointer_type(self) -> &'static str {
        if self == Self::Local { "ptr" } else { "ptr addrspace(11)" }
    }

    /// The type and the name of a buffer's handle.
    fn handle(self) -> (String, &'static str) {
        let (is_writable, name) = if self == Self::Output { (1, "out") } else { (0, "in") };
        (format!(r#"target("spirv.VulkanBuffer", [0 x i32], 12, {is_writable})"#), name)
    }
}

impl Display for Shader {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(PREAMBLE)?;
        for (number, function) in self.functions.iter().enumerate() {
            let is_main = number + 1 == self.functions.len();
            if is_main {
                writeln!(out, "\ndefine void @main() \"hlsl.numthreads\"=\"1,1,1\" \"hlsl.shader\"=\"compute\" {{")?;
            } else {
                let attribute = if function.may_be_inlined { "alwaysinline" } else { "noinline" };
                writeln!(out, "\ndefine internal spir_func i32 @f{number}(i32 %v0) {attribute} {{")?;
            }
            for (number, block) in function.blocks.iter().enumerate() {
                writeln!(out, "b{number}:")?;
                if number == 0 {
                    print_memories(out)?;
                }
                print_block(out, number, block, is_main)?;
            }
            writeln!(out, "}}")?;
        }
        Ok(())
    }
}

fn print_memories(out: &mut Formatter) -> fmt::Result {
    writeln!(out, "  %local = alloca [{WORDS} x i32]\n  store [{WORDS} x i32] zeroinitializer, ptr %local")?;
    for (binding, (handle, name)) in [Memory::Output, Memory::Input].map(Memory::handle).iter().enumerate() {
        let arguments = format!("i32 0, i32 {binding}, i32 1, i32 0, ptr @{name}.name");
        writeln!(out, "  %{name} = call {handle} @llvm.spv.resource.handlefrombinding({arguments})")?;
    }
    Ok(())
}

fn print_block(out: &mut Formatter, number: usize, block: &Block, is_main: bool) -> fmt::Result {
    for (id, edges) in &block.phis {
        let edges = Vec::from_iter(edges.iter().map(|(from, operand)| format!("[ {operand}, %b{from} ]")));
        writeln!(out, "  %v{id} = phi i32 {}", edges.join(", "))?;
    }
    block.steps.iter().try_for_each(|&(id, step)| print_step(out, id, step))?;
    match &block.end {
        End::Unreachable => writeln!(out, "  unreachable"),
        End::Return(_) if is_main => writeln!(out, "  ret void"),
        End::Return(value) => writeln!(out, "  ret i32 {value}"),
        End::Jump(target) => writeln!(out, "  br label %b{target}"),
        End::Branch(edge, [first, second]) => {
            writeln!(out, "  %first{number} = icmp eq i32 {edge}, 0")?;
            writeln!(out, "  br i1 %first{number}, label %b{first}, label %b{second}")
        }
        End::Switch(edge, targets) => {
            let (default, cases) = targets.split_last().expect("a switch has targets");
            let cases = cases.iter().enumerate().map(|(case, target)| format!(" i32 {case}, label %b{target}"));
            writeln!(out, "  switch i32 {edge}, label %b{default} [{} ]", String::from_iter(cases))
        }
    }
}

fn print_step(out: &mut Formatter, id: Id, step: Step) -> fmt::Result {
    match step {
        Step::Binary((name, _), a, b) => writeln!(out, "  %v{id} = {name} i32 {a}, {b}"),
        Step::IfPositive(test, a, b) => {
            writeln!(out, "  %positive{id} = icmp sgt i32 {test}, 0")?;
            writeln!(out, "  %v{id} = select i1 %positive{id}, i32 {a}, i32 {b}")
        }
        Step::Pointer(Memory::Local, index) => {
            writeln!(out, "  %v{id} = getelementptr inbounds [{WORDS} x i32], ptr %local, i32 0, i32 {index}")
        }
        Step::Pointer(buffer, index) => {
            let (pointer, (handle, name)) = (buffer.pointer_type(), buffer.handle());
            writeln!(out, "  %v{id} = call {pointer} @llvm.spv.resource.getpointer({handle} %{name}, i32 {index})")
        }
        Step::Load(memory, pointer) => writeln!(out, "  %v{id} = load i32, {} %v{pointer}", memory.pointer_type()),
        Step::Store(memory, pointer, value) => {
            writeln!(out, "  store i32 {value}, {} %v{pointer}", memory.pointer_type())
        }
        Step::Call(callee, argument) => writeln!(out, "  %v{id} = call spir_func i32 @f{callee}(i32 {argument})"),
    }
}
