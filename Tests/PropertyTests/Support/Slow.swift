import Foundation
import Testing

extension Trait where Self == ConditionTrait {
  /// For a test that takes many seconds in a debug build. `.ci/run` runs these too.
  static var slow: Self {
    .enabled(
      if: ProcessInfo.processInfo.environment["SLOW_TESTS"] != nil, "set SLOW_TESTS=1 to run it")
  }
}
