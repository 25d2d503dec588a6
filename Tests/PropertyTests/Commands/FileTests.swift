import Foundation
import Testing

/// Paths, folders and output, as a shell hands them over.
@Suite struct FileTests {
  private static let passing: String = screen("Text(\"a\")", after: "// expect: screen \"a\"\n")

  private let runner: Runner

  init() throws {
    runner = try Runner()
    try runner.write(Self.passing, to: "saved/failures/a.swift")
  }

  @Test func aPathMayBeOneLetter() async throws {
    for line in [
      "generate --count 1 --out o", "explain saved/failures/a.swift --html x",
      "generate --count 1 --out ~", "replay ~", "run --cases 1 --state s --corpus c --junit j",
    ] {
      #expect(try await runner.run(line).status == 0, "\(line)")
    }
    #expect(runner.files(in: "~").count == 1)
    #expect(try runner.files(in: "o").count == 1 && runner.read("x").contains("<html"))
  }

  @Test func aPageIsWrittenThroughALinkOrAPipe() async throws {
    let outcome = try await runner.shell(
      """
      : > real; ln -s real link; mkfifo pipe; cat pipe > piped &
      "$0" explain saved/failures/a.swift --html link && "$0" explain saved/failures/a.swift --html pipe
      wait; test -L link && test -p pipe
      """)
    #expect(outcome.status == 0)
    #expect(
      try runner.read("real").contains("<html") && runner.read("piped") == runner.read("real"))
  }

  @Test func aLinkToAFolderIsTheFolder() async throws {
    let outcome = try await runner.shell("ln -s saved link; \"$0\" replay link")
    #expect(outcome.output == "1 passed, 0 failed\n")
  }

  @Test func aCleanShardLeavesAFolderAndAMissingOneCostsNoOther() async throws {
    try await runner.run("run --cases 1 --shard 1/2 --corpus clean")
    #expect(try await runner.run("corpus merge clean").status == 0)
    let outcome = try await runner.run("corpus merge missing saved")
    #expect(outcome.status == 2 && outcome.errors.contains("'missing'"))
    #expect(runner.files(in: "Corpus/failures").count == 1)
  }

  #if os(Linux)
    @Test(arguments: ["list", "replay saved", "generate"])
    func outputThatIsLostIsAnError(_ line: String) async throws {
      let outcome = try await runner.shell("\"$0\" \(line) > /dev/full")
      #expect(outcome.status == 2)
      #expect(outcome.errors == "error: cannot write the output: No space left on device\n")
    }

    @Test func aFolderThatCannotBeReadIsNamedAndHidesNoOther() async throws {
      // The superuser can read anything until it gives that right up.
      let limited = getuid() == 0 ? "setpriv --bounding-set=-dac_override,-dac_read_search" : ""
      let outcome = try await runner.shell(
        "mkdir -m 0 saved/locked; \(limited) \"$0\" replay saved; s=$?; rmdir saved/locked; exit $s"
      )
      #expect(outcome.status == 2 && outcome.errors.contains("locked': Permission denied"))
      #expect(outcome.output == "1 passed, 0 failed\n")
    }

    @Test func itRunsInASmallAddressSpace() async throws {
      let outcome = try await runner.shell("ulimit -v 900000; timeout 100 \"$0\" replay saved")
      #expect(outcome.output == "1 passed, 0 failed\n")
    }
  #endif

  @Test func explainShowsASavedFailureWithItsFault() async throws {
    let file = Checkout.path(
      try #require(
        Checkout.scenarios(in: "Corpus/failures").first { $0.contains("skip-last-field--sound") }))
    let (reference, broken) = (
      try await runner.run("explain", file),
      try await runner.run("explain --fault skip-last-field", file)
    )
    #expect(reference.errors.contains("add --fault skip-last-field") && broken.errors == "")
    #expect(!reference.output.contains("STALE") && broken.output.contains("STALE"))
  }
}
