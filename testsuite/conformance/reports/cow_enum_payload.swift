// Appending to an array bound out of an enum payload and stored straight back should not copy it. swiftc
// 6.0.3 copies on every append and takes quadratic time; the expected output comes from the same program with
// `state = .idle` before the append.
// OPTIMIZED: without the optimizer every append copies, as the language says.

enum State {
    case idle
    case recording(name: String, samples: [Int])
}

final class Recorder {
    var state = State.idle

    func take(_ sample: Int) {
        switch state {
        case .idle:
            state = .recording(name: "first take", samples: [sample])
        case .recording(let name, var samples):
            samples.append(sample)
            state = .recording(name: name, samples: samples)
        }
    }
}

let recorder = Recorder()
for tick in 0..<1_000_000 {
    recorder.take(tick % 251)
}
if case .recording(let name, let samples) = recorder.state {
    print(name, samples.count, samples.reduce(0, +))
}
