import DiffModel
import Generators
import Testing

@Suite struct CorpusTests {
  @Test(arguments: Checkout.scenarios(in: "Corpus"))
  func replays(_ file: String) throws {
    let source = try Checkout.text(file)
    #expect(try failures(source) == [])
    let scenario = try Scenario(source: source)
    #expect(try Scenario(source: scenario.source) == scenario)
    // A canary would take this process with it; CampaignTests has those.
    if let fault = try scenario.header.fault.map({ try named($0.text) }), fault.stage != .canary {
      #expect(try !failures(source, fault: fault).isEmpty)
    }
  }

  @Test(arguments: Checkout.scenarios(in: "Tests/Fixtures/reading"))
  func swiftIsReadAsTheCompilerReadsIt(_ file: String) throws {
    #expect(try failures(try Checkout.text(file)) == [])
  }

  @Test(arguments: Checkout.scenarios(in: "Tests/Fixtures/premises"))
  func whatIsOutsideAPremiseRaisesNoAlarm(_ file: String) throws {
    #expect(try failures(try Checkout.text(file)) == [])
  }

  @Test func everyHazardHasAWitness() throws {
    let shown = try Checkout.scenarios(in: "Corpus/hazards").map {
      try Scenario(source: Checkout.text($0)).header.hazard?.text
    }
    #expect(Set(shown) == Set(Hazard.allCases.map(\.rawValue)))
  }

  @Test(arguments: Hazard.allCases)
  func theWitnessIsALesson(_ hazard: Hazard) throws {
    let source = try Checkout.text("Corpus/hazards/\(hazard.rawValue).swift")
    let program = try Program(try Scenario(source: source))
    #expect(withDeepStack { hazard.isTaught(by: program, under: .equatableFirst) })
  }

  @Test func everyFaultHasASmallSavedFailure() throws {
    let saved = try Checkout.scenarios(in: "Corpus/failures").map {
      try Scenario(source: Checkout.text($0))
    }
    let small = saved.filter { $0.viewNames.count <= 4 && $0.steps.count <= 5 }
    #expect(
      Set(Fault.planted.map(\.name)).subtracting(small.compactMap(\.header.fault?.text)) == [])
  }

  @Test(arguments: Checkout.scenarios(in: "Corpus/rules"))
  func anyWrongExpectationIsNoticed(_ file: String) throws {
    let scenario = try Scenario(source: Checkout.text(file))
    for step in scenario.steps.indices {
      for (index, expectation) in scenario.steps[step].expectations.enumerated() {
        var wrong = scenario
        wrong.steps[step].expectations[index].claim = falsified(
          expectation.claim, view: scenario.viewNames[0])
        #expect(try !failures(wrong.source).isEmpty, "\(Printer.print(expectation.claim))")
      }
    }
  }

  private func falsified(_ claim: Claim, view: String) -> Claim {
    switch claim {
    case .evaluated(var counts):
      counts[counts.count - 1].runs += 1
      return .evaluated(counts)
    case .screen(let strings): return .screen(strings + ["more"])
    case .stale(let views): return .stale(views.isEmpty ? [view] : [])
    case .reset(let views): return .reset(views.isEmpty ? [view] : [])
    case .commits(let count): return .commits(count + 1)
    case .compared(let count): return .compared(count + 1)
    }
  }
}
