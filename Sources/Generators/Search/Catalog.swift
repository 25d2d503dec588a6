import DiffModel

/// Looks things up by the names that files and commands use.
package enum Catalog {
  private struct UnknownName: Error, CustomStringConvertible { let description: String }

  package static func invariant(_ name: String, among known: [Invariant]) throws -> Invariant {
    try find("invariant", name, in: known, by: \.name)
  }
  package static func hazard(_ name: String) throws -> Hazard {
    try find("hazard", name, in: Hazard.allCases, by: \.rawValue)
  }
  package static func profile(_ name: String) throws -> Profile {
    try find("profile", name, in: Profile.named, by: \.name)
  }
  package static func fault(_ name: String) throws -> Fault { try fault(name, among: Fault.all) }
  static func fault(_ name: String, among known: [Fault]) throws -> Fault {
    try find("fault", name, in: known, by: \.name)
  }

  private static func find<Item>(
    _ kind: String, _ name: String, in items: [Item], by key: (Item) -> String
  ) throws -> Item {
    if let item = items.first(where: { key($0) == name }) { return item }
    let names = items.map(key)
    let meant =
      Spelling.nearest(to: name, in: names) ?? names.first { name.count > 3 && $0.hasPrefix(name) }
    throw UnknownName(
      description:
        "unknown \(kind) '\(name)'; \(meant.map { "did you mean '\($0)'?" } ?? "see 'fuzz-runner list'")"
    )
  }
}
