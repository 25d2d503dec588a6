/// Saves findings under names that say what they are, and that differ within one run.
struct FindingFolder {
  private let path: String
  private var uses: [String: Int] = [:]

  init(_ path: String) { self.path = path }

  /// Nil if it cannot be written, which must not cost the report.
  mutating func save(named words: [String], source: () throws -> String) -> String? {
    let joined = words.joined(separator: "-").map { $0 == "/" ? "-" : $0 }
    let name = String(decoding: String(joined).utf8.prefix(200), as: UTF8.self)
    // A Mac's disk does not tell case apart.
    uses[name.lowercased(), default: 0] += 1
    let suffix = uses[name.lowercased()].flatMap { $0 > 1 ? "-\($0)" : nil } ?? ""
    let file = Files.join(path, "\(name)\(suffix).swift")
    do {
      try OutputFile(file, for: .scenario).write(try source())
      return file
    } catch {
      Console.fail(error)
      return nil
    }
  }
}
