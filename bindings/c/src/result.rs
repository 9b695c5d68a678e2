//! A reply as C reads it.

use std::ffi::{c_char, c_void};
use std::ptr;

use llvm_spirv::job::{Message, Reply};

/// An error or a warning. A text that does not apply, or is not known, is null.
#[repr(C)]
pub struct LlvmSpirvMessage {
    /// All of the message, as the program shows it. It may have several lines.
    pub rendered: *const c_char,
    /// The name of the cause, such as "unknown-triple", which stays the same from one release to the next.
    pub code: *const c_char,
    /// Of an error: "invalid-input", "unsupported", "not-allowed", "limit", "installation" or "internal". Of a
    /// warning: its group.
    pub kind: *const c_char,
    /// What is wrong.
    pub message: *const c_char,
    /// What would put it right.
    pub help: *const c_char,
    /// The name of the function that it is in.
    pub function: *const c_char,
    /// The name of the global variable that it is in.
    pub global: *const c_char,
    /// The instruction, as text.
    pub instruction: *const c_char,
    /// The file of the source program.
    pub source_file: *const c_char,
    /// The line in that file, counted from 1, or 0.
    pub source_line: u32,
    /// In LLVM's text that does not parse, the line, counted from 1, or 0.
    pub line: u32,
    /// In SPIR-V, the offset from the start of the module in 32-bit words, or -1.
    pub word: i64,
    /// The text at fault, such as an annotation.
    pub snippet: *const c_char,
    /// Where the fault starts in that text, in bytes.
    pub snippet_start: usize,
    /// Where it ends.
    pub snippet_end: usize,
    /// How often it occurs.
    pub count: usize,
    /// Whether it is an error, or a warning that -Werror makes one.
    pub is_error: bool,
}

/// What a job has made.
#[repr(C)]
pub struct LlvmSpirvResult {
    /// Null on success.
    pub error: *const LlvmSpirvMessage,
    /// What the program would write to its output, or null after an error. It is aligned for `uint32_t`, and a zero
    /// byte follows it.
    pub output: *const c_void,
    /// Its size in bytes.
    pub output_size: usize,
    /// The warnings, up to the error if there is one.
    pub warnings: *const *const LlvmSpirvMessage,
    /// Their number.
    pub warning_count: usize,
    /// With --annotation-report, the FPGA report, or else null. It is JSON, unless --annotation-report-format says
    /// "table" or "html".
    pub annotation_report: *const c_char,
    /// How a host runs the kernels, as JSON, if they have become compute shaders; or else null.
    pub reflection: *const c_char,
    /// With --fnvar-spec-enable, the SPIR-V with its function variants chosen, or else null.
    pub specialized: *const c_void,
    /// Its size in bytes.
    pub specialized_size: usize,
}

/// A result, and the memory that it points into.
#[repr(C)]
pub struct Owner {
    result: LlvmSpirvResult,
    buffers: Buffers,
    messages: Vec<LlvmSpirvMessage>,
    warnings: Vec<*const LlvmSpirvMessage>,
}

impl Owner {
    pub fn new(reply: Reply) -> Self {
        let mut buffers = Buffers::default();
        let messages = Vec::from_iter(reply.warnings.iter().chain(&reply.error).map(|it| buffers.message(it)));
        let warnings = Vec::from_iter(messages[..reply.warnings.len()].iter().map(ptr::from_ref));
        let result = LlvmSpirvResult {
            error: messages.get(warnings.len()).map_or(ptr::null(), ptr::from_ref),
            output: buffers.bytes(reply.error.is_none().then_some(&reply.output)),
            output_size: reply.output.len(),
            warnings: warnings.as_ptr(),
            warning_count: warnings.len(),
            annotation_report: buffers.text(reply.annotation_report.as_ref()),
            reflection: buffers.text(reply.reflection.as_ref()),
            specialized: buffers.bytes((!reply.specialized.is_empty()).then_some(&reply.specialized)),
            specialized_size: reply.specialized.len(),
        };
        Self { result, buffers, messages, warnings }
    }
}

#[derive(Default)]
struct Buffers(Vec<Vec<u32>>);

impl Buffers {
    /// Keeps a copy that is aligned for words, with a zero byte after it.
    fn bytes(&mut self, bytes: Option<&[u8]>) -> *const c_void {
        let Some((whole, rest)) = bytes.map(<[u8]>::as_chunks) else { return ptr::null() };
        let mut last = [0; 4];
        last[..rest.len()].copy_from_slice(rest);
        self.0.push_mut(whole.iter().copied().chain([last]).map(u32::from_ne_bytes).collect()).as_ptr().cast()
    }

    fn text(&mut self, text: Option<&String>) -> *const c_char {
        self.bytes(text.map(String::as_bytes)).cast()
    }

    fn message(&mut self, message: &Message) -> LlvmSpirvMessage {
        let (diagnostic, location) = (&message.diagnostic, &message.diagnostic.location);
        let (source, snippet) = (location.source.as_ref(), diagnostic.snippet.as_ref());
        LlvmSpirvMessage {
            rendered: self.text(Some(&message.rendered)),
            code: self.text(Some(&message.code)),
            kind: self.text(Some(&message.kind)),
            message: self.text(Some(&diagnostic.message)),
            help: self.text(diagnostic.help.as_ref()),
            function: self.text(location.function.as_ref()),
            global: self.text(location.global.as_ref()),
            instruction: self.text(location.instruction.as_ref()),
            source_file: self.text(source.map(|source| &source.file)),
            source_line: source.map_or(0, |source| source.line),
            line: location.line.unwrap_or(0),
            word: location.word.map_or(-1, |word| word as i64),
            snippet: self.text(snippet.map(|snippet| &snippet.text)),
            snippet_start: snippet.map_or(0, |snippet| snippet.span.start),
            snippet_end: snippet.map_or(0, |snippet| snippet.span.end),
            count: message.count,
            is_error: message.is_error,
        }
    }
}
