import DiffModel

/// Tells the changes that are unlikely to break a rule of the user's type, such as that an index is in range.
struct Caution {
  /// The whole numbers that are only shown, or make no difference nearby. Any other may be an index or a divisor.
  var plainNumbers: Set<String> = []

  /// - Parameter sites: Those of the value that the change is made to.
  func allows(_ new: LiveValue, at site: Site, among sites: [Site]) -> Bool {
    if let old = site.value.integer {
      guard let number = new.integer else { return false }
      if plainNumbers.contains(site.path) {
        return (0...101).contains(number) || abs(Double(number) - Double(old)) <= 2
      }
      let counts = sites.compactMap(\.value.listCount).filter { (0..<$0).contains(old) }
      return abs(Double(number) - Double(old)) <= 2 && (number > 0 || old < 0)
        && counts.allSatisfy { number < $0 }
    }
    if let number = new.decimal, let old = site.value.decimal {
      return number != 0 && (abs(number - old) <= 2 || (0...101).contains(number))
    }
    guard let count = site.value.collection?.entries.count,
      let newCount = new.collection?.entries.count
    else { return true }
    if newCount >= count || site.value.listCount == nil { return newCount < count + 20 }
    return !sites.contains { other in
      !plainNumbers.contains(other.path) && other.value.integer.map((0..<count).contains) == true
    }
  }

  /// Whether a number is only shown: the output for one value is that for another, with the number exchanged.
  static func isOnlyShown(_ old: Int, in before: Snapshot, as new: Int, in after: Snapshot) -> Bool
  {
    func runs(_ text: String) -> [Substring] {
      text.split { !$0.isNumber } + text.split(whereSeparator: \.isNumber)
    }
    return runs(before.text).elementsEqual(runs(after.text)) {
      $0 == $1 || ($0 == "\(old)" && $1 == "\(new)")
    }
  }
}

extension LiveValue {
  var integer: Int? {
    type is any BinaryInteger.Type
      ? (value as? any BinaryInteger).flatMap { Int(exactly: $0) } : nil
  }

  fileprivate var decimal: Double? {
    type is any BinaryFloatingPoint.Type
      ? (value as? any BinaryFloatingPoint).map { Double($0) } : nil
  }

  /// Nil unless it is an array.
  var listCount: Int? {
    collection.flatMap { Swift.type(of: $0).isOrdered ? $0.entries.count : nil }
  }
}
