import Foundation
import Testing

/// A scan that has not looked at something says so.
@Suite struct SilenceTests {
  private let runner: Runner

  init() throws {
    runner = try Runner()
    try runner.write(soundScreen, to: "app/Calm.swift")
  }

  private func leftOut(_ options: String = "") async throws -> [String] {
    try await runner.run("scan app --json \(options)").list("leftOut").map {
      "\($0["path"] ?? "") \($0["cause"] ?? "")"
    }
  }

  @Test(.slow, arguments: [("func broken( {", "unread-file"), (unrunnableScreen, "skipped-view")])
  func aGapIsAWarningInEveryFormatUntilItIsAccepted(_ source: String, _ name: String) async throws {
    try runner.write(source, to: "app/Gap.swift")
    let signs = [
      "text": "warning: ", "github": "::warning file=app/Gap.swift",
      "sarif": "\"ruleId\" : \"\(name)",
      "json": "\"hazard\" : \"\(name)",
    ]
    for (format, sign) in signs {
      let outcome = try await runner.run("scan app --format \(format)")
      #expect(outcome.status == 0 && outcome.output.contains(sign), "\(format)")
    }
    #expect(try await runner.run("scan app --strict").status == 1)
    try await runner.run("scan app --write-baseline old.json")
    #expect(try await runner.run("scan app --strict --baseline old.json").status == 0)
    try runner.write("// diffing:ignore \(name) - it is known\n" + source, to: "app/Gap.swift")
    #expect(try await runner.run("scan app --strict").status == 0)
  }

  @Test func aScanThatIsStoppedEarlyFails() async throws {
    let views = (1...2_000).map { soundScreen.replacingOccurrences(of: "Calm", with: "Calm\($0)") }
    try runner.write(views.joined(), to: "app/Many.swift")
    let running = try runner.start("scan app --duration 1h --jobs 1 --out out")
    try runner.wait { runner.files(in: "out", ending: "report.json").count == 1 }
    running.send(SIGTERM)
    let outcome = try await running.finish()
    #expect(outcome.status == 2 && outcome.errors.contains("stopped before it had run"))
  }

  @Test func whatIsLeftOutIsCountedAndListed() async throws {
    try runner.write(staleScreen(), to: "shared/Panel.swift")
    try runner.write(staleScreen("1"), to: "app/Pods/Panel.swift")
    try runner.write("import XCTest", to: "app/AppTests/Unit/Cases.swift")
    try runner.write("#if BETA\n\(staleScreen("2"))#endif", to: "app/Beta.swift")
    try runner.write("#if os(macOS)\nimport AppKit\n#endif", to: "app/Imports.swift")
    _ = try await runner.shell("ln -s ../shared app/Shared; ln -s . app/Again; mkdir app/.empty")
    #expect(
      try await leftOut() == [
        "app/Again link", "app/AppTests name", "app/Pods name", "app/Shared link",
        "app/Beta.swift condition",
      ])
    let output = try await runner.run("scan app --all").output
    #expect(output.hasSuffix("5 places left out: 2 by name, 2 by link, 1 by #if\n"))
    #expect(output.contains("app/Beta.swift:1:1: note: left out: this branch"))
  }

  @Test func aViewInsideAFunctionIsCounted() async throws {
    try runner.write("func make() {\n\(soundScreen)}", to: "app/Local.swift")
    #expect(try await leftOut() == ["app/Local.swift scope"])
  }

  @Test func aViewMayConformByAnAlias() async throws {
    let source = staleScreen().replacingOccurrences(of: ": View", with: ": Page")
    try runner.write("typealias Page = View & Sendable\n" + source, to: "app/Panel.swift")
    #expect(try await runner.run("scan app").status == 1)
  }

  @Test(arguments: ["app/LabTests/Panel.swift", "app/BloodTests.swift"])
  func aNameAloneDoesNotMakeTests(_ path: String) async throws {
    try runner.write("// import XCTest\n" + staleScreen(), to: path)
    #expect(try await runner.run("scan app").status == 1)
  }

  @Test(arguments: ["iOS", "macOS", "watchOS", "tvOS", "visionOS"])
  func aViewOfAnotherPlatformIsRunAsOnThatOne(_ system: String) async throws {
    try runner.write("#if os(\(system))\n\(staleScreen())#endif", to: "app/Panel.swift")
    for name in ["Menu", "Dock"] { try runner.write("import AppKit", to: "app/\(name).swift") }
    let outcome = try await runner.run("scan app --json")
    let panel = try outcome.list("views").first { $0["name"] as? String == "Panel" }
    #expect(panel?["platform"] as? String == system.lowercased())
    #expect(
      try outcome.list("findings").map { $0["fix"] as? String } == ["mark Meter.level @Published"])
    #expect(try outcome.list("leftOut").isEmpty)
    let other = system == "iOS" ? "macos" : "ios"
    #expect(try await leftOut("--platform \(other)") == ["app/Panel.swift condition"])
  }

  @Test func oneFileForTheMacDoesNotHideTheBranchesForIOS() async throws {
    let source = staleScreen().replacingOccurrences(
      of: "{ meter.level += 1 }", with: "{\n#if os(iOS)\nmeter.level += 1\n#endif\n}")
    try runner.write(source, to: "app/Panel.swift")
    try runner.write("import AppKit", to: "app/Menu.swift")
    #expect(try await runner.run("scan app").status == 1)
  }

  @Test(arguments: ["app", "app/*.swift"]) func aScanNeverReadsItsWitnesses(_ operand: String)
    async throws
  {
    try runner.write(staleScreen(), to: "app/Panel.swift")
    let outcome = try await runner.shell(
      "\"$0\" scan app --out app --patch p.diff; git apply p.diff && \"$0\" scan \(operand)")
    #expect(outcome.status == 0 && runner.files(in: "app").count == 3, "\(outcome.output)")
  }

  @Test(arguments: ["./app/Made", "app/Made/", "Made", "../*/app/Made", "$PWD/app/Made"])
  func anExclusionMayBeSpeltAsAPath(_ pattern: String) async throws {
    try runner.write(staleScreen(), to: "app/Made/Panel.swift")
    let outcome = try await runner.shell("\"$0\" scan app --exclude \"\(pattern)\"")
    #expect(outcome.status == 0 && outcome.errors == "")
  }

  @Test func anExclusionThatMatchesNothingSaysSo() async throws {
    let outcome = try await runner.run("scan app --exclude Generated")
    #expect(outcome.errors.contains("--exclude Generated matches nothing"))
  }

  @Test(arguments: [("tools", "../app"), ("app", "."), (".", "app")])
  func pathsAreFromTheTopOfTheRepository(_ folder: String, _ operand: String) async throws {
    try runner.write(staleScreen(), to: "app/Panel.swift")
    let outcome = try await runner.shell(
      """
      git init -q . && mkdir tools && top=$PWD && cd \(folder)
      "$0" scan \(operand) --format github --patch "$top/p.diff"
      cd "$top/app" && git apply ../p.diff && git apply -R ../p.diff && cd .. && git apply p.diff
      """)
    #expect(outcome.output.hasPrefix("::error file=app/Panel.swift,"))
    #expect(try outcome.status == 0 && runner.read("app/Panel.swift").contains("@Published"))
  }

  @Test(arguments: ["Button(\"Type\") { draft += \"a\" }", "TextField(\"Say\", text: $draft)"])
  func theWasteOfALongListIsOverTheBudget(_ input: String) async throws {
    try runner.write(
      """
      struct Line: View {
        let text: String
        let pick: () -> Void
        var body: some View { Text(text).onTapGesture(perform: pick) }
      }
      struct Lines: View {
        let texts: [String]
        let pick: (String) -> Void
        var body: some View { ForEach(texts, id: \\.self) { text in Line(text: text) { pick(text) } } }
      }
      struct Screen: View {
        @State var draft = ""
        @State var texts = (0..<200).map { "line \\($0)" }
        var body: some View {
          Lines(texts: texts) { draft = $0 }
          Text(draft)
          \(input)
        }
      }
      """, to: "list.swift")
    let outcome = try await runner.run(
      "check list.swift --max-waste 0 --cases 10 --profile measured")
    #expect(outcome.status == 1 && outcome.output.contains("over the budget of 0"))
  }
}
