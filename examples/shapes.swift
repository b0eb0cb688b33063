// The same drawing through an existential and through a generic function.
// `swc --emit-ir=specialized examples/shapes.swift` shows what becomes of each.
protocol Drawable {
    func draw()
}

struct Point: Drawable {
    var x, y: Double

    func draw() { print("a point at (\(x), \(y))") }
}

struct Line: Drawable {
    var from, to: Point

    var length: Double {
        let (dx, dy) = (to.x - from.x, to.y - from.y)
        return (dx * dx + dy * dy).squareRoot()
    }

    func draw() { print("a line of length \(length)") }
}

func drawACopy<T: Drawable>(_ shape: T) {
    let copy = shape
    copy.draw()
}

let origin = Point(x: 0, y: 0)
let diagonal = Line(from: origin, to: Point(x: 3, y: 4))

let scene: [any Drawable] = [origin, diagonal]
for shape in scene {
    shape.draw()
}

drawACopy(origin)
drawACopy(diagonal)
