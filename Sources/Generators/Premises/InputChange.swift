import DiffModel

/// An answer that the oracle may not be able to give.
enum Certainty: Comparable {
  case no, maybe, yes
}

/// How two values of one input differ, sorted by the rule that would notice.
struct InputChange {
  struct Kinds: OptionSet {
    let rawValue: UInt16

    static var leaf: Kinds { Kinds(rawValue: 1) }
    static var freshValue: Kinds { Kinds(rawValue: 2) }
    static var object: Kinds { Kinds(rawValue: 4) }
    static var storage: Kinds { Kinds(rawValue: 8) }
    static var location: Kinds { Kinds(rawValue: 16) }
    /// A hand-written `==` that says unequal.
    static var equality: Kinds { Kinds(rawValue: 32) }
    /// A closure from another place, or one whose captures rule out being equal.
    static var closure: Kinds { Kinds(rawValue: 64) }
    static var stateCapturingClosure: Kinds { Kinds(rawValue: 128) }
    /// The profile does not compare this view.
    static var notCompared: Kinds { Kinds(rawValue: 256) }
  }

  /// The differences that the engine must see.
  var certain: Kinds = []
  /// Whether there is one that it may see.
  var isDoubtful: Bool = false
  /// Whether the first difference is one that the optimiser would decide.
  var dependsOnOptimizer: Bool = false
  /// Whether a `==` in use says equal of values that are not the same.
  var hidesChange: Bool = false
  /// Whether that change is one that the program could notice.
  var hidesUsedChange: Bool = false
  var usesWrittenEquality: Bool = false
  var usesOwnEquality: Bool = false
  /// Whether there is nothing in it but structs, leaves and Equatable arrays.
  var isAllValues: Bool = true
  var hasPlainClosure: Bool = false
  /// Whether both values hold one object, outside any `==`.
  var keepsObject: Bool = false

  var differs: Certainty { !certain.isEmpty ? .yes : isDoubtful ? .maybe : .no }

  func certainly(_ kind: Kinds) -> Bool { certain.contains(kind) }
}
