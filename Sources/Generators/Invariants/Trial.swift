import DiffModel

/// One scenario on one engine. It makes each run once, however many invariants look at it.
package final class Trial {
  package let program: Program
  let fault: Fault?
  private let hazardProfile: Profile?
  private let depth: Transcript.Depth
  private(set) var transcripts: [Transcript] = []
  /// Why a check that should have been made was not. For a generated scenario, that is a bug.
  package internal(set) var omissions: [String] = []
  private var twinEvaluations: Int = 0

  /// - Parameter hazardProfile: The profile to look for hazards under, if any.
  package convenience init(_ program: Program, fault: Fault? = nil, hazardProfile: Profile? = nil) {
    self.init(program, fault: fault, hazardProfile: hazardProfile, depth: .oracle, made: [])
  }

  /// - Parameter made: Runs on this engine that there is no need to make again.
  init(
    _ program: Program, fault: Fault?, hazardProfile: Profile?, depth: Transcript.Depth,
    made: [Transcript]
  ) {
    self.program = program
    self.fault = fault
    self.hazardProfile = hazardProfile
    self.depth = depth
    transcripts = made
    do { try fault?.prepare(program.scenario) } catch {
      omissions.append(Refusal(program.scenario, error).reason)
    }
  }

  private(set) lazy var suitsSourceReader: Bool = program.suitsSourceReader

  var twins: Twins { Twins(program) }

  package func outcome(of invariant: Invariant, under profile: Profile) -> Outcome {
    guard invariant.profiles.contains(profile) else { return .doesNotApply }
    return Examination(self, transcript(under: profile, depth: invariant.depth)).outcome(
      of: invariant)
  }

  /// Whether every step runs without an error.
  package func completes(under profile: Profile) -> Bool { transcript(under: profile).isComplete }

  package var hazards: Set<Hazard> { hazardProfile.map { transcript(under: $0).hazards } ?? [] }

  package var bodyEvaluations: Int {
    transcripts.reduce(twinEvaluations) { $0 + ($1.simulation?.bodyEvaluations ?? 0) }
  }

  /// - Parameter least: How much must be recorded, if that is more than the trial records anyway.
  func transcript(under profile: Profile, depth least: Transcript.Depth = .engine) -> Transcript {
    if let known = transcripts.last(where: { $0.profile == profile }), known.depth >= least {
      return known
    }
    let wanted = profile == hazardProfile ? .hazards : max(depth, least)
    transcripts.append(Transcript(program, profile: profile, fault: fault, depth: wanted))
    return transcripts[transcripts.count - 1]
  }

  func transcript(ofTwin twin: Program, under profile: Profile, depth: Transcript.Depth)
    -> Transcript
  {
    let transcript = Transcript(twin, profile: profile, fault: fault, depth: depth)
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
