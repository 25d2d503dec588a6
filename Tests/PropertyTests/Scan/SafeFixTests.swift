import DiffModel
import Foundation
import ScreenCheck
import Testing

/// A fix compiles, cures and changes nothing else. Any other cure is only advice.
@Suite struct SafeFixTests {
  struct Case: CustomTestStringConvertible {
    let testDescription: String
    let expectation: String
    let files: [String: String]

    init(_ text: String) {
      let lines = text.split(separator: "\n", maxSplits: 2).map(String.init)
      (testDescription, expectation) = (lines[0], lines[1])
      let parts = ("App.swift\n" + lines[2]).components(separatedBy: "--- ")
      files = Dictionary(
        uniqueKeysWithValues: parts.map { part in
          let (name, source) = (part.prefix { $0 != "\n" }, part.drop { $0 != "\n" }.dropFirst())
          return (String(name), String(source))
        })
    }
  }

  private static let cases: [Case] = ((try? Checkout.text("Tests/Fixtures/fixes.txt")) ?? "")
    .components(separatedBy: "\n=== ").dropFirst().map(Case.init)

  private static let plainClass: String = """
    import SwiftUI
    final class Model { var count = 0 }
    struct Screen: View {
      @State private var model = Model()
      var body: some View { Button("\\(model.count)") { model.count += 1 } }
    }

    """

  @Test(arguments: cases) func aCureIsAFixOnlyIfItIsSafe(_ example: Case) async throws {
    let scanned = try Scanned(example.files)
    let finding = try #require(scanned.findings.first { $0.isError }, "\(scanned.outline)")
    let fix = withDeepStack { scanned.app.remedy(for: finding) }
    let words = String(example.expectation.drop { $0 != " " }.dropFirst())
    if example.expectation == "none" {
      #expect(fix.fix == nil && fix.advice == nil)
    } else if example.expectation.hasPrefix("advice") {
      #expect(fix.advice?.contains(words) == true && fix.edits == nil, "\(fix)")
    } else {
      try #require(fix.fix?.hasPrefix(words) == true && fix.edits != nil, "\(fix)")
      let patched = scanned.files(after: fix)
      let errors = try await compilerErrors(in: patched)
      #expect(errors == "")
      #expect(try Scanned(patched).findings.filter(\.isError).map(\.message) == [])
    }
  }

  @Test(.slow, arguments: Checkout.scenarios(in: "Tests/Fixtures/screens"))
  func everyPatchedScreenCompiles(_ file: String) async throws {
    let scanned = try Scanned("import SwiftUI\n" + Checkout.text(file))
    for fix in withDeepStack({ scanned.findings.map(scanned.app.remedy) })
    where fix.edits != nil {
      let errors = try await compilerErrors(in: scanned.files(after: fix))
      #expect(errors == "")
    }
  }

  @Test func noCureIsOfferedThatWouldUncoverASecondCause() throws {
    #expect(try failures(Checkout.text("Tests/Fixtures/two-mistakes-that-cancel.swift")) == [])
  }

  @Test func theCompilerRefusesWhatIsOnlyAdvice() async throws {
    let source = "import SwiftUI\nfinal class Model: ObservableObject { @Published lazy var n = 0 }"
    #expect(try await compilerErrors(in: ["App.swift": source]).contains("lazy"))
  }

  /// The stand-in has Combine's types in its one module, so the compiler cannot miss this import.
  @Test(arguments: [("", true), ("internal import Combine", false)])
  func aSubscriptionBringsItsImport(_ otherFile: String, _ isFixed: Bool) throws {
    var files = try #require(
      Self.cases.first { $0.testDescription == "an inner object is forwarded" }
    ).files
    files["Other.swift"] = otherFile
    let scanned = try Scanned(files)
    let finding = try #require(scanned.findings.first)
    let fix = withDeepStack { scanned.app.remedy(for: finding) }
    let text = scanned.files(after: fix)["App.swift"]
    #expect(text?.hasPrefix("import Combine\nimport SwiftUI\n") == isFixed)
    #expect((fix.fix != nil) == isFixed)
  }

  @Test(arguments: [
    ("App.xcodeproj/project.pbxproj", "IPHONEOS_DEPLOYMENT_TARGET = 17.0;", true),
    ("App.xcodeproj/project.pbxproj", "IPHONEOS_DEPLOYMENT_TARGET = 16.4;", false),
    ("app/Base.xcconfig", "MACOSX_DEPLOYMENT_TARGET = 14.0", true),
    ("Package.swift", "platforms: [.iOS(.v18), .macOS(.v13)]", false),
    ("Package.swift", "platforms: [.iOS(\"26.0\"), .watchOS(.v10)]", true),
    ("app/Other.swift", "import Observation", true),
    ("app/Other.swift", "import Observation\n@available(iOS 17, *) struct New {}", false),
    ("app/Other.swift", "", false),
  ])
  func newAPINeedsAnAppThatIsKnownToHaveIt(_ name: String, _ text: String, _ isFixed: Bool)
    async throws
  {
    let runner = try Runner()
    try runner.write(Self.plainClass, to: "app/Screen.swift")
    try runner.write(text, to: name)
    let outcome = try await runner.run("scan app --json --patch fixes.diff")
    let finding = try #require(outcome.list("findings").first)
    #expect(try runner.read("fixes.diff").contains("+@Observable") == isFixed)
    #expect((finding["fix"] is String) == isFixed)
    #expect(((finding["advice"] as? String)?.contains("needs iOS 17") == true) != isFixed)
  }

  @Test func checkGivesTheSameAdvice() async throws {
    let runner = try Runner()
    try runner.write(
      Self.plainClass.replacingOccurrences(of: "class Model", with: "class Model: Codable"),
      to: "screen.swift")
    let output = try await runner.run("check screen.swift --cases 20").output
    #expect(output.contains("advice:    make Model @Observable, but") && !output.contains("fix:"))
  }

  @Test func theWorkOfProvingFixesGrowsAsTheirNumber() throws {
    func work(errors count: Int) throws -> Int {
      let screens = (0..<count).map {
        Self.plainClass.replacingOccurrences(of: "Model", with: "Model\($0)")
          .replacingOccurrences(of: "Screen", with: "Screen\($0)")
      }
      let scanned = try Scanned(screens.joined())
      #expect(
        withDeepStack { scanned.findings.map(scanned.app.remedy) }.compactMap(\.fix).count == count)
      return scanned.app.declarationsRechecked
    }
    #expect(try work(errors: 24) == 2 * work(errors: 12))
  }
}
