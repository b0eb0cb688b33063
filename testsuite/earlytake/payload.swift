// RUN: swc run --verify --stats %s 2>&1 | FileCheck %s
enum State { case idle, recording([Int]) }

struct Refused: Error {}

final class Recorder {
  var state = State.recording([])

  var count: Int { if case .recording(let samples) = state { samples.count } else { 0 } }

  @inline(never) func add(_ sample: Int) {
    guard case .recording(var samples) = state else { return }
    samples.append(sample)
    state = .recording(samples)
  }

  // The old value is read before it is replaced.
  @inline(never) func addCount() {
    guard case .recording(var samples) = state else { return }
    samples.append(0)
    print(count)
    state = .recording(samples)
  }

  // The old value may stay.
  @inline(never) func addIfPositive(_ sample: Int) throws {
    guard case .recording(var samples) = state else { return }
    samples.append(sample)
    if sample < 0 { throw Refused() }
    state = .recording(samples)
  }
}

let recorder = Recorder()
for sample in 0..<10_000 { recorder.add(sample) }
// CHECK: 10000
recorder.addCount()
try? recorder.addIfPositive(-1)
// CHECK-NEXT: 10001
print(recorder.count)
// CHECK: allocations: {{[0-9][0-9]$}}
