// Random edits to a String agree with an array of characters, on both sides of the inline limit.
// RUN: swc run --verify %s | diff - %S/Inputs/string_edits.out
// RUN: swc run -Onone --sanitize=address %s | diff - %S/Inputs/string_edits.out

struct Generator: RandomNumberGenerator {
  var state: UInt64
  mutating func next() -> UInt64 {
    state = state &* 6364136223846793005 &+ 1442695040888963407
    return state ^ state >> 32
  }
  mutating func below(_ limit: Int) -> Int { Int(next() >> 33) % limit }
}

var random = Generator(state: 2)
let alphabet: [Character] = ["a", "Z", "0", "\0", "é", "水", "🙂", "o\u{308}", "\r\n"]
var text = ""
var model: [Character] = []
var mismatches = 0
for _ in 0..<5000 {
  let piece = (0..<random.below(6)).map { _ in alphabet[random.below(random.below(3) == 0 ? alphabet.count : 4)] }
  let low = random.below(model.count + 1)
  let high = low + random.below(model.count - low + 1)
  let range = text.index(text.startIndex, offsetBy: low)..<text.index(text.endIndex, offsetBy: high - model.count)
  switch random.below(4) {
  case 0:
    text += String(piece)
    model += piece
  case 1:
    text.replaceSubrange(range, with: piece)
    model.replaceSubrange(low..<high, with: piece)
  case 2:
    text = String(text[range] + piece)
    model = model[low..<high] + piece
  default:
    text.insert(contentsOf: piece, at: range.lowerBound)
    model.insert(contentsOf: piece, at: low)
  }
  let rebuilt = String(model)
  let agrees = text == rebuilt && text.hashValue == rebuilt.hashValue && Array(text) == model && text.count == model.count
  let orders = (text < String(piece)) == model.lexicographicallyPrecedes(piece)
  if !agrees || !orders || Array(text.reversed()) != model.reversed() { mismatches += 1 }
}
print(mismatches, text.utf8.count, text.utf16.count, text.unicodeScalars.count)
