import DiffModel

/// Answers questions about an app's whole source, and checks only the functions that they concern.
///
/// It finds those by the names that they mention, so no answer depends on what was asked before.
final class SourceIndex {
  let program: Program
  let influence: InfluenceAnalysis
  private(set) lazy var functionsByPosition: [SourcePosition: FunctionIndex] = Dictionary(
    program.writtenBodies.map { (program.functions[$0.function].origin.position, $0.function) }
  ) { first, _ in first }
  private(set) lazy var frequentCode: FrequentCode = FrequentCode(self)
  private var mentions: [String: [FunctionIndex]] = [:]
  private var known: [FunctionIndex: FunctionFacts] = [:]
  private var digests: [String: Digest] = [:]
  private var knownParents: [TypeIndex: Parents] = [:]
  private var knownDelegateMethods: [TypeIndex: [FunctionIndex]] = [:]

  /// The views whose bodies can build a view, and whether it is also built where no body leads.
  typealias Parents = (views: [TypeInfo], hasOthers: Bool)

  /// What the functions that mention one name do. Many types share a name like `title`, and this
  /// way those functions are gone through once for them all.
  private struct Digest {
    var writers: [FieldReference: [FunctionIndex]] = [:]
    var callers: [FunctionIndex: [FunctionIndex]] = [:]
    var constructions: [TypeIndex: [FunctionFacts.Construction]] = [:]
  }

  init(_ influence: InfluenceAnalysis) {
    self.influence = influence
    program = influence.program
    for (function, statements) in program.writtenBodies {
      var names: Set<String> = []
      for expr in statements.expressions {
        switch expr.kind {
        case .name(let name), .member(_, let name), .implicitMember(let name): names.insert(name)
        case .type(let type):
          names.formUnion(type.name?.split(separator: ".").map(String.init) ?? [])
        default: break
        }
      }
      for name in names { mentions[name, default: []].append(function) }
    }
  }

  func facts(of function: FunctionIndex) -> FunctionFacts {
    let facts = known[function] ?? FunctionFacts(of: function, in: program)
    known[function] = facts
    return facts
  }

  /// A function, and the closures inside it at any depth.
  func withClosures(_ function: FunctionIndex) -> [FunctionIndex] {
    [function]
      + facts(of: function).functions.filter { program.functions[$0].kind == .closure }.flatMap(
        withClosures)
  }

  func functions(mentioning name: String) -> [FunctionIndex] { mentions[name] ?? [] }

  private func digest(of name: String) -> Digest {
    if let known = digests[name] { return known }
    var digest = Digest()
    for function in functions(mentioning: name) {
      let all = withClosures(function).map(facts)
      let written = all.flatMap(\.written)
      for field in written.uniqued { digest.writers[field, default: []].append(function) }
      for callee in all.flatMap(\.functions).uniqued where callee != function {
        digest.callers[callee, default: []].append(function)
      }
      for made in all.flatMap(\.constructions) {
        digest.constructions[made.type, default: []].append(made)
      }
    }
    digests[name] = digest
    return digest
  }

  /// The functions that assign to a property, or to a part of it, or make a binding to it.
  func writers(of field: FieldInfo) -> [FunctionIndex] {
    [field.name, "$" + field.name].flatMap { digest(of: $0).writers[field.reference] ?? [] }.uniqued
  }

  /// The functions that call one by its name.
  func callers(of function: FunctionIndex) -> [FunctionIndex] {
    let callee = program.functions[function]
    return callee.kind == .closure ? [] : digest(of: callee.name).callers[function] ?? []
  }

  /// Each place that makes a value of a type.
  func constructions(of type: TypeInfo) -> [FunctionFacts.Construction] {
    [type.simpleName, "init", "Self"].flatMap { digest(of: $0).constructions[type.index] ?? [] }
  }

  func parents(of view: TypeInfo) -> Parents {
    if let known = knownParents[view.index] { return known }
    var views: [TypeInfo] = []
    var hasOthers: Bool = false
    var isInHole: Bool = false
    func climb(from function: FunctionIndex, depth: Int) {
      if let owner = program.functions[function].owner, owner.isView {
        if owner !== view, !views.contains(where: { $0 === owner }) { views.append(owner) }
        return
      }
      let next = depth < 3 ? callers(of: function) : []
      // UIKit may call any method, but nothing calls a function that gives a view and is never named.
      let isDead =
        depth < 3 && program.functions[function].result == .someView
        && functions(mentioning: program.functions[function].name).isEmpty
      hasOthers = hasOthers || (next.isEmpty && !isDead)
      for caller in next { climb(from: caller, depth: depth + 1) }
    }
    for function in functions(mentioning: view.simpleName) {
      for part in withClosures(function) {
        program.functions[part].code.forEachPart {
          if case .hole(let hole) = $0, hole.names.contains(view.simpleName) { isInHole = true }
        }
      }

      if withClosures(function).contains(where: {
        facts(of: $0).constructions.contains { $0.type == view.index }
      }) {
        climb(from: function, depth: 0)
      }
    }
    knownParents[view.index] = (views, hasOthers || isInHole)
    return (views, hasOthers || isInHole)
  }

  /// Whether each object of a class is made by a function that also stores something, and so may give the same one again.
  func mayComeFromCache(_ type: TypeInfo) -> Bool {
    let makers = constructions(of: type).map(\.function)
    return !makers.isEmpty
      && makers.allSatisfy { maker in
        var stores = !facts(of: maker).written.isEmpty
        program.functions[maker].code.forEachPart {
          if case .term(let call) = $0, call.isStatement { stores = true }
        }
        return stores && program.functions[maker].owner?.isView != true
      }
  }

  /// The views above one, the nearest first, each with how far up it is.
  func ancestors(of view: TypeInfo, levels: Int) -> [(view: TypeInfo, level: Int)] {
    var found: [(view: TypeInfo, level: Int)] = [(view, 0)]
    var next = 0
    while next < found.count, found[next].level < levels {
      let new = parents(of: found[next].view).views.filter { parent in
        !found.contains { $0.view === parent }
      }
      found += new.map { ($0, found[next].level + 1) }
      next += 1
    }
    return Array(found.dropFirst())
  }

  /// The methods of a delegate that only a framework calls.
  func delegateMethods(of type: TypeInfo) -> [FunctionIndex] {
    if let known = knownDelegateMethods[type.index] { return known }
    let methods = type.conformances.contains(where: Guesses.isDelegate) ? type.instanceMethods : []
    let found = methods.filter { method in
      let function = program.functions[method]
      return !function.isPrivate && function.parameters.first?.type.isOpaque == true
        && callers(of: method).isEmpty
    }
    knownDelegateMethods[type.index] = found
    return found
  }

  /// Each assignment or mutating call that changes a `@State` or a property of an object, outside an `init`.
  func sites(writing field: FieldInfo) -> [WriteSite] {
    let functions = writers(of: field).flatMap(withClosures).filter {
      program.functions[$0].kind != .initializer
    }
    return functions.flatMap { facts(of: $0).events }.compactMap { event in
      if case .write(let site) = event, site.cell == field.reference { site } else { nil }
    }
  }

  /// The properties that some bodies write while they run, by anything that they call. Those are memos, and not state.
  func fieldsWritten(whileDrawing views: [TypeInfo]) -> Set<FieldReference> {
    let events = functions(drawing: views).flatMap { facts(of: $0).events }
    return Set(events.compactMap { if case .write(let site) = $0 { site.cell } else { nil } })
  }

  /// Whether a view's body, or anything that it calls, has one of the view's wrappers on some branch.
  func isRead(_ field: FieldInfo, whileDrawing view: TypeInfo) -> Bool {
    var isFound = false
    for function in functions(drawing: [view]) {
      program.checked(function).code.forEachPart { code in
        if case .wrapped(_, field.reference, _) = code { isFound = true }
        if case .hole(let hole) = code, hole.names.contains(field.name) { isFound = true }
      }
    }
    return isFound
  }

  private func functions(drawing views: [TypeInfo]) -> Set<FunctionIndex> {
    var pending = views.compactMap(\.body)
    var seen = Set(pending)
    while let function = pending.popLast() {
      pending += facts(of: function).events.compactMap(drawingFunction).filter {
        seen.insert($0).inserted
      }
    }
    return seen
  }

  private func drawingFunction(of event: FunctionFacts.Event) -> FunctionIndex? {
    switch event {
    case .call(let next): program.functions[next].isAction ? nil : next
    case .setUp(let next): program.functions[next].owner?.isView == true ? next : nil
    case .later(let next): if case .view = program.functions[next].result { next } else { nil }
    case .write, .callOnNew: nil
    }
  }

  /// Whether a view's body, or anything that it calls, has what a hazard needs.
  func isAtRisk(_ view: TypeInfo) -> Bool {
    guard let body = view.body, !view.fields.contains(where: { holdsOwnEquality($0.type) }),
      view.equality.isSynthesized, !view.ownsState
    else { return true }
    var (seen, pending): (Set<FunctionIndex>, [FunctionIndex]) = ([body], [body])
    while let function = pending.popLast() {
      if facts(of: function).isAtRisk { return true }
      pending += facts(of: function).functions.filter { seen.insert($0).inserted }
    }
    return view.fields.contains(where: \.observesObject)
  }

  /// The observed objects of a view that have a default, which no caller replaces.
  func objectsLeftToDefault(in view: TypeInfo) -> [FieldReference] {
    view.fields.filter { field in
      field.wrapper == .observedObject && field.initial != nil
        && constructions(of: view).allSatisfy { made in
          guard made.initializer == nil,
            case .call(let function, _, _) = made.arguments[field.reference.index]
          else { return false }
          return function == field.initial
        }
    }.map(\.reference)
  }

  /// Whether an action sets a flag of its view, which has a sheet or the like, and some other state too.
  func mayPresent(_ action: FunctionIndex) -> Bool {
    guard let view = program.functions[action].owner, let body = view.body else { return false }
    let written = ownFunctions(from: action).flatMap { facts(of: $0).written }.uniqued.filter {
      $0.type == view.index
    }.map { program[$0] }
    return written.count > 1 && written.contains { $0.type == .bool }
      && ownFunctions(from: body).contains { facts(of: $0).presents }
  }

  /// A function, and those of the same type that it calls or makes at any remove.
  func ownFunctions(from start: FunctionIndex) -> [FunctionIndex] {
    var (seen, found): (Set<FunctionIndex>, [FunctionIndex]) = ([start], [start])
    var next = 0
    while next < found.count {
      found += facts(of: found[next]).functions.filter {
        seen.insert($0).inserted && program.functions[$0].owner === program.functions[start].owner
      }
      next += 1
    }
    return found
  }

  /// Whether a value of a type may have, somewhere in it, a `==` that the app wrote.
  func holdsOwnEquality(_ type: ValueType) -> Bool {
    var (seen, pending): (Set<TypeIndex>, [ValueType]) = ([], [type])
    while let next = pending.popLast() {
      if !next.isFunction { pending += next.parts }
      guard let info = program.info(of: next), seen.insert(info.index).inserted else { continue }
      if info.isWritten, info.isEquatable, !info.equality.isSynthesized { return true }
      if !info.isClass { pending += info.fields.map(\.type) }
    }
    return false
  }
}

extension WriteSite {
  var cell: FieldReference? {
    if case .cell(let field, _) = target { field } else { nil }
  }
}

extension FunctionInfo {
  var isAction: Bool { kind == .closure && result == .void }
}
