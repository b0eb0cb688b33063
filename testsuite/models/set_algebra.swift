// The algebra of Set agrees with that of bit masks.
// RUN: swc run --verify %s | FileCheck %s
// RUN: swc run -Onone --sanitize=address %s | FileCheck %s
// CHECK: 0 mismatches

var seed: UInt64 = 5
func bits() -> UInt32 {
  seed = seed &* 6364136223846793005 &+ 1442695040888963407
  return UInt32(seed >> 32)
}
func members(_ mask: UInt32) -> [Int] { (0..<32).filter { mask >> $0 & 1 == 1 } }

var set = Set<Int>(), model: UInt32 = 0, mismatches = 0
for _ in 0..<2000 {
  let mask = [bits(), bits() & bits() & bits(), model & bits(), model | bits(), model][Int(bits() % 5)]
  let other = Set(members(mask)), copy = set, copied = model
  let relations = [
    (set == other, model == mask),
    (set.isSubset(of: other), model & ~mask == 0),
    (set.isStrictSuperset(of: other), mask & ~model == 0 && mask != model),
    (set.isSuperset(of: members(mask)), mask & ~model == 0),
    (set.isDisjoint(with: other), model & mask == 0),
    (set.hashValue == other.hashValue || model != mask, true),
  ]
  switch bits() % 6 {
  case 0: set.formUnion(other); model |= mask
  case 1: set.formIntersection(other); model &= mask
  case 2: set.subtract(members(mask)); model &= ~mask
  case 3: set.formSymmetricDifference(other); model ^= mask
  case 4: set = set.symmetricDifference(members(mask) + members(mask)); model ^= mask
  default: if let any = set.popFirst() { model ^= 1 << any }
  }
  if set.sorted() != members(model) || copy.sorted() != members(copied) || relations.contains(where: !=) { mismatches += 1 }
}
print(mismatches, "mismatches")
