import DiffModel

/// How a step can name each cell and each object that the screen reaches, by the shortest way.
struct Places {
  private(set) var cells: [Address: Expr] = [:]
  private(set) var objects: [Address: Expr] = [:]

  /// - Parameter named: The objects that have a global's name already.
  init(_ run: AppRun, parentName: String, named: [Address: Expr]) {
    let (interpreter, program) = (run.interpreter, run.program)
    var pending: [(place: Expr, value: Value)] = []
    let views = run.simulation.screen.allViews
    for view in views where program.types[view.type].isWritten || view.type == run.parent.type.index
    {
      let type = program.types[view.type]
      let alike = views.filter { $0.type == view.type }
      var name = Expr.qualified(type === run.parent.type ? parentName : type.name)
      if alike.count > 1 { name = name.element(.int(alike.firstIndex { $0 === view } ?? 0)) }
      pending += zip(type.fields, view.installed.fields).map { (name.member($0.name), $1) }
    }
    pending += interpreter.constants.map { ($0.name, $0.value) }
    pending += named.sorted { $0.key < $1.key }.map { ($0.value, .object($0.key)) }
    // A static `var` is the one property of an object that has its owner's name.
    for case (_, .object(let holder)) in interpreter.liveGlobals {
      guard let type = interpreter.declaredType(of: .object(holder)), !type.isWritten,
        let field = type.fields.first
      else { continue }
      let place =
        type.name == "global" ? Expr.name(field.name) : Expr.qualified(type.name).member(field.name)
      pending.append((place, .cell(Heap.address(ofProperty: 0, in: holder))))
    }

    var next = 0
    while next < min(pending.count, 10_000) {
      pending += visit(pending[next].value, at: pending[next].place, in: interpreter)
      next += 1
    }
  }

  /// - Returns: The values directly inside this one.
  private mutating func visit(_ value: Value, at place: Expr, in interpreter: Interpreter) -> [(
    place: Expr, value: Value
  )] {
    let fields =
      interpreter.declaredType(of: value).flatMap {
        $0.isWritten && $0.payloads.isEmpty ? $0.fields : nil
      } ?? []
    switch value {
    case .cell(let address) where cells[address] == nil:
      cells[address] = place
      return [(place, interpreter.heap[address].value)]
    case .object(let object) where objects[object] == nil:
      objects[object] = place
      return fields.enumerated().map {
        (place.member($1.name), .cell(Heap.address(ofProperty: $0, in: object)))
      }
    case .record(let record): return zip(fields, record.fields).map { (place.member($0.name), $1) }
    case .array(let array): return array.elements.enumerated().map { (place.element(.int($0)), $1) }
    case .present(let wrapped): return [(Expr(.forced(place)), wrapped)]
    default: return []
    }
  }
}
