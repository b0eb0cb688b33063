// A Dictionary's index survives copies and changes of values, but not a removal.
// RUN: not --crash swc run --verify %s 2>&1 | FileCheck %s
import Glibc

var names = [1: "a", 2: "b"]
let second = names.index(forKey: 2)!
let copy = names
names.values[second] += "!"
print(names[second].value, copy[second].value, copy.keys[second])
// CHECK: b! b 2
fflush(stdout)

names[1] = nil
names[3] = "c"
print(names[second])
// CHECK: invalid index
