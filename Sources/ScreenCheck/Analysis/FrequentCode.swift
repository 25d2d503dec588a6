import DiffModel

/// The code of an app that runs again and again, and the writes that it makes each time.
///
/// A run often cannot get as far as such a write: nothing is playing, or no download is under way.
/// So they are read from the source. That errs towards leaving one out: what is written only for an
/// error, only for one case, or as a constant is taken to be seldom.
final class FrequentCode {
  /// How much of what some code can do is taken to happen each time. Each takes in the one before.
  enum Scope: Int, Comparable {
    /// Only adding to a string, which is what a stream does whichever case its piece is.
    case growingText
    /// Its own assignments, and not those of what it calls.
    case ownWrites
    case everything

    static func < (lhs: Scope, rhs: Scope) -> Bool { lhs.rawValue < rhs.rawValue }
  }

  struct Write {
    let site: WriteSite
    let repeater: Repeater
    /// The properties that the same function sets in a local copy, which is then likely what it stores.
    let editedParts: [FieldReference]
  }

  private static let deepestCall: Int = 3

  private unowned let index: SourceIndex
  private var program: Program { index.program }
  private let all: [Repeater]
  /// The places of the timers that are slow, and of the loops that are.
  let seldom: Set<SourcePosition>
  private let hasFastTimer: [TypeIndex: Bool]
  private(set) lazy var repeaters: [SourcePosition: Repeater] = Dictionary(
    all.map { ($0.position, $0) }
  ) { first, _ in first }
  private(set) lazy var writes: [FieldReference?: [Write]] = Dictionary(
    grouping: all.flatMap(writes), by: \.site.cell)

  init(_ index: SourceIndex) {
    self.index = index
    let finder = RepeaterFinder(index)
    all = finder.found
    seldom = finder.seldom
    hasFastTimer = finder.hasFastTimer
  }

  func hasOnlySlowTimers(_ type: TypeIndex) -> Bool { hasFastTimer[type] == false }

  private func writes(of repeater: Repeater) -> [Write] {
    guard let (start, code) = code(of: repeater) else { return [] }
    var found: [Write] = []
    var seen: Set<FunctionIndex> = [start]
    func read(_ code: Code, of function: FunctionIndex, _ scope: Scope, depth: Int) {
      let parts = Self.usualParts(of: code, scope).map {
        (scope: $0.scope, events: FunctionFacts(of: function, in: program, part: $0.code).events)
      }
      let edited = parts.flatMap(\.events).flatMap(\.partsOfACopy)
      for (scope, events) in parts {
        for event in events {
          switch event {
          case .write(let site) where site.cell != nil && changesEachTime(site, in: scope):
            found.append(Write(site: site, repeater: repeater, editedParts: edited))
          case .call(let next), .later(let next):
            let callee = program.checked(next)
            guard scope != .ownWrites || callee.kind == .closure, callee.origin.isWritten,
              depth < Self.deepestCall, seen.insert(next).inserted
            else { continue }
            read(callee.code, of: next, scope, depth: depth + (callee.kind == .closure ? 0 : 1))
          default: break
          }
        }
      }
    }
    read(code, of: start, repeater.scope, depth: 0)
    return found
  }

  private func code(of repeater: Repeater) -> (FunctionIndex, Code)? {
    for function in index.withClosures(repeater.function) {
      let info = program.checked(function)
      guard repeater.kind == .loop else {
        if info.origin.position == repeater.position { return (function, info.code) }
        continue
      }
      var loop: Code?
      info.code.forEachPart { code in
        switch code {
        case .loop(_, let body, let origin), .iterate(_, _, let body, let origin):
          if origin.position == repeater.position { loop = body }
        default: break
        }
      }
      if let loop { return (function, loop) }
    }
    return nil
  }

  private func changesEachTime(_ site: WriteSite, in scope: Scope) -> Bool {
    guard let field = (site.path.last ?? site.cell).map({ program[$0] }) else { return false }
    if scope == .growingText { return site.isInPlace && field.type.withoutOptionals == .string }
    // A flag or a phase that each tick sets is mostly set to what it was.
    let type = program.info(of: field.type)
    let isPhase = type?.kind == .enumeration && type?.payloads.isEmpty == true
    guard field.type != .bool, !isPhase else { return false }
    // A store's objects are written in batches, and mostly in a context that no view hears.
    guard !Guesses.holdsAnError(field.name), program.types[field.reference.type].store == nil else {
      return false
    }
    return site.variations.isEmpty
      ? site.variesLeaves || site.isInPlace : [[.append], [.prepend]].contains(site.variations)
  }

  /// The statements of some code, each with how much of it is taken to happen each time.
  private static func usualParts(of code: Code, _ scope: Scope) -> [(code: Code, scope: Scope)] {
    switch code {
    case .block, .then, .target, .loop, .iterate, .deferring:
      return code.parts.flatMap { usualParts(of: $0, scope) }
    case .attempt(let inner, _, _): return usualParts(of: inner, scope)
    case .branch(let arms, let otherwise):
      let scopes = arms.map { $0.conditions.map(Self.scope(behind:)).min() ?? .everything }
      // What is left after `if done == true` is the usual way, and after `guard let` it is not.
      let rest: Scope = scopes == [.growingText] ? scope : .growingText
      let ways = zip(arms.map(\.body) + [otherwise], scopes + [rest])
      // A way that leaves early is the end of the work, or a failure.
      return ways.filter { !$0.0.leaves }.flatMap { usualParts(of: $0, min(scope, $1)) }
    default: return [(code, scope)]
    }
  }

  /// `if title != newTitle` and `case .finished` seldom hold. `if elapsed >= total` may not.
  private static func scope(behind condition: Code) -> Scope {
    switch condition {
    case .equal, .not(.equal), .builtin(.matchesCase, _, _): .growingText
    case .arithmetic: .ownWrites
    case .and, .or: condition.parts.map(scope(behind:)).min() ?? .everything
    default: .everything
    }
  }
}

extension FunctionFacts.Event {
  fileprivate var partsOfACopy: [FieldReference] {
    if case .write(let site) = self, site.cell == nil { site.path } else { [] }
  }
}

extension Code {
  fileprivate var leaves: Bool {
    switch self {
    case .exit, .jump, .raise: true
    case .block(let statements): statements.last?.leaves == true
    default: false
    }
  }
}
