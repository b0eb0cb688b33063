// `print` and interpolation show the sign and payload of a NaN, and `description` does not.
// RUN: swc run -Onone %s | FileCheck %s

let zero = Double(CommandLine.argc - 1)
// CHECK: -nan [-nan] nan nan snan(0x2000000000000000) nan(0x5)
print(zero / zero, [Float(zero / zero)], (zero / zero).description, 0.0 / 0.0, "\(Float80.signalingNaN)", Double(nan: 5, signaling: false))
