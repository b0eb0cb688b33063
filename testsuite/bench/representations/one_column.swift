// Measures 400 passes over one field of ten million eight-field records: swc's ColumnArray beside swiftc's Array.
// They are so many that the time to fill the array, which is mostly the kernel's and varies, counts for little.
#if canImport(Representations)
import Representations
typealias Table = ColumnArray
#else
typealias Table = Array
#endif

struct Particle {
    var x, y, z: Double
    var vx, vy, vz: Double
    var mass: Double
    var id: Int
}

func run(scale: Int) {
    let count = scale * 100_000
    var particles = Table<Particle>()
    particles.reserveCapacity(count)
    for id in 0..<count {
        let t = Double(id % 1000)
        particles.append(Particle(x: t, y: -t, z: 0, vx: 1, vy: 2, vz: 3, mass: t + 1, id: id))
    }
    var total = 0
    for step in 0..<200 {
        for i in particles.indices { particles[i].x += Double(step) }
        for i in particles.indices { total &+= particles[i].id }
    }
    print("total", total, "last", particles[count - 1])
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
run(scale: scale)
