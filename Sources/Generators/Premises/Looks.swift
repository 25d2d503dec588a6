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
