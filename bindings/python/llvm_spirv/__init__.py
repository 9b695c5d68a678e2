"""Translates between LLVM IR and SPIR-V.

    spirv = llvm_spirv.to_spirv(bitcode, max_version="1.2").output
    text = llvm_spirv.to_llvm(spirv, text=True).output.decode()

A call releases the interpreter's lock. LLVM IR is read in a worker process, so damaged bitcode raises an exception.
"""

from ._native import VERSION as __version__
from ._results import Location, Message, Snippet, Translation, TranslationError, TranslationWarning
from ._translator import Translator

_shared = Translator()
to_spirv = _shared.to_spirv
to_llvm = _shared.to_llvm
translate = _shared.translate

__all__ = [
    "Location",
    "Message",
    "Snippet",
    "Translation",
    "TranslationError",
    "TranslationWarning",
    "Translator",
    "__version__",
    "to_llvm",
    "to_spirv",
    "translate",
]
