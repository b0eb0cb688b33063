// Dynamic programming over tables: edit distance, longest common subsequence and knapsack.
var seed: UInt64 = 7
func random(_ limit: Int) -> Int {
    seed = seed &* 6364136223846793005 &+ 1442695040888963407
    return Int(seed >> 33) % limit
}

func distance(_ a: [Character], _ b: [Character]) -> Int {
    var table = Array(repeating: Array(repeating: 0, count: b.count + 1), count: a.count + 1)
    for i in 0...a.count { table[i][0] = i }
    for j in 0...b.count { table[0][j] = j }
    for i in 1...a.count {
        for j in 1...b.count {
            let cost = a[i - 1] == b[j - 1] ? 0 : 1
            table[i][j] = min(table[i - 1][j] + 1, table[i][j - 1] + 1, table[i - 1][j - 1] + cost)
        }
    }
    return table[a.count][b.count]
}

func knapsack(_ items: [(weight: Int, value: Int)], capacity: Int) -> Int {
    var best = [Int](repeating: 0, count: capacity + 1)
    for item in items {
        for room in stride(from: capacity, through: item.weight, by: -1) {
            best[room] = max(best[room], best[room - item.weight] + item.value)
        }
    }
    return best[capacity]
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let letters = Array("acgt")
var total = 0
for _ in 0..<scale * 5 {
    let a = (0..<300).map { _ in letters[random(4)] }, b = (0..<300).map { _ in letters[random(4)] }
    total += distance(a, b)
    total += knapsack((0..<60).map { _ in (1 + random(90), random(100)) }, capacity: 3000)
}
print("total", total)
