// Measures the memory of ten million five-field records: swc's PackedArray beside swiftc's Array.
#if canImport(Representations)
import Representations
typealias Table = PackedArray
#else
typealias Table = Array
#endif

enum Stage { case new, paid, shipped, returned }

struct Order {
    var isGift: Bool
    var customer: UInt32
    var stage: Stage
    var rating: UInt8?
    var isLate: Bool
}

func run(scale: Int) {
    let count = scale * 100_000, stages: [Stage] = [.new, .paid, .shipped, .returned]
    var orders = Table<Order>()
    orders.reserveCapacity(count)
    for index in 0..<count {
        let noise = UInt32(truncatingIfNeeded: (index &* 0x9E37_79B9) >> 7)
        orders.append(Order(isGift: noise % 9 == 0, customer: noise, stage: stages[Int(noise >> 8 & 3)],
                            rating: noise % 3 == 0 ? nil : UInt8(noise % 5), isLate: false))
    }
    for index in orders.indices where orders[index].stage == .paid { orders[index].isLate = true }
    var late = 0, stars = 0
    for order in orders {
        if order.isLate && order.isGift { late += 1 }
        stars += Int(order.rating ?? 0)
    }
    print("late gifts", late, "stars", stars, "last", orders[count - 1].customer)
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
run(scale: scale)
