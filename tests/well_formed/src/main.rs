//! Judges the cases of a range of seeds, and writes a reduced file for each kind of finding.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{fs, panic};

use clap::Parser;
use judges::Validator;
use well_formed::{Case, Verdict};

/// Translates random, well-formed LLVM IR. An internal error or an invalid output is a finding.
#[derive(Parser)]
struct Flags {
    /// The first seed.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How long to go on.
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    /// Where to write the findings. `current.ll` there is the case in hand, which is the cause of any crash.
    #[arg(long, default_value = "target/well-formed")]
    out: PathBuf,
    /// Also list the reasons for refusals, and for modules that LLVM rejects.
    #[arg(long)]
    reasons: bool,
    /// Only print the case of the first seed.
    #[arg(long)]
    print: bool,
}

fn main() -> std::io::Result<ExitCode> {
    let (flags, start) = (Flags::parse(), Instant::now());
    if flags.print {
        print!("{}", Case::from_seed(flags.seed));
        return Ok(ExitCode::SUCCESS);
    }
    let Some(validator) = Validator::find().filter(Validator::is_current) else { return Ok(ExitCode::FAILURE) };
    fs::create_dir_all(&flags.out)?;

    let (mut kinds, mut totals) = (BTreeMap::new(), BTreeMap::new());
    for seed in (flags.seed..).take_while(|_| start.elapsed() < Duration::from_secs(flags.seconds)) {
        let case = Case::from_seed(seed);
        fs::write(flags.out.join("current.ll"), format!("; seed: {seed}\n{case}"))?;
        let verdict = case.judge(&validator);
        let kind = verdict.kind();
        let label = kind.split(':').next().unwrap_or_default().to_owned();
        *totals.entry((if case.is_shader() { "shaders" } else { "kernels" }, label)).or_insert(0) += 1;
        if matches!(verdict, Verdict::Finding(_)) && !kinds.contains_key(&kind) {
            let path = flags.out.join(format!("{seed}.ll"));
            fs::write(&path, reduced_text(case, &validator))?;
            println!("{}: {kind}", path.display());
        }
        kinds.entry(kind).or_insert((0, seed)).0 += 1;
    }
    fs::remove_file(flags.out.join("current.ll"))?;

    let is_finding = |kind: &String| kind.starts_with("finding");
    for (kind, (count, seed)) in kinds.iter().filter(|(kind, _)| flags.reasons || is_finding(kind)) {
        println!("{count:6} from seed {seed}, {kind}");
    }
    totals.iter().for_each(|((flavour, label), count)| println!("{flavour}, {label}: {count}"));
    Ok(if kinds.keys().any(is_finding) { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// The reduced case, below the message that it draws.
fn reduced_text(case: Case, validator: &Validator) -> String {
    // A panic's message has been printed once, and each step of the reduction would repeat it.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let case = case.reduced(validator);
    let message = if let Verdict::Finding(message) = case.judge(validator) { message } else { String::new() };
    panic::set_hook(hook);
    let lines = message.lines().filter(|line| !line.is_empty()).map(|line| format!("; {line}\n"));
    format!("{}{case}", String::from_iter(lines))
}
