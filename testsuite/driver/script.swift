#!/usr/bin/env -S swc run -D GREET
// RUN: cp %s %t && chmod +x %t && %t -Onone -- other.swift | FileCheck %s
// CHECK: ["-Onone", "--", "other.swift"]
#if GREET
print(CommandLine.arguments.dropFirst())
#endif
