public protocol ObservableObject: AnyObject {}

extension ObservableObject {
  public var objectWillChange: Sender<Void> { Sender(subject: Publisher.of(self).subject) }
}

/// Something that sends values.
final class Subject {
  /// All that has been sent since the last update.
  nonisolated(unsafe) static var sent: [(subject: Subject, value: Any)] = []

  /// What a new subscriber is sent, if anything.
  var current: Any?
  fileprivate var sinks: [(Any) -> Void] = []

  fileprivate func send(_ value: Any) {
    Self.sent.append((self, value))
    for sink in sinks { sink(value) }
  }
}

/// A subscription lasts for good, whatever becomes of this.
public final class AnyCancellable {}

public struct Sender<Value> {
  let subject: Subject

  public func send() where Value == Void { subject.send(()) }

  public func sink(_ receive: @escaping (Value) -> Void) -> AnyCancellable {
    subject.sinks.append { receive($0 as! Value) }
    if let current = subject.current { receive(current as! Value) }
    return AnyCancellable()
  }
}

/// What the runtime knows about one object. Objects are kept for good, so that no identity is reused.
final class Publisher: Source {
  nonisolated(unsafe) private static var all: [ObjectIdentifier: Publisher] = [:]

  private let object: AnyObject
  fileprivate var location: AnyObject?
  fileprivate let subject: Subject = Subject()

  private init(_ object: AnyObject) {
    self.object = object
    super.init()
    subject.sinks.append { [unowned self] _ in notify() }
  }

  static func of(_ object: AnyObject) -> Publisher {
    let publisher = all[ObjectIdentifier(object)] ?? Publisher(object)
    all[ObjectIdentifier(object)] = publisher
    return publisher
  }
}

@propertyWrapper public struct Published<Value> {
  private var value: Value

  private let subject: Subject = Subject()

  public init(wrappedValue: Value) {
    value = wrappedValue
    subject.current = .some(wrappedValue)
  }

  public var projectedValue: Sender<Value> { Sender(subject: subject) }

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
      let subject = object[keyPath: storage].subject
      subject.send(newValue)
      Publisher.of(object).subject.send(())
      (object[keyPath: storage].value, subject.current) = (newValue, .some(newValue))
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
