from os import PathLike

VERSION: str

class Translator:
    def __init__(self, isolation: str, program: str | PathLike[str] | None, seconds: float | None) -> None: ...
    def run(self, input: bytes, flags: list[str]) -> tuple[str, bytes, bytes]: ...
