extension Framework {
  /// With Dispatch, and the geometry of Core Graphics.
  static let foundation: Framework = Framework(
    types: [
      (.builtIn(.double), ["CGFloat", "TimeInterval"]),
      (.builtIn(.uuid), ["UUID"]),
      (.builtIn(.date), ["Date"]),
      (.builtIn(.parameter("LocalizedError", [])), ["LocalizedError"]),
      (.lookalike(.string), ["LocalizedStringResource"]),
      (.value, ["URL", "Data"]),
      (.object, ["RunLoop", "Notification", "NotificationCenter"]),
      (.unmodelled, ["Decimal", "Timer", "DispatchQueue", "Calendar"]),
    ],
    protocols: [
      (ProtocolRole(implies: ["Hashable"]), ["NSObject"]),
      (ProtocolRole(implies: ["Error"]), ["LocalizedError"]),
    ],
    schedulers: [
      (.now, ["DispatchQueue.sync"]),
      (.later, ["DispatchQueue.async", "DispatchQueue.asyncAfter", "DispatchQueue.asyncAndWait"]),
    ],
    reserved: ["UUID", "Date"],
    prelude: Prelude.foundationStrings + """
      extension Date {
        func addingTimeInterval(_ seconds: Double) -> Date { self + seconds }
        func advanced(by seconds: Double) -> Date { self + seconds }
        func distance(to other: Date) -> Double { other.timeIntervalSince(self) }
        mutating func addTimeInterval(_ seconds: Double) { self = self + seconds }
        func timeIntervalSince(_ other: Date) -> Double { timeIntervalSince1970 - other.timeIntervalSince1970 }
      }

      extension LocalizedError {
        var errorDescription: String? { nil }
        var failureReason: String? { nil }
        var recoverySuggestion: String? { nil }
        var localizedDescription: String { errorDescription ?? Builtin.unmodelled("Foundation's text for an error", self) }
      }

      struct CGPoint: Hashable {
        var x: Double = 0, y: Double = 0
        static var zero: CGPoint { CGPoint() }
      }

      struct CGSize: Hashable {
        var width: Double = 0, height: Double = 0
        static var zero: CGSize { CGSize() }
      }

      struct CGRect: Hashable {
        var origin: CGPoint = .zero, size: CGSize = .zero
        init() {}
        init(origin: CGPoint, size: CGSize) { (self.origin, self.size) = (origin, size) }
        init(x: Double, y: Double, width: Double, height: Double) {
          self.init(origin: CGPoint(x: x, y: y), size: CGSize(width: width, height: height))
        }
        static var zero: CGRect { CGRect() }
        var width: Double { abs(size.width) }
        var height: Double { abs(size.height) }
        var minX: Double { min(origin.x, origin.x + size.width) }
        var minY: Double { min(origin.y, origin.y + size.height) }
        var midX: Double { minX + width / 2 }
        var midY: Double { minY + height / 2 }
        var maxX: Double { minX + width }
        var maxY: Double { minY + height }
      }
      """)
}

extension Frameworks {
  /// The methods of `Calendar` whose answer changes at midnight.
  static let questionsAboutToday: Set<String> = [
    "isDateInToday", "isDateInYesterday", "isDateInTomorrow",
  ]

  /// The notifications that are posted then.
  package static let dayChanged: Set<String> = [
    ".NSCalendarDayChanged", ".significantTimeChangeNotification",
  ]

  /// Like a default, the date is kept outside the app and tells no reader of a change. So the model
  /// keeps it as one, under this key. It is absent on the first day.
  package static let today: String = "the date"

  /// The notification that `UserDefaults` posts for any change.
  package static let defaultsChanged: String = "didChangeNotification"
}
