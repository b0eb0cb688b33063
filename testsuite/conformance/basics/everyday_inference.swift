// Everyday expressions whose types come from literals, closures, overloads and context at once.
do {
    let a = [1,2,3].map { Double($0) / 2 }.reduce(0, +)
    print(a)
}
do {
    let d = ["a": [1,2], "b": []]
    print(d["b"]!)
}
do {
    let m: [[Double]] = (0..<2).map { i in (0..<2).map { j in i == j ? 1 : 0 } }
    print(m)
}
do {
    var c: [Character: Int] = [:]
    for ch in "hello" { c[ch, default: 0] += 1 }
    print(c.sorted { $0.value == $1.value ? $0.key < $1.key : $0.value > $1.value }.map { "\($0.key)\($0.value)" })
}
do {
    let x: Int? = 3
    print(x.map { $0 + 1 } ?? 0, x == 3, x != nil, nil == x)
}
do {
    let t = zip([1,2], ["a","b"]).map { (n, s) in "\(n)\(s)" }
    print(t)
}
do {
    let g = Dictionary(grouping: 1...6, by: { $0 % 2 }).mapValues { $0.reduce(0, +) }
    print(g[0]!, g[1]!)
}
do {
    let s: Set = [1, 2, 3]
    print(s.union([4]).sorted(by: >))
}
do {
    let e = [(1, "a"), (2, nil)]
    print(e.count)
}
do {
    func f<T: Numeric>(_ xs: [T]) -> T { xs.reduce(0) { $0 + $1 * $1 } }
    print(f([1.5, 2]))
}
do {
    let u: UInt8 = 200
    print(u &+ 100, u >> 1, 1 << 3 + 2, Int(u) * -1, u == 200, Double(u) / 3)
}
print([1, 2, 3].enumerated().filter { $0.offset % 2 == 0 }.map(\.element))
print((1...3).flatMap { a in (a...3).compactMap { b in a == b ? nil : (a, b) } })
do {
    let w = "a b c".split(separator: " ").map(String.init)
    print(w)
}
print(["1","x"].compactMap(Int.init), ["1"].map { Int($0)! }, [1].map(String.init))
print(max(1, 2.5), min(3, 4, 1), abs(-3), -2.5.magnitude, 7 % 3, 1e3, 0x1p4)
do {
    let o: [Int?] = [1, nil]
    print(o.compactMap { $0 }, o.map { $0 ?? 0 }, o.first == 1)
}
print(Array(repeating: [Int](), count: 2), [[Int]](repeating: [], count: 1), [String: Int]())
print(stride(from: 0, to: 1, by: 0.25).map { $0 }, Array(stride(from: 5, through: 1, by: -2)))
do {
    var r = [3,1,2]
    r.sort()
    r += [4] + [5]
    r[1...2] = [0]
    print(r, r.last.map(String.init) ?? "-")
}
do {
    let k = { (a: Int) in { (b: Int) in a * b } }
    print(k(2)(3))
}
do {
    let n = 5
    print(n > 3 && n < 10 || n == 0 ? "y" : "n", (0..<n).contains(3), 1...3 ~= n)
}
do {
    let p = (x: 1, y: 2)
    let (a, b) = p
    print(a + b, p == (1, 2), (1, "a") < (1, "b"))
}
print("abc".unicodeScalars.map { $0.value + 1 }.compactMap(UnicodeScalar.init).map(Character.init))
print(String("abc".reversed()), "abc".reversed().count, Array("ab").map { String($0) }.joined(separator: "-"))
do {
    let any: [Any] = [1, "a", 2.0, [1], (1, 2), nil as Int? as Any]
    print(any)
}
do {
    let v = [1,2,3].reduce(into: [:]) { $0[$1] = $1 * 2 }
    print(v[2]!)
}
do {
    let z = [1,2,3].reduce((0, 1)) { ($0.0 + $1, $0.1 * $1) }
    print(z)
}
do {
    let fs: [(Int) -> Int] = [{ $0 + 1 }, { -$0 }, abs]
    print(fs.reduce(3) { $1($0) })
}
print([1.0, 2].map { $0 * 2 + 1 }.max()!, [[1], [2, 3]].joined().map { $0 }, [[1],[2]].flatMap { $0 })
do {
    let f: Float = 1 / 3 + 2 * 4 - 0.5
    let g = f * 2 + Float(3) / 2
    print(g, f.rounded(.down), Float.pi * 2)
}
do {
    var q = [Int]()
    q.append(contentsOf: 1..<3)
    q.append(contentsOf: [9])
    print(q.dropFirst().first ?? 0, q.suffix(1) == [9], q.prefix(2).reduce(0, +))
}
do {
    let lazyS = (1...).lazy.map { $0 * $0 }.filter { $0 % 2 == 1 }.prefix(3)
    print(Array(lazyS))
}
print(sequence(first: 1) { $0 < 8 ? $0 * 2 : nil }.map { $0 })
do {
    var i = 0
    let it = AnyIterator<Int> { i += 1; return i < 3 ? i : nil }
    print(Array(it))
}
do {
    let words = ["b", "aa"]
    print(words.sorted { ($0.count, $0) < ($1.count, $1) }, words.max { $0.count < $1.count }!, words.map { $0.count }.sorted().last!)
}
do {
    func id<T>(_ x: T) -> T { x }
    let y: Double = id(1) + id(2)
    print(y, id([]) as [Int], id(nil) as Int? as Any)
}
do {
    let ch: Character = "e"
    print(["a","e"].contains(ch), ("a"..."z").contains(ch), ch == "e", "aeiou".contains(ch))
}
switch (1, "a") { case (0...5, let s) where s != "": print(s); default: break }
do {
    let opt: Int?? = .some(nil)
    if case .some(.none) = opt { print("sn") }
    if case let x?? = opt { print(x) }
}
do {
    let a = [1,2]
    let total = a.map { x -> Double in let y = Double(x); return y * y }.reduce(0, +) / Double(a.count)
    print(total.squareRoot())
}
do {
    let h = [1: "a"].map { k, v in (v, k) }
    print(Dictionary(uniqueKeysWithValues: h), Dictionary(h, uniquingKeysWith: +))
}
do {
    func ap<A, B>(_ f: @escaping (A) -> B) -> ([A]) -> [B] { { $0.map(f) } }
    print(ap { (x: Int) in x + 1 }([1]))
}
do {
    var str = "x"
    str += "y" + String(1) + "\(2)"
    str.append("c")
    str.append(contentsOf: ["a", "b"])
    print(str + String(repeating: "-", count: 2))
}
do {
    let cm = [3, 4].compactMap { n in guard n > 3 else { return nil }; return n * 2 } as [Int]
    print(cm)
}
do {
    let bits = (0..<4).map { (5 >> $0) & 1 == 1 }
    print(bits, bits.filter { !$0 }.count, UInt32(1) << 31 | 1, ~0, UInt8.max - 1)
}
do {
    let rr = 0..<10
    print(rr.filter { $0.isMultiple(of: 3) }.map { $0 * $0 }.reversed().first!, rr.lowerBound, Array(rr[2..<4]))
}
do {
    var grid = Array(repeating: Array(repeating: 0, count: 2), count: 2)
    for (i, j) in zip(0..., [1, 0]) { grid[i][j] = i + j + 1 }
    print(grid.map { $0.map(String.init).joined() })
}
do {
    let x = 3
    let y = x > 2 ? x : nil
    let z = x > 5 ? nil : "a"
    print(y as Any, z as Any, [nil, 1].count)
}
do {
    func add(_ a: Int, _ b: Int) -> Int { a + b }
    print(zip([1], [2]).map(add), zip([1], [2]).map(+), [(1, 2)].map { add($0.0, $0.1) })
}
do {
    let tt = 2.0
    print(1 + tt * 2 - -1, -tt, 10 / 4 * tt, Int(tt.rounded() * 1.5) + 1, (1...3).map { Double($0) * tt + 1 })
}
do {
    let nested = [[1, 2], [3]].map { $0.map { $0 * 2 }.filter { $0 > 2 } }.filter { !$0.isEmpty }
    print(nested)
}
do {
    var cnt = 0
    let inc = { cnt += 1 }
    (0..<3).forEach { _ in inc() }
    [1].forEach { cnt += $0 }
    let void: () -> Void = { cnt }
    void()
    print(cnt)
}
