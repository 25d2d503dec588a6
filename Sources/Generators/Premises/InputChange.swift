import DiffModel

/// An answer that the oracle may not be able to give.
public enum Certainty: Comparable, Sendable {
  case no, maybe, yes
}

/// How two values of one input differ, sorted by the rule that would notice.
public struct InputChange {
  /// The kinds of difference.
  public struct Kinds: OptionSet, Sendable {
    public let rawValue: UInt16

    public init(rawValue: UInt16) {
      self.rawValue = rawValue
    }

    /// A number, a string, or the case of an enum.
    public static var leaf: Kinds { Kinds(rawValue: 1) }
    /// A new `UUID`.
    public static var freshValue: Kinds { Kinds(rawValue: 2) }
    /// Another object.
    public static var object: Kinds { Kinds(rawValue: 4) }
    /// A collection that is not Equatable, and has other storage.
    public static var storage: Kinds { Kinds(rawValue: 8) }
    /// A binding to another place.
    public static var location: Kinds { Kinds(rawValue: 16) }
    /// A hand-written `==` that says unequal.
    public static var equality: Kinds { Kinds(rawValue: 32) }
    /// A closure from another place, or one whose captures rule out being equal.
    public static var closure: Kinds { Kinds(rawValue: 64) }
    /// A closure that captures tracked state.
    public static var stateCapturingClosure: Kinds { Kinds(rawValue: 128) }
    /// The profile does not compare this view.
    public static var notCompared: Kinds { Kinds(rawValue: 256) }
  }

  /// The differences that the engine must see.
  var certain: Kinds = []
  /// Whether there is one that it may see.
  var isDoubtful: Bool = false
  /// Whether the first difference is one that the optimiser would decide.
  var dependsOnOptimizer: Bool = false
  /// Whether a `==` in use says equal of values that are not the same.
  public internal(set) var hidesChange: Bool = false
  /// Whether that change is one that the program could notice.
  public internal(set) var hidesUsedChange: Bool = false
  var usesWrittenEquality: Bool = false
  /// Whether the view's own `==` decides.
  public internal(set) var usesOwnEquality: Bool = false
  /// Whether there is nothing in it but structs, leaves and Equatable arrays.
  var isAllValues: Bool = true
  var hasPlainClosure: Bool = false
  /// Whether both values hold one object, outside any `==`.
  public internal(set) var keepsObject: Bool = false

  /// Whether the rules call the two unequal.
  public var differs: Certainty { !certain.isEmpty ? .yes : isDoubtful ? .maybe : .no }

  /// Whether they must differ in this way.
  public func certainly(_ kind: Kinds) -> Bool { certain.contains(kind) }
}
