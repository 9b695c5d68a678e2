; expect: error x86_64 spir64
target triple = "x86_64-unknown-linux-gnu"
