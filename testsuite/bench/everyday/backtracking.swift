// Recursive search with inout state and nested functions: queens, permutations and subsets.
func queens(_ n: Int) -> Int {
    var columns = [Bool](repeating: false, count: n)
    var rising = [Bool](repeating: false, count: 2 * n), falling = rising
    var solutions = 0
    func place(_ row: Int) {
        if row == n { solutions += 1; return }
        for column in 0..<n where !columns[column] && !rising[row + column] && !falling[row - column + n] {
            (columns[column], rising[row + column], falling[row - column + n]) = (true, true, true)
            place(row + 1)
            (columns[column], rising[row + column], falling[row - column + n]) = (false, false, false)
        }
    }
    place(0)
    return solutions
}

func permute<T>(_ items: inout [T], from start: Int, visit: ([T]) -> Void) {
    if start == items.count { return visit(items) }
    for i in start..<items.count {
        items.swapAt(start, i)
        permute(&items, from: start + 1, visit: visit)
        items.swapAt(start, i)
    }
}

func subsets(_ items: ArraySlice<Int>) -> [[Int]] {
    guard let first = items.first else { return [[]] }
    let rest = subsets(items.dropFirst())
    return rest + rest.map { [first] + $0 }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var total = 0
for round in 0..<scale {
    total += queens(9 + round % 2)
    var items = Array(1...8)
    permute(&items, from: 0) { if zip($0, $0.dropFirst()).allSatisfy({ abs($0 - $1) > 1 }) { total += 1 } }
    total += subsets(Array(1...13)[...]).filter { $0.reduce(0, +) == 40 }.count
}
print("total", total)
