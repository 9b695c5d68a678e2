#!/usr/bin/env python3
"""Runs the HLSL tests of llvm/offload-test-suite on lavapipe, through this project and through llc, side by side.

A test counts if clang 22 compiles it and it has expected values of its own. It is right if the module is valid and gives
those values, and "unbound" if it is valid but the test has bindings only for DirectX.

$LLVM_SPIRV names the program, in place of a debug build, and each test's IR, modules and messages are
kept in target/offload. This needs the judges that scripts/test installs, and .ci/run leaves it out.

It fails if llc gets a test right that we do not.
"""

import argparse
import os
import platform
import re
import shlex
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TOOLS = Path(os.environ.get("SPIRV_TEST_TOOLS", Path.home() / ".cache/spirv-test-tools"))
PROGRAM = Path(os.environ.get("LLVM_SPIRV", ROOT / "target/debug/llvm-spirv")).resolve()
HEADER = ROOT / "tests/offload/hlsl.h"

Command = Sequence[str | Path]
VALIDATE: Command = [TOOLS / "bin/spirv-val", "--target-env", "vulkan1.3", "--scalar-block-layout"]
TRANSLATORS: dict[str, Callable[[Path, Path], Command]] = {
    "ours": lambda ir, module: [PROGRAM, "--spirv-ext=+all", ir, "-o", module],
    "llc": lambda ir, module: ["llc-22", "-O0", "-filetype=obj", "--spirv-ext=all", ir, "-o", module],
}


def succeeds(command: Command, log: Path) -> bool:
    with log.open("a") as output:
        try:
            return subprocess.run(command, stdout=output, stderr=output, timeout=120, check=False).returncode == 0
        except subprocess.TimeoutExpired:
            return False


@dataclass
class Test:
    path: Path
    work: Path
    # The arguments of each call of the compiler, and the shell lines that run the shaders and check the values.
    compilations: list[list[str]]
    runs: list[str]

    @classmethod
    def read(cls, path: Path, work: Path) -> "Test | None":
        """Gives None for a test that has no expected values: one of the offloader's own errors, or of a picture."""
        text = path.read_text().replace("\\\n# RUN:", "")
        text = re.sub(r"%if Vulkan %\{(.*?)%\}", r"\1", text)
        lines = re.findall(r"^(?:#|//) *RUN: *(.*)", text, re.MULTILINE)
        runs = [line for line in lines if line.startswith("%offloader")]
        if not runs or not (re.search(r"^Results:", text, re.MULTILINE) or any("FileCheck" in run for run in runs)):
            return None
        return cls(path, work, [shlex.split(line)[1:] for line in lines if line.startswith("%dxc_target")], runs)

    def file(self, word: str) -> str:
        return word.replace("%t", f"{self.work}/t").replace("%s", str(self.path))

    def outputs(self) -> list[Path]:
        return [Path(self.file(words[words.index("-Fo") + 1])) for words in self.compilations]

    def compiles(self) -> bool:
        """Leaves the IR of each shader beside the place of its module. An earlier run's IR is used again."""
        log, files = self.work / "clang.log", [output.with_suffix(".ll") for output in self.outputs()]
        if not log.exists() or log.stat().st_mtime < max(HEADER.stat().st_mtime, self.path.stat().st_mtime):
            self.work.mkdir(parents=True, exist_ok=True)
            log.write_text("")
            succeeds(["split-file-22", self.path, self.work / "t"], log)
            for words, ir in zip(self.compilations, files, strict=True):
                ir.unlink(missing_ok=True)
                target = ["--driver-mode=dxc", "-spirv", "-fspv-target-env=vulkan1.3", "-Xclang", "-emit-llvm"]
                succeeds(["clang-22", *target, "-I", HEADER.parent, *map(self.file, words), "-Fo", ir], log)
        return all(ir.exists() for ir in files)

    def verdict(self, translator: str, offloader: Path) -> str:
        log = self.work / f"{translator}.log"
        log.write_text("")
        for module in self.outputs():
            if not succeeds(TRANSLATORS[translator](module.with_suffix(".ll"), module), log):
                return "refused"
            module.with_suffix(f".{translator}.spv").write_bytes(module.read_bytes())
            if not succeeds([*VALIDATE, module], log):
                return "invalid"
        text = self.path.read_text()
        if re.search("DirectXBinding|RootParameters", text) and "VulkanBinding" not in text:
            return "unbound"
        for run in self.runs:
            line = " ".join(word if word == "|" else shlex.quote(self.file(word)) for word in shlex.split(run))
            line = line.replace("%offloader", shlex.quote(str(offloader))).replace("FileCheck", "FileCheck-22")
            if not succeeds(["bash", "-o", "pipefail", "-c", line], log):
                return "wrong"
        return "right"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path, help="a checkout of the suite")
    parser.add_argument("offloader", type=Path, help="the suite's program of that name, with its Vulkan back end")
    parser.add_argument("pattern", nargs="?", default="", help="a regular expression for a test's path")
    parser.add_argument("--without-llc", action="store_true", help="run only this project")
    arguments = parser.parse_intermixed_args()
    os.environ["VK_ICD_FILENAMES"] = str(TOOLS / f"mesa/share/vulkan/icd.d/lvp_icd.{platform.machine()}.json")
    os.environ["MESA_SHADER_CACHE_DIR"] = str(ROOT / "target/offload/cache")

    tests = arguments.suite.resolve() / "test"
    counts = {name: Counter[str]() for name in (["ours"] if arguments.without_llc else TRANSLATORS)}
    is_behind = False
    for path in sorted([*tests.rglob("*.test"), *tests.rglob("*.yaml")]):
        name = path.relative_to(tests)
        test = Test.read(path, ROOT / "target/offload" / name) if re.search(arguments.pattern, str(name)) else None
        if test and test.compiles():
            verdicts = {translator: test.verdict(translator, arguments.offloader.resolve()) for translator in counts}
            print(*(f"{translator} {verdict:8}" for translator, verdict in verdicts.items()), name, flush=True)
            for translator, verdict in verdicts.items():
                counts[translator][verdict] += 1
            is_behind |= verdicts.get("llc") == "right" != verdicts["ours"]
    for translator, count in counts.items():
        print(f"{translator}: of {count.total()},", ", ".join(f"{n} {verdict}" for verdict, n in count.most_common()))
    return is_behind


if __name__ == "__main__":
    sys.exit(main())
