import DiffModel
import Foundation

/// Runs a folder of scenarios under every profile. `record` keeps their traces, and prints the mutants
/// that they reach. `compare` exits with 1 at the first trace that is not the one that was kept.
@main enum Tracer {
  static func main() throws {
    let (isRecording, folder) = (CommandLine.arguments[1] == "record", CommandLine.arguments[2])
    try withDeepStack { try trace(folder, isRecording: isRecording) }
    if isRecording { print(Mutant.reached.map(String.init).joined(separator: " ")) }
  }

  private static func trace(_ folder: String, isRecording: Bool) throws {
    let files = try FileManager.default.subpathsOfDirectory(atPath: folder).filter {
      $0.hasSuffix(".swift")
    }
    for path in files.sorted().map({ "\(folder)/\($0)" }) {
      let program = try Program(
        reading: SourceFile(name: path, text: String(contentsOfFile: path, encoding: .utf8)))
      let text = Profile.named.map { (try? Trace(program, profile: $0)).map(describe) ?? "fails" }
        .joined(separator: "\n")
      if isRecording {
        try text.write(toFile: path + ".trace", atomically: false, encoding: .utf8)
      } else if try text != String(contentsOfFile: path + ".trace", encoding: .utf8) {
        print(path.dropFirst(folder.count + 1))
        exit(1)
      }
    }
  }

  private static func describe(_ trace: Trace) -> String {
    trace.frames.map { frame in
      let lists = [
        frame.events.map(\.description), frame.screen, frame.expectedScreen, frame.stale,
        frame.reset,
        frame.wasted, frame.printed, [String(frame.commits), String(frame.compared)],
      ]
      return lists.map { $0.joined(separator: ", ") }.joined(separator: " | ")
    }.joined(separator: "\n")
  }
}
