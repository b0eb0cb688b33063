// Breadth-first search over Hashable points, and union-find.
struct Point: Hashable {
    var x, y: Int
    var neighbours: [Point] { [Point(x: x + 1, y: y), Point(x: x - 1, y: y), Point(x: x, y: y + 1), Point(x: x, y: y - 1)] }
}

struct Sets {
    var parent: [Int]
    var rank: [Int]
    init(_ count: Int) { parent = Array(0..<count); rank = Array(repeating: 0, count: count) }

    mutating func find(_ x: Int) -> Int {
        if parent[x] != x { parent[x] = find(parent[x]) }
        return parent[x]
    }

    mutating func join(_ a: Int, _ b: Int) -> Bool {
        let (a, b) = (find(a), find(b))
        if a == b { return false }
        if rank[a] < rank[b] { parent[a] = b } else { parent[b] = a; if rank[a] == rank[b] { rank[a] += 1 } }
        return true
    }
}

func run(round: Int) -> Int {
    let side = 80
    var seed = UInt64(round)
    let open = (0..<side).map { _ in
        (0..<side).map { _ -> Bool in
            seed = seed &* 6364136223846793005 &+ 1442695040888963407
            return seed >> 60 > 3
        }
    }
    let start = Point(x: side / 2, y: side / 2)
    var steps = [start: 0], queue = [start], head = 0, sets = Sets(side * side), joined = 0
    while head < queue.count {
        let here = queue[head]
        head += 1
        for next in here.neighbours where (0..<side).contains(next.x) && (0..<side).contains(next.y) && open[next.y][next.x] {
            if sets.join(here.y * side + here.x, next.y * side + next.x) { joined += 1 }
            if steps[next] == nil {
                steps[next] = steps[here]! + 1
                queue.append(next)
            }
        }
    }
    return steps.values.max()! + joined
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
print("total", (0..<scale * 4).map(run).reduce(0, +))
