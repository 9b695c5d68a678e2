"""The calls, whose keywords become the program's flags."""

import json
import os
import sysconfig
import warnings
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Literal

from . import _native
from ._results import Translation, TranslationError, TranslationWarning, message_from

Input = bytes | bytearray | memoryview | str
Version = Literal["1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"]
_Settings = tuple[str, Path | None, float | None]


class Translator:
    """Says where jobs run, and keeps worker processes until it is collected. Threads may share one.

    By default only LLVM IR is read in a worker. "always" puts every job under a worker's limits on time and memory.
    "never" starts no process, and then damaged bitcode can crash the interpreter.

    `program` is the worker, by default the `llvm-spirv` of this package. `time_limit` is in seconds for each job in a
    worker, by default 30, and 30 more for each MiB of input.
    """

    def __init__(
        self,
        *,
        isolation: Literal["llvm-input", "always", "never"] = "llvm-input",
        program: str | os.PathLike[str] | None = None,
        time_limit: float | None = None,
    ) -> None:
        self._settings: _Settings = (
            isolation,
            Path(program).absolute() if program else _installed_program(),
            time_limit,
        )
        self._native = _native.Translator(*self._settings)

    def __getstate__(self) -> _Settings:
        return self._settings

    def __setstate__(self, settings: _Settings) -> None:
        """A copy has the same settings, and workers of its own."""
        self._settings, self._native = settings, _native.Translator(*settings)

    def to_spirv(
        self,
        ir: Input,
        *,
        extensions: Iterable[str] = (),
        max_version: Version | None = None,
        vulkan: Literal["1.0", "1.1", "1.2", "1.3", "1.4"] | None = None,
        annotation_report: bool | Literal["json", "table", "html"] = False,
        strip_debug: bool = False,
        jobs: int | None = None,
        flags: Iterable[str] = (),
    ) -> Translation:
        """Translates LLVM bitcode or text.

        `extensions` names those that the module may use, or "all"; "-NAME" forbids one. `vulkan` turns OpenCL kernels
        into compute shaders for that release. `annotation_report` is JSON if it is True. `jobs` is a number of threads.
        `flags` takes all the program's others.
        """
        chosen = {
            "spirv-ext": ",".join(name if name.startswith(("+", "-")) else f"+{name}" for name in _each(extensions)),
            "spirv-max-version": max_version,
            "spirv-target-env": vulkan and f"vulkan{vulkan}",
            "annotation-report": bool(annotation_report),
            "annotation-report-format": isinstance(annotation_report, str) and annotation_report,
            "strip-debug": strip_debug,
            "jobs": jobs,
        }
        return self._run(ir, chosen, flags)

    def to_llvm(
        self,
        spirv: Input,
        *,
        text: bool = False,
        llvm_version: int | None = None,
        environment: Literal["CL1.2", "CL2.0", "SPV-IR"] | None = None,
        specialization: Mapping[int, bytes] | None = None,
        strip_debug: bool = False,
        flags: Iterable[str] = (),
    ) -> Translation:
        """Translates SPIR-V to LLVM bitcode, or to text.

        `llvm_version` is the release that must read the output, and `environment` says whose built-ins it calls.
        `specialization` gives constants their values, as little-endian bytes. `flags` takes all the program's others.
        """
        values = (f"{id}:i{8 * len(value)}:0x{value[::-1].hex()}" for id, value in (specialization or {}).items())
        chosen = {
            "r": True,
            "S": text,
            "llvm-version": llvm_version,
            "spirv-target-env": environment,
            "spec-const": " ".join(values),
            "strip-debug": strip_debug,
        }
        return self._run(spirv, chosen, flags)

    def translate(self, input: Input, flags: Iterable[str] = ()) -> Translation:
        """Does to `input` what the program does with `flags`, none of which may name a file."""
        return self._run(input, {}, flags)

    def _run(self, input: Input, chosen: Mapping[str, object], flags: Iterable[str]) -> Translation:
        given = [f"-{name}={value}" for name, value in chosen.items() if value not in (None, "") and value is not False]
        data = input.encode() if isinstance(input, str) else input if type(input) is bytes else bytes(memoryview(input))
        head, output, specialized = self._native.run(data, [*given, *_each(flags)])
        reply = json.loads(head)
        said = tuple(map(message_from, reply["warnings"]))
        if reply["error"]:
            raise TranslationError(message_from(reply["error"]), said)
        for message in said:
            warnings.warn(TranslationWarning(message), stacklevel=3)
        return Translation(output, said, reply["annotation_report"], reply["reflection"], specialized or None)


def _each(names: Iterable[str]) -> Iterable[str]:
    """A lone string is one name, and not a list of letters."""
    return [names] if isinstance(names, str) else names


def _installed_program() -> Path | None:
    """The program that came with this package, whether or not its directory is on `PATH`."""
    if os.environ.get("LLVM_SPIRV_WORKER"):
        return None
    site = Path(__file__).resolve().parent.parent
    name = "llvm-spirv" + (sysconfig.get_config_var("EXE") or "")
    records = (record.read_text(encoding="utf-8") for record in site.glob("llvm_spirv_rs-*.dist-info/RECORD"))
    listed = [site / line.split(",")[0] for record in records for line in record.splitlines()]
    # `pip install --target` moves the program after it has written the record.
    return next((path for path in (site / "bin" / name, *listed) if path.name == name and path.is_file()), None)
