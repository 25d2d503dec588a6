/// What let a view go stale, in terms of the scenario's source.
package enum Cause {
  /// A `==` called a new value of the view's input equal to the old.
  case hidden(HiddenChange)
  /// A `==` called a written value equal to the one before, so nobody was notified.
  case swallowed(HiddenChange)
  /// A property that nothing tracks was written.
  case untracked(TypeInfo, FieldInfo)
  /// A property was published or announced, but the view does not observe its object.
  case unobserved(TypeInfo, FieldInfo)
  /// A `@State` was read through a closure, which subscribes only the view that owns it.
  case stateOfAnother(TypeInfo, FieldInfo)
  /// The view was told of a change to a property, but the `ForEach` that reads it compared equal.
  case skippedRows(TypeInfo, FieldInfo)
  /// A `ForEach` with no id has kept its first range.
  case constantRange(RowSource)
  /// A `@State` was first read by the content of a sheet, which saw its old value.
  case firstReadInPresentation(FieldInfo)
  /// No rule accounts for it, which means that the engine is broken.
  case unexplained
}

/// A change at one path inside a value, and the `==` that passed over it.
package struct HiddenChange {
  package let path: [String]
  package let old: Value
  package let new: Value
  /// The innermost type around the change whose own `==` says equal.
  package let owner: TypeInfo
  /// The part of `path` that is inside `owner`.
  package let ignored: [String]
}

extension Cause {
  /// Nil unless a `==` is at fault.
  package var hiddenChange: HiddenChange? {
    switch self {
    case .hidden(let change), .swallowed(let change): change
    default: nil
    }
  }

  /// The cause as a clause of a sentence.
  package func clause(in interpreter: Interpreter) -> String {
    func spell(_ change: HiddenChange) -> String {
      let path = change.path.reduce("") {
        $0.isEmpty || $1.hasPrefix("[") ? $0 + $1 : "\($0).\($1)"
      }
      let (old, new) = (interpreter.summary(of: change.old), interpreter.summary(of: change.new))
      return old == new ? "'\(path)' was replaced" : "'\(path)' changed from \(old) to \(new)"
    }
    switch self {
    case .hidden(let change): return "\(spell(change)), but \(change.owner.name)'s == says equal"
    case .swallowed(let change):
      return
        "\(spell(change)), but \(change.owner.name)'s == says equal, so the write notifies nobody"
    case .untracked(let type, let field): return "nothing tracks \(type.name).\(field.name)"
    case .unobserved(let type, let field):
      return "\(type.name).\(field.name) is published, but the view does not observe that object"
    case .stateOfAnother(let type, let field):
      return "\(type.name).\(field.name) is read through a closure, which subscribes only its owner"
    case .skippedRows(let type, let field):
      return "\(type.name).\(field.name) is read in the rows of a ForEach that compares equal"
    case .constantRange: return "a ForEach with no id keeps its first range"
    case .firstReadInPresentation(let field):
      return "'\(field.name)' is first read inside a presentation, which sees its old value"
    case .unexplained: return "no rule accounts for it"
    }
  }
}
