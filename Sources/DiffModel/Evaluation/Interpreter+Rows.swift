// Building the rows of a `ForEach`: with the body, or apart from it.
extension Interpreter {
  func evaluateForEach(_ data: Value, slot: Int, id: Code, row: Code, _ source: RowSource) throws
    -> Content
  {
    if !buildsRowsApart { try noteCost(ofRowsFor: data, source) }
    let rows = try rows(for: data, source, made: row) { element in
      stack[frame + slot] = element
      let key = try key(of: id, at: source.origin)
      return (key, buildsRowsApart ? .group([]) : try evaluate(row).asContent)
    }
    guard buildsRowsApart, let builder = source.builder else { return .rows(rows) }
    let captures = program.functions[builder].captures.map { stack[frame + $0.slot] }
    let plan = DeferredRows.Plan(rows: rows, code: row, slot: slot)
    return .deferredRows(
      DeferredRows(
        data: data,
        row: .closure(Closure(function: builder, captures: captures, maker: body?.identity)),
        source: source, in: body, plan: plan))
  }

  /// The rows of a range with no id, for whichever range it has, as part of a body.
  func evaluate(
    _ deferred: DeferredRows, over range: Value, in evaluation: BodyEvaluation, of type: TypeInfo
  ) throws -> Content {
    evaluation.stack = deferred.stack
    evaluation.isInPresentation = deferred.isInPresentation
    return try continuing(evaluation, of: type) {
      try noteCost(ofRowsFor: range, deferred.source)
      let built = try rows(for: range, deferred.source, made: deferred.rowCode) { index in
        let value = try tolerating { try call(deferred.row, [index], at: deferred.source.origin) }
        return (index.asInt, content(of: value, at: deferred.source.origin))
      }
      return .content(.rows(built))
    }
  }

  /// The rows that are to be built apart, each with its key.
  ///
  /// - Parameter range: The one to use, if it is a range with no id.
  func emptyRows(of deferred: DeferredRows, over range: Value, in evaluation: BodyEvaluation) throws
    -> [RowContent]
  {
    (body, evaluation.stack) = (evaluation, deferred.stack)
    defer { body = nil }
    try noteCost(ofRowsFor: range, deferred.source)
    return try deferred.plan?.rows
      ?? rows(for: range, deferred.source, made: deferred.rowCode) { ($0.asInt, .group([])) }
  }

  /// Builds one row apart. What it reads is marked as its own, and so are the fresh values that it makes.
  func build(
    _ row: RowContent, of deferred: DeferredRows, at path: BodyPath, in evaluation: BodyEvaluation,
    of type: TypeInfo
  ) throws -> Content {
    let place = RowPlace(view: evaluation.identity, path: path)
    let (origin, firstRead) = (deferred.source.origin, evaluation.reads.count)
    (evaluation.stack, evaluation.fresh) = (deferred.stack, FreshValues())
    evaluation.reusable = evaluation.isReplay ? freshness.ofRows[place] : nil
    evaluation.isInPresentation = deferred.isInPresentation
    beginReading()
    let content = try evaluating(evaluation, of: type) {
      guard let plan = deferred.plan, let closure = deferred.row.asClosure else {
        return try call(deferred.row, [row.element], at: origin)
      }
      let arguments = Array(repeating: Value.void, count: plan.slot) + [row.element]
      return try run(
        plan.code, as: program.functions[closure.function], arguments, captures: closure.captures,
        at: origin)
    }
    for index in evaluation.reads.indices.dropFirst(firstRead) {
      evaluation.reads[index].row = path
    }
    if !evaluation.isReplay {
      let isReusable = !evaluation.changedOwnObject && !evaluation.fresh.entries.isEmpty
      freshness.ofRows[place] = isReusable ? evaluation.fresh : nil
    }
    return content
  }

  private func noteCost(ofRowsFor data: Value, _ source: RowSource) throws {
    if body?.stack == .eager, !source.isFixed, try count(of: data, at: source.origin) > 0 {
      body?.note(.eagerRows, giving: data, at: source.origin, in: callOrigin)
    }
  }

  /// Whether only the rows in the viewport get built.
  private func isLazy(rowsMade code: Code) -> Bool {
    body?.stack == .lazy || (body?.stack == .list && program.viewCount(of: code) != nil)
  }

  private func rows(
    for data: Value, _ source: RowSource, made code: Code,
    row: (Value) throws -> (key: Int, content: Content)
  ) throws -> [RowContent] {
    let available = try count(of: data, at: source.origin)
    let realised = outside.rowsBuilt(of: available, isLazy: isLazy(rowsMade: code))
    if body?.stack == .list, !source.isFixed { body?.listedRows.append((source, code)) }
    guard realised <= Limits.liveViews else { throw Self.tooManyViews(at: source.origin) }
    var occurrences: [Int: Int] = [:]
    let rows = try (0..<realised).map { index in
      try spend(4, at: source.origin)
      let element = element(index, of: data)
      let (key, content) = try row(element)
      let occurrence = source.isKeyedByIndex ? 0 : occurrences[key] ?? 0
      if !source.isKeyedByIndex { occurrences[key] = occurrence + 1 }
      return RowContent(
        key: key, occurrence: occurrence, element: element, source: source, content: content)
    }
    if !source.isKeyedByIndex, occurrences.count < realised { body?.duplicateIDs.append(source) }
    return rows
  }
}

extension DeferredRows {
  /// For a range with no id, what makes each row.
  fileprivate var rowCode: Code {
    row.asClosure.map { .closure(function: $0.function, captures: []) } ?? .constant(.void)
  }
}
