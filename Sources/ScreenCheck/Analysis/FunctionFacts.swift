import DiffModel

/// An assignment or a mutating call in an app's source.
struct WriteSite {
  enum Target: Equatable {
    /// A `@State` or a property of an object, and the properties of structs below it.
    case cell(FieldReference, path: [FieldReference])
    /// Properties of a struct in a local variable.
    case copy(path: [FieldReference])
    /// `objectWillChange.send()` on an object of a type, which is nil if it is unknown.
    case announcement(type: TypeIndex?)
    /// A hole, a stored closure or a binding, any of which may redraw the screen.
    case unknown
  }

  let target: Target
  let origin: Origin
  /// What it is known to do. With none of these, it may put any value there.
  var variations: [Variation] = []
  /// Whether what it stores can differ from what was there in just one leaf.
  var variesLeaves: Bool = true
  var isInPlace: Bool = false

  var path: [FieldReference] {
    switch target {
    case .cell(_, let path), .copy(let path): path
    case .announcement, .unknown: []
    }
  }
}

/// What one function does, in the order of its code and on any branch.
final class FunctionFacts {
  enum Event {
    case write(WriteSite)
    case call(FunctionIndex)
    /// A method of an object that this function has just made, and that is on no screen yet.
    case callOnNew(FunctionIndex)
    /// A closure that is left for something else to run.
    case later(FunctionIndex)
    /// An initialiser or an initial value, of which only what it leaves for later is of interest.
    case setUp(FunctionIndex)
  }

  /// One place that makes a value of a declared type.
  struct Construction {
    /// The function that it is in.
    let function: FunctionIndex
    let type: TypeIndex
    /// Nil for the memberwise one, whose arguments are then the fields.
    let initializer: FunctionIndex?
    let arguments: [Code]
  }

  private(set) var events: [Event] = []
  private(set) var constructions: [Construction] = []
  /// The properties that it makes a binding to.
  private(set) var bound: [FieldReference] = []
  /// Whether it has what a hazard needs: a child view, an object's property, an id, a row or an effect.
  private(set) var isAtRisk: Bool = false
  private(set) var presents: Bool = false
  private let program: Program
  private let index: FunctionIndex
  private let function: FunctionInfo
  private var locals: [Int: Code] = [:]

  /// - Parameter part: The only part of its code to read.
  init(of index: FunctionIndex, in program: Program, part: Code? = nil) {
    self.program = program
    self.index = index
    function = program.checked(index)
    read(part ?? function.code, runsClosures: false)
    // What a prelude writes is its own affair, and has no place in the app to name.
    events.removeAll { if case .write(let site) = $0 { site.origin.file < 0 } else { false } }
  }

  /// The properties that it assigns to, or to a part of, or makes a binding to.
  var written: [FieldReference] {
    bound
      + events.flatMap { event -> [FieldReference] in
        guard case .write(let site) = event else { return [] }
        return site.path + (site.cell.map { [$0] } ?? [])
      }
  }

  /// The closures and functions that it calls or makes.
  var functions: [FunctionIndex] {
    events.compactMap { event in
      switch event {
      case .call(let index), .callOnNew(let index), .later(let index), .setUp(let index): index
      case .write: nil
      }
    }
  }

  /// - Parameter runsClosures: Whether a closure made here is run before the statement ends.
  private func read(_ code: Code, runsClosures: Bool) {
    switch code {
    case .call(let callee, let arguments, _)
    where program.functions[callee].owner?.standard == .publisher:
      // An operator or a `sink` keeps its closure for whatever is sent later.
      for part in arguments { read(part, runsClosures: false) }
      return
    case .call(let callee, let arguments, let origin)
    where program.functions[callee].owner?.standard?.isSubject == true
      && program.functions[callee].name == "send":
      for part in arguments { read(part, runsClosures: false) }
      return events.append(.write(WriteSite(target: .unknown, origin: origin)))
    case .call, .builtin, .mutate, .callClosure:
      for part in code.parts { read(part, runsClosures: true) }
    case .announce: break
    default:
      for part in code.parts { read(part, runsClosures: false) }
    }
    note(code, runsClosures: runsClosures)
  }

  private func note(_ code: Code, runsClosures: Bool) {
    switch code {
    case .closure(let index, _): events.append(runsClosures ? .call(index) : .later(index))
    case .call(let index, let arguments, _):
      var isNew = false
      if case .local(let slot)? = arguments.first,
        case .construct(let type, _, _, _, _)? = locals[slot]
      {
        isNew = program.functions[index].owner?.index == type
      }
      events.append(isNew ? .callOnNew(index) : .call(index))
    case .accessor(let accessor, _, _): events.append(.call(accessor.getter))
    case .dispatch(let requirement):
      events += program.implementations(of: requirement).map(Event.call)
    case .global(let index): events.append(.setUp(program.globals[index]))
    // A closure that is written here, or is passed in, counts where it is written.
    case .callClosure(.closure, _, _), .callClosure(.local, _, _), .callClosure(.variable, _, _):
      break
    case .callClosure(_, _, let origin):
      events.append(.write(WriteSite(target: .unknown, origin: origin)))
    case .hole(let hole) where !hole.isDeferred:
      events.append(.write(WriteSite(target: .unknown, origin: hole.origin)))
    case .announce(let object, let origin):
      let type = type(of: object) ?? function.owner?.index
      events.append(.write(WriteSite(target: .announcement(type: type), origin: origin)))
    case .bind(let slot, let value), .bindIfPresent(let slot, let value): locals[slot] = value
    case .bindState(_, let field), .bindProperty(_, let field), .bindInside(_, let field):
      bound.append(field)
    case .record(let type, let fields) where program.types[type].isWritten:
      constructions.append(
        Construction(
          function: index, type: type, initializer: nil, arguments: fields))
      isAtRisk = isAtRisk || program.types[type].isView
    case .construct(let type, let initializer, let arguments, _, _):
      constructions.append(
        Construction(
          function: index, type: type, initializer: initializer, arguments: arguments))
      events +=
        ((initializer.map { [$0] } ?? []) + program.types[type].fields.compactMap(\.initial)).map(
          Event.setUp)
      isAtRisk = isAtRisk || program.types[type].isView
    case .property, .storedDefault, .setting, .view(.forEach), .view(.identified),
      .view(.constantRows),
      .view(.platform), .view(.effect):
      isAtRisk = true
    case .view(.presented): (isAtRisk, presents) = (true, true)
    case .assign(let target, let value, let origin):
      var site = WriteSite(target: .unknown, origin: origin)
      (site.variations, site.variesLeaves) = variations(storing: value)
      write(site, to: target)
    case .inOut(let target, let origin):
      write(WriteSite(target: .unknown, origin: origin, isInPlace: true), to: target)
    case .mutate(let target, let mutation, _, let origin):
      var site = WriteSite(target: .unknown, origin: origin, variesLeaves: false, isInPlace: true)
      switch mutation {
      case .method(let method):
        events.append(.call(method))
        site.variesLeaves =
          program.functions[method].owner?.isWritten == true
          || program.functions[method].name == "updateValue"
      case .append: site.variations = [.append]
      case .insert: site.variations = [.prepend]
      case .remove, .removeFirst, .removeWhere: site.variations = [.dropFirst]
      case .removeLast, .removeAll: site.variations = [.empty]
      case .swapAt, .reverse, .sort: site.variations = [.reverse]
      case .arithmetic, .toggle, .touch: break
      }
      write(site, to: target)
    default: break
    }
  }

  private func type(of object: Code) -> TypeIndex? {
    switch object {
    case .property(_, let field), .field(_, let field), .wrapped(_, let field, _):
      program.info(of: program[field].type.withoutOptionals)?.index
    case .unwrap(let inner, _): type(of: inner)
    case .conform(_, let type): program.info(of: type)?.index
    default: nil
    }
  }

  private func variations(storing value: Code) -> ([Variation], variesLeaves: Bool) {
    switch value {
    case .present(let inner): return variations(storing: inner)
    case .constant(.absent): return ([.empty], false)
    case .constantArray(let elements, _) where elements.isEmpty: return ([.empty], false)
    case .constant(.bool(let flag)): return ([.bool(flag)], false)
    case .constant(.int(let number)): return ([.int(number)], false)
    case .constant(.double(let number)) where number.isFinite: return ([.double(number)], false)
    case .constant(.string(let text)): return ([.string(text)], false)
    case .constant(.enumeration(let type, let index)):
      return ([.enumCase(program.types[type].cases[index])], false)
    case .record(let type, let fields) where !program.types[type].payloads.isEmpty:
      guard case .constant(.int(let index)) = fields[0] else { return ([], true) }
      return (
        [.enumCase(program.types[type].cases[index])], !program.types[type].payloads[index].isEmpty
      )
    // These methods of a list are not declared, but they bring no new element into it.
    case .conform(.term(let call), .array)
    where call.isStatement && ["move", "shuffle"].contains(call.name):
      return ([.reverse], false)
    case .conform(.term(let call), .array) where call.isStatement && Guesses.onlyRemoves(call.name):
      return ([.dropFirst], false)
    default: return ([], !value.isLiteral)
    }
  }

  private func write(_ site: WriteSite, to place: Code, below path: [FieldReference] = []) {
    func add(_ target: WriteSite.Target) {
      events.append(
        .write(
          WriteSite(
            target: target, origin: site.origin, variations: site.variations,
            variesLeaves: site.variesLeaves, isInPlace: site.isInPlace)))
    }
    var inside = site
    inside.isInPlace = true
    switch place {
    // An object that this very function has made is on no screen yet.
    case .property(.local(let slot), _) where locals[slot]?.isShared == false: break
    case .property(_, let field), .lazily(_, let field): add(.cell(field, path: path))
    case .wrapped(_, let field, _) where program[field].wrapper == .state:
      add(.cell(field, path: path))
    case .wrapped, .bound:
      add(.copy(path: path))
      add(.unknown)
    case .field(let base, let field): write(inside, to: base, below: [field] + path)
    case .element(let base, _, _):
      // What it does to one element is not what it does to the list.
      if path.isEmpty { (inside.variations, inside.variesLeaves) = ([], true) }
      write(inside, to: base, below: path)
    case .unwrap(let base, _), .conform(let base, _): write(inside, to: base, below: path)
    case .accessor(let accessor, let arguments, _):
      add(program.field(observedBy: accessor).map { .cell($0, path: path) } ?? .copy(path: path))
      guard let setter = accessor.setter else { return }
      events.append(.call(setter))
      (inside.variations, inside.variesLeaves) = ([], true)
      if program.functions[setter].isMutating { write(inside, to: arguments[0]) }
    default: add(.copy(path: path))
    }
  }
}

extension Program {
  /// The stored property of a class or a view whose `didSet` or `willSet` an accessor runs.
  fileprivate func field(observedBy accessor: Accessor) -> FieldReference? {
    guard let owner = functions[accessor.getter].owner, owner.isClass || owner.isView else {
      return nil
    }
    return owner.fields.first { $0.observers?.getter == accessor.getter }?.reference
  }
}

extension Code {
  /// Whether it gives the same value whenever it is evaluated, as far as can be seen here.
  var isLiteral: Bool {
    switch self {
    case .constant, .global: true
    case .call(_, let parts, _): parts.isEmpty
    case .term(let term): term.name.hasPrefix(".") && term.arguments == nil
    case .present, .array, .constantArray, .record, .construct, .interpolation, .closure:
      parts.allSatisfy(\.isLiteral)
    default: false
    }
  }

  /// Whether it may give an object that already exists, as `Store.shared` does.
  var isShared: Bool {
    switch self {
    case .construct: false
    // A managed object is made, and then inserted in its context.
    case .then(.block(let setUp), _):
      !setUp.contains { if case .framework(.insert, _, _) = $0 { true } else { false } }
    default: true
    }
  }
}
