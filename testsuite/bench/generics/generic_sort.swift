// Measures comparing and moving elements of a generic array.
/* generic */ func insertionSort<T: Comparable>(_ items: inout [T]) {
    for i in 1..<items.count {
        let item = items[i]
        var j = i
        while j > 0 && item < items[j - 1] {
            items[j] = items[j - 1]
            j -= 1
        }
        items[j] = item
    }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var state = 1, checksum = 0
for _ in 0..<scale {
    var numbers = (0..<1000).map { _ in
        state = state &* 6364136223846793005 &+ 1
        return state >> 40
    }
    insertionSort(&numbers)
    checksum = checksum &* 31 &+ numbers[100]
}
print(checksum)
