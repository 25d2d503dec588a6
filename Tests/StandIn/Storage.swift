@propertyWrapper public struct FocusState<Value>: DynamicProperty {
  private var state: State<Value>

  public init() where Value == Bool { state = State(wrappedValue: false) }

  public var wrappedValue: Value {
    get { state.wrappedValue }
    nonmutating set { state.wrappedValue = newValue }
  }

  mutating func connect(to node: Node, key: Int) { state.connect(to: node, key: key) }
}

/// What the `@AppStorage`s of one stage share, by key.
enum StoredValues {
  nonisolated(unsafe) static var all: [String: AnyObject] = [:]
}

@propertyWrapper public struct AppStorage<Value: Equatable> {
  private let key: String
  private let fallback: Value
  /// The run of its view, which is told of a change even if it was only a row that read it.
  private var owner: Run?

  public init(wrappedValue: Value, _ key: String) { (fallback, self.key) = (wrappedValue, key) }

  public var wrappedValue: Value {
    get { reading(location.get) }
    nonmutating set { location.set(newValue) }
  }

  public var projectedValue: Binding<Value> { reading { Binding(location) } }

  private func reading<Output>(_ read: () -> Output) -> Output {
    let outer = Run.current
    if outer?.isRow == true, let owner { Run.current = owner }
    defer { Run.current = outer }
    return read()
  }

  private var location: Location<Value> {
    if let known = StoredValues.all[key] as? Location<Value> { return known }
    let source = Source()
    var value = fallback
    let made = Location<Value>(
      get: {
        if let run = Run.current { source.subscribe(run) }
        return value
      },
      set: { new in
        if new != value { source.notify() }
        value = new
      })
    StoredValues.all[key] = made
    return made
  }
}

extension AppStorage: DynamicProperty {
  mutating func connect(to node: Node, key: Int) { owner = node.latest }
}
