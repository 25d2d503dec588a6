import DiffModel
import Foundation
import Generators
import ScreenCheck
import Testing

/// Real processes, real signals.
@Suite(.serialized) struct CampaignTests {
  /// One cheap invariant under one profile, so that a debug build gets through many cases.
  private static let quick: String =
    "run --json --seed 1 --invariant equatable-first --profile measured"

  private let runner: Runner

  init() throws {
    runner = try Runner()
  }

  private func counts(_ outcome: Runner.Outcome) throws -> NSDictionary {
    NSDictionary(
      dictionary: try outcome.json().filter { !["seconds", "resumedCases"].contains($0.key) })
  }

  private func savedCases() -> Int {
    let text =
      runner.files(in: ".fuzz-state", ending: ".json").first.flatMap { try? runner.read($0) }
      ?? "{}"
    return ((try? JSONSerialization.jsonObject(with: Data(text.utf8))) as? [String: Any])?["cases"]
      as? Int ?? 0
  }

  @Test func aKilledRunIsResumedAndCountsWhatAnUnbrokenOneDoes() async throws {
    let killed = try runner.start("\(Self.quick) --cases 1000000 --jobs 1")
    try runner.wait { savedCases() > 0 }
    killed.send(SIGKILL)
    _ = try await killed.finish()
    // Far enough for each job to get a batch.
    let (done, total) = (savedCases(), max(savedCases() + 20, 320))
    let resumed = try await runner.run("\(Self.quick) --cases \(total) --jobs 1")
    let unbroken = try await runner.run("\(Self.quick) --cases \(total) --jobs 3")
    #expect(try resumed.json()["resumedCases"] as? Int == done)
    #expect(try unbroken.json()["resumedCases"] as? Int == 0)
    #expect(try counts(resumed) == counts(unbroken))
    #expect(unbroken.status == 0 && runner.files(in: "Corpus/failures").isEmpty)
  }

  @Test(arguments: [SIGINT, SIGTERM, SIGHUP])
  func aSignalEndsTheRunWithItsSummary(_ signal: Int32) async throws {
    let running = try runner.start("\(Self.quick) --duration 8h --jobs 1")
    try runner.wait { savedCases() > 0 }
    running.send(signal)
    let outcome = try await running.finish()
    #expect(try outcome.status == 0 && outcome.json()["interrupted"] as? Bool == true)
  }

  @Test(.slow, arguments: [("trap", "never-traps"), ("hang", "never-hangs")])
  func aCanaryCostsOneCaseAndIsSavedOnce(_ canary: String, _ invariant: String) async throws {
    let checker = CaseChecker(
      CaseStream(
        seed: 1, invariants: Invariant.all.filter { $0.name == "equatable-first" },
        profiles: [.measured], isAimed: false))
    let first = withDeepStack {
      (0..<2_000).first { number in
        let source = checker.scenario(number)?.scenario.source ?? ""
        return source.contains(".swapAt(") && source.contains(".equatable()")
      }
    }
    let cases = try #require(first) + 10
    let outcome = try await runner.run(
      "\(Self.quick) --blind --cases \(cases) --timeout 1s --fault \(canary)")
    let found = try outcome.list("failures").filter { $0["invariant"] as? String == invariant }
    #expect(try outcome.status == 1 && outcome.json()["cases"] as? Int == cases)
    try #require(found.count == 1)
    #expect(found[0]["views"] as? Int ?? 9 <= 2 && found[0]["steps"] as? Int ?? 9 <= 1)
    let path = try #require(found[0]["path"] as? String)
    #expect(try await runner.run("replay \(path)").status == 0)
    if canary == "trap" { #expect(try await runner.run("replay \(path) --fault trap").status == 1) }
  }

  #if os(Linux)
    @Test(.slow) func aFailureIsOnDiskBeforeItIsShrunkAndNoWorkerOutlivesAKill() async throws {
      let running = try runner.start("\(Self.quick) --duration 8h --timeout 2s --fault hang")
      try runner.wait {
        !runner.files(in: "Corpus/failures", ending: "-unshrunk.swift").isEmpty
      }
      func processesInFolder() throws -> [String] {
        try FileManager.default.contentsOfDirectory(atPath: "/proc").filter { id in
          id != "\(getpid())" && Int(id) != nil
            && (try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/\(id)/cwd"))
              == runner.folder.path
        }
      }
      try runner.wait { try processesInFolder().count > 1 }
      running.send(SIGKILL)
      try runner.wait { try processesInFolder().isEmpty }
      #expect(try await runner.run("replay").output == "1 passed, 0 failed\n")
    }

    @Test(arguments: [SIGKILL, SIGSTOP])
    func whatIsDoneToWorkersFromOutsideIsNoFailure(_ signal: Int32) async throws {
      let running = try runner.start("\(Self.quick) --duration 8h --jobs 1 --timeout 1s")
      let tasks = "/proc/\(running.process.processIdentifier)/task"
      func workers() -> [pid_t] {
        ((try? FileManager.default.contentsOfDirectory(atPath: tasks)) ?? []).flatMap {
          ((try? String(contentsOfFile: "\(tasks)/\($0)/children", encoding: .utf8)) ?? "")
            .split(separator: " ").compactMap { pid_t($0) }
        }
      }
      // A child that is stopped before it has become a worker holds its parent in `posix_spawn`.
      func isWorker(_ id: pid_t) -> Bool {
        (try? String(contentsOfFile: "/proc/\(id)/cmdline", encoding: .utf8))?.contains("--worker")
          == true
      }
      // Each is hit as soon as it is seen, which is mostly while it starts.
      var hit: Set<pid_t> = []
      try runner.wait {
        for worker in workers() where isWorker(worker) && hit.insert(worker).inserted {
          kill(worker, signal)
        }
        return hit.count >= (signal == SIGKILL ? 8 : 3)
      }
      let before = savedCases()
      try runner.wait { savedCases() > before }
      running.send(SIGTERM)
      let outcome = try await running.finish()
      #expect(try outcome.status == 0 && outcome.list("failures").isEmpty, "\(outcome.errors)")
      #expect(runner.files(in: "Corpus/failures").isEmpty)
    }
  #endif

  @Test func aFailureWhoseFileHasGoneIsSavedAgain() async throws {
    let running = try runner.start("\(Self.quick) --duration 8h --jobs 1 --fault ignore-equatable")
    func shrunk() -> [String] {
      runner.files(in: "Corpus/failures").filter { !$0.contains("unshrunk") }
    }
    try runner.wait { !shrunk().isEmpty }
    try FileManager.default.removeItem(at: runner.folder.appendingPathComponent("Corpus"))
    try runner.wait { !shrunk().isEmpty }
    running.send(SIGTERM)
    #expect(try await running.finish().status == 1)
    #expect(try await runner.run("replay --fault ignore-equatable").status == 1)
  }

  @Test func aFailureIsSavedOnceAcrossRunsAndReportedAsJUnit() async throws {
    let line = "\(Self.quick) --cases 30 --fault ignore-equatable"
    let first = try await runner.run("\(line) --junit report.xml --corpus", "my corpus")
    let saved = runner.files(in: "my corpus/failures")
    try #require(first.status == 1 && saved.count == 1)
    #expect(
      try first.list("failures").first?["replay"] as? String
        == "fuzz-runner replay --fault ignore-equatable '\(saved[0])'")
    #expect(try runner.read("report.xml").contains("tests=\"1\" failures=\"1\""))
    #expect(try await runner.run("\(line) --shard 2/2 --corpus", "my corpus").status == 1)
    #expect(runner.files(in: "my corpus/failures") == saved)
  }

  @Test func oneBugIsOneFailure() async throws {
    let outcome = try await runner.run(
      "run --json --seed 1 --cases 60 --jobs 1 --fault skip-last-field")
    #expect(try outcome.list("invariants").count { $0["violations"] as? Int != 0 } > 3)
    #expect(try outcome.list("failures").count == 1)
    #expect(runner.files(in: "Corpus/failures").count == 1)
  }

  @Test func everyReplayCommandThatIsPrintedNamesWhatIsThere() async throws {
    let line = "run --seed 2 --jobs 1 --fault skip-last-field"
    let outcome = try await runner.run("\(line) --cases 60")
    let commands = (outcome.errors + outcome.output).components(separatedBy: "fuzz-runner replay ")
    let paths = commands.dropFirst().map {
      $0.prefix { $0 != "\n" }.split(separator: " ").last ?? ""
    }
    #expect(paths.count >= 2)
    for path in paths {
      #expect(FileManager.default.fileExists(atPath: runner.folder.path + "/" + path), "\(path)")
    }
  }

  @Test func aDuplicateIsKeptWhileItsReplacementIsNotSaved() async throws {
    let line = "\(Self.quick) --fault ignore-equatable"
    try await runner.run("\(line) --cases 30")
    let saved = runner.files(in: "Corpus/failures")
    // As a signal leaves it, after a case has shown that another failure is to stand for this one.
    let file = try #require(runner.files(in: ".fuzz-state", ending: ".json").first)
    var state = try #require(
      JSONSerialization.jsonObject(with: Data(runner.read(file).utf8)) as? [String: Any])
    var failures = try #require(state["failures"] as? [String: [String: Any]])
    failures["equatable-first"]?["wasKnown"] = false
    state["failures"] = failures
    state["standIns"] = ["equatable-first": "other", "other": "other"]
    state["isFinished"] = false
    let text = String(decoding: try JSONSerialization.data(withJSONObject: state), as: UTF8.self)
    try runner.write(text, to: file)
    let outcome = try await runner.run("\(line) --cases 31")
    #expect(try outcome.json()["resumedCases"] as? Int == 30)
    #expect(try saved.count == 1 && outcome.list("failures").map { $0["path"] as? String } == saved)
    #expect(runner.files(in: "Corpus/failures") == saved)
  }

  @Test(.slow) func casesThatAreRefusedAreOneFailureAndOneIsSaved() async throws {
    let outcome = try await runner.run("\(Self.quick) --cases 2000 --fault refuse")
    let refusals = try outcome.list("invariants").first { $0["name"] as? String == "never-refused" }
    #expect(outcome.status == 1 && refusals?["violations"] as? Int ?? 0 > 1)
    #expect(
      try outcome.list("failures").count == 1 && runner.files(in: "Corpus/failures").count == 1)
    #expect(
      try await runner.run("replay --fault refuse").output.contains("cannot be checked to its end"))
    #expect(try await runner.run("replay").status == 0)
  }

  @Test func coverageIsAShareOfWhatCanBeReached() async throws {
    // These all have one program, which has no `.onReceive`.
    let report = try await runner.run("\(Self.quick) --cases 5").json()
    let missing = try #require(report["neverExercised"] as? [String])
    let reachable = Rule.allCases.count { $0.isReachable(under: .measured) }
    #expect(
      report["reachable"] as? Int == reachable
        && report["coverage"] as? Int == reachable - missing.count)
    #expect(
      missing.contains("effect-receives (measured)") && !missing.contains("state-write (measured)"))
    #expect((1...5).contains(report["coverageLastGrew"] as? Int ?? 0))
  }

  @Test func aFailureThatCannotBeSavedIsPrinted() async throws {
    try runner.write("", to: "Corpus")
    let outcome = try await runner.run("\(Self.quick) --cases 30 --fault ignore-equatable")
    #expect(outcome.status == 1)
    #expect(
      outcome.errors.contains("Corpus/failures': Not a directory")
        && outcome.errors.contains("// invariant: equatable-first"))
  }

  @Test func stateInALaterFormatIsRefusedAndKept() async throws {
    try await runner.run("\(Self.quick) --cases 1")
    let file = try #require(runner.files(in: ".fuzz-state", ending: ".json").first)
    try runner.write("{\"format\": 2}", to: file)
    let outcome = try await runner.run("\(Self.quick) --cases 1")
    #expect(outcome.status == 2 && outcome.errors.contains("is in format 2"))
    #expect(try runner.read(file) == "{\"format\": 2}")
  }

  /// The first release wrote this file when it was interrupted.
  @Test func aRunThatTheFirstReleaseLeftIsCarriedOn() async throws {
    let name = "campaign-e20a1832baa030ec.json"
    try runner.write(try Checkout.text("Tests/Fixtures/state/\(name)"), to: ".fuzz-state/\(name)")
    let outcome = try await runner.run("run --json --seed 5 --cases 20 --jobs 1")
    let counts = try outcome.list("invariants")
    #expect(try outcome.status == 0 && outcome.json()["resumedCases"] as? Int == 5)
    #expect(counts.map { $0["name"] as? String } == Invariant.all.map(\.name))
    #expect(
      counts.first { $0["name"] as? String == "every-run-has-a-cause" }?["checked"] as? Int ?? 0 > 5
    )
  }
}
