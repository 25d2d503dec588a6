import Foundation
import Testing

/// No command replaces a file that is not of the kind that it writes, and none loses the old one.
@Suite struct OutputTests {
  private let runner: Runner

  init() throws {
    runner = try Runner()
    try runner.write(soundScreen, to: "app/Calm.swift")
    try runner.write(staleScreen(), to: "app/Panel.swift")
  }

  @Test(
    arguments: [
      "scan app/Panel.swift --html", "scan app/Panel.swift --patch",
      "scan app/Panel.swift --write-baseline", "explain app/Panel.swift --html",
      "run --cases 1 --junit",
    ], ["app/Calm.swift", "index.html"])
  func aFileOfAnotherKindIsLeftAlone(_ command: String, _ name: String) async throws {
    try runner.write("<!doctype html><p>Mine</p>", to: "index.html")
    let before = try runner.read(name)
    let outcome = try await runner.run("\(command) \(name)")
    #expect(outcome.status == 2 && outcome.errors.contains("'\(name)' is not a"))
    #expect(try runner.read(name) == before)
  }

  @Test(arguments: [
    ("scan app --out out", "out/Meter-untracked-state-level.swift"),
    ("scan app --duration 1ms --out out", "out/report.json"),
    ("generate --count 1 --out out", "out/seed-1-0001.swift"),
  ])
  func aFileInAnOutputFolderIsLeftAlone(_ command: String, _ name: String) async throws {
    try runner.write("mine", to: name)
    #expect(try await runner.run(command).status == 2)
    #expect(try runner.read(name) == "mine")
  }

  @Test(arguments: [
    "scan app --html out", "scan app --patch out", "scan app --write-baseline out",
    "run --cases 1 --junit out", "scan app --duration 1ms", "generate --count 1 --out out",
  ])
  func anEarlierOutputIsReplaced(_ command: String) async throws {
    let first = try await runner.run(command)
    let second = try await runner.run(command)
    #expect(first.status < 2 && second.status == first.status, "\(second.errors)")
  }

  @Test func aBaselineIsNotReplacedByAPatch() async throws {
    try await runner.run("scan app --write-baseline old.json")
    #expect(try await runner.run("scan app --baseline old.json --patch old.json").status == 2)
    #expect(try runner.read("old.json").contains("Meter"))
  }

  @Test func aScanThatFailsLeavesItsOutputs() async throws {
    try await runner.run("scan app --write-baseline old.json")
    try runner.write("struct Model {}", to: "models/Model.swift")
    #expect(try await runner.run("scan models --write-baseline old.json").status == 2)
    #expect(try runner.read("old.json").contains("Meter"))
  }

  @Test func aWriteThatFailsLeavesTheOldFileWhole() async throws {
    try await runner.run("scan app --write-baseline old.json")
    let before = try runner.read("old.json")
    try runner.write((1...8).map { staleScreen("\($0)") }.joined(), to: "app/More.swift")
    // A limit on the size of a file stands in for a full disk.
    let outcome = try await runner.shell(
      "trap '' XFSZ; ulimit -f 1; \"$0\" scan app --write-baseline old.json >/dev/null")
    #expect(outcome.status == 2)
    #expect(try runner.read("old.json") == before)
  }
}
