import DiffModel
import Foundation
import Generators
import Testing

@Suite struct LayoutTests {
  private let clean: String

  init() throws {
    clean = try Checkout.text("Corpus/rules/model-equality-hides-content.swift")
  }

  @Test(arguments: [
    ("\n", "\r\n"), ("\n", "\r"), ("\n", "  \n\n"), ("  ", "\t"), ("  ", "\u{A0}"),
    (": Int\n", ": Int;\n"), (".packed)]", ".packed,),]"),
    ("struct ", "/* a /* nested */ comment */ public struct "), ("// step:", "//Step :"),
    ("// expect:", "/// EXPECT:"),
    (
      "import SwiftUI",
      "//  Created for a test.\n// Note: step through it.\nimport SwiftUI\n#Preview(\"a\") { Anything { 1 } }"
    ),
  ])
  func layoutDoesNotMatter(_ old: String, _ new: String) throws {
    let changed = clean.replacingOccurrences(of: old, with: new)
    #expect(!changed.utf8.elementsEqual(clean.utf8))
    #expect(try Scenario(source: changed).run() == Scenario(source: clean).run())
    #expect(try Scenario(source: changed).steps == Scenario(source: clean).steps)
  }

  @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
  func aByteOrderMarkAndAMissingLastNewlineDoNotMatter(_ encoding: String.Encoding) throws {
    let data = try #require(("\u{FEFF}" + clean.dropLast()).data(using: encoding))
    #expect(
      try Program(reading: SourceFile(name: "a", data: data)).scenario == Scenario(source: clean))
  }

  @Test func otherEncodingsAreRefusedAtTheFirstBadByte() {
    var error: ScenarioError?
    do { _ = try SourceFile(name: "a", data: Data("\n// caf".utf8) + [0xE9, 0x0A]) } catch let
      thrown
    {
      error = thrown as? ScenarioError
    }
    #expect(error?.line == 2 && error?.column == 7)
  }

  @Test func declarationsMayComeInAnyOrder() throws {
    var reversed = try Scenario(source: clean)
    reversed.declarations.reverse()
    #expect(try failures(reversed.source) == [])
  }

  @Test func anyTextStaysTextWhenPrinted() throws {
    let pieces = Gen.element(of: [
      "\"", "\\", "\\(x)", "\n", "\r", "\0", "// step:", "*/", "é", "e\u{301}", "\u{301}", "🧑‍🚀",
      "\u{2028}", "#",
    ])
    try forAll(pieces.list().map { $0.joined() }) { text in
      let literal = Printer.quote(text)
      let source = screen(
        "Button(\(literal)) { größe += 1 }", members: "@State var größe = 0",
        after: "// step: tap \(literal)")
      return try Scenario(source: Scenario(source: source).source).run().frames[1].screen == [text]
    }
  }

  @Test func damagedTextIsReadOrRefusedWithItsPlace() throws {
    let sources = try Checkout.scenarios(in: "Corpus/rules").map {
      Array(try Checkout.text($0).utf8)
    }
    let scraps = [
      "{", "}", "(", ")", "[", "\"", "\"\"\"", "\\(", "/*", "\n", ".", "?", "!", "$0", "nil", "-1",
      "self", "@", "`", "é", "return",
    ]
    let damaged = Gen { choices in
      var bytes = sources[choices.int(in: 0...(sources.count - 1))]
      for _ in 0..<choices.int(in: 1...3) {
        let start = choices.int(in: 0...bytes.count)
        let cut = start..<min(bytes.count, start + choices.int(in: 0...8))
        let spliced = bytes.dropFirst(choices.int(in: 0...bytes.count)).prefix(
          choices.int(in: 0...12))
        bytes.replaceSubrange(
          cut, with: choices.chance(50) ? Array(spliced) : Array((choices.pick(scraps) ?? "").utf8))
      }
      return String(decoding: bytes, as: UTF8.self)
    }
    try withDeepStack {
      _ = try forAll(damaged, cases: 2_000, seed: 1) { text in
        do {
          let scenario = try Scenario(source: text)
          _ = try scenario.run()
          return try Scenario(source: scenario.source) == scenario
        } catch let error as ScenarioError {
          let lines = text.utf8.count { $0 == 0x0A } + 1
          return error.file == "<scenario>" && error.line <= lines
            && error.description.hasPrefix("<scenario>:\(error.line):\(error.column): error: ")
        }
      }
    }
  }
}
