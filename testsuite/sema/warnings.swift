// RUN: expect swc check %s

struct Counter {
    var count = 0
    lazy var slow = 1
    mutating func bump() { count += 1 }
}
final class Box {
    var value = 0
    func watch() -> () -> Int { { [weak self] in guard let self else { return 0 }; return value } }
}
func answer() -> Int { 42 }
@discardableResult func logged() throws -> Int { 1 }

func variables(pair: (Int, Int)?, unusedParameter: Int) {
    let idle = 1 // expected-warning@:9 {{'idle' is never used}}
    var (moved, kept) = (1, 2)
    moved += kept
    var steady = 2 // expected-warning {{variable 'steady' is never changed}}
    for index in 0..<steady {} // expected-warning {{'index' is never used}}
    if let (left, right) = pair { print(left) } // expected-warning {{'right' is never used}}
    var box = Box() // expected-warning {{variable 'box' is never changed}}
    box.value = 1

    var method = Counter(), field = Counter(), getter = Counter(), captured = 0, passed = 0, list = [0]
    method.bump()
    field.count = getter.slow
    list[0] += 1
    list.forEach { captured += $0 }
    swap(&passed, &captured)
    weak var watcher = box
    print(watcher == nil)
    switch pair {
    case (let n, 0)?, (0, let n)?: print(n)
    default: break
    }
    do { try logged() } catch {}
}

func results(list: inout [Int], box: Box?) {
    answer() // expected-warning {{the result of 'answer()' is unused}}
    list.sorted() // expected-warning {{the result of 'sorted()' is unused}}
    list.count == 1 // expected-warning {{this value of type 'Bool' is unused}}
    _ = answer()
    try? logged()
    list.removeLast()
    box?.value = 1
}

func dead() -> Int {
    for _ in 0..<3 {
        continue
        print("skipped") // expected-warning {{this code will never run}}
    }
    return helper()
    func helper() -> Int { 1 }
}
