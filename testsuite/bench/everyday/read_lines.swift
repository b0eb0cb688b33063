// Reads a million lines at scale 100 with readLine. It first puts them in a temporary file behind standard input.
import Glibc

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let block = (0..<1000).map { "\($0 * 7919 % 10007) \($0 % 13) name\($0 % 50)\n" }.joined()
let file = tmpfile()!
for _ in 0..<scale * 10 { fputs(block, file) }
fflush(file)
freopen("/proc/self/fd/\(fileno(file))", "r", stdin)

var totals: [Substring: Int] = [:]
while let line = readLine() {
    let fields = line.split(separator: " ")
    totals[fields[2], default: 0] += Int(fields[0])! * Int(fields[1])!
}
print(totals.count, totals.values.max()!)
