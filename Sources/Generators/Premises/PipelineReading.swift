import DiffModel

/// Combine's operators, restated for one pipeline over whole numbers, from its syntax alone.
///
/// It reads a class whose `init` has one statement that does anything: a chain from a `$property`, or from a subject that
/// a property's `didSet` feeds, to an `assign` or a `sink` that sets another property.
final class PipelineReading {
  /// One operator, with what it remembers.
  private struct Stage {
    let name: String
    let closure: Expr?
    /// The property that it also listens to.
    let other: String?
    var last: Int?
    var lastOfOther: Int?
  }

  private let type: TypeInfo
  private let object: Address
  private var values: [String: Int] = [:]
  private var stages: [Stage] = []
  /// The property that feeds it, and whether that is stored by the time that it sends.
  private var input: (name: String, isStored: Bool) = ("", false)
  /// What the end of the chain does with each value, which is called `$0`.
  private var ending: (property: String, isAdded: Bool, value: Expr) = ("", false, .int(0))
  private var bag: String?
  private var isLive: Bool = true
  private var isDelayed: Bool = false
  private var waiting: [Int] = []
  private var isUnderstood: Bool = true

  /// Nil for any other class.
  init?(of type: TypeInfo, at object: Address) {
    self.type = type
    self.object = object
    let members = type.declarations.flatMap(\.members)
    guard type.tracking == .observableObject,
      let body = members.first(where: \.isInitializer)?.function?.body,
      !body.isEmpty, body.dropFirst().allSatisfy(\.isIdleSubscription)
    else { return nil }
    for property in members.compactMap(\.property) where property.heading.has("Published") {
      if case .int(let number)? = property.initial?.kind { values[property.name] = number }
    }
    guard let (root, isKept) = read(body[0]), let sendsAtOnce = readRoot(root, among: members),
      values[input.name] != nil, values[ending.property] != nil, ending.property != input.name,
      type.fields.contains(where: { $0.name == ending.property && $0.isPrivatelySet }),
      stages.allSatisfy({ $0.other != ending.property && $0.other != input.name })
    else { return nil }
    // Each operator subscribes to the chain before it, and then to its other source.
    if sendsAtOnce { send(values[input.name] ?? 0, to: 0) }
    for index in stages.indices { stages[index].other.map { hear(values[$0] ?? 0, at: index) } }
    isLive = isKept
  }

  var outputCell: Address { cell(of: ending.property) }

  /// What the pipeline's property must hold after one more step. Nil if it cannot be told.
  func output(after writes: [Write]) -> Int? {
    for write in writes where isLive {
      // An object that is made during a step fills its bag in that step.
      if write.address == bag.map(cell), case .record(let set) = write.new,
        case .array(let kept) = set.fields[0]
      {
        isLive = !kept.elements.isEmpty
      }
      guard let name = values.keys.first(where: { cell(of: $0) == write.address }),
        name != ending.property
      else { continue }
      if name == input.name, input.isStored { values[name] = write.new.asInt }
      if name == input.name { send(write.new.asInt, to: 0) }
      for index in stages.indices where stages[index].other == name {
        hear(write.new.asInt, at: index)
      }
      values[name] = write.new.asInt
    }
    if isLive { waiting.forEach(finish) }
    waiting = []
    return isUnderstood ? values[ending.property] : nil
  }

  private func cell(of name: String) -> Address {
    Heap.address(ofProperty: type.fields.firstIndex { $0.name == name } ?? -1, in: object)
  }

  // MARK: Reading the source

  /// - Returns: What the chain starts from, and whether anything keeps the subscription.
  private func read(_ statement: Stmt) -> (root: Expr, isKept: Bool)? {
    var chain: Expr
    switch statement.kind {
    case .expression(let value), .assign(Expr.name("_"), nil, let value): chain = value
    default: return nil
    }
    if case (let base, "store", let arguments)? = chain.modifierCall {
      guard case .prefix("&", let name)? = arguments.first?.value.kind else { return nil }
      (chain, bag) = (base, name.identifier)
    }
    guard let (rest, end, arguments) = chain.modifierCall, readEnding(end, arguments) else {
      return nil
    }
    chain = rest
    while let (base, name, arguments) = chain.modifierCall {
      // Only a delay that comes last leaves the order of everything else as it is.
      guard name != "receive" || (stages.isEmpty && !isDelayed) else { return nil }
      let other = arguments.first?.value.identifier.map { String($0.dropFirst()) }
      if name == "receive" {
        isDelayed = true
      } else {
        stages.insert(
          Stage(name: name, closure: arguments.last?.value.onlyExpression, other: other), at: 0)
      }
      chain = base
    }
    return (chain, bag != nil || (end == "assign" && arguments.count == 1))
  }

  private func readEnding(_ name: String, _ arguments: [Argument]) -> Bool {
    switch (name, arguments.first?.value.kind) {
    case ("assign", .keyPath(let path)?): ending = (path[0], false, .name("$0"))
    case ("assign", .prefix("&", let place)?):
      ending = (String(place.identifier?.dropFirst() ?? ""), false, .name("$0"))
    case ("sink", .closure(let handler)?):
      guard handler.body.count == 1,
        case .assign(let target, let symbol, let value) = handler.body[0].kind,
        symbol == nil || symbol == .add
      else { return false }
      let isParameter =
        value.identifier != nil && value.identifier == handler.parameters.first?.name
      ending = (target.lastName ?? "", symbol == .add, isParameter ? .name("$0") : value)
    default: return false
    }
    return true
  }

  /// - Returns: Whether it sends a value to a new subscriber.
  private func readRoot(_ root: Expr, among members: [Declaration]) -> Bool? {
    guard let name = root.identifier else { return nil }
    let properties = members.compactMap(\.property)
    if name.hasPrefix("$") {
      input = (String(name.dropFirst()), false)
      return properties.contains(where: \.hasObservers) ? nil : true
    }
    guard let feeder = properties.first(where: \.hasObservers),
      feeder.didSet == [root.member("send").call(.name(feeder.name)).statement],
      case .call(_, let first)? = properties.first(where: { $0.name == name })?.initial?.kind,
      first.allSatisfy({ $0.value == feeder.initial })
    else { return nil }
    input = (feeder.name, true)
    return !first.isEmpty
  }

  // MARK: The operators

  private func send(_ value: Int, to index: Int) {
    guard index < stages.count else { return isDelayed ? waiting.append(value) : finish(value) }
    let stage = stages[index]
    stages[index].last = value
    switch stage.name {
    case "map": send(number(stage.closure, [value]), to: index + 1)
    case "filter": if number(stage.closure, [value]) != 0 { send(value, to: index + 1) }
    case "removeDuplicates": if value != stage.last { send(value, to: index + 1) }
    case "dropFirst": if stage.last != nil { send(value, to: index + 1) }
    case "merge": send(value, to: index + 1)
    case "combineLatest":
      stage.lastOfOther.map { send(number(stage.closure, [value, $0]), to: index + 1) }
    default: isUnderstood = false
    }
  }

  /// A value from an operator's other source.
  private func hear(_ value: Int, at index: Int) {
    let stage = stages[index]
    stages[index].lastOfOther = value
    if stage.name == "merge" { return send(value, to: index + 1) }
    stage.last.map { send(number(stage.closure, [$0, value]), to: index + 1) }
  }

  private func finish(_ value: Int) {
    let base = ending.isAdded ? values[ending.property] ?? 0 : 0
    values[ending.property] = base &+ number(ending.value, [value])
  }

  /// A test gives 1 or 0.
  private func number(_ expr: Expr?, _ given: [Int]) -> Int {
    switch expr?.kind {
    case .int(let value)?: return value
    case .name("$0")?: return given[0]
    case .name("$1")? where given.count > 1: return given[1]
    case .member(Expr.name("self"), let name)? where values[name] != nil: return values[name] ?? 0
    case .binary(.add, let a, let b)?: return number(a, given) &+ number(b, given)
    case .binary(.remainder, let a, let b)? where number(b, given) > 0:
      return number(a, given) % number(b, given)
    case .binary(.notEqual, let a, let b)?: return number(a, given) == number(b, given) ? 0 : 1
    default:
      isUnderstood = false
      return 0
    }
  }
}

extension Expr {
  /// The body of a closure that is one expression.
  fileprivate var onlyExpression: Expr? {
    guard let body = closure?.body, body.count == 1, case .expression(let value) = body[0].kind
    else { return nil }
    return value
  }
}

extension Stmt {
  /// Whether it is `$name.sink { _ in }.store(in: &bag)`, which only adds to a bag.
  fileprivate var isIdleSubscription: Bool {
    guard case .expression(let stored) = kind, case (let sink, "store", _)? = stored.modifierCall,
      case (let source, "sink", let arguments)? = sink.modifierCall
    else { return false }
    return source.identifier != nil && arguments.last?.value.closure?.body.isEmpty == true
  }
}
