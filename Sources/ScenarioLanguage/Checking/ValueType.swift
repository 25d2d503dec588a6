/// The type of an expression or a property, once names are resolved.
package indirect enum ValueType: Hashable {
  case void, int, bool, double, string, uuid, date, hasher
  /// A struct, class or enum of the scenario, by its index in ``Program/types``.
  case declared(Int)
  case optional(ValueType)
  case array(ValueType)
  case range(isClosed: Bool)
  case function([ValueType], ValueType)
  case binding(ValueType)
  /// `$model` for an observed object: no binding itself, but each of its members is one.
  case bindable(ValueType)
  /// A view built from SwiftUI's own types, by its index in ``ViewShapes``.
  case view(Int)
  /// One of SwiftUI's values, such as a `Color`, known only by how it was written.
  case opaque(String)

  package static var text: ValueType { .view(ViewShapes.text) }
  package static var anyView: ValueType { .view(ViewShapes.anyView) }

  package var withoutOptionals: ValueType {
    if case .optional(let wrapped) = self { wrapped.withoutOptionals } else { self }
  }

  var isNumber: Bool { self == .int || self == .double }

  package var isFunction: Bool {
    if case .function = withoutOptionals { true } else { false }
  }

  package var isOptional: Bool {
    if case .optional = self { true } else { false }
  }

  /// What iterating over a value of this type gives.
  package var element: ValueType? {
    switch self {
    case .array(let element): element
    case .range: .int
    default: nil
    }
  }
}

/// The static types of view expressions, which is what an `AnyView` is keyed by.
struct ViewShapes {
  private enum Shape: Hashable {
    case composed(String, [Int])
    /// The `some View` that a function returns, which is known once its body is checked.
    case opaque(underlying: Int?)
  }

  static let text: Int = 0
  static let anyView: Int = 1

  private var shapes: [Shape] = [.composed("Text", []), .composed("AnyView", [])]
  private var canonical: [Int: Int] = [:]
  private var firstOfItsKind: [Shape: Int] = [:]

  mutating func add(_ name: String, _ parts: [Int] = []) -> Int {
    shapes.append(.composed(name, parts))
    return shapes.count - 1
  }

  mutating func addOpaque() -> Int {
    shapes.append(.opaque(underlying: nil))
    return shapes.count - 1
  }

  /// Says what an opaque shape stands for, and returns what it stands for if that was said before.
  mutating func reveal(_ opaque: Int, as underlying: Int) -> Int? {
    if case .opaque(let earlier?) = shapes[opaque] { return earlier }
    shapes[opaque] = .opaque(underlying: underlying)
    return nil
  }

  /// A number that two shapes share exactly when they are the same Swift type.
  mutating func identity(of shape: Int) -> Int {
    if let known = canonical[shape] { return known }
    // Set first, so that a helper that returns itself ends the recursion.
    canonical[shape] = shape
    var result = shape
    switch shapes[shape] {
    case .opaque(let underlying):
      if let underlying { result = identity(of: underlying) }
    case .composed(let name, let parts):
      let key = Shape.composed(name, parts.map { identity(of: $0) })
      result = firstOfItsKind[key] ?? shape
      firstOfItsKind[key] = result
    }
    canonical[shape] = result
    return result
  }
}
