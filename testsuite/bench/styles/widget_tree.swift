// Lays out a tree of views with inheritance, observers and a delegate, and sends events through it.
struct Rect { var x = 0.0, y = 0.0, width = 0.0, height = 0.0
    func contains(_ px: Double, _ py: Double) -> Bool { px >= x && px < x + width && py >= y && py < y + height }
}
protocol ButtonDelegate: AnyObject { func pressed(_ button: Button) }

class View {
    let name: String
    weak var parent: View?
    private(set) var children: [View] = []
    var needsLayout = true
    var frame = Rect() { didSet { if frame.width != oldValue.width { needsLayout = true } } }
    init(name: String) { self.name = name }
    func add(_ child: View) { child.parent = self; children.append(child) }
    var preferredHeight: Double { 10 }
    var path: [String] { (parent?.path ?? []) + [name] }
    func layout() { children.forEach { $0.layout() }; needsLayout = false }
    func hit(_ x: Double, _ y: Double) -> View? {
        guard frame.contains(x, y) else { return nil }
        for child in children.reversed() { if let found = child.hit(x, y) { return found } }
        return self
    }
    func handle() -> Bool { parent?.handle() ?? false }
}
class Label: View {
    var text = "label"
    override var preferredHeight: Double { 12 * (Double(text.utf8.count) * 7 / max(frame.width, 40)).rounded(.up) }
}
final class Button: Label {
    weak var delegate: ButtonDelegate?
    override func handle() -> Bool { delegate?.pressed(self); return true }
}
final class Column: View {
    override var preferredHeight: Double { children.map(\.preferredHeight).reduce(0, +) }
    override func layout() {
        var y = frame.y
        for child in children {
            child.frame = Rect(x: frame.x, y: y, width: frame.width, height: child.preferredHeight)
            y += child.frame.height
        }
        super.layout()
    }
}
final class Row: View {
    override var preferredHeight: Double { children.map { $0.preferredHeight }.max() ?? 0 }
    override func layout() {
        let width = frame.width / Double(children.count)
        for (i, child) in children.enumerated() {
            child.frame = Rect(x: frame.x + width * Double(i), y: frame.y, width: width, height: frame.height)
        }
        super.layout()
    }
}
final class Controller: ButtonDelegate {
    var depths = 0
    func pressed(_ button: Button) { depths += button.path.count; button.text += "!" }
    func build(_ depth: Int, _ n: Int) -> View {
        if depth == 0 {
            guard n % 3 == 0 else { return Label(name: "label\(n)") }
            let button = Button(name: "button\(n)")
            button.delegate = self
            return button
        }
        let view = depth % 2 == 0 ? Row(name: "row\(n)") : Column(name: "column\(n)")
        for i in 0..<4 { view.add(build(depth - 1, n * 4 + i)) }
        return view
    }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let controller = Controller()
var handled = 0
for round in 0..<scale {
    let root = controller.build(5, round)
    for step in 0..<10 {
        root.frame = Rect(width: 800 + Double(step), height: root.preferredHeight)
        root.layout()
        for i in 0..<300 where root.hit(Double(i * 53 % 800), Double(i * 31 % 700))?.handle() == true { handled += 1 }
    }
}
print(handled, controller.depths)
