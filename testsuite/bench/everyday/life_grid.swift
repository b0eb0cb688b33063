// Conway's Life on nested arrays, with all the work in top-level code.
let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
let width = 96, height = 64
var seed: UInt64 = 42
var grid = [[Int]](repeating: [Int](repeating: 0, count: width), count: height)
for y in 0..<height {
    for x in 0..<width {
        seed = seed &* 6364136223846793005 &+ 1442695040888963407
        grid[y][x] = Int(seed >> 63)
    }
}
var population = 0
for generation in 0..<scale * 30 {
    var next = grid
    for y in 0..<height {
        for x in 0..<width {
            var neighbours = 0
            for dy in -1...1 {
                for dx in -1...1 where dx != 0 || dy != 0 {
                    neighbours += grid[(y + dy + height) % height][(x + dx + width) % width]
                }
            }
            next[y][x] = neighbours == 3 || neighbours == 2 && grid[y][x] == 1 ? 1 : 0
            population += next[y][x]
        }
    }
    grid = next
    grid[generation % height][generation % width] = 1
}
print("population", population)
