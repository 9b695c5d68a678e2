"""The promises of the Python package. The working directory has saxpy-g.bc."""

import collections
import contextlib
import json
import multiprocessing
import random
import sys
import threading
import unittest
import warnings
from pathlib import Path

import llvm_spirv
from llvm_spirv import TranslationError, TranslationWarning, Translator, to_llvm, to_spirv

BITCODE = Path("saxpy-g.bc").read_bytes()
TRIPLE = 'target triple = "spir64"\n'
INDIRECT = TRIPLE + "define void @f(ptr %g) { call void %g() ret void }"
HINTED = TRIPLE + "define spir_kernel void @k() !max_global_work_dim !{i32 0} { ret void }"


def chain(length):
    body = "".join(f"%v{i + 1} = add i32 %v{i}, 1\n" for i in range(length))
    return f"{TRIPLE}define i32 @f(i32 %v0) {{\n{body}ret i32 %v{length}\n}}".encode()


class Wheel(unittest.TestCase):
    def failure(self, call, *arguments, **keywords):
        with self.assertRaises(TranslationError) as caught:
            call(*arguments, **keywords)
        return caught.exception

    def test_an_exception_carries_the_place(self):
        error = self.failure(to_spirv, INDIRECT)
        self.assertEqual((error.kind, error.location.function), ("not-allowed", "f"))
        self.assertIn("call void %g()", str(error))
        error = self.failure(to_spirv, '\n@"é" = junk')
        snippet = error.error.snippet
        self.assertEqual(error.location.line, 2)
        self.assertEqual(snippet.text[snippet.start : snippet.end], "j")

    def test_a_warning_is_data_and_a_python_warning(self):
        with self.assertWarns(TranslationWarning) as caught:
            self.assertEqual([warning.code for warning in to_spirv(HINTED).warnings], ["hint-needs-extension"])
        self.assertEqual(caught.filename, __file__)
        self.assertTrue(self.failure(to_spirv, HINTED, flags="-Werror").warnings[0].is_error)

    def test_keywords_reach_the_translator(self):
        spirv = to_spirv(INDIRECT, extensions=["SPV_INTEL_function_pointers"], max_version="1.0", jobs=1).output
        self.assertIn(b"void %g()", to_llvm(memoryview(spirv), text=True, llvm_version=19).output)
        self.assertEqual(self.failure(to_spirv, INDIRECT, jobs=0).code, "bad-flags")
        report = to_spirv(HINTED, extensions="all", annotation_report=True).annotation_report
        self.assertEqual(json.loads(report)["kernels"][0]["symbol"], "k")
        self.assertIn("saxpy", to_spirv(BITCODE, vulkan="1.3", strip_debug=True).reflection)

        name = "_Z20__spirv_SpecConstantis"
        ir = f"declare i16 @{name}(i32, i16) define i16 @f() {{ %a = call i16 @{name}(i32 7, i16 1) ret i16 %a }}"
        spirv = to_spirv(TRIPLE + ir).output
        self.assertIn(b"ret i16 258", to_llvm(spirv, text=True, specialization={7: b"\2\1"}).output)
        self.assertIn(b"id = 7", llvm_spirv.translate(spirv, ["--spec-const-info"]).output)

    def test_a_thousand_damaged_files_leave_the_interpreter_alive(self):
        chance, codes, translator = random.Random(1), collections.Counter(), Translator(time_limit=5)
        for _ in range(1000):
            damaged = bytearray(BITCODE)
            damaged[chance.randrange(len(damaged))] ^= 1 << chance.randrange(8)
            try:
                with warnings.catch_warnings(action="ignore"):
                    translator.to_spirv(damaged)
            except TranslationError as error:
                codes[error.code] += 1
        self.assertGreater(codes["translator-crashed"], 0)
        self.assertEqual(translator.to_spirv(BITCODE).output, Translator(isolation="never").to_spirv(BITCODE).output)

    def test_a_call_releases_the_lock(self):
        # With so long an interval, this thread runs again only when the other gives the lock up.
        with contextlib.ExitStack() as stack:
            stack.callback(sys.setswitchinterval, sys.getswitchinterval())
            sys.setswitchinterval(1000)
            results, ir, translator = [], chain(200_000), Translator(isolation="never")
            thread = threading.Thread(target=lambda: results.append(translator.to_spirv(ir)))
            thread.start()
            self.assertEqual(results, [])
            thread.join()
            self.assertEqual(len(results), 1)

    def test_results_and_exceptions_cross_from_forked_processes(self):
        spirv = to_spirv(BITCODE).output
        with multiprocessing.get_context("fork").Pool(2) as pool:
            self.assertEqual({result.output for result in pool.map(to_spirv, [BITCODE] * 20)}, {spirv})
            self.assertEqual(self.failure(pool.apply, to_spirv, [INDIRECT]).location.function, "f")


if __name__ == "__main__":
    unittest.main()
