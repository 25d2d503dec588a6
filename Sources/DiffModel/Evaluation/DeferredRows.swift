/// A `ForEach` as a value: its data and its closure. The rows are built where it is placed.
///
/// A range with no id is always one of these, since only there is it known which range its rows are
/// for. Any other `ForEach` is one under a profile that builds rows apart.
package final class DeferredRows {
  /// What is known of the rows once the data has been read.
  struct Plan {
    let rows: [RowContent]
    /// The code of one row, and the slot in which it finds its element.
    let code: Code
    let slot: Int
  }

  package let data: Value
  package let row: Value
  package let source: RowSource
  /// What the nearest stack around it does with rows.
  package let stack: StackKind
  package let isInPresentation: Bool
  /// Nil for a range with no id.
  let plan: Plan?

  /// - Parameter body: The one that makes it.
  init(data: Value, row: Value, source: RowSource, in body: BodyEvaluation?, plan: Plan? = nil) {
    self.data = data
    self.row = row
    self.source = source
    stack = body?.stack ?? .other
    isInPresentation = body?.isInPresentation == true
    self.plan = plan
  }

  package var keys: [Int] { plan?.rows.map(\.key) ?? [] }

  var isEmpty: Bool {
    if case .range(let low, let high, false) = data {
      low == high
    } else {
      keys.isEmpty && plan != nil
    }
  }

  /// Whether the same data has given other ids, as it does if they are computed from something else.
  func hasOtherKeys(than other: DeferredRows, in interpreter: Interpreter) -> Bool {
    keys != other.keys && interpreter.areSame(data, other.data)
  }
}

/// A `ForEach` whose rows are built apart, at its place in a body.
package struct PlacedRows {
  package let value: DeferredRows
  package let path: BodyPath
  /// The row of another `ForEach` that it is in, if any.
  package let builder: BodyPath?
  /// The path of each of its rows.
  package let rows: [BodyPath]
}

/// One row of one live view.
package struct RowPlace: Hashable {
  package let view: Identity
  package let path: BodyPath

  package init(view: Identity, path: BodyPath) {
    self.view = view
    self.path = path
  }
}
