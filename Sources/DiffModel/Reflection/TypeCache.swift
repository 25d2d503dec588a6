import Foundation

/// Something worked out once for each type.
package final class TypeCache<Value>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var values: [ObjectIdentifier: Value] = [:]

  package init() {}

  package func value(for type: Any.Type, make: () -> Value) -> Value {
    if let known = lock.withLock({ values[ObjectIdentifier(type)] }) { return known }
    let value = make()
    lock.withLock { values[ObjectIdentifier(type)] = value }
    return value
  }
}
