//! lavapipe, Mesa's Vulkan driver that runs shaders on the CPU.
//!
//! As with PoCL, each run is a process of its own (`dispatch.c`) with a time limit, and takes many modules.

mod draw;
mod stage;
mod trace;

use std::env::consts::ARCH;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use self::draw::{Picture, Scene};
pub use self::stage::Stage;
use crate::bytes::{from_bytes, to_bytes};
use crate::installation::{skip, tools};
use crate::runner::{Ending, Request, Runner, run_through};

/// One workgroup of the compute shader `main`, with every core feature of the device on.
///
/// | Set 0 | Holds |
/// |---|---|
/// | Binding 0 | The output: a storage buffer that starts as zeros |
/// | Binding 1 | The input, as a storage buffer of its exact length |
/// | Binding 2 | The input, as a uniform buffer with zeros after it |
///
/// The push constants are the input's first 32 words, and then the device addresses of the output and of the input.
#[derive(Clone, Copy, Debug)]
pub struct Dispatch<'a> {
    /// The module.
    pub spirv: &'a [u8],
    /// The input.
    pub input: &'a [u32],
    /// The length of the output.
    pub output_words: usize,
}

/// An installation of lavapipe. An `Err` from it says why the driver refused, crashed or was stopped.
///
/// A Vulkan driver checks nothing, so ask [`Validator::for_vulkan`](crate::Validator::for_vulkan) first.
#[derive(Clone, Debug)]
pub struct Lavapipe {
    runner: Runner,
    manifest: PathBuf,
    is_quick: bool,
}

impl Lavapipe {
    /// Finds conda-forge's lavapipe, since Debian's miscompiles some nested loops, and the system's Vulkan loader.
    /// Gives `None`, after a skip note, without them.
    pub fn find() -> Option<Self> {
        static INSTALLED: LazyLock<Option<Lavapipe>> = LazyLock::new(|| Lavapipe::at(&tools().join("mesa")));

        if INSTALLED.is_none() {
            skip(
                "running shaders",
                "lavapipe or libvulkan-dev is missing; scripts/test installs them where conda is present",
            );
        }
        INSTALLED.clone()
    }

    fn at(environment: &Path) -> Option<Self> {
        let manifest = environment.join(format!("share/vulkan/icd.d/lvp_icd.{ARCH}.json"));
        (manifest.is_file() && Path::new("/usr/include/vulkan/vulkan.h").is_file()).then(|| Self {
            runner: runner("lavapipe", include_str!("dispatch.c")),
            manifest,
            is_quick: false,
        })
    }

    /// The same installation, which compiles a shader nearly three times as fast: with subgroups of four invocations,
    /// and without LLVM's optimiser after Mesa's own.
    pub fn quick(self) -> Self {
        Self { is_quick: true, ..self }
    }

    /// The driver's shared library.
    pub fn library(&self) -> PathBuf {
        self.manifest.with_file_name("../../../lib/libvulkan_lvp.so")
    }

    /// The output of `dispatch`.
    pub fn run(&self, dispatch: Dispatch) -> Result<Vec<u32>, String> {
        self.run_all(&[dispatch]).remove(0)
    }

    /// Runs `dispatches` in as few processes as their failures allow, and gives the output of each.
    pub fn run_all(&self, dispatches: &[Dispatch]) -> Vec<Result<Vec<u32>, String>> {
        run_through(dispatches, |dispatches| self.execute(dispatches))
    }

    fn variables(&self) -> Vec<(&str, &OsStr)> {
        // A cache would grow with every module ever tested.
        let mut variables =
            vec![("VK_ICD_FILENAMES", self.manifest.as_os_str()), ("MESA_SHADER_CACHE_DISABLE", "true".as_ref())];
        if self.is_quick {
            variables.extend([("LP_NATIVE_VECTOR_WIDTH", "128".as_ref()), ("GALLIVM_PERF", "nopt".as_ref())]);
        }
        variables
    }

    fn execute(&self, dispatches: &[Dispatch]) -> (Vec<Vec<u32>>, Ending) {
        let mut request = Request::default();
        request.list(dispatches, |request, dispatch| {
            request.bytes(dispatch.spirv).bytes(&to_bytes(dispatch.input)).number(4 * dispatch.output_words)
        });
        let (reply, ending) = self.runner.execute(&self.variables(), &request.0);

        let mut reply = reply.as_slice();
        let finished = |dispatch: &Dispatch| {
            let output = reply.split_off(..4 * dispatch.output_words)?;
            reply.split_off_first().map(|_| from_bytes(output))
        };
        (dispatches.iter().map_while(finished).collect(), ending)
    }
}

fn runner(name: &str, source: &str) -> Runner {
    Runner::build(name, &[include_str!("device.c"), source].join("#line 1\n"), &["-lvulkan"])
}
