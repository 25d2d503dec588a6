import DiffModel
import ScreenCheck

/// Puts the latest step of a run into words.
struct Narrator {
  private let simulation: Simulation
  private let influence: InfluenceAnalysis
  private let staleness: [Staleness]
  private let sightings: [Sighting]

  private var program: Program { simulation.program }
  private var interpreter: Interpreter { simulation.interpreter }
  private var update: Update { simulation.update }

  init(_ simulation: Simulation, influence: InfluenceAnalysis) throws {
    self.simulation = simulation
    self.influence = influence
    staleness = try simulation.staleness()
    sightings = try simulation.sightings(given: staleness)
  }

  func frame(of step: Step?, after previous: Storyboard.Frame?) throws -> Storyboard.Frame {
    let views = try views()
    let live = Set(views.map(\.id))
    return Storyboard.Frame(
      step: step.map { Printer.print($0.action) }, line: step.map { Int($0.origin.line) },
      views: views,
      destroyed: previous?.views.filter { !live.contains($0.id) }.map(\.name) ?? [],
      sources: sources(), screen: try screen(), printed: update.printed,
      effects: update.effects.prefix(100).map {
        ".\($0.effect.name) on line \($0.effect.origin.line)"
      }, hazards: hazards, runs: update.runs.count,
      wastedRuns: views.count(where: \.wasted), comparisons: update.compared,
      commits: update.commits.count)
  }

  private var hazards: [Storyboard.Sighting] {
    let all = sightings.prefix(100).map {
      Storyboard.Sighting(
        hazard: $0.hazard.rawValue, line: Int($0.origin.line), message: $0.message(in: simulation))
    }
    return Array(all.uniqued.prefix(10))
  }

  // MARK: Views

  private func views() throws -> [Storyboard.View] {
    let visits = Dictionary(grouping: update.visits, by: \.identity)
    let blamed = Dictionary(grouping: staleness, by: \.culprit.identity)
    let wasted = Set(try simulation.wastedRuns().map(\.identity))
    let reset = Set(simulation.resets().map(\.built.identity))
    let otherGates = otherGates
    var views: [Storyboard.View] = []
    func add(_ rendered: RenderedView, depth: Int) {
      let (identity, type) = (rendered.identity, program.types[rendered.type])
      if type.isPlaceholder {
        for case let child? in rendered.children { add(child, depth: depth) }
        return
      }
      var view = Storyboard.View(
        id: identity.index, depth: depth, name: type.name, line: Int(type.origin.line))
      (view.wasted, view.reset) = (wasted.contains(identity), reset.contains(identity))
      view.stale =
        (blamed[identity] ?? []).prefix(20).flatMap { stale in
          influence.causes(of: stale, in: interpreter).map {
            "stale \(stale.mismatch.kind): \($0.clause(in: interpreter))"
          }
        }.uniqued
      for case .leftBehind(let left) in sightings.map(\.evidence)
      where left.view.identity == identity {
        view.stale.append(
          "left behind: \(left.holder.map { "'\($0.name)'" } ?? "its platform view") is still made from old values"
        )
      }
      let runs = visits[identity]?.filter(\.didRun) ?? []
      if let visit = runs.first ?? visits[identity]?.first {
        view.status = visit.isNew ? .new : visit.didRun ? .ran : .skipped
        view.changes =
          visit.didRun ? changes(in: visit, of: rendered).joined(separator: ", ") + " changed" : nil
        view.gates =
          gates(of: visit, isReset: view.reset)
          + (runs.count > 1 ? ["ran in \(runs.count) updates"] : [])
      }
      view.gates += otherGates[identity] ?? []
      views.append(view)
      for case let child? in rendered.children { add(child, depth: depth + 1) }
    }
    add(simulation.screen, depth: 0)
    return views
  }

  private func changes(in visit: Visit, of view: RenderedView) -> [String] {
    let fields = program.types[visit.type].fields
    if visit.isNew {
      return ["@self", "@identity"] + fields.filter { $0.wrapper != .plain }.map { "_" + $0.name }
    }
    let sources = visit.triggers.map { trigger -> String in
      guard
        let field = zip(fields, view.installed.fields).first(where: {
          isConnected($0, $1, to: trigger)
        })?.0
      else {
        guard case .write(let address) = trigger, interpreter.heap[address].kind == .observable
        else { return "@dependencies" }
        return "\\" + simulation.name(of: trigger)
      }
      return "_" + field.name
    }
    let input = visit.comparison.flatMap { comparison -> String? in
      guard !comparison.isEqual else { return nil }
      // A wrapper that points somewhere new is named itself.
      let wrapper = fields.first {
        $0.wrapper == .binding && comparison.components.last == .member($0.name)
      }
      return wrapper.map { "_" + $0.name } ?? "@self"
    }
    return ((input.map { [$0] } ?? []) + sources).uniqued
  }

  private func isConnected(_ field: FieldInfo, _ value: Value, to trigger: Trigger) -> Bool {
    switch (trigger, value) {
    case (.environment(let key), _):
      return field.wrapper == .environment && field.environmentKey == key
    case (.write(let address), .cell(let cell)): return cell == address
    case (.write(let address), .binding(let binding)): return binding.location.root == address
    case (.write(let address), .object(let object)):
      return field.observesObject
        && (address == object
          || (interpreter.heap[address].kind == .published
            && interpreter.heap.object(holding: address) == object))
    default: return false
    }
  }

  private func gates(of visit: Visit, isReset: Bool) -> [String] {
    if visit.isNew {
      return [isReset ? "gate 2: a new key, so its state starts again" : "gate 2: new identity"]
    }
    let triggers = visit.triggers.map(simulation.name).uniqued
    return (triggers.isEmpty ? [] : ["gate 1: triggered by \(triggers.joined(separator: ", "))"])
      + (visit.comparison.map { ["gate 3: \($0)"] } ?? [])
  }

  /// What became of rows that are built apart, and of writes to a view's state that were not stored.
  private var otherGates: [Identity: [String]] {
    var gates: [Identity: [String]] = [:]
    let ran = Set(update.runs.map(\.identity))
    for (view, rows) in Dictionary(grouping: update.builtRows, by: \.view) where !ran.contains(view)
    {
      gates[view] = ["gate 1: \(rows.count.counting("row")) built again, without its body"]
    }
    for (view, source) in update.skippedRows {
      gates[view, default: []].append("gate 3: the ForEach on line \(source.origin.line) is equal")
    }
    let dropped = update.writes.filter(\.isDropped).map(\.address).uniqued
    for view in dropped.isEmpty ? [] : simulation.screen.allViews {
      for address in dropped where view.owns(address, in: program) {
        gates[view.identity, default: []].append(
          "gate 1: an equal write to \(simulation.name(of: .write(address))) is dropped")
      }
    }
    return gates.mapValues(\.uniqued)
  }

  // MARK: Dependencies

  private func sources() -> [Storyboard.Source] {
    let (views, heap) = (simulation.screen.allViews, interpreter.heap)
    var readers: [Address: [Identity]] = [:]
    var observers: [Address: Set<Identity>] = [:]
    var holders: [Int: [Identity]] = [:]
    var addresses: [Address] = []
    for view in views {
      for read in view.reads
      where heap[read.address].kind != .local && heap[read.address].kind != .detached {
        addresses.append(read.address)
        readers[read.address, default: []].append(view.identity)
      }
      for (field, value) in zip(program.types[view.type].fields, view.installed.fields) {
        if case .cell(let address) = value { addresses.append(address) }
        if field.wrapper == .environment, !program.types[view.type].isPlaceholder {
          holders[field.environmentKey, default: []].append(view.identity)
        }
        if field.observesObject, case .object(let object) = value {
          observers[object, default: []].insert(view.identity)
        }
      }
    }
    let written = update.writes.map(\.address).filter {
      heap[$0].kind != .local && heap[$0].kind != .detached
    }
    let wasWritten = Set(written)
    let cells = (addresses + written).uniqued.sorted().compactMap { address -> Storyboard.Source? in
      var subscribers = Set(simulation.subscribers(of: address))
      if heap[address].kind == .published {
        subscribers.formUnion(observers[heap.object(holding: address)] ?? [])
      }
      let untracked = (readers[address] ?? []).filter { !subscribers.contains($0) }
      guard !subscribers.isEmpty || !untracked.isEmpty || wasWritten.contains(address) else {
        return nil
      }
      return Storyboard.Source(
        name: simulation.name(of: .write(address)),
        line: Int(interpreter.field(of: heap[address]).origin.line),
        value: String(interpreter.summary(of: heap[address].value).prefix(200)),
        written: wasWritten.contains(address),
        subscribers: subscribers.map(\.index).sorted(), untracked: untracked.map(\.index))
    }
    let triggers = update.visits.flatMap(\.triggers)
    return cells
      + holders.sorted { $0.key < $1.key }.map { key, views in
        Storyboard.Source(
          name: simulation.name(of: .environment(key: key)), line: 0, value: nil,
          written: triggers.contains(.environment(key: key)), subscribers: views.map(\.index),
          untracked: [])
      }
  }

  // MARK: The screen

  private func screen() throws -> [Storyboard.Line] {
    let commits = Dictionary(
      update.commits.filter { $0.kind != .removed }.map {
        (ScreenItem.Key(view: $0.view, path: $0.path), "\($0.kind)")
      }
    ) { first, _ in first }
    let staleActions = Set(
      staleness.filter { $0.mismatch.kind == .action }.map {
        ScreenItem.Key(view: $0.shown.identity, path: $0.mismatch.path)
      })
    // What a modifier's content draws is shown as the modifier's.
    var owners: [Identity: Identity] = [:]
    for view in simulation.screen.allViews {
      for case let child? in view.children where program.types[child.type].isPlaceholder {
        owners[child.identity] = owners[view.identity] ?? view.identity
      }
    }
    return ScreenItem.align(simulation.screen.items, with: try simulation.expectedScreen().items)
      .map { pair in
        let item = pair.shown
        return Storyboard.Line(
          shown: pair.titles.shown, expected: pair.titles.expected, differs: pair.differs,
          label: item?.label,
          expectedLabel: pair.expected?.label, isButton: (item ?? pair.expected)?.isButton == true,
          staleAction: item.map { staleActions.contains($0.key) } ?? false,
          view: item.map { (owners[$0.view] ?? $0.view).index },
          commit: item.flatMap { commits[$0.key] })
      }
  }
}
