/// A `Toggle`, `TextField`, `Slider` or the like: a view through which the user writes a binding.
package struct Control {
  let binding: Value
  /// Its `in:` argument, if that is written with literals.
  package let bounds: ClosedRange<Double>?
}

extension Interpreter {
  /// Notes a control in the body that is running, and reads what it draws.
  func readControl(_ binding: Value, bounds: ClosedRange<Double>?, at origin: Origin) throws
    -> Value
  {
    body?.controls.append(Control(binding: binding, bounds: bounds))
    return try readBinding(binding, at: origin)
  }

  /// What a control writes; nil if that is gone, as a removed row is.
  package func target(of control: Control) -> Location? {
    try? locate(stored: control.binding, at: callOrigin)
  }
}
