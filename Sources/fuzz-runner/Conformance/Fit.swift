import DiffModel

/// Which rules account best for what an engine did.
struct Fit: Encodable {
  struct Score: Encodable {
    let profile: String
    let agreed: Int
  }

  struct Change: Encodable {
    let `switch`: String
    let setting: String
  }

  private typealias Scored = (profile: Profile, agreed: Int)

  /// How many scenarios the engine answered in full.
  let scenarios: Int
  let profiles: [Score]
  let best: String
  /// The switches that, set otherwise, make the best profile better still.
  let changes: [Change]
  let agreed: Int

  /// Ties go to the fewest changes, and then to the profile that was asked for. Nil if there is nothing to go by.
  init?(_ cases: [Conformance.Case], asked: Profile, in scope: Disagreement.Scope = .all) {
    let answered = cases.filter { $0.answer.failure == nil }
    guard !answered.isEmpty else { return nil }
    func score(_ profile: Profile) -> Int {
      answered.count {
        Disagreement(between: $0.program, under: profile, and: $0.answer.frames, in: scope) == nil
      }
    }
    let scores = Profile.all.map { (profile: $0, agreed: score($0)) }
    func climb(from start: Scored) -> (start: Profile, agreed: Int, changes: [Change]) {
      var top = start
      while top.agreed < answered.count {
        let neighbours = ProfileSwitch.allCases.flatMap { rule in
          Profile.named.map { rule.flip(top.profile, toward: $0) }
        }
        let tried = neighbours.uniqued.filter { $0 != top.profile }.map {
          (profile: $0, agreed: score($0))
        }
        guard let better = tried.max(by: { $0.agreed < $1.agreed }), better.agreed > top.agreed
        else {
          break
        }
        top = better
      }
      let changed = ProfileSwitch.allCases.filter {
        $0.setting(in: top.profile) != $0.setting(in: start.profile)
      }
      return (
        start.profile, top.agreed,
        changed.map { Change(switch: $0.rawValue, setting: $0.setting(in: top.profile)) }
      )
    }
    let most = scores.map(\.agreed).max()
    let fits = scores.filter { $0.agreed == most }.map(climb)
    let fit =
      fits.max {
        ($0.agreed, -$0.changes.count, $0.start == asked ? 1 : 0) < (
          $1.agreed, -$1.changes.count, $1.start == asked ? 1 : 0
        )
      } ?? fits[0]
    scenarios = answered.count
    best = fit.start.name
    agreed = fit.agreed
    changes = fit.changes
    profiles = scores.map { Score(profile: $0.profile.name, agreed: $0.agreed) }
  }

  var text: String {
    let table = Table(
      [["profile", "agrees on"]] + profiles.map { [$0.profile, $0.agreed.grouped] }
    ).text(indent: "  ")
    let switches = changes.map { "\($0.switch): \($0.setting)" }.joined(separator: ", ")
    return
      "Best fit: \(best)\(changes.isEmpty ? "" : ", with " + switches) (\(agreed.grouped) of \(scenarios.grouped))\n"
      + table
  }
}
