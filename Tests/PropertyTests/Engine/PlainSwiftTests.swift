import DiffModel
import Foundation
import Testing

/// The compiler judges the reader: plain Swift prints what `swiftc` prints, or is refused.
@Suite struct PlainSwiftTests {
  @Test(
    .slow,
    arguments: ["plain-swift", "plain-swift-rules", "plain-swift-models", "plain-swift-unseen"])
  func eachCasePrintsWhatTheCompilersBuildDoes(_ fixture: String) async throws {
    let text = try Checkout.text("Tests/Fixtures/\(fixture).txt")
    let cases = text.components(separatedBy: "// case: ").dropFirst().map { part in
      (name: String(part.prefix { !$0.isNewline }), code: String(part.drop { !$0.isNewline }))
    }
    let runner = try Runner()
    let calls = cases.map { "await \($0.name)()\nprint(\"<end>\")\n" }.joined()
    try runner.write(
      """
      import Foundation
      import Observation
      \(try Checkout.text("Tests/PropertyTests/Support/ObservationLinking.swift"))
      \(text)
      @main enum Main { @MainActor static func main() async {\n\(calls)} }
      """, to: "cases.swift")
    let script =
      "swiftc -swift-version 5 -suppress-warnings -parse-as-library cases.swift -o cases && ./cases"
    let built = try await runner.start(["-c", script], program: URL(fileURLWithPath: "/bin/sh"))
      .finish()
    try #require(built.status == 0, "\(built.errors)")
    let expected = built.output.components(separatedBy: "<end>\n").dropLast()
    try #require(expected.count == cases.count && cases.count >= 30)

    for ((name, code), expected) in zip(cases, expected) {
      let action = code.contains("\(name)() async") ? "Task { await \(name)() }" : "\(name)()"
      let source = screen("Button(\"Go\") { \(action) }", after: code + "\n// step: tap \"Go\"")
      do {
        let scenario = try Scenario(source: source)
        #expect(
          try scenario.run().frames[1].printed.map { $0 + "\n" }.joined() == expected, "\(name)")
        #expect(try Scenario(source: scenario.source) == scenario, "\(name)")
      } catch let error as ScenarioError {
        #expect(name.hasPrefix("refused"), "\(name): \(error)")
      }
    }
  }
}
