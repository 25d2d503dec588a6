extension BuildConditions {
  /// A system that an app can be built for.
  package enum Platform: String, CaseIterable, Sendable, Codable {
    case ios, macos, watchos, tvos, visionos

    /// What `os(…)` may call it.
    var names: [String] {
      switch self {
      case .ios: ["iOS"]
      case .macos: ["macOS", "OSX"]
      case .watchos: ["watchOS"]
      case .tvos: ["tvOS"]
      case .visionos: ["visionOS", "xrOS"]
      }
    }

    /// A module that is not known to belong to some platforms is taken to be on all.
    package func canImport(_ module: String) -> Bool {
      switch module {
      case "AppKit", "Cocoa": self == .macos
      case "UIKit": self != .macos
      case "WatchKit": self == .watchos
      case "Glibc", "Musl", "WinSDK": false
      default: true
      }
    }

    /// macOS if more files can be built only for it than have code for iOS, and otherwise iOS.
    package init(suiting files: [SourceFile]) {
      let leanings = files.map(\.leaning)
      self = leanings.count { $0 == .macos } > leanings.count { $0 == .ios } ? .macos : .ios
    }
  }
}

extension SourceFile {
  /// It goes by lines, since every file is asked before any is read.
  fileprivate var leaning: BuildConditions.Platform? {
    var openConditions = 0
    for indented in bytes.split(separator: 0x0A) {
      let line = indented.drop(while: Lexemes.isSpace)
      func starts(_ texts: String...) -> Bool { texts.contains { line.starts(with: $0.utf8) } }
      guard starts("#", "import") else { continue }
      if starts("#if os(iOS)", "#elseif os(iOS)", "import UIKit") { return .ios }
      if openConditions == 0, starts("import AppKit", "import Cocoa") { return .macos }
      openConditions += starts("#if") ? 1 : starts("#endif") ? -1 : 0
    }
    return nil
  }
}
