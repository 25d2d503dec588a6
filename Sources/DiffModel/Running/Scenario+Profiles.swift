// A scenario's directives name profiles; these give the profiles themselves.
extension Scenario {
  /// The profiles that a plain `expect` applies to.
  package var profiles: [Profile] { header.profiles.isEmpty ? [.equatableFirst] : header.profiles }

  /// Every profile that the header or an expectation names.
  package var namedProfiles: [Profile] {
    let named = profiles + (expectations + steps.flatMap(\.expectations)).flatMap(\.profiles)
    return Profile.named.filter(named.contains)
  }
}

extension Scenario.Header {
  package var profiles: [Profile] {
    get { Profile.profiles(named: profileNames) }
    set { profileNames = newValue.compactMap { ProfileName(rawValue: $0.name) } }
  }
}

extension Expectation {
  package init(_ claim: Claim, profiles: [Profile]) {
    self.init(claim)
    self.profiles = profiles
  }

  package var profiles: [Profile] {
    get { Profile.profiles(named: profileNames) }
    set { profileNames = newValue.compactMap { ProfileName(rawValue: $0.name) } }
  }
}

extension Profile {
  fileprivate static func profiles(named names: [ProfileName]) -> [Profile] {
    names.flatMap { name in named.filter { $0.name == name.rawValue } }
  }
}

extension Scenario {
  /// Whether it says that it has an update loop, without which one is refused.
  package var namesUpdateLoop: Bool { header.hazard?.text == Hazard.updateLoop.rawValue }
}
