import DiffModel
import Foundation
import ScreenCheck

extension Baseline {
  private struct Version: Decodable {
    let format: Int
  }

  init(at path: String) throws {
    try self.init(json: try Files.source(at: path).lines, named: path)
  }

  init(json lines: [String], named path: String) throws {
    let text = lines.joined(separator: "\n")
    func decode<Value: Decodable>(_: Value.Type) throws -> Value {
      do { return try JSONDecoder().decode(Value.self, from: Data(text.utf8)) } catch let error
        as DecodingError
      {
        throw UsageError("'\(path)' is not a baseline: \(error.cause)")
      }
    }
    let format = try decode(Version.self).format
    guard format == Self.currentFormat else {
      throw UsageError(
        "'\(path)' is in format \(format), and only format \(Self.currentFormat) is known")
    }
    self = try decode(Baseline.self)
  }
}

extension DecodingError {
  /// What is wrong and where, in the terms of the file.
  fileprivate var cause: String {
    func place(_ context: Context) -> String {
      let keys = context.codingPath.map { key in
        key.intValue.map { "[\($0)]" } ?? ".\(key.stringValue)"
      }
      return keys.isEmpty ? "the top" : String(keys.joined().dropFirst())
    }
    switch self {
    case .keyNotFound(let key, let context):
      return "there is no '\(key.stringValue)' at \(place(context))"
    case .typeMismatch(_, let context), .valueNotFound(_, let context):
      return "the value at \(place(context)) is of the wrong kind"
    case .dataCorrupted(let context):
      let detail =
        (context.underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
      return "it is not JSON" + (detail.map { " (\($0.printable))" } ?? "")
    @unknown default: return "\(self)"
    }
  }
}
