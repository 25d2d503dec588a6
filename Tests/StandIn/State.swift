import DiffModel

@propertyWrapper public struct State<Value> {
  private final class Storage: Source {
    private var value: Value
    private let owner: Run
    private(set) lazy var location: Location<Value> = Location(get: read, set: write)

    init(_ value: Value, owner: Run) { (self.value, self.owner) = (value, owner) }

    /// What it held when its owner last ran, if it has been written since and nobody has ever read it.
    private var unread: Value?
    /// The same, as the owner's current run may see it in a sheet.
    private var late: Value?

    func ownerWillRun() { (late, unread) = (unread, nil) }

    func readDirectly() -> Value {
      guard Presentation.isLate, let late else { return read() }
      subscribe(owner)
      return late
    }

    private func read() -> Value {
      late = nil
      if Run.current != nil { subscribe(owner) }
      return value
    }

    private func write(_ new: Value) {
      if compare(value, new, profile: .measured.usingEveryEquality).isEqual { return }
      if !hasEverBeenRead, unread == nil { unread = .some(value) }
      value = new
      notify(as: location)
    }
  }

  private let initialValue: Value
  private var storage: Storage?

  public init(wrappedValue: Value) { initialValue = wrappedValue }
  public init(initialValue: Value) { self.initialValue = initialValue }

  public var wrappedValue: Value {
    get { if let storage { storage.readDirectly() } else { initialValue } }
    nonmutating set { storage?.location.set(newValue) }
  }

  public var projectedValue: Binding<Value> {
    storage.map { Binding($0.location) } ?? .constant(initialValue)
  }
}

extension State where Value: ExpressibleByNilLiteral {
  public init() { initialValue = nil }
}

extension State: DynamicProperty {
  mutating func connect(to node: Node, key: Int) {
    storage = node.storage[key] as? Storage ?? Storage(initialValue, owner: node.life)
    node.storage[key] = storage
    storage?.ownerWillRun()
  }
}

/// A place that can be read and written. The same place is always the same object.
final class Location<Value>: Equatable {
  let get: () -> Value
  let set: (Value) -> Void
  private var parts: [AnyKeyPath: AnyObject] = [:]
  /// Only its value tells one constant from another.
  var isConstant: Bool = false

  static func == (lhs: Location, rhs: Location) -> Bool {
    lhs === rhs || (lhs.isConstant && rhs.isConstant)
  }

  init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    (self.get, self.set) = (get, set)
  }

  func part<Part>(_ path: WritableKeyPath<Value, Part>) -> Location<Part> {
    let part =
      parts[path] as? Location<Part>
      ?? Location<Part>(
        get: { self.get()[keyPath: path] },
        set: { new in
          var whole = self.get()
          whole[keyPath: path] = new
          if !(path is ReferenceWritableKeyPath<Value, Part>) { self.set(whole) }
        })
    parts[path] = part
    return part
  }
}

/// Taking one reads its source. It carries that value, and bodies see no other.
@propertyWrapper @dynamicMemberLookup public struct Binding<Value> {
  let location: Location<Value>
  private let value: Value

  init(_ location: Location<Value>) { self.init(location, carrying: location.get()) }

  private init(_ location: Location<Value>, carrying value: Value) {
    (self.location, self.value) = (location, value)
  }

  public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
    self.init(Location(get: get, set: set))
  }

  public init(projectedValue: Binding) { self = projectedValue }

  public static func constant(_ value: Value) -> Binding {
    let location = Location(get: { value }, set: { _ in })
    location.isConstant = true
    return Binding(location)
  }

  public var wrappedValue: Value {
    get { Run.isUpdating ? value : location.get() }
    nonmutating set { location.set(newValue) }
  }

  public var projectedValue: Binding { self }

  public subscript<Part>(dynamicMember path: WritableKeyPath<Value, Part>) -> Binding<Part> {
    Binding<Part>(location.part(path), carrying: value[keyPath: path])
  }
}
