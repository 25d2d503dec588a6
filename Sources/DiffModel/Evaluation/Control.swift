/// A `Toggle`, `TextField`, `Slider` or the like: a view through which the user writes a binding.
package struct Control {
  package let binding: Value
  /// What it shows.
  let value: Value
  package let kind: ControlKind
  /// Where it is given its binding.
  package let origin: Origin
}

extension Interpreter {
  /// Notes a control in the body that is running, and reads what it draws.
  func readControl(_ binding: Value, _ kind: ControlKind, at origin: Origin) throws
    -> Value
  {
    let value = try readBinding(binding, at: origin)
    body?.controls.append(Control(binding: binding, value: value, kind: kind, origin: origin))
    return value
  }

  /// What a control writes; nil if that is gone, as a removed row is.
  package func target(of control: Control) -> Location? {
    guard case .binding(let binding) = control.binding,
      heap[binding.location.root].kind != .computed
    else { return nil }
    let pending = writeBacks
    defer { writeBacks = pending }
    return try? locate(stored: control.binding, at: callOrigin)
  }

  /// Writes through a control's binding, as its user would.
  package func set(_ control: Control, to value: Value) throws {
    try write(value, through: control.binding)
  }

  package func write(_ value: Value, through binding: Value) throws {
    try writingBack {
      let location = try locate(stored: binding, at: callOrigin)
      try store(value, at: location, isInPlace: false, at: callOrigin)
    }
  }
}
