import Foundation

/// What `swiftc` says is wrong with an app's files, against the stand-in and the real Observation.
///
/// It goes as far as SIL, since only there is `self` checked for use before `super.init`.
func compilerErrors(in files: [String: String]) async throws -> String {
  let runner = try Runner()
  let spellings = [
    "import SwiftUI": "import StandIn; import Foundation; import Observation",
    "import Combine": "import StandIn",
    // Linux has no Objective-C.
    "@objc ": "", "#selector": "",
  ]
  for (name, text) in files {
    let source = spellings.reduce(text) { $0.replacingOccurrences(of: $1.key, with: $1.value) }
    try runner.write(source, to: name)
  }
  try runner.write(try Checkout.text("Tests/Fixtures/signatures.txt"), to: "Signatures.swift")
  let outcome = try await runner.shell(
    """
    swiftc -emit-sil -wmo -parse-as-library -suppress-warnings -module-name App \
      -I "$(dirname "$0")/Modules" *.swift -o /dev/null
    """)
  return outcome.status == 0 ? "" : "status \(outcome.status): \(outcome.errors)"
}

/// Builds a program as another package would, with only what is public, and runs it.
func outcome(ofClient source: String, in runner: Runner) async throws -> Runner.Outcome {
  try runner.write(source, to: "main.swift")
  return try await runner.shell(
    """
    built="$(dirname "$0")"
    grep -E '/(ScenarioLanguage|DiffModel|Generators)[.]build/' \\
      "$built/fuzz-runner.product/Objects.LinkFileList" >objects
    swiftc -swift-version 6 -warnings-as-errors -I "$built/Modules" main.swift @objects -o client && ./client
    """)
}
