import DiffModel

// Which `==`s hide a change.
extension Auditor {
  struct Hider {
    let type: String
    /// The field of that type that the change is in; nil if it is an enum.
    let field: Layout.Field?
  }

  struct Hidden {
    let finding: MissedChange
    /// The innermost comes first.
    let hiders: [Hider]

    var culprits: [String] { hiders.map(\.type) }
  }

  func hiders(of finding: MissedChange) -> [Hider] {
    let (route, base) = (finding.change.site.route, applying(finding.base))
    let variant = base.replacing(route[...], with: finding.change.new) ?? base
    note(finding.base + [finding.change])
    var hiders: [Hider] = []
    for depth in (0...route.count).reversed() {
      guard let old = base[route.prefix(depth)], let new = variant[route.prefix(depth)],
        !TypeFacts.of(old.type).isSystem, old.equals(new) == true
      else { continue }
      let move = route.dropFirst(depth).first
      // An outer `==` may say equal only because it asks an inner one.
      guard hiders.isEmpty || move.map({ ignores($0, in: old) }) == true else { continue }
      let field: Layout.Field? = if case .field(let field) = move { field } else { nil }
      hiders.append(Hider(type: TypeFacts.of(old.type).name, field: field))
    }
    return hiders
  }

  /// Whether a value stays equal under some change that one of its parts calls unequal.
  private func ignores(_ move: Site.Move, in whole: LiveValue) -> Bool {
    guard let part = whole.moved(by: move) else { return false }
    let sites = part.sites(isLeaf: alternatives.isSupplied)
    return sites.prefix(64).contains { site in
      guard
        let new = alternatives.alternatives(for: site).first(where: {
          Caution().allows($0, at: site, among: sites)
        }),
        let changed = part.replacing(site.route[...], with: new),
        !LivePair(part, changed).compare(profile: .equatableFirst).isEqual
      else { return false }
      return whole.replacing([move][...], with: changed)?.equals(whole) == true
    }
  }
}
