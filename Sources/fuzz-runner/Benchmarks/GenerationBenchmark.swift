import DiffModel
import Generators

/// Builds one tree of about 53 nodes by hand and through ``Gen``, recording every choice both ways.
enum GenerationBenchmark {
  private struct Tree {
    let value: Int
    let children: [Tree]

    var count: Int { children.reduce(1) { $0 + $1.count } }
  }

  private struct Baseline {
    var state: UInt64 = 0
    var choices: [Int] = []

    mutating func draw(_ low: Int, _ high: Int) -> Int {
      state &+= 0x9E37_79B9_7F4A_7C15
      var bits = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
      bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
      let value =
        low + Int((bits ^ (bits >> 31)).multipliedFullWidth(by: UInt64(high - low + 1)).high)
      choices.append(value)
      return value
    }

    mutating func tree(depth: Int) -> Tree {
      let value = draw(0, 1000)
      guard depth < 3 else { return Tree(value: value, children: []) }
      let count = draw(3 - depth, depth == 1 ? 4 : 5)
      var children: [Tree] = []
      children.reserveCapacity(count)
      for _ in 0..<count { children.append(tree(depth: depth + 1)) }
      return Tree(value: value, children: children)
    }
  }

  private static var generator: Gen<Tree> {
    let value = Gen.int(in: 0...1000)
    return [1...5, 2...4, 3...5].reduce(value.map { Tree(value: $0, children: []) }) {
      child, fanOut in
      let children = child.list(count: fanOut)
      return Gen { Tree(value: try $0.draw(value), children: try $0.draw(children)) }
    }
  }

  static func measure() -> (row: BenchmarkRow, baselineNodesPerSecond: Double) {
    let trees = 40_000
    var (byHand, byGen) = (0.0, 0.0)
    // The best of several turns each, since noise only ever slows a turn down.
    for _ in 0..<5 {
      var (baseline, nodes) = (Baseline(), 0)
      var seconds = secondsTaken {
        for _ in 0..<trees {
          baseline.choices.removeAll(keepingCapacity: true)
          nodes += baseline.tree(depth: 0).count
        }
      }
      byHand = max(byHand, Double(nodes) / seconds)
      nodes = 0
      seconds = secondsTaken {
        _ = try? forAll(generator, cases: trees) { tree in
          nodes += tree.count
          return true
        }
      }
      byGen = max(byGen, Double(nodes) / seconds)
    }
    let detail = "\(Int(byGen).grouped) and \(Int(byHand).grouped) nodes/s"
    return (
      BenchmarkRow(
        name: "gen-to-baseline", ratio: byGen / byHand, target: "at least 0.5", detail: detail),
      byHand
    )
  }
}
