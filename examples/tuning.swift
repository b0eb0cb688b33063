// A sketch of 1,000 frames that pays for four abstractions. docs/tuning.md removes them one by one.
final class Point {
    let x, y: Int
    init(x: Int, y: Int) { (self.x, self.y) = (x, y) }
    func moved(by step: Int) -> Point { Point(x: (x + step) % 64, y: (y + 3 * step) % 48) }
}

protocol Shape { var length: Int { get } }
struct Line: Shape {
    var from, to: Point
    var length: Int { abs(to.x - from.x) + abs(to.y - from.y) }
}
struct Border: Shape {
    var left = 0, top = 0, right = 64, bottom = 48
    var length: Int { 2 * (right - left + bottom - top) }
}
struct Corner { var first, second: any Shape }

struct Sketch {
    var points = (0..<100).map { Point(x: $0 % 64, y: $0 % 48) }
    var visits: [String: Int] = [:]
    var corners: [Corner] = []
    var overlays: [any Shape] = []
    var border = Border()

    mutating func drawFrame(_ frame: Int) -> Int {
        for i in points.indices { points[i] = points[i].moved(by: frame) }
        for point in points.prefix(25) { visits["column \(point.x / 8) in row \(point.y / 8)", default: 0] += 1 }
        corners.removeAll(keepingCapacity: true)
        for i in 0..<10 {
            corners.append(Corner(first: Line(from: points[i], to: points[i + 1]), second: Line(from: points[i + 1], to: points[i + 2])))
        }
        if frame % 100 == 0 { border.right += 1 }
        overlays.removeAll(keepingCapacity: true)
        for _ in 0..<10 { overlays.append(border) }
        return corners.reduce(0) { $0 + $1.first.length + $1.second.length } + overlays.reduce(0) { $0 + $1.length }
    }
}

var sketch = Sketch()
let ink = (0..<1000).reduce(0) { $0 + sketch.drawFrame($1) }
print(ink, sketch.visits.count)
