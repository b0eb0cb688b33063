// Measures calls of protocol requirements through a generic struct.
protocol Shape { var area: Double { get } }

struct Square: Shape {
    var side: Double
    var area: Double { side * side }
}

struct Pair<A: Shape, B: Shape>: Shape {
    var a: A, b: B
    var area: Double { sum() }

    /* generic */ func sum() -> Double { a.area + b.area }
}

/* generic */ func total<S: Shape>(_ items: [S]) -> Double {
    var sum = 0.0
    for i in 0..<items.count { sum += items[i].area }
    return sum
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var items = (0..<1000).map { Pair(a: Square(side: Double($0)), b: Square(side: 2)) }
var sum = 0.0
for round in 0..<scale * 500 {
    items[round % 1000].b.side += 1
    sum += total(items)
}
print(sum)
