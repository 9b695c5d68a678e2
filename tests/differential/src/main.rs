//! The command line of the differential tester.

use std::error::Error;
use std::io::{self, Write};
use std::num::NonZero;
use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;
use std::{fs, thread};

use clap::{Args, Parser, ValueEnum};
use differential::{
    Batch, Comparison, Driver, Feature, Features, Finding, Flavour, Report, Route, Sampler, Stress, Subject,
    Translator, generate,
};
use judges::{Builtins, Lavapipe, Llvm, Validator};

type Result<T, E = Box<dyn Error>> = std::result::Result<T, E>;

/// Tests llvm-spirv on random programs. Exits with 1 if it finds a fault, and with 2 if it cannot run.
#[derive(Parser)]
enum Command {
    /// Compares programs through the translator, before and after `opt -O2` and after a round trip, with the host.
    Programs {
        #[command(flatten)]
        tool: Tool,
        /// Where the SPIR-V goes [default: all that the flavour has].
        #[arg(long, value_delimiter = ',')]
        legs: Vec<Legs>,
        /// Flags for the run with -r, with spaces between them.
        #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
        reverse_flags: Vec<String>,
        #[command(flatten)]
        programs: ProgramFlags,
    },
    /// Compares LLVM with itself on the host, which shows that the programs are well defined.
    Host(ProgramFlags),
    /// Checks that each module from llvm-stress becomes valid SPIR-V or is clearly refused.
    Stress {
        #[command(flatten)]
        tool: Tool,
        #[command(flatten)]
        run: Run,
    },
    /// Compares Vulkan shaders with random control flow on lavapipe with the host.
    Graphs {
        #[command(flatten)]
        tool: Tool,
        #[command(flatten)]
        run: Run,
    },
    /// Compares Vulkan shaders whose invocations diverge, use wave operations and share words with the host.
    Waves {
        #[command(flatten)]
        tool: Tool,
        #[command(flatten)]
        run: Run,
    },
    /// Prints the program of a seed, with its input.
    Print {
        seed: u64,
        /// Prints the shader of `graphs` instead, with its output too.
        #[arg(long, conflicts_with = "FeatureFlags")]
        graph: bool,
        /// Prints the shader of `waves` instead, with its output too.
        #[arg(long, conflicts_with_all = ["FeatureFlags", "graph"])]
        wave: bool,
        #[command(flatten)]
        features: FeatureFlags,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Legs {
    /// To PoCL, or for shaders to lavapipe.
    Device,
    /// Back through -r, and to the host. For kernels only.
    Reverse,
    /// Back through -r, through `opt -O2`, forward again, and to the device.
    RoundTrip,
}

#[derive(Args)]
struct Tool {
    /// The llvm-spirv program to test.
    #[arg(long, value_name = "PATH")]
    tool: PathBuf,
    /// Flags for it, with spaces between them.
    #[arg(long, allow_hyphen_values = true)]
    flags: Vec<String>,
}

#[derive(Args)]
struct Run {
    /// From the first seed up to the second, which is left out.
    #[arg(long, value_name = "A..B", value_parser = seed_range)]
    seeds: Range<u64>,
    /// Saves the module of each finding in this directory.
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    /// How many cores to use [default: all].
    #[arg(long, short)]
    jobs: Option<NonZero<usize>>,
}

#[derive(Args)]
struct ProgramFlags {
    #[command(flatten)]
    run: Run,
    /// How many programs share a module [default: 50 kernels, or 4 shaders].
    #[arg(long)]
    batch: Option<NonZero<usize>>,
    #[command(flatten)]
    features: FeatureFlags,
}

#[derive(Args)]
struct FeatureFlags {
    /// Makes Vulkan compute shaders in place of OpenCL kernels.
    #[arg(long)]
    shaders: bool,
    /// Has the translator make compute shaders of the kernels, and runs those on lavapipe.
    #[arg(long, conflicts_with = "shaders")]
    on_vulkan: bool,
    /// Uses only floats, vectors, memory and control, and what --only adds.
    #[arg(long)]
    plain: bool,
    /// Uses only these features, and arithmetic on i8 to i64.
    #[arg(long, value_name = "FEATURES", value_delimiter = ',')]
    only: Vec<Feature>,
    /// Leaves these features out.
    #[arg(long, value_name = "FEATURES", value_delimiter = ',', hide_possible_values = true)]
    without: Vec<Feature>,
}

fn seed_range(text: &str) -> Result<Range<u64>, &'static str> {
    let range = text.split_once("..").and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
    range.filter(|range| !range.is_empty()).ok_or("expected two rising numbers, as in 0..100")
}

fn words(flags: &[String]) -> Vec<String> {
    flags.iter().flat_map(|flags| flags.split_whitespace()).map(str::to_owned).collect()
}

impl Legs {
    fn of(flavour: Flavour) -> &'static [Self] {
        match flavour {
            Flavour::Kernel => &[Self::Device, Self::Reverse, Self::RoundTrip],
            Flavour::KernelOnVulkan => &[Self::Device],
            Flavour::Shader => &[Self::Device, Self::RoundTrip],
        }
    }

    fn route(self, translator: Translator, flavour: Flavour) -> Result<Route> {
        let driver = || Driver::find(flavour).ok_or("PoCL is needed for kernels, and lavapipe for shaders");
        Ok(match self {
            Self::Device => Route::Device(translator, driver()?),
            Self::Reverse if flavour.is_for_vulkan() => {
                return Err("a shader cannot run on the host after -r".into());
            }
            Self::Reverse => Route::Reverse(translator, Builtins::find().ok_or("clang 22 is needed")?),
            Self::RoundTrip => Route::RoundTrip(translator, driver()?),
        })
    }
}

impl Tool {
    fn translator(&self, flavour: Flavour, reverse_flags: &[String]) -> Result<Translator> {
        let program = fs::canonicalize(&self.tool).map_err(|error| format!("{}: {error}", self.tool.display()))?;
        let (flags, reverse_flags) = ([flavour.flags(), words(&self.flags)].concat(), words(reverse_flags));
        let validator = Validator::find().ok_or("spirv-val is needed")?;
        let validator = if flavour.is_for_vulkan() { validator.for_vulkan() } else { validator };
        Ok(Translator { program, flags, reverse_flags, validator })
    }

    fn sample(&self, subject: Subject, run: &Run) -> Result<ExitCode> {
        let (translator, lavapipe) =
            (self.translator(Flavour::Shader, &[])?, Lavapipe::find().ok_or("lavapipe is needed")?);
        let sampler = Sampler { subject, llvm: llvm()?, translator, lavapipe, threads: run.threads() };
        run.report(|seeds, found| sampler.run(seeds, found))
    }
}

impl FeatureFlags {
    fn features(&self) -> Features {
        let base = match (self.plain, self.only.is_empty()) {
            (true, _) => Features::plain(),
            (false, true) => Features::all(),
            (false, false) => Features::of(&[]),
        };
        base.with(&self.only).without(&self.without).in_flavour(if self.shaders {
            Flavour::Shader
        } else if self.on_vulkan {
            Flavour::KernelOnVulkan
        } else {
            Flavour::Kernel
        })
    }
}

impl Run {
    fn threads(&self) -> usize {
        self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }

    /// Prints and saves what `test` finds, and then its tally.
    fn report(&self, test: impl FnOnce(Range<u64>, &mut dyn FnMut(&Finding)) -> Report) -> Result<ExitCode> {
        if let Some(directory) = &self.keep {
            fs::create_dir_all(directory).map_err(|error| format!("{}: {error}", directory.display()))?;
        }
        let (start, mut told) = (Instant::now(), Ok(()));
        let report = test(self.seeds.clone(), &mut |finding| {
            if told.is_ok() {
                told = self.tell(finding);
            }
        });
        told?;
        writeln!(io::stdout(), "{report}\nin {:.0} s", start.elapsed().as_secs_f64())?;
        Ok(if report.faults() == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn tell(&self, finding: &Finding) -> Result<()> {
        if let Some(directory) = &self.keep {
            let path = directory.join(format!("{}-{}.ll", finding.seed, finding.leg));
            let text = format!("; about: {finding}\n{}", finding.module);
            fs::write(&path, text).map_err(|error| format!("{}: {error}", path.display()))?;
        }
        Ok(writeln!(io::stdout(), "{finding}")?)
    }
}

impl ProgramFlags {
    fn compare(&self, routes: Vec<Route>) -> Result<ExitCode> {
        let (features, threads) = (self.features.features(), self.run.threads());
        let batch_size = self.batch.map_or(features.flavour().batch_size(), NonZero::get);
        let comparison = Comparison { llvm: llvm()?, routes, features, batch_size, threads };
        self.run.report(|seeds, found| comparison.run(seeds, found))
    }
}

fn llvm() -> Result<Llvm> {
    Ok(Llvm::find().ok_or("LLVM 22 is needed")?)
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::Programs { tool, legs, reverse_flags, programs } => {
            let flavour = programs.features.features().flavour();
            let translator = tool.translator(flavour, &reverse_flags)?;
            let legs = if legs.is_empty() { Legs::of(flavour) } else { &legs };
            programs.compare(legs.iter().map(|legs| legs.route(translator.clone(), flavour)).collect::<Result<_>>()?)
        }
        Command::Host(programs) => programs.compare(Vec::new()),
        Command::Stress { tool, run } => {
            let stress =
                Stress { llvm: llvm()?, translator: tool.translator(Flavour::Kernel, &[])?, threads: run.threads() };
            run.report(|seeds, found| stress.run(seeds, found))
        }
        Command::Graphs { tool, run } => tool.sample(Subject::Graphs, &run),
        Command::Waves { tool, run } => tool.sample(Subject::Waves, &run),
        Command::Print { seed, graph, wave, features } => {
            let text = match (graph, wave) {
                (true, _) => Subject::Graphs.case(seed),
                (_, true) => Subject::Waves.case(seed),
                _ => Batch(&[&generate(seed, features.features())]).case(None, &[]),
            };
            io::stdout().write_all(text.as_bytes())?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn main() -> ExitCode {
    run(Command::parse()).unwrap_or_else(|error| {
        eprintln!("differential: {error}");
        ExitCode::from(2)
    })
}
