"""What a translation gives or raises."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Location:
    """A place in the input, as far as it is known."""

    function: str | None
    global_variable: str | None
    instruction: str | None
    source_file: str | None
    source_line: int | None
    line: int | None
    """In LLVM's text that does not parse, the line, counted from 1."""
    word: int | None
    """In SPIR-V, the offset from the start of the module, in 32-bit words."""


@dataclass(frozen=True)
class Snippet:
    """A piece of text, such as an annotation, in which `text[start:end]` is at fault."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Message:
    """An error or a warning. `str` gives it as the program shows it."""

    code: str
    """The name of the cause, such as "unknown-triple", which stays the same from one release to the next."""
    kind: str
    """Of an error: "invalid-input", "unsupported", "not-allowed", "limit", "installation" or "internal".
    Of a warning: its group."""
    message: str
    help: str | None
    location: Location
    snippet: Snippet | None
    count: int
    is_error: bool
    rendered: str = field(repr=False)

    def __str__(self) -> str:
        return self.rendered


@dataclass(frozen=True)
class Translation:
    """What a job has made."""

    output: bytes = field(repr=False)
    """What the program would write to its output."""
    warnings: tuple[Message, ...]
    annotation_report: str | None
    """The FPGA report, if it was asked for."""
    reflection: str | None
    """How a host runs the kernels, as JSON, if they have become compute shaders."""
    specialized: bytes | None = field(repr=False)
    """With --fnvar-spec-enable, the SPIR-V with its function variants chosen."""


class TranslationError(Exception):
    """Why a translation has failed. One of the `warnings` before it may explain it."""

    def __init__(self, error: Message, warnings: tuple[Message, ...]) -> None:
        super().__init__(error, warnings)
        self.error, self.warnings = error, warnings
        self.code, self.kind, self.location = error.code, error.kind, error.location

    def __str__(self) -> str:
        return "\n".join(str(message) for message in (self.error, *self.warnings) if message.is_error)


class TranslationWarning(UserWarning):
    """Something did not come through as it was written. `args[0]` is its `Message`."""


def message_from(fields: dict[str, Any]) -> Message:
    """From a message's JSON, in which a span counts bytes."""
    diagnostic = fields.pop("diagnostic")
    place, snippet = diagnostic["location"], diagnostic["snippet"]
    source = place["source"] or {}
    location = Location(
        place["function"],
        place["global"],
        place["instruction"],
        source.get("file"),
        source.get("line"),
        place["line"],
        place["word"],
    )
    if snippet:
        start, end = (len(snippet["text"].encode()[: snippet["span"][side]].decode()) for side in ("start", "end"))
        snippet = Snippet(snippet["text"], start, end)
    return Message(message=diagnostic["message"], help=diagnostic["help"], location=location, snippet=snippet, **fields)
