import DiffModel

/// Writes one Swift program that takes the steps of some scenarios on a real framework.
struct Harness: Sendable {
  /// The version of the lines that the program prints.
  static let format: Int = 1

  let module: String
  private let observationModule: String
  private let host: String

  static let options: [Command.Option] = [
    Command.Option("module", "NAME", "The framework to import (default: SwiftUI)."),
    Command.Option(
      "observation-module", "NAME", "Where @Observable comes from (default: Observation)."),
    Command.Option(
      "host", "FILE", "Swift that declares ProbeHost, to host a view and flush an update."),
  ]

  init(_ arguments: Arguments) throws {
    func moduleName(_ option: String) throws -> String? {
      guard let name = try arguments.text(option) else { return nil }
      guard name.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }),
        name.first?.isNumber == false
      else { throw UsageError("--\(option) needs the name of a Swift module, not '\(name)'") }
      return name
    }
    module = try moduleName("module") ?? "SwiftUI"
    observationModule = try moduleName("observation-module") ?? "Observation"
    guard let path = try arguments.text("host") else {
      host = Self.macOSHost
      return
    }
    host = try SourceFile(name: path, data: try Files.read(path)).lines.joined(separator: "\n")
    guard host.contains("ProbeHost") else {
      throw UsageError(
        "'\(path)' does not declare ProbeHost; 'fuzz-runner harness' prints one to start from")
    }
  }

  /// Whether the host says what is on the screen, so that the framework needs no preferences.
  var readsHostsScreen: Bool {
    host.split(separator: "\n").contains {
      $0.split(separator: "//", omittingEmptySubsequences: false)[0].contains("func screen()")
    }
  }

  /// The program, and the lines that each scenario takes up in it.
  func program(_ scenarios: [ProbedScenario]) -> (text: String, lines: [Range<Int>]) {
    let words = Set(scenarios.flatMap(\.words))
    let observes = !words.isDisjoint(with: ["@Observable", "Observable"])
    let imports = ["Foundation"] + (observes ? [observationModule] : []) + [module]
    let preamble = [
      "// Written by fuzz-runner harness. It prints a line of JSON for each step of each scenario.\n"
        + imports.uniqued.map { "import \($0)" }.joined(separator: "\n"),
      "// MARK: Host", host.trimmingCharacters(in: .newlines), "// MARK: Player", player,
      "// MARK: Probes", Self.probes(for: words), "// MARK: Scenarios",
    ].joined(separator: "\n\n")
    let plays = scenarios.map { "  \($0.namespace)._play()\n" }.joined()
    let main =
      "MainActor.assumeIsolated {\n  _Probe.emit([\"harness\": \(Self.format)])\n\(plays)}\n"
    let sections = [preamble] + scenarios.map(\.source) + [main]
    var (lines, first): ([Range<Int>], Int) = ([], 1)
    for section in sections {
      lines.append(first..<first + section.utf8.count { $0 == 0x0A } + 2)
      first = lines[lines.count - 1].upperBound
    }
    return (sections.joined(separator: "\n\n"), Array(lines.dropFirst().dropLast()))
  }

  private static let macOSHost: String = """
    // For SwiftUI on macOS. This host has never been compiled or run.
    import AppKit

    @MainActor final class ProbeHost {
      private let window: NSWindow

      // A real lazy container decides for itself how many rows to build.
      init(_ root: some View, viewport: Int) {
        // Otherwise values are compared by their bytes until a plan is made in the background.
        setenv("AG_ASYNC_LAYOUTS", "0", 1)
        _ = NSApplication.shared
        window = NSWindow(
          contentRect: NSRect(x: 0, y: 0, width: 800, height: 8000), styleMask: .borderless,
          backing: .buffered, defer: false)
        window.isReleasedWhenClosed = false
        window.contentView = NSHostingView(rootView: root)
      }

      func flush() {
        RunLoop.main.run(until: Date(timeIntervalSinceNow: 0.02))
        window.contentView?.layoutSubtreeIfNeeded()
      }
    }
    """
}
