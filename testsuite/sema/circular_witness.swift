// RUN: not swc check %s 2>&1 | FileCheck %s

protocol Weighted { associatedtype Edge: Collection }
extension Weighted { typealias W = Edge.Element }
// CHECK: circular_witness.swift:[[@LINE+1]]:8: error: the associated type 'Edge' of 'Graph' is defined in terms of itself
struct Graph<T>: Weighted { typealias Edge = [[W]]; var weights: [W] }
print(Graph(weights: [1]))
