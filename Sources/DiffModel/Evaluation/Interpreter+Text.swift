import Foundation

// Turning values into text, as string interpolation does.
extension Interpreter {
  func interpolate(_ parts: [Code]) throws -> String {
    var text = ""
    for part in parts { try describe(try evaluate(part), into: &text, isNested: false) }
    return text
  }

  /// A short rendering of a value for a report.
  package func summary(of value: Value) -> String {
    let spent = work
    work = Limits.work - 200
    defer { work = spent }
    var text = ""
    do { try describe(value, into: &text, isNested: true) } catch { text += "…" }
    return text
  }

  func describe(_ value: Value, into text: inout String, isNested: Bool) throws {
    func describe(_ items: some Sequence<(String, Value)>, in open: String, _ close: String) throws
    {
      try descend(at: callOrigin, into: "values")
      defer { depth -= 1 }
      text += open
      for (index, (label, item)) in items.enumerated() {
        text += index == 0 ? label : ", " + label
        try self.describe(item, into: &text, isNested: true)
      }
      text += close
    }
    try spend(1, at: callOrigin)
    switch value {
    case .int(let number): text += String(number)
    case .bool(let flag): text += String(flag)
    case .double(let number): text += String(number)
    case .string(let string):
      try spend(string.utf8.count / 4, at: callOrigin)
      text += isNested ? string.debugDescription : string
    case .uuid(let bits): text += Self.uuidString(bits)
    case .date(let seconds): text += Date(timeIntervalSince1970: seconds).description
    case .enumeration(let type, let index):
      text += (isNested ? "\(program.types[type].name)." : "") + program.types[type].cases[index]
    case .absent: text += "nil"
    case .present(let wrapped): try describe([("", wrapped)], in: "Optional(", ")")
    case .array(let array): try describe(array.elements.lazy.map { ("", $0) }, in: "[", "]")
    case .range(let low, let high, let isClosed): text += "\(low)\(isClosed ? "..." : "..<")\(high)"
    case .record(let record):
      let type = program.types[record.type]
      try describe(
        zip(type.fields.lazy.map { "\($0.name): " }, record.fields), in: "\(type.name)(", ")")
    case .object: text += declaredType(of: value)?.name ?? ""
    case .closure: text += "(Function)"
    case .binding: text += "Binding"
    case .cell: text += "State"
    case .content: text += "View"
    case .void: text += "()"
    }
  }

  private static func uuidString(_ bits: UInt64) -> String {
    var digits = Array((bits.hexDigits + StableHash.mix(bits).hexDigits).uppercased())
    for position in [20, 16, 12, 8] { digits.insert("-", at: position) }
    return String(digits)
  }
}
