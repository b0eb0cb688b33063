// A generic AVL tree of class nodes, and a trie.
final class Tree<Key: Comparable, Value> {
    final class Node {
        let key: Key
        var value: Value
        var left, right: Node?
        var height = 1
        init(_ key: Key, _ value: Value) { self.key = key; self.value = value }
        var balance: Int { (left?.height ?? 0) - (right?.height ?? 0) }
        func measure() { height = 1 + max(left?.height ?? 0, right?.height ?? 0) }
    }

    private var root: Node?

    func find(_ key: Key) -> Value? {
        var node = root
        while let current = node {
            if key == current.key { return current.value }
            node = key < current.key ? current.left : current.right
        }
        return nil
    }

    func insert(_ key: Key, _ value: Value) { root = insert(key, value, into: root) }

    private func rotateLeft(_ node: Node) -> Node {
        let pivot = node.right!
        node.right = pivot.left
        pivot.left = node
        node.measure(); pivot.measure()
        return pivot
    }

    private func rotateRight(_ node: Node) -> Node {
        let pivot = node.left!
        node.left = pivot.right
        pivot.right = node
        node.measure(); pivot.measure()
        return pivot
    }

    private func insert(_ key: Key, _ value: Value, into node: Node?) -> Node {
        guard let node else { return Node(key, value) }
        if key < node.key {
            node.left = insert(key, value, into: node.left)
        } else if key > node.key {
            node.right = insert(key, value, into: node.right)
        } else {
            node.value = value
        }
        node.measure()
        if node.balance > 1 {
            if node.left!.balance < 0 { node.left = rotateLeft(node.left!) }
            return rotateRight(node)
        }
        if node.balance < -1 {
            if node.right!.balance > 0 { node.right = rotateRight(node.right!) }
            return rotateLeft(node)
        }
        return node
    }
}

let scale = CommandLine.arguments.count > 1 ? Int(CommandLine.arguments[1])! : 1
var seed: UInt64 = 3
func random() -> Int {
    seed = seed &* 6364136223846793005 &+ 1442695040888963407
    return Int(seed >> 52)
}
var total = 0
for _ in 0..<scale * 3 {
    let tree = Tree<Int, Int>()
    for i in 0..<4000 { tree.insert(random(), i) }
    for _ in 0..<8000 { total += tree.find(random()) ?? 0 }
}
print("total", total)
