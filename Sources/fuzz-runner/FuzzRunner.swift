import DiffModel
import Foundation

/// The program: it finds the command that is named, and runs it.
enum FuzzRunner {
  static let commands: [Command] = [
    .run, .replay, .scan, .cost, .check, .explain, .generate, .shrink, .list, .faults, .enumerate,
    .diverge, .conform, .harness, .corpus, .bench,
  ]

  static func run(_ words: [String]) -> ExitStatus {
    do {
      let status = try dispatch(words)
      return Console.hasFailed ? .badInput : status
    } catch let diagnostic as Diagnostic {
      Console.error("the generator made a scenario that is refused: \(diagnostic.message)")
    } catch {
      Console.report(error)
    }
    return .badInput
  }

  private static func dispatch(_ words: [String]) throws -> ExitStatus {
    switch words.first {
    case nil:
      Console.note(overview)
      return .badInput
    case "help" where words.count > 1: return try dispatch([words[1], "--help"])
    case "--help", "-h", "help": Console.print(overview)
    case "--version": Console.print("fuzz-runner \(Release.version)")
    case CaseService.command: CaseService.serve()
    case AppService.command: AppService.serve()
    case let name?:
      guard let command = commands.first(where: { $0.name == name }) else {
        let hint = Spelling.hint(for: name, in: commands.map(\.name) + ["--help", "--version"])
        throw UsageError(
          "unknown command '\(name)'\(hint.isEmpty ? "; see 'fuzz-runner --help'" : hint)")
      }
      let rest = Array(words.dropFirst())
      guard !rest.prefix(while: { $0 != "--" }).contains(where: { $0 == "--help" || $0 == "-h" })
      else {
        Console.print(command.help)
        break
      }
      return try command.action(try Arguments(rest, for: command))
    }
    return .success
  }

  private static var overview: String {
    """
    Checks an executable model of SwiftUI's diffing rules.

    Usage: fuzz-runner COMMAND [OPTIONS]

    \(Table(commands.map { [$0.name, $0.summary] }).text(indent: "  "))

    Exit status: 0 all is well, 1 a finding or a failed expectation, 2 bad usage or bad input.
    Each command has --help.

    Example:
      fuzz-runner run --duration 10m
    """
  }
}

#if !LIBFUZZER
  @main
  extension FuzzRunner {
    static func main() {
      exit(withDeepStack { run(Array(CommandLine.arguments.dropFirst())) }.rawValue)
    }
  }
#endif
