import DiffModel
import Generators

extension ValueGenerator {
  /// Draws on the literals of a program and their neighbours. Those that it tests against come first,
  /// since they are what opens its branches.
  init(drawingOn program: Program, choices: Choices) {
    var (tested, others): ([Expr], [Expr]) = ([], [])
    let collector = Rewriter(
      expressions: { expr in
        others.append(expr)
        switch expr.kind {
        case .binary(let symbol, let lhs, let rhs) where symbol.isComparison: tested += [lhs, rhs]
        case .call(let callee, let arguments):
          guard case .member(_, let name) = callee.kind,
            ["contains", "hasPrefix", "hasSuffix", "isMultiple"].contains(name)
          else { return }
          tested += arguments.map(\.value)
        default: break
        }
      },
      blocks: { block in
        for case .selection(_, let cases) in block.map(\.kind) {
          tested += cases.flatMap(\.patterns)
        }
      })
    _ = collector.rewrite(program.scenario)

    var integers: [Int] = []
    var doubles: [Double] = []
    var strings: [String] = []
    func add(_ literal: Expr, isTested: Bool) {
      switch literal.kind {
      case .int(let number) where number.magnitude < 1 << 53:
        integers += [number + 1, number, number - 1]
        doubles += [Double(number) + 0.5, Double(number), Double(number) - 0.5]
        // It may be a length that is tested.
        if isTested, (1...200).contains(number) {
          strings.append(String(repeating: "x", count: number + 1))
        }
      case .prefix("-", let operand):
        if case .int(let number) = operand.kind, number > 0 { add(.int(-number), isTested: false) }
      case .double(let number) where number.isFinite:
        doubles += [number + 0.5, number, number - 0.5]
      case .string(let parts) where parts.count == 1:
        if case .text(let text) = parts[0] { strings.append(text) }
      default: break
      }
    }
    for literal in tested { add(literal, isTested: true) }
    integers += [1, 0, 2]
    doubles += [1, 0]
    strings += ["new", ""]
    let essential = (
      integers: Set(integers).count, doubles: Set(doubles).count, strings: Set(strings).count
    )
    for literal in others { add(literal, isTested: false) }
    self.init(program: program, choices: choices)
    self.integers = Array(integers.uniqued.prefix(essential.integers + 9))
    self.strings = Array(strings.uniqued.prefix(essential.strings + 6))
    self.doubles = Array(doubles.uniqued.prefix(essential.doubles + 6))
  }
}
