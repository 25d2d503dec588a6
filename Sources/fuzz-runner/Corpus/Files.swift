import DiffModel
import Foundation

enum Files {
  /// The files among `paths`, and the Swift files under the folders among them, in order. Finding none is an error.
  static func scenarios(in paths: [String]) throws -> [String] {
    guard !paths.isEmpty else { throw UsageError("give at least one scenario file") }
    let found = try paths.flatMap { path in
      guard FileManager.default.fileExists(atPath: path) else {
        throw SystemError("cannot read '\(path)'", code: ENOENT)
      }
      return isFolder(path) ? scenarios(under: path) : [path]
    }
    guard !found.isEmpty else {
      throw UsageError(
        "there is no .swift file in \(paths.map { "'\($0)'" }.joined(separator: " or "))")
    }
    return found
  }

  /// Nothing if there is no such folder. Hidden files, such as a Mac's `._` ones, are passed over.
  static func scenarios(under folder: String) -> [String] {
    let names = (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
    return names.sorted()
      .filter {
        $0.lowercased().hasSuffix(".swift")
          && !$0.split(separator: "/").contains { $0.hasPrefix(".") }
      }
      .map { join(folder, $0) }.filter { !isFolder($0) }
  }

  static func isFolder(_ path: String) -> Bool {
    var status = stat()
    return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
  }

  static func areSame(_ first: String, _ second: String) -> Bool {
    var (a, b) = (stat(), stat())
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev
      && a.st_ino == b.st_ino
  }

  static func join(_ folder: String, _ name: String) -> String {
    folder + (folder.hasSuffix("/") ? "" : "/") + name
  }

  /// Stops just past `limit`, so that a huge file is refused without being loaded.
  static func read(_ path: String, limit: Int = Limits.fileBytes) throws -> Data {
    guard !isFolder(path) else { throw SystemError("cannot read '\(path)'", code: EISDIR) }
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw SystemError("cannot read '\(path)'") }
    defer { close(descriptor) }
    var data = Data()
    while data.count <= limit, let chunk = Platform.readSome(from: descriptor, within: -1),
      !chunk.isEmpty
    { data += chunk }
    return data
  }

  static func program(at path: String) throws -> Program {
    try Program(reading: SourceFile(name: path, data: try read(path)))
  }

  /// Also tells the user of what the model passes over.
  static func programWithWarnings(at path: String) throws -> Program {
    let program = try program(at: path)
    program.scenario.file?.render(program.warnings, severity: "warning").forEach(Console.note)
    return program
  }

  static func makeFolder(_ path: String) throws {
    guard !path.isEmpty, !isFolder(path) else { return }
    try makeFolder((path as NSString).deletingLastPathComponent)
    guard mkdir(path, 0o777) == 0 || isFolder(path) else {
      throw SystemError("cannot make the folder '\(path)'")
    }
  }

  /// Whoever looks, and whenever this is killed, the file is the old one or the whole new one.
  static func write(_ text: String, to path: String) throws {
    let folder = (path as NSString).deletingLastPathComponent
    try makeFolder(folder)
    let temporary = join(folder.isEmpty ? "." : folder, ".\(UUID().uuidString).tmp")
    let descriptor = open(temporary, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw SystemError("cannot write '\(path)'") }
    defer { close(descriptor) }
    let failure =
      Platform.writeAll(Array(text.utf8), to: descriptor)
      ?? (fsync(descriptor) == 0 && rename(temporary, path) == 0 ? nil : errno)
    guard let failure else { return }
    unlink(temporary)
    throw SystemError("cannot write '\(path)'", code: failure)
  }

  static func remove(_ path: String) throws {
    guard unlink(path) == 0 || errno == ENOENT else { throw SystemError("cannot remove '\(path)'") }
  }
}
