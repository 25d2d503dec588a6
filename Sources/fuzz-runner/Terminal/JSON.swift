import Foundation

/// Writes JSON in the one way that every report does.
enum JSON {
  /// Its keys are sorted, so that one value always gives one text.
  static func text(of value: some Encodable, isPretty: Bool = true) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    if isPretty { encoder.outputFormatting.insert(.prettyPrinted) }
    return String(decoding: try encoder.encode(value), as: UTF8.self) + "\n"
  }
}

/// Writes `null` for a missing value, so that every key is always there.
@propertyWrapper
struct Nullable<Value: Encodable>: Encodable {
  var wrappedValue: Value?

  /// Only a written one lets a memberwise initialiser take the bare value.
  init(wrappedValue value: Value?) { wrappedValue = value }

  func encode(to encoder: any Encoder) throws { try wrappedValue.encode(to: encoder) }
}
