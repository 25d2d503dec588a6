import DiffModel

/// One scenario on one engine. It makes each run once, however many invariants look at it.
package final class Trial {
  package let program: Program
  let fault: Fault?
  private let hazardProfile: Profile?
  private(set) var transcripts: [Transcript] = []
  private var twinEvaluations: Int = 0
  private(set) lazy var twins: Twins = Twins(program)

  /// - Parameter hazardProfile: The profile to look for hazards under, if any.
  package init(_ program: Program, fault: Fault? = nil, hazardProfile: Profile? = nil) {
    self.program = program
    self.fault = fault
    self.hazardProfile = hazardProfile
    fault?.prepare(program.scenario)
  }

  package func outcome(of invariant: Invariant, under profile: Profile) -> Outcome {
    guard invariant.profiles.contains(profile) else { return .doesNotApply }
    let examination = Examination(self, profile: profile)
    invariant.check(examination)
    return examination.outcome
  }

  /// Whether every step runs without an error.
  package func completes(under profile: Profile) -> Bool {
    transcript(under: profile).isComplete
  }

  package var hazards: Set<Hazard> { hazardProfile.map { transcript(under: $0).hazards } ?? [] }

  package var bodyEvaluations: Int {
    transcripts.reduce(twinEvaluations) { $0 + ($1.simulation?.bodyEvaluations ?? 0) }
  }

  /// The most views that were live at once in the runs made so far.
  package var liveViews: Int { transcripts.first?.frames.map(\.views.count).max() ?? 0 }

  func transcript(under profile: Profile) -> Transcript {
    if let known = transcripts.first(where: { $0.profile == profile }) { return known }
    transcripts.append(
      Transcript(program, profile: profile, fault: fault, findsHazards: profile == hazardProfile))
    return transcripts[transcripts.count - 1]
  }

  func transcript(ofTwin twin: Program, under profile: Profile, asksOracle: Bool) -> Transcript {
    let transcript = Transcript(twin, profile: profile, fault: fault, asksOracle: asksOracle)
    twinEvaluations += transcript.simulation?.bodyEvaluations ?? 0
    return transcript
  }

  /// The scenario as read back from its printed form, or why it could not be.
  private(set) lazy var reread: Result<Program, any Error> = Result {
    try Program(
      reading: SourceFile(
        name: "printed", text: fault?.print(program.scenario) ?? program.scenario.source))
  }
}
