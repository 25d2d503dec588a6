/// The names that one function can see while it is checked, and the layout of its frame.
final class Scope {
  final class Local {
    let slot: Int
    let type: ValueType
    let isVariable: Bool
    var isMentioned: Bool = false
    fileprivate var block: Int = 0

    init(slot: Int, type: ValueType, isVariable: Bool) {
      self.slot = slot
      self.type = type
      self.isVariable = isVariable
    }

    var code: Code { isVariable ? .variable(slot) : .local(slot) }
  }

  let function: FunctionInfo
  /// The scope around a closure.
  let parent: Scope?
  /// The type whose member this is.
  let owner: TypeInfo?
  let isInStep: Bool
  let isInEquality: Bool
  /// In an `init`, the fields that have no value yet.
  var uninitialized: Set<Int>?
  /// For each of the function's captures, how the enclosing function reaches it.
  private(set) var captureSources: [Code] = []
  private var locals: [String: Local] = [:]
  private var captured: [String: Local] = [:]
  private var shadowed: [(name: String, local: Local?)] = []
  private var blockDepth: Int = 0

  init(_ function: FunctionInfo, owner: TypeInfo?, isInStep: Bool = false) {
    self.function = function
    self.owner = owner
    self.isInStep = isInStep
    parent = nil
    isInEquality = function.name == "=="
  }

  init(closure function: FunctionInfo, in parent: Scope) {
    self.function = function
    self.parent = parent
    owner = parent.owner
    isInStep = parent.isInStep
    isInEquality = parent.isInEquality
  }

  var visibleNames: [String] { Array(locals.keys) + (parent?.visibleNames ?? []) }

  var hasSelf: Bool { locals["self"] != nil || parent?.hasSelf == true }

  func makeSlot() -> Int {
    function.frameSize += 1
    return function.frameSize - 1
  }

  @discardableResult
  func declare(_ name: String, _ type: ValueType, isVariable: Bool = false) -> Local {
    let local = Local(slot: makeSlot(), type: type, isVariable: isVariable)
    local.block = blockDepth
    if name != "_" { shadowed.append((name, locals.updateValue(local, forKey: name))) }
    return local
  }

  func declaresInThisBlock(_ name: String) -> Bool { locals[name]?.block == blockDepth }

  func inBlock<Output>(_ check: () throws -> Output) rethrows -> Output {
    let mark = shadowed.count
    blockDepth += 1
    defer {
      blockDepth -= 1
      while shadowed.count > mark {
        let (name, local) = shadowed.removeLast()
        locals[name] = local
      }
    }
    return try check()
  }

  /// Finds a local, capturing it if it belongs to an enclosing function.
  func lookUp(_ name: String) -> Local? {
    if let local = locals[name] ?? captured[name] {
      local.isMentioned = true
      return local
    }
    guard let outer = parent?.lookUp(name) else { return nil }
    let local = capture(name, outer.type, from: .local(outer.slot), isVariable: outer.isVariable)
    local.isMentioned = true
    return local
  }

  /// Returns what they would have been made from.
  func dropUnusedCaptures() -> [Code] {
    let unused = function.captures.indices.filter {
      captured[function.captures[$0].name]?.isMentioned == false
    }
    return unused.reversed().map { index in
      function.captures.remove(at: index)
      return captureSources.remove(at: index)
    }.reversed()
  }

  @discardableResult
  func capture(_ name: String, _ type: ValueType, from source: Code, isVariable: Bool) -> Local {
    let local = Local(slot: makeSlot(), type: type, isVariable: isVariable)
    captured[name] = local
    captureSources.append(source)
    function.captures.append(FunctionInfo.Capture(name: name, type: type, slot: local.slot))
    return local
  }
}
