import DiffModel
import Generators

/// Ways to change who is told of a write.
struct ObservationFixes {
  private let problem: Problem
  private let program: Program
  private var scenario: Scenario { program.scenario }

  init(_ problem: Problem, _ program: Program) {
    self.problem = problem
    self.program = program
  }

  /// Supplies whichever half of the subscription is missing.
  var tracking: [Proposal] {
    guard let model = program.type(named: problem.owner),
      let field = program.fields(along: problem.path, from: model.name).first
    else { return [] }
    let name = "\(model.name).\(field.name)"
    switch model.observation {
    case .unobserved:
      let changed = scenario.updating(model.name, includingExtensions: false) {
        $0.heading.attributes.append(AttributeSyntax("Observable"))
      }
      return [Proposal("make \(model.name) @Observable", changed)]
    case .observable:
      return [
        Proposal(
          "remove @ObservationIgnored from \(name)", wrapping(field.name, of: model.name, in: nil))
      ]
    case .observableObject where field.wrapper != .published:
      return [
        Proposal("mark \(name) @Published", wrapping(field.name, of: model.name, in: "Published"))
      ]
    case .observableObject:
      let holders = program.type(named: problem.view)?.fields.filter {
        $0.type == .declared(model.index) && !$0.observesObject
      }
      return (holders ?? []).map { holder in
        let isMadeHere = scenario.members(of: problem.view).contains {
          $0.name == holder.name && $0.property?.initial != nil
        }
        let wrapper = isMadeHere ? "StateObject" : "ObservedObject"
        return Proposal(
          "mark \(problem.view).\(holder.name) @\(wrapper)",
          wrapping(holder.name, of: problem.view, in: wrapper))
      }
    }
  }

  var migrating: [Proposal] {
    let models = program.types.filter { $0.observation == .observableObject }.map(\.name)
    guard let twin = try? Twins(program).observable(),
      !twin.warnings.contains(where: { $0.kind == .gap })
    else { return [] }
    return [
      Proposal(
        "move \(models.joined(separator: " and ")) from ObservableObject to @Observable",
        twin.scenario)
    ]
  }

  var owning: [Proposal] {
    problem.path.map {
      Proposal("make '\($0)' a @StateObject", wrapping($0, of: problem.view, in: "StateObject"))
    }
  }

  private func wrapping(_ name: String, of owner: String, in wrapper: String?) -> Scenario {
    scenario.updating(property: name, of: owner) { property in
      property.heading.attributes = wrapper.map { [AttributeSyntax($0)] } ?? []
      property.isMutable = true
    }
  }
}
