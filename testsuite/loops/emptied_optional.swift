// RUN: swc run --verify %s | FileCheck --match-full-lines %s
// A loop's guard does not look into the payload of an optional that has since become nil.
@inline(never) func drop(_ values: inout [Int]?) { values = nil }

@inline(never) func fill(_ values: inout [Int]?, _ count: Int) {
  values![0] = 1
  drop(&values)
  for i in 0..<count { values?[i] = 2 }
}

var values: [Int]? = [1, 2, 3]
fill(&values, 3)
print(values as Any)

// CHECK: nil
