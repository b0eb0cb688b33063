// Updates structs in arrays held by a class, through protocols with default methods.
struct Vector {
    var x = 0.0, y = 0.0
    static func + (a: Vector, b: Vector) -> Vector { Vector(x: a.x + b.x, y: a.y + b.y) }
    static func * (a: Vector, k: Double) -> Vector { Vector(x: a.x * k, y: a.y * k) }
}

struct Particle {
    let name: String
    var position, velocity: Vector
    var trail: [Vector] = []
    var age = 0
}

protocol System { func update(_ particle: inout Particle) }

extension System {
    func run(on world: World) { for i in world.particles.indices { update(&world.particles[i]) } }
}

struct Gravity: System { func update(_ p: inout Particle) { p.velocity.y -= 0.01 } }
struct Motion: System { func update(_ p: inout Particle) { p.position = p.position + p.velocity * 0.1; p.age += 1 } }
struct Floor: System { func update(_ p: inout Particle) { if p.position.y < 0 { p.velocity.y = abs(p.velocity.y) } } }

struct Trail: System {
    func update(_ p: inout Particle) {
        if p.trail.count == 8 { p.trail.removeFirst() }
        p.trail.append(p.position)
    }
}

class World {
    var particles: [Particle] = []
    var systems: [any System] = [Gravity(), Motion(), Floor(), Trail()]

    func step(_ tick: Int) {
        for system in systems { system.run(on: self) }
        if tick % 16 == 0 { particles = particles.filter { $0.age < 400 } }
        for i in 0..<3 {
            particles.append(Particle(name: "spark number \(tick) of many", position: Vector(y: 5), velocity: Vector(x: Double(i))))
        }
    }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let world = World()
for tick in 0..<scale * 120 { world.step(tick) }
print(world.particles.count, Int(world.particles.map { $0.position.y + Double($0.trail.count) }.reduce(0, +)))
