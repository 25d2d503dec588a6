public protocol ObservableObject: AnyObject {}

/// What the runtime knows about one object. Objects are kept for good, so that no identity is reused.
final class Publisher: Source {
  nonisolated(unsafe) private static var all: [ObjectIdentifier: Publisher] = [:]

  private let object: AnyObject
  fileprivate var location: AnyObject?

  private init(_ object: AnyObject) { self.object = object }

  static func of(_ object: AnyObject) -> Publisher {
    let publisher = all[ObjectIdentifier(object)] ?? Publisher(object)
    all[ObjectIdentifier(object)] = publisher
    return publisher
  }
}

@propertyWrapper public struct Published<Value> {
  private var value: Value

  public init(wrappedValue: Value) { value = wrappedValue }

  @available(*, unavailable, message: "@Published is only for classes")
  public var wrappedValue: Value {
    get { value }
    set { value = newValue }
  }

  public static subscript<Object: AnyObject>(
    _enclosingInstance object: Object, wrapped _: ReferenceWritableKeyPath<Object, Value>,
    storage storage: ReferenceWritableKeyPath<Object, Published>
  ) -> Value {
    get { object[keyPath: storage].value }
    set {
      Publisher.of(object).notify()
      object[keyPath: storage].value = newValue
    }
  }
}

/// `$model`, each of whose members is a binding.
@dynamicMemberLookup public struct Bindings<Object: ObservableObject> {
  let object: Object

  public subscript<Part>(dynamicMember path: ReferenceWritableKeyPath<Object, Part>) -> Binding<
    Part
  > {
    let publisher = Publisher.of(object)
    let whole = publisher.location as? Location<Object> ?? Location(get: { object }, set: { _ in })
    publisher.location = whole
    return Binding(whole.part(path))
  }
}

@propertyWrapper public struct ObservedObject<Object: ObservableObject> {
  public var wrappedValue: Object

  public init(wrappedValue: Object) { self.wrappedValue = wrappedValue }

  public var projectedValue: Bindings<Object> { Bindings(object: wrappedValue) }
}

extension ObservedObject: DynamicProperty {
  func connect(to node: Node, key: Int) { Publisher.of(wrappedValue).subscribe(node.latest) }
}

@propertyWrapper public struct StateObject<Object: ObservableObject> {
  private let make: () -> Object
  private var object: Object?

  public init(wrappedValue: @autoclosure @escaping () -> Object) { make = wrappedValue }

  public var wrappedValue: Object { object ?? make() }
  public var projectedValue: Bindings<Object> { Bindings(object: wrappedValue) }
}

extension StateObject: DynamicProperty {
  mutating func connect(to node: Node, key: Int) {
    object = node.storage[key] as? Object ?? make()
    node.storage[key] = object
    Publisher.of(wrappedValue).subscribe(node.latest)
  }
}
