// A discrete-event simulation: a generic heap, delegates, and closures that capture self weakly.
struct Heap<Element> {
    private var items: [Element] = []
    let before: (Element, Element) -> Bool
    init(before: @escaping (Element, Element) -> Bool) { self.before = before }

    mutating func push(_ item: Element) {
        items.append(item)
        var child = items.count - 1
        while child > 0, before(items[child], items[(child - 1) / 2]) {
            items.swapAt(child, (child - 1) / 2)
            child = (child - 1) / 2
        }
    }

    mutating func pop() -> Element? {
        guard !items.isEmpty else { return nil }
        items.swapAt(0, items.count - 1)
        let top = items.removeLast()
        var parent = 0
        while true {
            var best = parent
            for child in [2 * parent + 1, 2 * parent + 2] where child < items.count && before(items[child], items[best]) {
                best = child
            }
            if best == parent { return top }
            items.swapAt(parent, best)
            parent = best
        }
    }
}

protocol Observer: AnyObject { func served(by name: String, after wait: Int) }

final class Clock {
    private(set) var now = 0
    private var serial = 0
    private var events = Heap<(time: Int, serial: Int, action: () -> Void)> { ($0.time, $0.serial) < ($1.time, $1.serial) }

    func after(_ delay: Int, _ action: @escaping () -> Void) {
        serial += 1
        events.push((now + delay, serial, action))
    }

    func run(until end: Int) {
        while now < end, let event = events.pop() {
            now = event.time
            event.action()
        }
    }
}

final class Teller {
    let name: String
    unowned let clock: Clock
    weak var observer: Observer?
    var seed: UInt64

    init(number: Int, clock: Clock) { name = "teller \(number % 10)"; self.clock = clock; seed = UInt64(number) }

    func serve() {
        seed = seed &* 6364136223846793005 &+ 1442695040888963407
        let wait = Int(seed >> 57) + 1
        clock.after(wait) { [weak self] in
            guard let self else { return }
            observer?.served(by: name, after: wait)
            serve()
        }
    }
}

final class Ledger: Observer {
    var waits: [String: Int] = [:]
    func served(by name: String, after wait: Int) { waits[name, default: 0] += wait }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let clock = Clock(), ledger = Ledger()
let tellers = (0..<200).map { Teller(number: $0, clock: clock) }
for teller in tellers { teller.observer = ledger; teller.serve() }
clock.run(until: scale * 4000)
print(ledger.waits.sorted { $0.key < $1.key }.map(\.value))
