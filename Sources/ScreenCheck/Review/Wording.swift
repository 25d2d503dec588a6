import DiffModel

extension Symptom {
  /// What is wrong, in one line.
  func message(in program: Program) -> String {
    let (view, owner) = (problem.view, problem.owner)
    let path = problem.path.joined(separator: ".")
    let omission = "== leaves out \(path.isEmpty ? "part of the value" : "'\(path)'")"
    let whose = owner == view ? "its" : "\(owner)'s"
    guard case .hazard(let hazard) = problem.kind else {
      return problem.kind == .stale
        ? "\(view) goes stale" : "\(view) runs when '\(path)' changes in a way that it never uses"
    }
    switch hazard {
    case .staleContent: return "\(view) goes stale: \(whose) \(omission), which is drawn"
    case .staleStructure: return "\(view) goes stale: \(whose) \(omission), which decides structure"
    case .staleAction: return "\(view) goes stale: \(whose) \(omission), which an action uses"
    case .partialModelEquality: return "\(view) goes stale: \(whose) \(omission)"
    case .swallowedWrite:
      return "\(view) goes stale: a write notifies nobody, since \(whose) \(omission)"
    case .untrackedState:
      return "\(view) goes stale: \(missedChange(to: "\(owner).\(path)"))"
    case .nestedObject:
      return
        "\(view) goes stale: it reads \(owner).\(path) through \(problem.holder.joined(separator: ".")), and an object inside another is not observed"
    case .unstableID: return "this id is new each time, so it destroys a view and its state"
    case .duplicateIDs: return "rows of this ForEach can share an id"
    case .stateOnWrongRow:
      return "\(view) keeps its state when its data moves, since rows are keyed by index"
    case .recreatedModel: return "'\(path)' is made again whenever \(view)'s parent runs"
    case .closureWaste:
      let isBinding = program.fields(along: problem.path, from: view).first?.wrapper == .binding
      return
        "\(view) runs for nothing: the \(isBinding ? "Binding(get:set:)" : "closure") '\(path)' is never equal to the last"
    case .referenceWaste:
      return "\(view) runs for nothing: '\(path)' is rebuilt, and compared by identity"
    case .freshValueWaste: return "\(view) runs for nothing: '\(path)' holds a fresh UUID or Date"
    case .wholeObjectWaste:
      return
        "\(view) runs for changes to \(owner == view ? "an object" : "its \(owner)") that it never reads"
    case .monolithicBody: return "\(view)'s whole body is rebuilt to change one primitive"
    case .constantRange:
      return "\(view) goes stale: this ForEach has no id, so it keeps its first range"
    case .stalePresentation:
      return
        "\(view) presents an old '\(path)', since its body reads that only inside the presentation"
    case .inconsistentHash:
      return
        "two ids of type \(owner) can be == and hash differently, so SwiftUI may or may not take them for one"
    case .seededState, .staleRepresentable, .lostState, .updateLoop, .costlyBody:
      return messageFromEvidence(in: program)
    }
  }

  private func missedChange(to property: String) -> String {
    switch evidence {
    case .stale(_, .unobserved):
      "it reads \(property) without observing \(problem.holder.last.map { "'\($0)'" } ?? "the object")"
    case .stale(_, .stateOfAnother):
      "it reads \(property) through a closure, and only the owner of a @State is told of a change"
    case .stale(_, .skippedRows): "it reads \(property) in a ForEach that compares equal"
    default: "nothing tracks \(property)"
    }
  }

  private func messageFromEvidence(in program: Program) -> String {
    let (view, path) = (problem.view, problem.path.joined(separator: "."))
    switch evidence {
    case .leftBehind(let left):
      switch left.kind {
      case .state, .task: return problem.message(leavingBehind: [path])
      case .platformView:
        return "\(view) goes stale: its platform view is given '\(path)' only when it is made"
      case .coordinator(let method):
        return
          "\(view)'s coordinator keeps its first '\(path)', which '\(program.functions[method].name)' then uses"
      }
    case .lost(let lost):
      let what =
        lost.destroyed.builtIn.map {
          "a \($0.name) loses its \($0.name.contains("Field") || $0.name.contains("Editor") ? "focus" : "position")"
        } ?? "\(view) loses its state"
      switch lost.cause {
      case .branch: return "\(what) when this branch changes, though it is on both sides"
      case .id: return "\(what) when its own user changes '\(path)', which this id follows"
      case .row: return "\(what) when its row gets another key, though the element is the same"
      }
    case .loop(let field):
      return field == nil
        ? "this effect never settles: each run of it causes another"
        : "\(view)'s body writes '\(path)', which is tracked, and so asks for another update"
    case .waste(let visit, _):
      let work =
        switch visit.cost?.kind {
        case .sorting?: "sorts a collection"
        case .filtering?: "filters a collection"
        case .eagerRows?: "builds every row of this ForEach"
        case .formatter?, nil: "makes a formatter"
        }
      return "\(view) runs for nothing, and each time it \(work)"
    case .stale, .identity, .hash: return ""
    }
  }
}

extension Problem {
  /// What is said of one cause that touches several properties or views. Nil if its first
  /// symptom's own message will do.
  func message(about properties: [String], in views: [String]) -> String? {
    if isOne(of: .seededState) { return message(leavingBehind: properties) }
    guard isAboutEquality, !properties.isEmpty else { return nil }
    let whose = views == [owner] ? "its" : "\(owner)'s"
    return
      "\(Self.list(views)) \(views.count == 1 ? "goes" : "go") stale: \(whose) == leaves out \(Self.list(properties.map { "'\($0)'" }))"
  }

  fileprivate func message(leavingBehind properties: [String]) -> String {
    let names = Self.list(properties.map { "'\($0)'" })
    let origin =
      source.map { "'\($0)' by a .task, which does not run again when that changes" }
      ?? "its inputs, and left behind when they change"
    return
      "\(view) goes stale: \(names) \(properties.count == 1 ? "is" : "are") made from \(origin)"
  }

  private static func list(_ items: [String]) -> String {
    let shown = items.count > 3 ? items.prefix(2) + ["\(items.count - 2) more"] : items[...]
    return shown.count > 1
      ? shown.dropLast().joined(separator: ", ") + " and \(shown[shown.count - 1])" : shown.joined()
  }
}
