import DiffModel

/// Readable names for what is generated or tidied.
enum Names {
  static let views: [String] = [
    "Screen", "Row", "Badge", "Panel", "Card", "Header", "Footer", "Detail", "Tile", "Banner",
  ]
  static let modifiers: [String] = ["Styling", "Highlight"]
  static let representables: [String] = ["Meter", "Dial"]
  static let structs: [String] = ["Item", "Order", "Profile", "Album", "Route"]
  static let classes: [String] = ["Model", "Store", "Session", "Player"]
  static let enums: [String] = ["Mode", "Stage"]
  static let cases: [String] = ["idle", "busy", "done"]

  /// What a property of this type might be called.
  static func properties(of type: TypeSyntax) -> [String] {
    switch type {
    case .named("Int"): ["number", "level", "score", "total"]
    case .named("Bool"): ["isOn", "isOpen", "isNew"]
    case .named("String"): ["title", "note", "name"]
    case .named("Double"): ["ratio", "weight"]
    case .named("UUID"): ["token"]
    case .named("Date"): ["date"]
    case .named("AnyView"): ["accessory"]
    case .named(let name): [name.prefix(1).lowercased() + name.dropFirst()]
    case .array(let element):
      properties(of: element).map {
        $0.hasPrefix("is") ? "flags" : $0 + ($0.hasSuffix("x") || $0.hasSuffix("s") ? "es" : "s")
      }
    case .optional(let inner): properties(of: inner)
    case .generic(_, let arguments): properties(of: arguments[0])
    case .function(let inputs, .named("Void"), _):
      inputs.isEmpty ? ["action", "onTap"] : ["onPick"]
    case .function: ["compute"]
    case .someView: ["content"]
    case .dictionary, .implicitlyUnwrapped, .tuple, .marked, .composition: ["value"]
    }
  }

  /// The first candidate that is free, or else the first with a number; it is then taken.
  static func claim(_ candidates: [String], in taken: inout Set<String>) -> String {
    var name = candidates.first { !taken.contains($0) }
    var number = 2
    while name == nil {
      let numbered = "\(candidates.first ?? "value")\(number)"
      if !taken.contains(numbered) { name = numbered }
      number += 1
    }
    taken.insert(name ?? "")
    return name ?? ""
  }
}
