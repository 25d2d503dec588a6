/// One place that can change: a `@State`, a property of an object, or a `var`.
package struct Cell {
  package enum Kind: Int {
    case state
    case published
    case observable
    /// A `var` of a class that nothing observes.
    case untracked
    /// A `let` of a class, or the object of a `@StateObject`.
    case constant
    case local
    /// Stands for a whole object; an `ObservableObject`'s observers subscribe to it. It holds `true` if a body made the object.
    case header
    /// Behind `.constant(x)`, or state that is on no live view. Writes to it are lost.
    case detached
    /// Behind `Binding(get:set:)`. It holds the two closures, and whether they stand for a `$` path.
    case computed
  }

  package var value: Value
  package let kind: Kind
  /// The type and the property that it stores.
  package var type: TypeIndex = TypeIndex(0)
  package var field: Int32 = 0
  /// Whether it is behind an `@AppStorage`. It then behaves much as an `@Observable` property does.
  package internal(set) var isStoredDefault: Bool = false
  /// Whether it is a `@State` that is declared in a class. It is detached for good.
  var isStateOfClass: Bool = false
  /// For an object's header, how often the object has told its observers of a change.
  var changes: Int32 = 0
  /// The last body evaluation that read it, so that each logs it once.
  var lastReader: Int32 = 0

  package var isTracked: Bool { kind == .state || kind == .published || kind == .observable }
}

/// Every cell of a run. Addresses are indices, so they are the same in every process, and cycles
/// among objects and closures cost nothing to free.
package struct Heap {
  private var cells: [Cell] = []
  /// The latest write to each `@State`, where it was dropped as equal though it was not the same.
  package internal(set) var dropped: [Address: Value] = [:]

  package init() {}

  package var count: Int { cells.count }
  /// The address that the next cell will have. Every cell made so far is below it.
  package var end: Address { Address(cells.count) }

  package internal(set) subscript(address: Address) -> Cell {
    get { cells[address.number] }
    _modify { yield &cells[address.number] }
  }

  /// What a cell would hold if no write were dropped.
  package func value(writtenTo address: Address) -> Value {
    (dropped.isEmpty ? nil : dropped[address]) ?? cells[address.number].value
  }

  mutating func allocate(
    _ value: Value, _ kind: Cell.Kind, type: TypeIndex = TypeIndex(0), field: Int = 0
  )
    -> Address
  {
    cells.append(Cell(value: value, kind: kind, type: type, field: Int32(field)))
    return Address(cells.count - 1)
  }

  package static func address(ofProperty field: Int, in object: Address) -> Address {
    object + 1 + field
  }

  /// The object that a property's cell belongs to.
  package func object(holding address: Address) -> Address {
    Address(address.number - 1 - Int(cells[address.number].field))
  }
}

/// A body's read of a cell that can change.
package struct Read {
  package enum Way {
    case direct, throughBinding
    /// By a method of `UserDefaults`, and not by an `@AppStorage`.
    case throughDefaults
    /// Directly, in the content of a sheet, a cover or a popover.
    case inPresentation
  }

  package let address: Address
  package let value: Value
  package let way: Way
  /// The row that made it, if that was built apart from the body.
  package internal(set) var row: BodyPath?

  package var isThroughBinding: Bool { way == .throughBinding }
}

/// One assignment to a cell, with the value before it and after.
package struct Write {
  package let address: Address
  package let old: Value
  package let new: Value
  /// As by `+=`, `append` or `a.b = …`, and not by assigning the whole value.
  package let isInPlace: Bool
  /// Whether the old and the new value are equal; nil if they were not compared.
  package let leavesEqual: Bool?
  /// Whether the cell keeps its old value.
  package internal(set) var isDropped: Bool = false
  /// The write before it, if that was dropped.
  var droppedBefore: Value?

  /// Whether the whole value is replaced by an equal one, or an object that has no `==` by itself.
  package var assignsEqualValue: Bool { !isInPlace && (leavesEqual ?? keepsObject) }

  package var keepsObject: Bool {
    if case .object(let before) = old, case .object(let after) = new {
      before == after
    } else {
      false
    }
  }
}
