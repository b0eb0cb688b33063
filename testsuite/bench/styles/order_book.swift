// Business logic: wide structs with strings, a reducer over actions, validation that throws, and reports by key path.
struct Address: Equatable { var street: String, city: String, postcode: String }
struct Customer: Equatable { let id: Int; var name: String; var address: Address; var tags: [String] }
struct Line: Equatable { let product: String; var quantity: Int; var price: Double }
struct Order: Equatable {
    enum Status: String, CaseIterable { case open, paid, shipped, cancelled }
    let id: Int
    var customer: Customer
    var lines: [Line] = []
    var status = Status.open
    var note: String?
    var total: Double { lines.map { Double($0.quantity) * $0.price }.reduce(0, +) }
}
enum Action { case create(Customer), add(order: Int, Line), advance(order: Int), annotate(order: Int, String) }
enum Refusal: Error { case unknown(Int), closed(Order.Status), empty }

@propertyWrapper struct Clamped {
    private var value = 0
    var wrappedValue: Int { get { value } set { value = min(max(newValue, 0), 1_000_000) } }
}

struct Shop {
    var orders: [Order] = []
    @Clamped var changes: Int

    mutating func update(_ id: Int, _ change: (inout Order) throws -> Void) throws {
        guard let index = orders.firstIndex(where: { $0.id == id }) else { throw Refusal.unknown(id) }
        var order = orders[index]
        try change(&order)
        if order != orders[index] { orders[index] = order; changes += 1 }
    }

    mutating func apply(_ action: Action) throws {
        switch action {
        case .create(let customer): orders.append(Order(id: orders.count, customer: customer))
        case let .add(id, line):
            try update(id) { guard $0.status == .open else { throw Refusal.closed($0.status) }; $0.lines.append(line) }
        case .advance(let id):
            try update(id) { guard !$0.lines.isEmpty else { throw Refusal.empty }; $0.status = $0.status == .open ? .paid : .shipped }
        case let .annotate(id, text): try update(id) { $0.note = ($0.note ?? "") + text }
        }
    }
}

extension Sequence {
    func sorted<Key: Comparable>(by key: KeyPath<Element, Key>) -> [Element] { sorted { $0[keyPath: key] < $1[keyPath: key] } }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let cities = ["Lisbon", "Kraków", "Newcastle upon Tyne", "Oslo"]
var checksum = 0
for round in 0..<scale * 2 {
    var shop = Shop(), refused = 0
    let actions: [Action] = (0..<2000).map { i in
        let id = (i * 37 + round) % 210
        switch i % 10 {
        case 0: return .create(Customer(id: i, name: "Customer number \(i * 7919 % 1000)",
                                        address: Address(street: "\(i) Long Harbour Road", city: cities[i / 10 % 4], postcode: "P\(i)"), tags: ["new"]))
        case 1: return .advance(order: id / 2)
        case 2: return .annotate(order: id, "call first; ")
        default: return .add(order: id, Line(product: "product-\(i % 50)", quantity: i % 4 + 1, price: Double(i % 90) + 0.5))
        }
    }
    for action in actions { do { try shop.apply(action) } catch Refusal.unknown { refused += 1 } catch { refused += 2 } }
    let revenue = Dictionary(grouping: shop.orders.filter { $0.status != .cancelled }, by: \.customer.address.city).mapValues { $0.map(\.total).reduce(0, +) }
    let best = shop.orders.sorted(by: \.customer.name).sorted(by: \.total).suffix(5).map(\.id)
    checksum = checksum &* 31 &+ refused &+ shop.changes &+ Int(revenue["Oslo"]!) &+ best.reduce(0, +)
}
print(checksum)
