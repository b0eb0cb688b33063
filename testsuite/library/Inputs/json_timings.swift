// Prints the best of five times to encode and to decode a document of 10 MB.

import Foundation

enum State: Codable { case moored(berth: Int), sailing(knots: Double, to: String), lost }
struct Fix: Codable { var lat, lon: Double; var ok: Bool }
struct Ship: Codable { var name: String; var imo: Int; var flags: [String]; var draft: Double?; var state: State; var log: [Fix] }

func ship(_ i: Int) -> Ship {
  let d = Double(i)
  return Ship(
    name: "Étoile \"\(i)\"", imo: i * 7919, flags: ["nl", "pa"], draft: i % 3 == 0 ? nil : d / 8,
    state: i % 2 == 0 ? .moored(berth: i) : .sailing(knots: d / 4, to: "Oslo"),
    log: (0..<3).map { Fix(lat: d / 7, lon: Double($0) / 3, ok: $0 > 0) })
}

func best(_ work: () throws -> Void) throws -> Duration { try (0..<5).map { _ in try ContinuousClock().measure(work) }.min()! }

var fleet = (0..<35_000).map(ship)
var data = Data()
print("encode", try best { data = try JSONEncoder().encode(fleet) }, data.count)
print("decode", try best { fleet = try JSONDecoder().decode([Ship].self, from: data) }, fleet.count)
