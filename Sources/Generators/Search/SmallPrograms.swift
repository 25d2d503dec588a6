import DiffModel

/// Every program of one small family, so that for it the invariants are proved and not sampled.
///
/// A root passes a number to one child. The family is the product of the ways to pass it, to
/// compare it, to use it and to place the child, with or without a second input and child state.
package enum SmallPrograms {
  /// The child's property, the root's argument, and how the child reads the number.
  private static let inputs: [(declaration: String, argument: String, read: String)] = [
    ("let input: Int", "number", "input"),
    ("let input: Item", "Item(number: number)", "input.number"),
    ("let input: Storage", "Storage(number: number)", "input.number"),
    ("let input: () -> Int", "{ number }", "input()"),
    ("@Binding var input: Int", "$number", "input"),
    ("let input: Model", "model", "input.number"),
    ("@ObservedObject var input: Store", "store", "input.number"),
  ]

  private static let models: String = """
    struct Item { var number: Int }
    final class Storage { let number: Int; init(number: Int) { self.number = number } }
    @Observable final class Model { var number = 0 }
    final class Store: ObservableObject { @Published var number = 0 }
    """

  private static let placements: [@Sendable (String) -> String] = [
    { $0 }, { "\($0).equatable()" }, { "if isOn { \($0) } else { \($0) }" }, { "\($0).id(isOn)" },
    { "ForEach(isOn ? [1, 0] : [0, 1], id: \\.self) { _ in \($0) }" },
  ]

  /// The programs, without steps, each with the writes that it can be given.
  package static var all: [(source: String, writes: [String])] {
    var programs: [(String, [String])] = []
    for (declaration, argument, read) in inputs {
      let place = ["model", "store"].contains(argument) ? "\(argument).number" : "number"
      for hasFlag in [false, true] {
        let flag = hasFlag ? " && lhs.isOn == rhs.isOn" : ""
        for equality in [nil, "true\(flag)", "lhs.\(read) == rhs.\(read)\(flag)"] {
          for use in ["Text(\"a\")", "Text(\"\\(\(read))\")", "if \(read) == 0 { Text(\"a\") }"] {
            for hasState in [false, true] {
              for (index, placement) in placements.enumerated() where index != 1 || equality != nil
              {
                let source = """
                  \(models)
                  struct Row: View\(equality == nil ? "" : ", Equatable") {
                    \(declaration)
                    \(hasFlag ? "let isOn: Bool" : "")
                    \(hasState ? "@State var level = 0" : "")
                    \(equality.map { "static func == (lhs: Row, rhs: Row) -> Bool { \($0) }" } ?? "")
                    var body: some View { \(use); \(hasState ? "Text(\"\\(level)\")" : "") }
                  }
                  struct Screen: View {
                    @State var number = 0
                    @State var isOn = false
                    @State var model = Model()
                    @StateObject var store = Store()
                    var body: some View {
                      Text("\\(isOn)")
                      \(placement("Row(input: \(argument)\(hasFlag ? ", isOn: isOn" : ""))"))
                    }
                  }
                  """
                let writes = ["Screen.\(place) = 1 - Screen.\(place)", "Screen.isOn.toggle()"]
                programs.append((source, writes + (hasState ? ["Row[0].level += 1"] : [])))
              }
            }
          }
        }
      }
    }
    return programs
  }

  /// One program with every series of `steps` writes. Shorter series are the starts of these.
  package static func scenarios(of program: (source: String, writes: [String]), steps: Int) throws
    -> [Program]
  {
    let scripts = (0..<steps).reduce([""]) { scripts, _ in
      scripts.flatMap { script in program.writes.map { "\(script)\n// step: \($0)" } }
    }
    return try scripts.map {
      try Program(reading: SourceFile(name: "small", text: program.source + $0))
    }
  }
}
