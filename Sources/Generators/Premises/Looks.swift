import DiffModel

// What is drawn, stated again so that the engine's own test of it is checked.
extension Primitive {
  func looksLike(_ other: Primitive) -> Bool {
    self === other
      || (name, text ?? "", detail ?? "") == (other.name, other.text ?? "", other.detail ?? "")
  }
}

extension Modifier {
  func looksLike(_ other: Modifier) -> Bool { name == other.name && detail == other.detail }
}

extension Value {
  func isScalar(equalTo other: Value) -> Bool {
    switch (self, other) {
    case (.int(let a), .int(let b)): a == b
    case (.bool(let a), .bool(let b)): a == b
    case (.string(let a), .string(let b)): a == b
    default: false
    }
  }
}
