import DiffModel
import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Other values for the system's types, made through their public initialisers alone.
enum LeafValues {
  /// Nil if the type is not one of them. With `near`, its neighbours come first.
  static func values(of type: Any.Type, near current: Any? = nil) -> [LiveValue]? {
    func list<T>(_ fixed: [T], _ neighbours: (T) -> [T] = { _ in [] }) -> [LiveValue] {
      ((current as? T).map(neighbours) ?? []).map(LiveValue.init) + fixed.map(LiveValue.init)
    }
    func integers<T: FixedWidthInteger>(_: T.Type) -> [LiveValue] {
      // Small, since people's code loops up to a count and does arithmetic on it.
      list([1, 0, 2, 7, 100] as [T]) {
        ($0 < T.max - 1 ? [$0 + 1, $0 + 2] : []) + ($0 > 0 ? [$0 - 1] : [])
      }
    }
    func decimals<T: BinaryFloatingPoint>(_: T.Type) -> [LiveValue] {
      list([1, 0, 0.5, 100] as [T]) { [$0 + 1, $0 + 0.25, $0 + 2] }
    }
    if let type = type as? any FixedWidthInteger.Type { return integers(type) }
    if let type = type as? any BinaryFloatingPoint.Type { return decimals(type) }
    switch ObjectIdentifier(type) {
    case ObjectIdentifier(Bool.self): return list([false, true])
    case ObjectIdentifier(String.self):
      // Some that can be parsed, one as long as it is, and one that differs only in case.
      return list(["a", "", "other text", "42", "https://example.com/a"]) {
        [$0 + "x", $0.dropLast() + "z", $0.uppercased(), $0.lowercased()]
      }
    case ObjectIdentifier(Character.self): return list(["a", "b"] as [Character])
    case ObjectIdentifier(Date.self):
      return list([Date(timeIntervalSince1970: 1_700_000_000), Date(timeIntervalSince1970: 0)]) {
        [$0 + 86_400 * 400, $0 + 1, $0 + 3_600]
      }
    case ObjectIdentifier(URL.self):
      return list(
        ["https://example.com/a", "https://example.org/b"].compactMap { URL(string: $0) })
    case ObjectIdentifier(UUID.self):
      return list(
        (1...3).map { UUID(uuid: ($0, 0, 0, 0, 0, 0, 0x40, 0, 0x80, 0, 0, 0, 0, 0, 0, 0)) })
    case ObjectIdentifier(Data.self):
      return list([Data([1]), Data()]) { [$0 + [1], Data($0.map { $0 ^ 1 })] }
    case ObjectIdentifier(Decimal.self):
      return list([1, 0, 100] as [Decimal]) { [$0 + 1, $0 + 0.25] }
    case ObjectIdentifier(Duration.self):
      return list([.seconds(1), .zero] as [Duration]) { [$0 + .seconds(60)] }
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

  private static let known: TypeCache<Bool> = TypeCache()

  static func covers(_ type: Any.Type) -> Bool {
    known.value(for: type) { values(of: type) != nil }
  }
}
