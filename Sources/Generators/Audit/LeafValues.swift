import DiffModel
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Other values for the system's types, made through their public initialisers alone.
enum LeafValues {
  /// Nil if the type is not one of them. With `near`, its neighbours come first.
  ///
  /// The likelier a value is to break someone's code, the later it comes, since a field is tried only
  /// until it is proved stale.
  static func values(of type: Any.Type, near current: Any? = nil) -> [LiveValue]? {
    func list<T>(_ fixed: [T], _ neighbours: (T) -> [T] = { _ in [] }) -> [LiveValue] {
      ((current as? T).map(neighbours) ?? []).map(LiveValue.init) + fixed.map(LiveValue.init)
    }
    func integers<T: FixedWidthInteger>(_: T.Type) -> [LiveValue] {
      let far: [Int] = [1, 2, 3, 7, 101, 1_001, 100_001, 10_000_001, 10_000_000_001, 0, -1, -1_001]
      return list(far.compactMap { T(exactly: $0) }) { (number: T) -> [T] in
        let above: [T] = number < T.max - 1 ? [number + 1, number + 2] : []
        return above + (number > 1 ? [number - 1] : [])
      }
    }
    func decimals<T: BinaryFloatingPoint>(_: T.Type) -> [LiveValue] {
      let far: [Double] = [1, 0.5, 0.01, 101, 1_001, 1e5, 1e7, 1e10, 0, -1, -1_001]
      return list(far.map { T($0) }.filter(\.isFinite)) { (number: T) -> [T] in
        [number + 1, number + 0.25, number + 2]
      }
    }
    if let type = type as? any BuiltOnLeaves.Type { return type.values(near: current) }
    if let type = type as? any FixedWidthInteger.Type { return integers(type) }
    if let type = type as? any BinaryFloatingPoint.Type { return decimals(type) }
    switch ObjectIdentifier(type) {
    case ObjectIdentifier(Bool.self): return list([false, true])
    case ObjectIdentifier(String.self):
      // Some that can be parsed, some that are cut short, one as long as it is, and one in another case.
      let long: [String] = [8, 500].map { String(repeating: "a long line\n", count: $0) }
      return list(["a", "other text", "42", "https://example.com/a"] + long + [""]) {
        (text: String) -> [String] in
        [text + "x", String(text.dropLast()) + "z", text.uppercased(), text.lowercased()]
      }
    case ObjectIdentifier(AttributedString.self):
      return list(["a", "other text"].map { AttributedString($0 as String) }) {
        [$0 + AttributedString("x")]
      }
    case ObjectIdentifier(Locale.self):
      return list(["en_US", "fr_FR", "ar_EG"].map { Locale(identifier: $0) })
    case ObjectIdentifier(TimeZone.self):
      return list([0, 19_800, -36_000].compactMap { TimeZone(secondsFromGMT: $0) })
    case ObjectIdentifier(Calendar.self):
      return list([Calendar(identifier: .gregorian), Calendar(identifier: .hebrew)])
    case ObjectIdentifier(IndexSet.self):
      return list([IndexSet(integer: 0), IndexSet(), IndexSet(integer: 1)])
    case ObjectIdentifier(DateInterval.self):
      return list(
        [60, 86_400].map { DateInterval(start: Date(timeIntervalSince1970: 0), duration: $0) })
    case ObjectIdentifier(Character.self): return list(["a", "b"] as [Character])
    case ObjectIdentifier(Date.self):
      let moments: [TimeInterval] = [1.7e9, 0, 4e9]
      let delays: [TimeInterval] = [34_560_000, 1, 3_600]
      return list(moments.map { Date(timeIntervalSince1970: $0) }) { (date: Date) -> [Date] in
        delays.map { date.addingTimeInterval($0) }
      }
    case ObjectIdentifier(URL.self):
      return list(
        ["https://example.com/a", "https://example.org/b"].compactMap { URL(string: $0) })
    case ObjectIdentifier(UUID.self):
      return (0..<3).compactMap { numbered(type, $0) }
    case ObjectIdentifier(Data.self):
      return list([Data([1]), Data()]) { [$0 + [1], Data($0.map { $0 ^ 1 })] }
    case ObjectIdentifier(Decimal.self):
      return list([1, 101, 100_001, 0, -1] as [Decimal]) { [$0 + 1, $0 + 0.25] }
    case ObjectIdentifier(Duration.self):
      return list([.seconds(1), .seconds(200_000), .zero] as [Duration]) { [$0 + .seconds(60)] }
    case ObjectIdentifier(CGPoint.self):
      return list([CGPoint(x: 1, y: 2), .zero]) {
        [CGPoint(x: $0.x + 1, y: $0.y), CGPoint(x: $0.x, y: $0.y + 1)]
      }
    case ObjectIdentifier(CGSize.self):
      return list([CGSize(width: 1, height: 2), .zero]) {
        [
          CGSize(width: $0.width + 1, height: $0.height),
          CGSize(width: $0.width, height: $0.height + 1),
        ]
      }
    case ObjectIdentifier(CGRect.self):
      return list([CGRect(x: 1, y: 2, width: 3, height: 4), .zero]) { rect in
        [
          rect.offsetBy(dx: 1, dy: 0), rect.offsetBy(dx: 0, dy: 1),
          CGRect(origin: rect.origin, size: CGSize(width: rect.width + 1, height: rect.height)),
          CGRect(origin: rect.origin, size: CGSize(width: rect.width, height: rect.height + 1)),
        ]
      }
    default: return nil
    }
  }

  /// A value that differs for each number. Nil for a type that is not a common kind of id.
  static func numbered(_ type: Any.Type, _ number: Int) -> LiveValue? {
    func integer<T: FixedWidthInteger>(_: T.Type) -> LiveValue {
      LiveValue(T(clamping: number + 1))
    }
    if let type = type as? any FixedWidthInteger.Type { return integer(type) }
    if type == String.self { return LiveValue(number == 0 ? "a" : "item \(number)") }
    let byte = UInt8(clamping: number + 1)
    return type == UUID.self
      ? LiveValue(UUID(uuid: (byte, 0, 0, 0, 0, 0, 0x40, 0, 0x80, 0, 0, 0, 0, 0, 0, 0))) : nil
  }

  private static let known: TypeCache<Bool> = TypeCache()

  static func covers(_ type: Any.Type) -> Bool {
    known.value(for: type) { values(of: type) != nil }
  }
}

/// A generic type of the system's whose values are made from those of a leaf.
private protocol BuiltOnLeaves {
  static func values(near current: Any?) -> [LiveValue]
}

extension ClosedRange: BuiltOnLeaves {
  fileprivate static func values(near current: Any?) -> [LiveValue] {
    let range = current as? Self
    return bounds(near: range?.lowerBound, range?.upperBound).map { LiveValue($0...$1) }
  }
}

extension Range: BuiltOnLeaves {
  fileprivate static func values(near current: Any?) -> [LiveValue] {
    let range = current as? Self
    return bounds(near: range?.lowerBound, range?.upperBound).map { LiveValue($0..<$1) }
  }
}

extension Measurement: BuiltOnLeaves {
  /// With no sample there is no unit to use.
  fileprivate static func values(near current: Any?) -> [LiveValue] {
    guard let sample = current as? Self else { return [] }
    return leaves(near: sample.value).map { LiveValue(Self(value: $0, unit: sample.unit)) }
  }
}

private func leaves<Leaf>(near leaf: Leaf?) -> [Leaf] {
  LeafValues.values(of: Leaf.self, near: leaf)?.compactMap { $0.value as? Leaf } ?? []
}

/// One end moves at a time, and not far, since people's code loops over a range.
private func bounds<Bound: Comparable>(near lower: Bound?, _ upper: Bound?) -> [(Bound, Bound)] {
  guard let low = lower ?? leaves(near: lower).first else { return [] }
  let high = upper ?? low
  let ends: [(Bound, Bound)] = leaves(near: high).prefix(3).map { (low, $0) }
  let starts: [(Bound, Bound)] = leaves(near: low).prefix(3).map { ($0, high) }
  return (ends + starts).filter { $0 <= $1 }
}
