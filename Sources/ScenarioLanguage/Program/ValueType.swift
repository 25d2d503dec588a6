/// The type of an expression or a property, once names are resolved.
package indirect enum ValueType: Hashable, Sendable {
  case void, int, bool, double, string, uuid, date, hasher
  /// A struct, class or enum of the scenario, by its index in ``Program/types``.
  case declared(TypeIndex)
  /// A generic type or a tuple, with its arguments.
  case applied(TypeIndex, [ValueType])
  /// A generic parameter, or `Any`, with the declared protocols and classes that bound it.
  case parameter(String, [TypeIndex])
  case metatype(ValueType)
  case optional(ValueType)
  case array(ValueType)
  case range(isClosed: Bool)
  case function([ValueType], ValueType)
  case binding(ValueType)
  /// `$model` for an observed object: no binding itself, but each of its members is one.
  case bindable(ValueType)
  /// A view built from SwiftUI's own types, by its index in ``ViewShapes``.
  case view(Int)
  /// A type that the source does not declare, such as `Color`. Its values are terms.
  case opaque(String)

  package static var text: ValueType { .view(ViewShapes.text) }
  package static var anyView: ValueType { .view(ViewShapes.anyView) }

  /// Any view at all, as a generic parameter that is a `View` stands for.
  package static var someView: ValueType { .view(ViewShapes.someView) }
  /// The type of a term, when not even its name is known.
  package static var unknown: ValueType { .opaque("Value") }

  package var isOpaque: Bool { if case .opaque = self { true } else { false } }

  /// The types directly inside it.
  package var parts: [ValueType] {
    switch self {
    case .optional(let inner), .array(let inner), .binding(let inner), .bindable(let inner),
      .metatype(let inner):
      [inner]
    case .applied(_, let arguments): arguments
    case .function(let inputs, let output): inputs + [output]
    case .void, .int, .bool, .double, .string, .uuid, .date, .hasher, .declared, .parameter, .range,
      .view, .opaque:
      []
    }
  }

  var mentionsParameter: Bool { mentions { _ in true } }

  func mentions(parameter matches: (String) -> Bool) -> Bool {
    if case .parameter(let name, _) = self { return matches(name) }
    return parts.contains { $0.mentions(parameter: matches) }
  }

  func substituting(_ types: [String: ValueType]) -> ValueType {
    guard !types.isEmpty else { return self }
    switch self {
    case .parameter(let name, _): return types[name] ?? self
    case .optional(let inner): return .optional(inner.substituting(types))
    case .array(let inner): return .array(inner.substituting(types))
    case .binding(let inner): return .binding(inner.substituting(types))
    case .bindable(let inner): return .bindable(inner.substituting(types))
    case .metatype(let inner): return .metatype(inner.substituting(types))
    case .applied(let index, let arguments):
      return .applied(index, arguments.map { $0.substituting(types) })
    case .function(let inputs, let output):
      return .function(inputs.map { $0.substituting(types) }, output.substituting(types))
    case .void, .int, .bool, .double, .string, .uuid, .date, .hasher, .declared, .range, .view,
      .opaque:
      return self
    }
  }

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
