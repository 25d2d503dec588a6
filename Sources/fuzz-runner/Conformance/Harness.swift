import DiffModel

/// Writes one Swift program that takes the steps of some scenarios on a real framework.
struct Harness: Sendable {
  /// The version of the lines that the program prints.
  static let format: Int = 1

  private let module: String
  private let host: String

  static let options: [Command.Option] = [
    Command.Option("module", "NAME", "The framework to import (default: SwiftUI)."),
    Command.Option(
      "host", "FILE", "Swift that declares ProbeHost, to host a view and flush an update."),
  ]

  init(_ arguments: Arguments) throws {
    module = try arguments.text("module") ?? "SwiftUI"
    guard module.allSatisfy({ $0.isLetter || $0.isNumber || $0 == "_" }),
      module.first?.isNumber == false
    else {
      throw UsageError("--module needs the name of a Swift module, not '\(module)'")
    }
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

  func program(_ scenarios: [ProbedScenario]) -> String {
    let plays = scenarios.map { "  \($0.namespace)._play()\n" }.joined()
    let sections =
      [
        "// Written by fuzz-runner harness. It prints a line of JSON for each step of each scenario.\n"
          + ["Foundation", "Observation", module].map { "import \($0)" }.joined(separator: "\n"),
        "// MARK: Host", host.trimmingCharacters(in: .newlines), "// MARK: Probes",
        Self.probes(over: module), "// MARK: Scenarios",
      ] + scenarios.map(\.source) + [
        "MainActor.assumeIsolated {\n  _Probe.emit([\"harness\": \(Self.format)])\n\(plays)}\n"
      ]
    return sections.joined(separator: "\n\n")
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
