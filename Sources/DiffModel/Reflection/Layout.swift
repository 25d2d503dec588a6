import Foundation

/// All that this package knows about how Swift lays values out, from its published ABI: the type
/// metadata, the reflection records and the value witness table.
///
/// It checks itself on first use. If a check fails, every type is `opaque` and nothing is written.
package enum Layout: @unchecked Sendable {
  package struct Field {
    package let name: String
    package let type: Any.Type
    package let isMutable: Bool
    /// False if it is `weak` or `unowned`.
    package let isStrong: Bool
    package let offset: Int
  }

  package struct Case {
    package let name: String
    package let payload: Any.Type?
    let isIndirect: Bool
  }

  /// A struct or a tuple.
  case record([Field])
  case object([Field])
  case enumeration([Case])
  case function(returnsNothing: Bool)
  case existential
  case opaque

  package static func of(_ type: Any.Type) -> Layout { isTrusted ? read(type) : .opaque }

  private static let cache: TypeCache<Layout> = TypeCache()

  private static func read(_ type: Any.Type) -> Layout {
    cache.value(for: type) {
      let metadata = unsafeBitCast(type, to: UnsafeRawPointer.self)
      switch metadata.load(as: UInt.self) {
      case 0x200, 0x301: return fields(of: type).map(record) ?? .opaque
      case 0x201, 0x202: return cases(in: metadata).map(enumeration) ?? .opaque
      case 0x302:
        let isAsync = metadata.load(fromByteOffset: 8, as: UInt.self) & 0x2000_0000 != 0
        return .function(
          returnsNothing: !isAsync
            && metadata.load(fromByteOffset: 16, as: Any.Type.self) == Void.self)
      case 0x303, 0x307: return .existential
      // On Darwin a class starts with its isa pointer.
      case 0, 0x800...: return fields(of: type).map(object) ?? .opaque
      default: return .opaque
      }
    }
  }

  private static func fields(of type: Any.Type) -> [Field]? {
    let fields = (0..<recursiveCount(type)).map { index in
      var record = FieldRecord()
      let fieldType = childMetadata(type, index, &record)
      defer { record.free?(record.name) }
      let name = record.name.map { String(cString: $0) } ?? ""
      return Field(
        name: name.hasPrefix(".") ? String(name.dropFirst()) : name, type: fieldType,
        isMutable: record.isVar,
        isStrong: record.isStrong, offset: childOffset(type, index))
    }
    // Without reflection metadata a field has no name, and the fields do not add up to the value.
    let end = fields.map { $0.offset + size(of: $0.type) }.max() ?? 0
    return fields.contains { $0.name.isEmpty } || (!(type is AnyClass) && end != size(of: type))
      ? nil : fields
  }

  private static func cases(in metadata: UnsafeRawPointer) -> [Case]? {
    func relative(_ pointer: UnsafeRawPointer) -> UnsafeRawPointer? {
      let offset = Int(pointer.load(as: Int32.self))
      return offset == 0 ? nil : pointer + offset
    }
    let descriptor = metadata.load(fromByteOffset: 8, as: UnsafeRawPointer.self)
    let payloads = Int(descriptor.load(fromByteOffset: 20, as: UInt32.self) & 0xFF_FFFF)
    let count = payloads + Int(descriptor.load(fromByteOffset: 24, as: UInt32.self))
    guard let records = relative(descriptor + 16),
      records.load(fromByteOffset: 10, as: UInt16.self) == 12,
      records.load(fromByteOffset: 12, as: UInt32.self) == count
    else { return nil }
    var cases: [Case] = []
    for tag in 0..<count {
      let record = records + 16 + 12 * tag
      guard let name = relative(record + 8) else { return nil }
      var payload: Any.Type?
      if let mangled = relative(record + 4) {
        // A mangled name may hold zero bytes, inside the references that follow bytes 1 to 31.
        var length = 0
        while case let byte = mangled.load(fromByteOffset: length, as: UInt8.self), byte != 0 {
          length += byte <= 0x17 ? 5 : byte <= 0x1F ? 9 : 1
        }
        guard let found = Runtime.typeByName?(mangled, length, descriptor, metadata + 16) else {
          return nil
        }
        payload = unsafeBitCast(found, to: Any.Type.self)
      }
      cases.append(
        Case(
          name: String(cString: name.assumingMemoryBound(to: CChar.self)), payload: payload,
          isIndirect: record.load(as: UInt32.self) & 1 != 0))
    }
    return cases
  }

  static func size(of type: Any.Type) -> Int {
    func size<T>(_: T.Type) -> Int { MemoryLayout<T>.size }
    return _openExistential(type, do: size)
  }

  /// An enum's operations in its value witness table: 11 gets the tag, 12 strips it, 13 puts it in.
  static func witness<Function>(_ slot: Int, of type: Any.Type, as: Function.Type) -> Function {
    let table = unsafeBitCast(type, to: UnsafeRawPointer.self).load(
      fromByteOffset: -8, as: UnsafeRawPointer.self)
    return table.load(fromByteOffset: 8 * slot, as: Function.self)
  }

  // MARK: The self-check

  private struct Probe {
    let flag: Bool
    var text: String
  }

  private final class ObjectProbe {
    let number: Int = 7
  }

  private enum CaseProbe<Payload> {
    case empty
    indirect case boxed(Payload)
  }

  /// It only reads, and looks at descriptions before it follows any pointer that they imply.
  private static let isTrusted: Bool = {
    #if _ptrauth(_arm64e)
      return false
    #else
      guard MemoryLayout<Int>.size == 8, Runtime.isComplete,
        case .record(let fields) = read(Probe.self),
        fields.map(\.name) == ["flag", "text"], fields.map(\.isMutable) == [false, true],
        fields[1].offset == MemoryLayout<Probe>.offset(of: \.text), fields[1].type == String.self,
        case .object(let properties) = read(ObjectProbe.self), properties.map(\.offset) == [16],
        case .function(returnsNothing: true) = read(((Int) -> Void).self),
        case .enumeration(let cases) = read(CaseProbe<Probe>.self),
        cases.map(\.name) == ["boxed", "empty"],
        cases[0].payload == Probe.self, cases[0].isIndirect,
        witness(8, of: Probe.self, as: Int.self) == MemoryLayout<Probe>.size
      else { return false }
      return LiveValue(CaseProbe<Probe>.empty).tag == 1 && LiveValue(CaseProbe.boxed(0)).tag == 0
    #endif
  }()
}

/// The runtime's entry points that Swift source may not declare.
enum Runtime {
  typealias Pointer = UnsafeRawPointer

  static let typeByName = find(
    "swift_getTypeByMangledNameInContext",
    (@convention(c) (Pointer, Int, Pointer, Pointer) -> Pointer?).self)
  static let allocateObject = find(
    "swift_allocObject", (@convention(c) (Pointer, Int, Int) -> UnsafeMutableRawPointer).self)
  static let allocateBox = find("swift_allocBox", (@convention(c) (Pointer) -> Pointer).self)
  static let projectBox = find(
    "swift_projectBox", (@convention(c) (Pointer) -> UnsafeMutableRawPointer).self)
  static let copyWeak = find(
    "swift_weakCopyInit", (@convention(c) (UnsafeMutableRawPointer, Pointer) -> Void).self)

  static var isComplete: Bool {
    typeByName != nil && allocateObject != nil && allocateBox != nil && projectBox != nil
      && copyWeak != nil
  }

  private static func find<Function>(_ name: String, _: Function.Type) -> Function? {
    dlsym(dlopen(nil, RTLD_NOW), name).map { unsafeBitCast($0, to: Function.self) }
  }
}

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

private struct FieldRecord {
  var name: UnsafePointer<CChar>?
  var free: (@convention(c) (UnsafePointer<CChar>?) -> Void)?
  var isStrong: Bool = false
  var isVar: Bool = false
}

@_silgen_name("swift_reflectionMirror_recursiveCount")
private func recursiveCount(_ type: Any.Type) -> Int

@_silgen_name("swift_reflectionMirror_recursiveChildMetadata")
private func childMetadata(
  _ type: Any.Type, _ index: Int, _ record: UnsafeMutablePointer<FieldRecord>
) -> Any.Type

@_silgen_name("swift_reflectionMirror_recursiveChildOffset")
private func childOffset(_ type: Any.Type, _ index: Int) -> Int
