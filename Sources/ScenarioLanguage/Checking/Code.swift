/// A checked expression or statement, ready to evaluate. It holds indices, never names.
package indirect enum Code {
  // MARK: Reading
  case constant(Constant)
  case local(Int)
  /// A `var`, whose slot holds a cell so that closures can share it.
  case variable(Int)
  case global(Int)
  /// A stored property of a struct, as it is stored.
  case field(Code, FieldReference)
  /// A property of a view, through its wrapper.
  case wrapped(Code, FieldReference, Origin)
  /// A stored property of an object.
  case property(Code, FieldReference)
  case element(Code, Code, Origin)
  /// A live view that a step names.
  case instance(type: Int, index: Code?, Origin)

  // MARK: Making values
  case interpolation([Code])
  case array([Code])
  /// A literal of literals, which an optimised build may allocate only once.
  case constantArray([Code], site: Int)
  case record(type: Int, [Code])
  /// Runs `initializer` on a blank struct, or on a new object with its defaults.
  case construct(type: Int, initializer: Int?, [Code], site: Int, Origin)
  /// Any values past the function's captures are evaluated and dropped.
  case closure(function: Int, captures: [Code])
  case fresh(FreshKind, bounds: [Code], site: Int, Origin)

  // MARK: Optionals
  case present(Code)
  /// `!`, or without an origin `?`, which leaves the enclosing `chain` on nil.
  case unwrap(Code, forcedAt: Origin?)
  case chain(Code, wrapsResult: Bool)
  case coalesce(Code, Code, staysOptional: Bool)
  /// The condition of an `if let`.
  case bindIfPresent(slot: Int, Code)

  // MARK: Bindings
  case bindState(Code, FieldReference)
  case bindProperty(Code, FieldReference)
  case bindConstant(Code, site: Int)
  case bindInside(Code, FieldReference)
  case bindElement(Code, Code, Origin)
  case bound(Code, Origin)
  /// The same, for a binding that is handed to one of SwiftUI's views.
  case control(Code, bounds: ClosedRange<Double>?, Origin)

  // MARK: Operations
  case not(Code)
  case and(Code, Code)
  case or(Code, Code)
  case equal(Code, Code, Origin)
  case arithmetic(Operator, Code, Code, Origin)
  case builtin(Builtin, [Code], Origin)
  case call(Int, [Code], Origin)
  case callClosure(Code, [Code], Origin)

  // MARK: Statements
  case block([Code])
  case bind(slot: Int, Code)
  case declareVariable(slot: Int, Code)
  /// An `if`, a `switch` or a `?:`; its value is that of the arm taken.
  case branch([Arm], otherwise: Code)
  case exit(Code)
  case assign(Code, Code, Origin)
  /// The first store to a property, inside an `init`.
  case initialize(Code, FieldReference, Code)
  case mutate(Code, Mutation, [Code], Origin)

  // MARK: Views
  case view(ViewCode)

  package struct Arm {
    package let conditions: [Code]
    package let body: Code
  }
}

package indirect enum ViewCode {
  case group([Code])
  case child(Code, isAsked: Bool)
  case primitive(name: String, text: Code?, detail: Code?, action: Code?, Origin)
  case styled(name: String, detail: Code?, action: Code?, Code)
  /// A stack decides whether the `ForEach`s directly in it are lazy.
  case stack(isLazy: Bool, Code)
  case branch(Int, Code)
  case identified(Code, Code, Origin)
  case erased(site: Int, Code)
  case forEach(Code, slot: Int, id: Code, row: Code, RowSource)
  case environment(key: Int, Code, Code)
}

/// What is known about a `ForEach` from the source.
package struct RowSource {
  package let origin: Origin
  /// The stored property of the element that is its id.
  package let idField: Int?
  /// The key path of the id, as `["self"]` or `["id"]`.
  package let keyPath: [String]
  /// Whether the rows are a range of numbers, as in `items.indices`.
  package let isKeyedByIndex: Bool

  package var isKeyedBySelf: Bool { keyPath == ["self"] }
}

package struct FieldReference: Hashable {
  package let type: Int
  package let index: Int
}

package enum FreshKind {
  case uuid, date, int, double, bool
}

package enum Mutation {
  case arithmetic(Operator)
  case toggle, append, insert, remove, removeFirst, removeLast, removeAll
  case removeWhere, swapAt, reverse, sort
  case method(Int)
}

package enum Builtin {
  case isNil, identical, objectIdentifier, print, combineHash
  case count, isEmpty, indices, first, last, array, repeating, reversed, sorted, prefix
  case map, filter, contains, containsWhere, firstWhere, firstIndex, firstIndexWhere
  case joined, uppercased, lowercased, hasPrefix, hasSuffix
  case toInt, toDouble, parseInt, negate, abs, min, max, isMultiple, enumIndex
  case date, seconds
}

/// A value that is written out in the source.
package enum Constant: Equatable {
  case void, absent
  case int(Int)
  case bool(Bool)
  case double(Double)
  case string(String)
  case enumeration(type: Int, index: Int)
}
