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
  struct Finding {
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
  private var seenSites: Set<String> = []
  private(set) var alternatives: Alternatives
  private(set) var verdicts: [String: AuditReport.Verdict] = [:]
  private(set) var findings: [String: Finding] = [:]
  private(set) var sites: [String: Site] = [:]
  private(set) var laws: EqualityLaws = EqualityLaws()

  init(_ sample: LiveValue, values: [AuditValues], profile: Profile, seed: UInt64, logsValues: Bool)
  {
    (self.sample, self.profile, self.seed, self.logsValues) = (sample, profile, seed, logsValues)
    choices = Choices(seed: seed)
    alternatives = Alternatives(supplied: values)
  }

  func run(_ render: Render?, excuses: [String: AuditReport.Excuse]) -> AuditReport {
    for site in sample.sites(isLeaf: alternatives.isSupplied) {
      for depth in 0...site.route.count {
        guard let part = value(at: site.route.prefix(depth), in: sample) else { break }
        alternatives.donors[ObjectIdentifier(part.type)] =
          alternatives.donors[ObjectIdentifier(part.type)] ?? part
      }
    }
    // First the bases that open a case or fill a collection, since they reach new fields.
    var bases: [[Change]] = [[]]
    var next = 0
    while next < bases.count {
      let opened = examine(bases[next], render)
      bases += opened.prefix(max(0, Self.nearBases - bases.count)).map { bases[next] + [$0] }
      next += 1
    }
    for round in 0..<Self.randomBases {
      _ = examine(
        randomBase(from: choices.pick(bases) ?? [], percent: round % 2 == 0 ? 50 : 20), render)
    }
    for (path, finding) in findings { findings[path] = shrink(finding, render) }
    return report(excuses: excuses)
  }

  func value(at route: ArraySlice<Site.Move>, in whole: LiveValue) -> LiveValue? {
    route.reduce(Optional(whole)) { $0?.moved(by: $1) }
  }

  func applying(_ changes: [Change]) -> LiveValue {
    changes.reduce(sample) { $0.replacing($1.site.route[...], with: $1.new) ?? $0 }
  }

  private func randomBase(from start: [Change], percent: Int) -> [Change] {
    start
      + applying(start).sites(isLeaf: alternatives.isSupplied).compactMap { site in
        choices.chance(percent)
          ? choices.pick(alternatives.alternatives(for: site)).map { Change(site: site, new: $0) }
          : nil
      }
  }

  /// Tries each site of one base, and returns the changes that lead to bases worth a visit.
  private func examine(_ changes: [Change], _ render: Render?) -> [Change] {
    let base = applying(changes)
    log(changes)
    var output: Snapshot?
    var opened: [Change] = []
    for site in base.sites(isLeaf: alternatives.isSupplied) {
      let key =
        "\(site.path) \(site.value.type) \(site.value.caseIndex ?? -1) \(min(2, site.value.collection?.entries.count ?? 0))"
      let isNew = seenSites.insert(key).inserted
      if sites[site.path] == nil { (sites[site.path], verdicts[site.path]) = (site, .notVaried) }
      guard isNew || verdicts[site.path] != (render == nil ? .ignored : .stale) else { continue }
      let all = alternatives.alternatives(for: site)
      // A new place gets every alternative; after that, one for each base keeps the cost linear.
      let tried = isNew ? all : choices.pick(all).map { [$0] } ?? []
      var variants: [LiveValue] = []
      for new in tried {
        guard let variant = base.replacing(site.route[...], with: new) else { continue }
        let change = Change(site: site, new: new)
        log(changes + [change])
        variants.append(variant)
        if isNew,
          site.value.caseIndex != nil || site.value.collection != nil || new.type == Bool.self
        {
          opened.append(change)
        }
        judge(Finding(base: changes, change: change), base, variant, render, baseOutput: &output)
      }
      guard isNew else { continue }
      for depth in 0...site.route.count {
        laws.check(
          ([base] + variants).compactMap { value(at: site.route.prefix(depth), in: $0) },
          varying: site.path)
      }
    }
    return opened
  }

  private func judge(
    _ finding: Finding, _ base: LiveValue, _ variant: LiveValue, _ render: Render?,
    baseOutput: inout Snapshot?
  ) {
    let path = finding.change.site.path
    if verdicts[path] == .notVaried { verdicts[path] = .compared }
    guard verdicts[path] != .stale, LivePair(base, variant).compare(profile: profile).isEqual else {
      return
    }
    var finding = finding
    finding.output = render.flatMap { render in
      let shown = baseOutput ?? render(base)
      baseOutput = shown
      return shown.difference(from: render(variant)) { (0..<3).map { _ in render(base) } }
    }
    verdicts[path] = render == nil ? .ignored : finding.output == nil ? .notDrawn : .stale
    if findings[path] == nil || finding.output != nil { findings[path] = finding }
  }

  /// Drops each change to the base that the finding does not need.
  private func shrink(_ original: Finding, _ render: Render?) -> Finding {
    var best = original
    for index in original.base.indices.reversed() {
      var smaller = best
      smaller.base.remove(at: index)
      log(smaller.base + [best.change])
      let base = applying(smaller.base)
      guard let old = value(at: best.change.site.route[...], in: base),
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

  private func log(_ changes: [Change]) {
    guard logsValues else { return }
    // Unbuffered, so that the last line survives a trap.
    try? FileHandle.standardError.write(
      contentsOf: Data(
        "audit: trying \((["the sample"] + changes.map(\.text)).joined(separator: ", "))\n".utf8))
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
