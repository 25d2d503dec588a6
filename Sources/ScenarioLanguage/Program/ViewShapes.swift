/// The static types of view expressions, which is what an `AnyView` is keyed by.
struct ViewShapes {
  private enum Shape: Hashable {
    case composed(String, [Int])
    /// The `some View` that a function returns, which is known once its body is checked.
    case opaque(underlying: Int?)
  }

  static let text: Int = 0
  static let anyView: Int = 1
  static let someView: Int = 2

  private var shapes: [Shape] = [
    .composed("Text", []), .composed("AnyView", []), .composed("View", []),
  ]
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
    guard opaque > Self.someView else { return nil }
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
