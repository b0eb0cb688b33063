// Byte-level work: Huffman coding with a bit writer, LZW, a CRC and base 64.
final class Node {
    let weight: Int, byte: UInt8?, left: Node?, right: Node?
    init(weight: Int, byte: UInt8? = nil, left: Node? = nil, right: Node? = nil) { (self.weight, self.byte, self.left, self.right) = (weight, byte, left, right) }
}
struct Bits {
    private(set) var bytes: [UInt8] = [], count = 0
    mutating func append(_ bit: Bool) {
        if count % 8 == 0 { bytes.append(0) }
        if bit { bytes[count / 8] |= 1 << UInt8(count % 8) }
        count += 1
    }
    subscript(i: Int) -> Bool { bytes[i / 8] >> UInt8(i % 8) & 1 == 1 }
}

func huffmanRoundTrip(_ data: [UInt8]) -> Bits {
    var counts = [Int](repeating: 0, count: 256)
    for byte in data { counts[Int(byte)] += 1 }
    var nodes = counts.enumerated().filter { $0.element > 0 }.map { Node(weight: $0.element, byte: UInt8($0.offset)) }
    while nodes.count > 1 {
        nodes.sort { $0.weight > $1.weight }
        let a = nodes.removeLast(), b = nodes.removeLast()
        nodes.append(Node(weight: a.weight + b.weight, left: a, right: b))
    }
    var codes: [UInt8: [Bool]] = [:]
    func walk(_ node: Node, _ code: [Bool]) {
        if let byte = node.byte { codes[byte] = code } else { walk(node.left!, code + [false]); walk(node.right!, code + [true]) }
    }
    walk(nodes[0], [])
    var bits = Bits(), decoded: [UInt8] = [], node = nodes[0]
    for byte in data { for bit in codes[byte]! { bits.append(bit) } }
    for i in 0..<bits.count {
        node = bits[i] ? node.right! : node.left!
        if let byte = node.byte { decoded.append(byte); node = nodes[0] }
    }
    precondition(decoded == data)
    return bits
}

func lzw(_ data: [UInt8]) -> [Int] {
    var table = Dictionary(uniqueKeysWithValues: (0...255).map { ([UInt8($0)], $0) }), current: [UInt8] = [], output: [Int] = []
    for byte in data {
        let longer = current + [byte]
        if table[longer] != nil { current = longer; continue }
        output.append(table[current]!)
        table[longer] = table.count
        current = [byte]
    }
    return output + [table[current]!]
}

let crcTable: [UInt32] = (0..<256).map { n in (0..<8).reduce(UInt32(n)) { c, _ in c & 1 == 1 ? 0xEDB88320 ^ (c >> 1) : c >> 1 } }
func crc<Bytes: Sequence>(_ bytes: Bytes) -> UInt32 where Bytes.Element == UInt8 {
    ~bytes.reduce(~0) { crcTable[Int(UInt8(truncatingIfNeeded: $0) ^ $1)] ^ ($0 >> 8) }
}

func base64(_ data: [UInt8]) -> String {
    let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
    var text = ""
    for start in stride(from: 0, to: data.count, by: 3) {
        let chunk = data[start..<min(start + 3, data.count)]
        let group = chunk.reduce(0) { $0 << 8 | Int($1) } << (8 * (3 - chunk.count))
        for i in 0..<4 { text.append(i <= chunk.count ? alphabet[group >> (18 - 6 * i) & 63] : "=") }
    }
    return text
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let words = "it was the best of times and the worst of compilers that never waited for anybody".split(separator: " ")
var checksum: UInt32 = 0
for round in 0..<scale {
    let data = Array((0..<3000).map { words[($0 * $0 / 7 + round) % words.count] }.joined(separator: " ").utf8)
    checksum = checksum &* 31 &+ crc(base64(huffmanRoundTrip(data).bytes).utf8) &+ UInt32(lzw(data).count)
}
print(checksum)
