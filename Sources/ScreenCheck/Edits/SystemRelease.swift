import DiffModel
import Foundation

/// One year's systems, known by the number of its iOS: 17 is also macOS 14 and watchOS 10.
package struct SystemRelease: Comparable, Codable, CustomStringConvertible {
  private let number: Int

  package init(iOS number: Int) {
    self.number = number
  }

  /// The oldest that an Xcode project, an xcconfig file or a manifest names as a target.
  package init?(oldestTargetIn text: String) {
    // As in `IPHONEOS_DEPLOYMENT_TARGET = 15.0`, `.iOS(.v15)`, `.iOS("15.0")` and `iOS: 15.0`.
    let joint = #"(?:_deployment_target\W+|\((?:\.v|")|: "?)"#
    guard let oldest = Self.releases(in: text, joinedBy: joint).min() else { return nil }
    self = oldest
  }

  /// The release that an app must need, going by its source alone.
  ///
  /// To use Observation it needs iOS 17, unless it asks anywhere whether that or less is available.
  init?(shownBy source: AppSource) {
    let release = API.observable.since
    let usesObservation =
      !source.modules.isDisjoint(with: ["Observation", "SwiftData"])
      || source.declarations.contains { $0.heading.has("Observable") }
    guard usesObservation else { return nil }
    let tests = source.files.flatMap(\.lines).filter { $0.contains("available") }
    let tested = Self.releases(in: tests.joined(separator: "\n"), joinedBy: "(?: +|, introduced: )")
    guard tested.allSatisfy({ $0 > release }) else { return nil }
    self = release
  }

  private static func releases(in text: String, joinedBy joint: String) -> [SystemRelease] {
    let pattern = #"\b(iphoneos|ios|tvos|macosx?|watchos)"# + joint + #"(\d{1,3})"#
    let expression = try? NSRegularExpression(pattern: pattern, options: .caseInsensitive)
    let text = NSString(string: text)
    let matches = expression?.matches(
      in: text.substring(from: 0), range: NSRange(location: 0, length: text.length))
    return (matches ?? []).map { match in
      let system = text.substring(with: match.range(at: 1)).lowercased()
      let version = Int(text.substring(with: match.range(at: 2))) ?? 0
      // From 26 on, every system has the same number.
      let lag = version >= 26 ? 0 : system.hasPrefix("mac") ? 3 : system == "watchos" ? 7 : 0
      return SystemRelease(iOS: version + lag)
    }
  }

  package var description: String { "iOS \(number) or macOS \(number - 3)" }

  package static func < (lhs: SystemRelease, rhs: SystemRelease) -> Bool { lhs.number < rhs.number }
}
