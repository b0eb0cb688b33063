// Works on arrays of arrays: shortest paths, a heat stencil, elimination and a knapsack table.
func shortestPaths(_ weights: [[Int]]) -> [[Int]] {
    var distance = weights
    for k in distance.indices { for i in distance.indices { for j in distance.indices {
        if distance[i][k] + distance[k][j] < distance[i][j] { distance[i][j] = distance[i][k] + distance[k][j] }
    } } }
    return distance
}

final class Plate {
    var cells: [[Double]]
    init(size: Int) { cells = (0..<size).map { row in (0..<size).map { row == 0 ? Double($0) : 0 } } }
    func step() {
        var next = cells
        for y in 1..<cells.count - 1 { for x in 1..<cells[y].count - 1 {
            next[y][x] = (cells[y - 1][x] + cells[y + 1][x] + cells[y][x - 1] + cells[y][x + 1]) / 4
        } }
        cells = next
    }
}

struct Matrix {
    var rows: [[Double]]
    subscript(i: Int, j: Int) -> Double { get { rows[i][j] } set { rows[i][j] = newValue } }
    var transposed: Matrix { Matrix(rows: rows[0].indices.map { j in rows.map { $0[j] } }) }
    mutating func eliminate() {
        for p in 0..<rows.count {
            let pivot = (p..<rows.count).max { abs(self[$0, p]) < abs(self[$1, p]) }!
            rows.swapAt(p, pivot)
            for i in p + 1..<rows.count {
                let factor = self[i, p] / self[p, p]
                for j in p..<rows.count { self[i, j] -= factor * self[p, j] }
            }
        }
    }
}

func knapsack(_ items: [(weight: Int, value: Int)], capacity: Int) -> Int {
    var table = Array(repeating: Array(repeating: 0, count: capacity + 1), count: items.count + 1)
    for i in 1...items.count { for w in 0...capacity {
        let item = items[i - 1]
        table[i][w] = item.weight > w ? table[i - 1][w] : max(table[i - 1][w], table[i - 1][w - item.weight] + item.value)
    } }
    return table[items.count][capacity]
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let plate = Plate(size: 100)
var checksum = 0
for round in 0..<scale {
    let weights = (0..<80).map { i in (0..<80).map { j in (i * 31 + j * j * 17 + round) % 101 + 1 } }
    checksum += shortestPaths(weights).joined().reduce(0, +)
    for _ in 0..<40 { plate.step() }
    var matrix = Matrix(rows: (0..<100).map { i in (0..<100).map { i == $0 ? 500 : Double((i * $0 + round) % 7) } }).transposed
    matrix.eliminate()
    checksum += Int(matrix[99, 99]) + knapsack((1...100).map { ($0 * 7 % 90 + 1, ($0 * 13 + round) % 50) }, capacity: 3000)
}
print(checksum, Int(plate.cells[10][50] * 1000))
