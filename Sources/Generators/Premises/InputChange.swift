import DiffModel

enum Certainty: Comparable {
  case no, maybe, yes
}

/// How two of the oracle's values for one input differ, sorted by the rule that would notice.
///
/// This restates the comparison rules on purpose, and shares no code with the engine's. It says
/// "maybe" where the answer turns on something that the oracle cannot know, such as whether two
/// equal arrays share their storage.
struct InputChange {
  enum Kind {
    case leaf, freshValue, object, storage, location
    /// A hand-written `==` that says unequal.
    case equality
    /// A closure from another place, or one whose captures rule out being equal.
    case closure
    case stateCapturingClosure
    /// The profile does not compare this view.
    case notCompared
  }

  private(set) var differences: [(kind: Kind, certainty: Certainty)] = []
  /// Whether a `==` in use says equal of values that are not the same.
  private(set) var hidesChange: Bool = false
  /// Whether that change is one that the program could notice.
  private(set) var hidesUsedChange: Bool = false
  private(set) var usesWrittenEquality: Bool = false
  private(set) var usesOwnEquality: Bool = false
  /// Whether there is nothing in it but structs, leaves and Equatable arrays.
  private(set) var isAllValues: Bool = true
  private(set) var hasPlainClosure: Bool = false
  /// Objects that both values hold, outside any `==`.
  private(set) var keptObjects: [Address] = []

  private let interpreter: Interpreter
  private let profile: Profile
  private let parent: Identity?
  private var budget: Int = 10_000

  var differs: Certainty { differences.map(\.certainty).max() ?? .no }

  func certainly(_ kind: Kind) -> Bool { differences.contains { $0 == (kind, .yes) } }

  init(view old: Record, _ new: ChildView, parent: Identity?, in simulation: Simulation) {
    (interpreter, profile, self.parent) = (simulation.interpreter, simulation.profile, parent)
    let type = interpreter.program.types[old.type]
    let isAutomatic =
      profile.viewEquality == .always
      || (profile.viewEquality == .unlessPlainData && !type.isPlainData)
    usesOwnEquality = type.isEquatable && (new.isAsked || isAutomatic)
    if usesOwnEquality {
      equate(.record(old), .record(new.value))
    } else if profile.children == .alwaysRun {
      note(.notCompared)
    } else {
      walkMembers(old, new.value)
    }
  }

  init(
    environment old: Value, _ new: Value, key: EnvironmentKeyInfo, parent: Identity?,
    in simulation: Simulation
  ) {
    (interpreter, profile, self.parent) = (simulation.interpreter, simulation.profile, parent)
    walk(old, new, key.holdsObject ? .bindable(key.type) : key.type)
  }

  private mutating func note(_ kind: Kind, _ certainty: Certainty = .yes) {
    differences.append((kind, certainty))
  }

  private mutating func noteHidden(_ old: Value, _ new: Value, isUsed: Bool = true) {
    guard !interpreter.areSame(old, new) else { return }
    hidesChange = true
    if isUsed, !interpreter.areSame(old, new, ignoringUnused: true) { hidesUsedChange = true }
  }

  /// Gives up on a value too large to walk, in the way that makes every premise fail.
  private mutating func isOverBudget() -> Bool {
    budget -= 1
    if budget == 0 {
      note(.storage, .maybe)
      (hidesChange, hidesUsedChange) = (true, true)
    }
    return budget <= 0
  }

  // MARK: Outside any ==

  private mutating func walk(_ old: Value, _ new: Value, _ type: ValueType) {
    if isOverBudget() { return }
    let program = interpreter.program
    if program.isEquatable(type), profile.valueEquality == .always || !program.isPlainData(type) {
      return equate(old, new)
    }
    switch (old, new, type) {
    case (.record(let a), .record(let b), _): walkMembers(a, b)
    case (.present(let a), .present(let b), .optional(let wrapped)): walk(a, b, wrapped)
    case (.object(let a), .object(let b), _):
      isAllValues = false
      if a == b { keptObjects.append(a) } else { note(.object) }
    case (.array(let a), .array(let b), _) where a.elements.isEmpty && b.elements.isEmpty:
      isAllValues = false
    case (.content(let a), .content(let b), _):
      isAllValues = false
      walkContent(a, b)
    case (.array, .array, _), (.cell, .cell, _):
      isAllValues = false
      note(.storage, interpreter.areSame(old, new) ? .maybe : .yes)
    case (.closure(let a), .closure(let b), _):
      isAllValues = false
      walkClosures(a, b)
    case (.binding(let a), .binding(let b), .binding(let value)):
      isAllValues = false
      if let first = interpreter.accessors(of: a), let second = interpreter.accessors(of: b),
        a.location.path == b.location.path
      {
        if first.isProjection || second.isProjection {
          note(.location, .maybe)
        } else {
          walk(first.get, second.get, .function([], value))
          walk(first.set, second.set, .function([value], .void))
        }
      } else if a.location != b.location {
        note(.location)
      }
      if let old = a.snapshot, let new = b.snapshot { walk(old, new, value) }
    default: noteLeaf(old, new)
    }
  }

  /// Stored views are structs like any other, so a child in them is compared as a property.
  private mutating func walkContent(_ old: Content, _ new: Content) {
    switch (old, new) {
    case (.child(let a), .child(let b)) where a.value.type == b.value.type:
      walk(.record(a.value), .record(b.value), .declared(a.value.type))
      let type = interpreter.program.types[a.value.type]
      for index in type.stateFields {
        let (before, after) = (a.value.fields[index], b.value.fields[index])
        if type.isEquatable {
          noteHidden(before, after)
        } else if !interpreter.areSame(before, after) {
          note(.storage)
        }
      }
    case (.group(let a), .group(let b)) where a.count == b.count:
      for (first, second) in zip(a, b) { walkContent(first, second) }
    case (.keyed(let j, let a), .keyed(let k, let b)):
      if j == k { walkContent(a, b) } else { note(.leaf) }
    case (.primitive(let a), .primitive(let b)) where a.action == nil:
      if !a.drawsTheSame(as: b) { note(.leaf) }
    case (.erased, .erased):
      note(.storage, interpreter.areSame(.content(old), .content(new)) ? .maybe : .yes)
    default:
      note(.storage, .maybe)
      noteHidden(.content(old), .content(new))
    }
  }

  private mutating func noteLeaf(_ old: Value, _ new: Value) {
    guard !interpreter.areSame(old, new) else { return }
    if case .uuid = new { note(.freshValue) } else { note(.leaf) }
  }

  private mutating func walkMembers(_ old: Record, _ new: Record) {
    for (index, field) in interpreter.program.types[old.type].fields.enumerated() {
      let (a, b) = (old.fields[index], new.fields[index])
      switch field.wrapper {
      case .plain: walk(a, b, field.type)
      case .state where profile.comparesInitialState: walk(a, b, field.type)
      case .observedObject: walk(a, b, .bindable(field.type))
      case .binding: walk(a, b, .binding(field.type))
      default: break
      }
    }
  }

  private mutating func walkClosures(_ old: Closure, _ new: Closure) {
    if old === new { return }
    guard old.function == new.function else { return note(.closure) }
    // The oracle makes every closure again, even one that the engine would only pass along.
    let isRemade = new.maker == parent || !interpreter.areSame(.closure(old), .closure(new))
    let start = differences.count
    let capturesState = isTracked(.closure(old)) || isTracked(.closure(new))
    let kind: Kind = capturesState ? .stateCapturingClosure : .closure
    if new.captures.isEmpty { hasPlainClosure = true }
    switch profile.closures {
    case .neverEqual: note(kind)
    case .byContext:
      let object = new.captures.count == 1 ? loneObject(new.captures[0]) : nil
      if !new.captures.isEmpty, object == nil || object != loneObject(old.captures[0]) {
        note(kind)
      }
    case .byCapture where capturesState: note(kind)
    case .byCapture:
      for (index, capture) in interpreter.program.functions[new.function].captures.enumerated() {
        if case .cell = new.captures[index] {
          note(.closure, .maybe)
        } else {
          walk(old.captures[index], new.captures[index], capture.type)
        }
      }
    }
    if !isRemade { doubtDifferences(from: start) }
  }

  private mutating func doubtDifferences(from start: Int) {
    for index in start..<differences.count { differences[index].certainty = .maybe }
  }

  private func loneObject(_ value: Value) -> Address? {
    switch value {
    case .object(let object): object
    case .record(let record)
    where record.fields.count == 1 && !interpreter.program.types[record.type].hasWrappers:
      loneObject(record.fields[0])
    default: nil
    }
  }

  private mutating func isTracked(_ value: Value) -> Bool {
    if isOverBudget() { return true }
    return switch value {
    case .binding: true
    case .object: interpreter.declaredType(of: value)?.observation != .unobserved
    case .record(let record):
      interpreter.program.types[record.type].hasWrappers || record.fields.contains { isTracked($0) }
    case .closure(let closure): closure.captures.contains { isTracked($0) }
    case .array(let array): array.elements.contains { isTracked($0) }
    case .present(let wrapped): isTracked(wrapped)
    default: false
    }
  }

  // MARK: Inside a ==, where ordinary Swift applies

  private mutating func equate(_ old: Value, _ new: Value) {
    if isOverBudget() { return }
    let type = interpreter.declaredType(of: old)
    if case .written = type?.equality {
      (usesWrittenEquality, isAllValues) = (true, false)
      return callEquality(old, new)
    }
    switch (old, new) {
    case (.record(let a), .record(let b)):
      guard let type else { return }
      for (index, field) in type.fields.enumerated() where type.equalityCovers(field) {
        equate(a.fields[index], b.fields[index])
      }
      noteHiddenFields(a, b) { !type.equalityCovers($0) }
    case (.present(let a), .present(let b)): equate(a, b)
    case (.array(let a), .array(let b)) where a.elements.count == b.elements.count:
      let start = differences.count
      for (old, new) in zip(a.elements, b.elements) { equate(old, new) }
      // Arrays that share storage are equal even if their elements are not equal to themselves.
      if differences.count > start, interpreter.areSame(old, new) { doubtDifferences(from: start) }
    case (.double(let a), .double(let b)):
      if a == b { noteHidden(old, new) } else { note(.leaf) }
    default: noteLeaf(old, new)
    }
  }

  private mutating func callEquality(_ old: Value, _ new: Value) {
    guard interpreter.sandboxed({ try? interpreter.areEqual(old, new, at: .generated) }) == true
    else { return note(.equality) }
    if case .record(let a) = old, case .record(let b) = new {
      noteHiddenFields(a, b) { _ in true }
    } else {
      noteHidden(old, new)
    }
  }

  private mutating func noteHiddenFields(
    _ old: Record, _ new: Record, where isHidden: (FieldInfo) -> Bool
  ) {
    for (index, field) in interpreter.program.types[old.type].fields.enumerated()
    where field.wrapper != .state && field.wrapper != .stateObject && isHidden(field) {
      noteHidden(
        old.fields[index], new.fields[index],
        isUsed: interpreter.program.isUsed(field) || field.observesObject)
    }
  }
}
