// A copy or an atomic write that runs out of room leaves no part of a file behind.
// RUN: rm -rf %t && mkdir %t && swc run -Onone %s -- %t | FileCheck %s
import Foundation

let files = FileManager.default
files.changeCurrentDirectoryPath(CommandLine.arguments[1])
let text = String(repeating: "x", count: 20000)
try text.write(toFile: "whole", atomically: true, encoding: .utf8)

signal(SIGXFSZ, SIG_IGN)
var limit = rlimit(rlim_cur: 10000, rlim_max: 10000)
setrlimit(__rlimit_resource_t(RLIMIT_FSIZE.rawValue), &limit)
print((try? files.copyItem(atPath: "whole", toPath: "copy")) == nil)
print((try? (text + "y").write(toFile: "whole", atomically: true, encoding: .utf8)) == nil)
print(try files.contentsOfDirectory(atPath: "."), try String(contentsOfFile: "whole", encoding: .utf8) == text)
// CHECK: true
// CHECK-NEXT: true
// CHECK-NEXT: ["whole"] true
