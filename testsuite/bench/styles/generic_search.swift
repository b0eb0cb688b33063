// Solves two puzzles with one A* search and one heap, both written against protocols.
protocol Problem {
    associatedtype State: Hashable
    associatedtype Moves: Sequence where Moves.Element == (state: State, cost: Int)
    var start: State { get }
    func moves(from state: State) -> Moves
    func estimate(_ state: State) -> Int
}

struct Heap<Element> {
    private var items: [Element] = []
    let precedes: (Element, Element) -> Bool
    init(by precedes: @escaping (Element, Element) -> Bool) { self.precedes = precedes }

    mutating func push(_ item: Element) {
        items.append(item)
        var i = items.count - 1
        while i > 0, precedes(items[i], items[(i - 1) / 2]) { items.swapAt(i, (i - 1) / 2); i = (i - 1) / 2 }
    }

    mutating func pop() -> Element? {
        guard !items.isEmpty else { return nil }
        items.swapAt(0, items.count - 1)
        let top = items.removeLast()
        var i = 0
        while let child = [2 * i + 1, 2 * i + 2].filter({ $0 < items.count }).min(by: { precedes(items[$0], items[$1]) }),
              precedes(items[child], items[i]) {
            items.swapAt(i, child)
            i = child
        }
        return top
    }
}

extension Problem {
    func solve() -> Int? {
        var open = Heap<(state: State, cost: Int, total: Int)> { $0.total < $1.total }
        var best = [start: 0]
        open.push((start, 0, estimate(start)))
        while let (state, cost, total) = open.pop() {
            if total == cost { return cost }
            for move in moves(from: state) where cost + move.cost < best[move.state, default: .max] {
                best[move.state] = cost + move.cost
                open.push((move.state, cost + move.cost, cost + move.cost + estimate(move.state)))
            }
        }
        return nil
    }
}

struct Tiles: Problem {
    let start: [Int]
    func moves(from state: [Int]) -> [(state: [Int], cost: Int)] {
        let hole = state.firstIndex(of: 0)!
        return [(0, 1), (1, 0), (0, -1), (-1, 0)].compactMap { dx, dy in
            let x = hole % 3 + dx, y = hole / 3 + dy
            guard (0..<3).contains(x), (0..<3).contains(y) else { return nil }
            var next = state
            next.swapAt(hole, y * 3 + x)
            return (next, 1)
        }
    }
    func estimate(_ state: [Int]) -> Int {
        state.enumerated().reduce(0) { $1.element == 0 ? $0 : $0 + abs($1.offset % 3 - $1.element % 3) + abs($1.offset / 3 - $1.element / 3) }
    }
}

struct Terrain: Problem {
    struct Cell: Hashable { let row, column: Int }
    let start = Cell(row: 0, column: 0), size: Int, seed: Int
    func moves(from cell: Cell) -> some Sequence<(state: Cell, cost: Int)> {
        [Cell(row: cell.row + 1, column: cell.column), Cell(row: cell.row, column: cell.column + 1)].lazy
            .filter { $0.row < size && $0.column < size }
            .map { (state: $0, cost: 1 + ($0.row * 7 + $0.column * 13 + seed) % 9) }
    }
    func estimate(_ cell: Cell) -> Int { 2 * size - 2 - cell.row - cell.column }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var total = 0, board = Array(0..<9), seed = 7
for round in 0..<scale {
    for _ in 0..<101 {
        seed = (seed * 75 + 74) % 65537
        let moves = Tiles(start: board).moves(from: board)
        board = moves[seed % moves.count].state
    }
    let problems: [any Problem] = [Tiles(start: board), Terrain(size: 50, seed: round)]
    for problem in problems { total += problem.solve() ?? -1 }
}
print(total)
