import DiffModel
import Foundation

/// One audit: it wanders from the sample to other base values, and at each changes every leaf in turn.
final class Auditor {
  typealias Render = (LiveValue) -> Snapshot

  struct Change {
    let site: Site
    let new: LiveValue
  }

  /// A change that compared equal, made after the changes in `base`.
  struct MissedChange {
    var base: [Change]
    let change: Change
    var output: (shown: String, expected: String)?
  }

  private static let nearBases: Int = 192
  private static let randomBases: Int = 24

  let sample: LiveValue
  let seed: UInt64
  private let profile: Profile
  private let logsValues: Bool
  private let choices: Choices
  private let lastWords: LastWords = LastWords()
  private var caution: Caution = Caution()
  private var seenSites: Set<String> = []
  let alternatives: Alternatives
  private(set) var verdicts: [String: AuditReport.Verdict] = [:]
  private(set) var findings: [String: MissedChange] = [:]
  private(set) var sites: [String: Site] = [:]
  private(set) var laws: EqualityLaws = EqualityLaws()

  init(_ sample: LiveValue, values: [AuditValues], profile: Profile, seed: UInt64, logsValues: Bool)
  {
    self.profile = profile
    self.seed = seed
    self.logsValues = logsValues
    choices = Choices(seed: seed)
    alternatives = Alternatives(supplied: values, sample: sample)
    // A copy has its `lazy` properties emptied, so the value that it is held against must too.
    self.sample = sample.sites(isLeaf: alternatives.isSupplied).reduce(sample) { whole, site in
      let isUnderLazy = site.route.indices.contains {
        whole[site.route.prefix($0)]?.ownFields?.contains(where: \.isLazy) == true
      }
      return (isUnderLazy ? whole.replacing(site.route[...], with: site.value) : nil) ?? whole
    }
  }

  func run(_ render: Render?, excuses: [String: AuditReport.Excuse]) -> AuditReport {
    defer { lastWords.message = { nil } }
    return lastWords.during {
      if let render { findPlainNumbers(render) }
      // A field that a cautious change proves stale is spared the bold ones, which may trap.
      for isBold in [false, true] { explore(render, isBold: isBold) }
      for (path, finding) in findings.sorted(by: { $0.key < $1.key }) {
        findings[path] = shrink(finding, render)
      }
      return report(excuses: excuses)
    }
  }

  private func explore(_ render: Render?, isBold: Bool) {
    seenSites = []
    // First the bases that open a case or fill a collection, since they reach new fields.
    var bases: [[Change]] = [[]]
    var next = 0
    while next < bases.count {
      let opened = examine(bases[next], render, isBold: isBold)
      bases += opened.prefix(max(0, Self.nearBases - bases.count)).map { bases[next] + [$0] }
      next += 1
    }
    for round in 0..<Self.randomBases {
      let base = randomBase(from: choices.pick(bases) ?? [], percent: round % 2 == 0 ? 50 : 20)
      _ = examine(base, render, isBold: isBold)
    }
  }

  /// Moves each whole number by one, to see whether the output is computed from it.
  ///
  /// That is done where every list has room for it, and no number is a zero that would hide another.
  private func findPlainNumbers(_ render: Render) {
    func step(_ site: Site) -> Change? {
      let others = alternatives.alternatives(for: site)
      let lower = site.value.integer.flatMap { old in
        others.first { old > 1 && $0.integer == old - 1 }
      }
      return (lower ?? others.first).map { Change(site: site, new: $0) }
    }
    func numbers(in value: LiveValue) -> [Site] {
      value.sites(isLeaf: alternatives.isSupplied).filter { $0.value.integer != nil }
    }
    guard !numbers(in: sample).isEmpty else { return }
    var changes: [Change] = []
    for _ in 0..<2 {
      let lists = applying(changes).sites(isLeaf: alternatives.isSupplied).filter {
        $0.value.listCount != nil
      }
      changes += lists.compactMap(step)
    }
    let roomy = applying(changes)
    let lifted = numbers(in: roomy).filter { $0.value.integer == 0 }.compactMap(step)
    for site in numbers(in: roomy).prefix(64) {
      guard let old = site.value.integer, let change = step(site), let new = change.new.integer
      else { continue }
      let base = changes + lifted.filter { $0.site.path != site.path }
      let outputs = [base, base + [change]].map { changes in
        note(changes)
        return render(applying(changes))
      }
      if Caution.isOnlyShown(old, in: outputs[0], as: new, in: outputs[1]) {
        caution.plainNumbers.insert(site.path)
      }
    }
  }

  private func cautiousAlternatives(for site: Site, among sites: [Site]) -> [LiveValue] {
    let all = alternatives.alternatives(for: site)
    return alternatives.isSupplied(site.path, site.value.type)
      ? all : all.filter { caution.allows($0, at: site, among: sites) }
  }

  func applying(_ changes: [Change]) -> LiveValue {
    changes.reduce(sample) { $0.replacing($1.site.route[...], with: $1.new) ?? $0 }
  }

  private func randomBase(from start: [Change], percent: Int) -> [Change] {
    let sites = applying(start).sites(isLeaf: alternatives.isSupplied)
    return start
      + sites.compactMap { site in
        choices.chance(percent)
          ? choices.pick(cautiousAlternatives(for: site, among: sites)).map {
            Change(site: site, new: $0)
          }
          : nil
      }
  }

  /// Tries each site of one base, and returns the changes that lead to bases worth a visit.
  private func examine(_ changes: [Change], _ render: Render?, isBold: Bool) -> [Change] {
    let base = applying(changes)
    let all = base.sites(isLeaf: alternatives.isSupplied)
    var output: Snapshot?
    var opened: [Change] = []
    for site in all {
      let key =
        "\(site.path) \(site.value.type) \(site.value.caseIndex ?? -1) \(min(2, site.value.collection?.entries.count ?? 0))"
      let isNew = seenSites.insert(key).inserted
      if sites[site.path] == nil { (sites[site.path], verdicts[site.path]) = (site, .notVaried) }
      guard isNew || verdicts[site.path] != (render == nil ? .ignored : .stale) else { continue }
      let others =
        isBold ? alternatives.alternatives(for: site) : cautiousAlternatives(for: site, among: all)
      // A new place gets every alternative; after that, one for each base keeps the cost linear.
      let tried = isNew ? others : choices.pick(others).map { [$0] } ?? []
      var variants: [LiveValue] = []
      for new in tried {
        let isCautious = !isBold || caution.allows(new, at: site, among: all)
        guard isCautious || verdicts[site.path] != .stale,
          let variant = base.replacing(site.route[...], with: new)
        else { continue }
        let change = Change(site: site, new: new)
        note(changes + [change])
        variants.append(variant)
        if isNew, isCautious, opensBase(change) { opened.append(change) }
        judge(
          MissedChange(base: changes, change: change), base, variant, render, baseOutput: &output)
      }
      guard isNew else { continue }
      for depth in 0...site.route.count {
        laws.check(
          ([base] + variants).compactMap { $0[site.route.prefix(depth)] },
          varying: site.path)
      }
    }
    return opened
  }

  /// Whether other fields may be drawn, or compared, only after a change.
  private func opensBase(_ change: Change) -> Bool {
    let value = change.site.value
    return value.caseIndex != nil || value.collection != nil || value.type == Bool.self
      || (caution.plainNumbers.contains(change.site.path) && [0, 101].contains(change.new.integer))
      || (value.type == String.self
        && (64..<200).contains((change.new.value as? String)?.count ?? 0))
  }

  private func judge(
    _ finding: MissedChange, _ base: LiveValue, _ variant: LiveValue, _ render: Render?,
    baseOutput: inout Snapshot?
  ) {
    let path = finding.change.site.path
    if verdicts[path] == .notVaried { verdicts[path] = .compared }
    guard verdicts[path] != .stale, LivePair(base, variant).compare(profile: profile).isEqual else {
      return
    }
    // Two collections are equal only by their elements' `==`, which is audited at its own fields.
    let old = finding.change.site.value
    if old.collection != nil, old.equals(finding.change.new) == true { return }
    var finding = finding
    finding.output = render.flatMap { render in
      note(finding.base)
      let shown = baseOutput ?? render(base)
      baseOutput = shown
      note(finding.base + [finding.change])
      return shown.difference(from: render(variant)) { (0..<3).map { _ in render(base) } }
    }
    verdicts[path] = render == nil ? .ignored : finding.output == nil ? .notDrawn : .stale
    if findings[path] == nil || finding.output != nil { findings[path] = finding }
  }

  /// Drops each change to the base that the finding does not need.
  private func shrink(_ original: MissedChange, _ render: Render?) -> MissedChange {
    var best = original
    for index in original.base.indices.reversed() {
      var smaller = best
      // An index may be in range only because its list has grown.
      let dropped = smaller.base.remove(at: index)
      if dropped.site.value.listCount != nil,
        isNeededAsRoom(dropped, by: smaller.base + [best.change])
      {
        continue
      }
      note(smaller.base + [best.change])
      let base = applying(smaller.base)
      guard let old = base[best.change.site.route[...]],
        Snapshot(old.value).text != Snapshot(best.change.new.value).text,
        let variant = base.replacing(best.change.site.route[...], with: best.change.new),
        LivePair(base, variant).compare(profile: profile).isEqual
      else { continue }
      if let render, best.output != nil {
        smaller.output = render(base).difference(from: render(variant)) {
          (0..<3).map { _ in render(base) }
        }
      }
      if (smaller.output == nil) == (best.output == nil) { best = smaller }
    }
    return best
  }

  private func isNeededAsRoom(_ growth: Change, by changes: [Change]) -> Bool {
    let (old, new) = (growth.site.value.listCount ?? 0, growth.new.listCount ?? 0)
    return changes.contains { change in
      !caution.plainNumbers.contains(change.site.path)
        && change.new.integer.map { old <= $0 && $0 < new } == true
    }
  }

  /// Says what the user's code is about to be given, in case it traps.
  func note(_ changes: [Change]) {
    lastWords.message = { Self.words(forTrapAfter: changes) }
    guard logsValues else { return }
    // Unbuffered, so that the last line survives a trap.
    try? FileHandle.standardError.write(
      contentsOf: Data(
        "audit: trying \((["the sample"] + changes.map(\.text)).joined(separator: ", "))\n".utf8))
  }

  private static func words(forTrapAfter changes: [Change]) -> String {
    guard let last = changes.last else { return "audit: your code trapped on the sample itself." }
    let earlier = changes.dropLast().map(\.text).joined(separator: ", ")
    return
      "audit: your code trapped on a generated value, \(last.text)\(earlier.isEmpty ? "" : ", after \(earlier)").\n"
      + "  fix: keep that field as it is in the sample, with values: [.pinned(\(last.site.path.debugDescription))]"
  }
}

extension Auditor.Change {
  var text: String { "\(site.name) = \(new.summary)" }
}

extension Site {
  var name: String { path.isEmpty ? "self" : path }
}

extension LiveValue {
  var summary: String {
    if case .function = layout { return "a closure" }
    let text = Snapshot(value).text
    return text.count > 60 ? text.prefix(59) + "…" : text
  }
}
