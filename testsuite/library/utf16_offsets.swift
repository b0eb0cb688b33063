// Random UTF-16 offsets agree with a walk over the string, after edits and from several threads.
// RUN: swc run --verify %s | diff - %S/Inputs/utf16_offsets.out
// RUN: swc run --sanitize=address %s | diff - %S/Inputs/utf16_offsets.out
import Glibc

func mistakes(in text: String, seed: Int) -> Int {
  let view = text.utf16
  var positions = [view.startIndex]
  while positions.last! < view.endIndex { positions.append(view.index(after: positions.last!)) }
  var (state, from, wrong) = (seed, 0, 0)
  for step in 0..<4000 {
    state = (state &* 1_103_515_245 &+ 12345) & 0x7FFF_FFFF
    let to = step % 3 == 0 ? state >> 8 : max(0, from + (state >> 8) % 81 - 40)
    let target = to % positions.count
    if view.index(view.startIndex, offsetBy: target) != positions[target] { wrong += 1 }
    if view.index(positions[from], offsetBy: target - from) != positions[target] { wrong += 1 }
    if view.distance(from: positions[from], to: positions[target]) != target - from { wrong += 1 }
    from = target
  }
  if view.count != positions.count - 1 { wrong += 1 }
  if view.index(view.startIndex, offsetBy: positions.count, limitedBy: view.endIndex) != nil { wrong += 1 }
  return wrong
}

var text = ""
for piece in ["é", "a😀", "語", "😀", "plain "] {
  for count in [3, 125, 896] {
    text += String(repeating: piece, count: count)
    print(mistakes(in: text, seed: count), text.utf16.count)
  }
  text.insert("𝄞", at: text.startIndex)
  print(mistakes(in: text, seed: 1), text.utf16.count)
}

final class Job {
  let text: String
  var wrong = -1
  init(_ text: String) { self.text = text }
}

let shared = String(repeating: text, count: 4)
let jobs = (0..<3).map { _ in Job(shared) }
let threads = jobs.map { job in
  var thread = pthread_t()
  pthread_create(&thread, nil, { argument in
    let job = Unmanaged<Job>.fromOpaque(argument!).takeUnretainedValue()
    job.wrong = mistakes(in: job.text, seed: Int(bitPattern: argument))
    return nil
  }, Unmanaged.passUnretained(job).toOpaque())
  return thread
}
for thread in threads { pthread_join(thread, nil) }
print(jobs.map { $0.wrong })
