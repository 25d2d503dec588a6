import DiffModel

// What an action does, in a form that can be compared with what another does.
extension SourceReader {
  /// A line for each thing that it prints, and for the last value that it gives each cell.
  func consequences(of action: Closure) throws -> [String] {
    guard try function(.kept(.closure(action))) != nil else { return [] }
    var ending: [String] = []
    do {
      tasks = [.kept(.closure(action))]
      while !tasks.isEmpty { try call(tasks.removeFirst(), []) }
    } catch is Failed {
      ending = ["fails"]
    }
    // A write that is dropped as equal is still something that the action does.
    for write in writes where heap[write.address].kind == .state {
      written[write.address] = write.value
    }
    let announced = Set(writes.map(\.address)).subtracting(written.keys).sorted().map {
      "announces \($0)"
    }
    return try printed.map { try outline($0) } + announced + ending
      + written.sorted { $0.key < $1.key }.map { "\($0) = \(try outline($1))" }
  }

  /// Text that is the same for two values just when they are the same through and through.
  private func outline(_ value: Meaning, depth: Int = 0) throws -> String {
    guard depth < 50 else { throw Declined(construct: "so deep a value") }
    switch value.unwrapped {
    case .int(let number): return String(number)
    case .double(let number): return String(number)
    case .bool(let flag): return String(flag)
    case .text(let text), .enumCase(let text): return text
    case .nothing: return "nil"
    case .fresh: return "fresh"
    case .kept(.uuid(let bits)): return "\(bits)"
    case .kept(.date(let seconds)): return "\(seconds)"
    case .kept(.object(let address)): return "object \(address)"
    case .unspecified: return ""
    case .object(let object):
      return "new " + (try outline(.list(object.properties), depth: depth + 1))
    case let value:
      guard let parts = fields(of: value) ?? elements(of: value) else {
        throw Declined(construct: "what this action stores")
      }
      return "(\(try parts.map { try outline($0, depth: depth + 1) }.joined(separator: ", ")))"
    }
  }
}
