// Stores to elements cannot change an array's count or an object's fields, so LLVM vectorizes these loops.
// RUN: swc -S %s -o - | FileCheck %s

final class Signal {
  var samples = [Double](repeating: 1, count: 100)
  var gain = 2.0

  // CHECK: mulpd
  @inline(never) func amplify() {
    for i in 0..<samples.count { samples[i] *= gain }
  }
}

let signal = Signal()
signal.amplify()
print(signal.samples[Int(CommandLine.argc)])
