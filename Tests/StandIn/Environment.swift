import DiffModel
import Observation

public protocol EnvironmentKey {
  associatedtype Value
  static var defaultValue: Value { get }
}

/// Holds only defaults. Values are provided by key path, so that each has subscribers of its own.
public struct EnvironmentValues {
  public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
    get { Key.defaultValue }
    set {}
  }
}

protocol EnvironmentWrite {
  var key: AnyHashable { get }
  var value: Any { get }
  func isEqual(to other: any EnvironmentWrite, under profile: Profile) -> Bool
}

private struct ValueWrite<Value>: EnvironmentWrite {
  let key: AnyHashable
  let content: Value
  var value: Any { content }

  func isEqual(to other: any EnvironmentWrite, under profile: Profile) -> Bool {
    (other as? Self).map { compare(content, $0.content, profile: profile).isEqual } ?? false
  }
}

private struct ObjectWrite: EnvironmentWrite {
  let object: AnyObject
  var key: AnyHashable { ObjectIdentifier(type(of: object)) }
  var value: Any { object }

  func isEqual(to other: any EnvironmentWrite, under profile: Profile) -> Bool {
    (other as? Self)?.object === object
  }
}

final class Provider {
  private(set) var write: any EnvironmentWrite
  /// For the life of each view that declares it, the value that the view has.
  private var readers: [ObjectIdentifier: (life: Run, held: any EnvironmentWrite)] = [:]

  init(_ write: any EnvironmentWrite) { self.write = write }

  func consider(_ new: any EnvironmentWrite) {
    guard !write.isEqual(to: new, under: .measured) else { return }
    write = new
    for (key, reader) in readers
    where !reader.held.isEqual(to: new, under: .measured.usingEveryEquality) {
      readers[key]?.held = new
      reader.life.causes.insert(ObjectIdentifier(self))
    }
  }

  func value(for life: Run) -> Any {
    let reader = readers[ObjectIdentifier(life)] ?? (life, write)
    readers[ObjectIdentifier(life)] = reader
    return reader.held.value
  }
}

extension Node {
  /// Subscribes to the nearest writer of a key, whether or not the body will read it.
  func declare(_ key: AnyHashable) -> Any? {
    providers.last { $0.write.key == key }?.value(for: life)
  }
}

@propertyWrapper public struct Environment<Value> {
  private let key: AnyHashable
  private var value: Value?

  public init(_ path: KeyPath<EnvironmentValues, Value>) {
    (key, value) = (path, .some(EnvironmentValues()[keyPath: path]))
  }

  public init(_ type: Value.Type) where Value: AnyObject & Observable {
    key = ObjectIdentifier(type)
  }

  public init<Object: AnyObject & Observable>(_ type: Object.Type) where Value == Object? {
    (key, value) = (ObjectIdentifier(type), .some(nil))
  }

  public var wrappedValue: Value {
    guard let value else { fatalError("no \(Value.self) is in the environment") }
    return value
  }
}

extension Environment: DynamicProperty {
  mutating func connect(to node: Node, key _: Int) {
    if let provided = node.declare(key) { value = provided as? Value }
  }
}

@propertyWrapper public struct EnvironmentObject<Object: ObservableObject> {
  private var object: Object?

  public init() {}

  public var wrappedValue: Object {
    guard let object else { fatalError("no \(Object.self) is in the environment") }
    return object
  }

  public var projectedValue: Bindings<Object> { Bindings(object: wrappedValue) }
}

extension EnvironmentObject: DynamicProperty {
  mutating func connect(to node: Node, key: Int) {
    object = node.declare(ObjectIdentifier(Object.self)) as? Object
    if let object { Publisher.of(object).subscribe(node.latest) }
  }
}

public struct EnvironmentWriter<Content: View, Value>: View, Builtin {
  public typealias Body = Never
  let content: Content
  let write: any EnvironmentWrite

  func expand(at site: Site) -> [Element] {
    var inside = site
    inside.writes.append(write)
    return inside.elements(of: content)
  }
}

extension View {
  public func environment<Value>(_ path: WritableKeyPath<EnvironmentValues, Value>, _ value: Value)
    -> EnvironmentWriter<Self, Value>
  {
    EnvironmentWriter(content: self, write: ValueWrite(key: path, content: value))
  }

  public func environment<Object: AnyObject & Observable>(_ object: Object) -> EnvironmentWriter<
    Self, Object?
  > {
    EnvironmentWriter(content: self, write: ObjectWrite(object: object))
  }

  public func environmentObject<Object: ObservableObject>(_ object: Object) -> EnvironmentWriter<
    Self, Object?
  > {
    EnvironmentWriter(content: self, write: ObjectWrite(object: object))
  }
}
