// What a container can tell of its content from the types alone.
extension Program {
  /// Helpers and bodies are followed this deep. Past that, a view is taken to be one view.
  private static let deepestView: Int = 16

  /// How many views some code puts in the container around it. Nil if that can vary.
  ///
  /// What cannot be told counts as one, since only a number that varies is blamed for anything.
  ///
  /// - Parameter ofRows: What a `ForEach` inside it counts as.
  package func viewCount(of code: Code, ofRows: Int? = nil, depth: Int = 0) -> Int? {
    func count(_ inner: Code) -> Int? { viewCount(of: inner, ofRows: ofRows, depth: depth) }
    func count(in function: FunctionIndex?) -> Int? {
      guard let function, depth < Self.deepestView else { return 1 }
      guard checked(function).result != .anyView else { return nil }
      return viewCount(of: checked(function).code, ofRows: ofRows, depth: depth + 1)
    }
    switch code {
    case .bind, .declareVariable, .block, .assign: return 0
    case .then(_, let inner), .conform(let inner, _): return count(inner)
    case .call(let helper, _, _): return count(in: helper)
    case .closure(let builder, _): return count(in: builder)
    case .record(let type, _), .construct(let type, _, _, _, _):
      if types[type].isPresenter { return 0 }
      return count(in: types[type].isWritten && types[type].role == .view ? types[type].body : nil)
    case .branch(let arms, let otherwise):
      let counts = Set((arms.map(\.body) + [otherwise]).map(count))
      return counts.count == 1 ? counts.first ?? nil : nil
    case .view(.erased): return nil
    case .view(.forEach), .view(.constantRows): return ofRows
    case .view(.group(let items)):
      return items.map(count).reduce(0) { sum, next in
        next.flatMap { next in sum.map { $0 + next } }
      }
    case .view(let view): return view.passedOn.map(count) ?? 1
    default: return 1
    }
  }

  /// Whether some code gives the rows of a `ForEach` and nothing else, with no container around them.
  package func givesBareRows(_ code: Code, depth: Int = 0) -> Bool {
    switch code {
    case .view(.forEach), .view(.constantRows): true
    case .then(_, let inner), .conform(let inner, _): givesBareRows(inner, depth: depth)
    case .call(let helper, _, _):
      depth < Self.deepestView && givesBareRows(checked(helper).code, depth: depth + 1)
    case .view(.group(let items)):
      !items.isEmpty && items.allSatisfy { givesBareRows($0, depth: depth) }
    case .view(let view): view.passedOn.map { givesBareRows($0, depth: depth) } ?? false
    default: false
    }
  }
}

extension ViewCode {
  /// The content whose views are this one's own, as a modifier's are and a stack's are not.
  fileprivate var passedOn: Code? {
    switch self {
    case .styled(let name, _, _, .view(.group(let parts)))
    where Frameworks.modifiers[name] == .content:
      parts.first
    case .styled(let name, _, _, let inner): name.startsUppercase ? nil : inner
    case .child(let inner, _), .effect(_, let inner), .handling(_, _, let inner),
      .branch(_, let inner, _), .identified(_, let inner, _), .environment(_, _, let inner):
      inner
    case .group, .primitive, .stack, .erased, .forEach, .constantRows, .presented, .platform: nil
    }
  }
}
