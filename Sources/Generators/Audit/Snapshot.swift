import DiffModel
import Foundation

/// The content of any value as a list of leaves, with closures left out.
struct Snapshot {
  private(set) var leaves: [(path: String, text: String)] = []
  private var open: Set<ObjectIdentifier> = []
  private var visits: Int = 0

  /// - Parameter expand: May give what a value draws, to be looked at in its place.
  init(_ value: Any, expand: (Any) -> Any? = { _ in nil }) {
    add(value, at: "", depth: 0, expand)
  }

  var text: String { leaves.map(\.text).joined(separator: ", ") }

  private mutating func add(_ value: Any, at path: String, depth: Int, _ expand: (Any) -> Any?) {
    visits += 1
    let type = Swift.type(of: value)
    guard depth < 100, visits < 1_000_000 else { return }
    if let drawn = expand(value) { return add(drawn, at: path + ".body", depth: depth + 1, expand) }
    if case .function = Layout.of(type) { return }
    if let bytes = type == Data.self
      ? Array(value as? Data ?? Data()) : type == [UInt8].self ? value as? [UInt8] : nil
    {
      var digest = StableHash()
      for byte in bytes { digest.combine(Int(byte)) }
      return leaves.append(
        (path, "\(bytes.count.counting("byte")) (\(digest.value.hexDigits.prefix(8)))"))
    }
    if type == Date.self, let date = value as? Date {
      return leaves.append((path, "Date(\(date.timeIntervalSince1970))"))
    }
    if LeafValues.covers(type) { return leaves.append((path, String(reflecting: value))) }
    let object = type is AnyClass ? ObjectIdentifier(value as AnyObject) : nil
    if let object, !open.insert(object).inserted { return leaves.append((path, "(cycle)")) }
    defer { if let object { open.remove(object) } }

    if let parts = Self.readableParts(of: value) {
      for (label, part) in parts { add(part, at: "\(path)/\(label)", depth: depth + 1, expand) }
      return
    }
    let mirror = Mirror(reflecting: value)
    // A framework's struct may keep its content where no mirror reaches, as attributed text does.
    if TypeFacts.of(type).isSystem, object == nil, mirror.displayStyle ?? .struct == .struct,
      let described = value as? any CustomStringConvertible
    {
      return leaves.append((path, described.description.debugDescription))
    }
    var children = sequence(first: mirror, next: \.superclassMirror).flatMap(\.children).filter {
      $0.label?.hasPrefix("_$") != true && $0.label?.hasPrefix("$__lazy") != true
    }
    if mirror.displayStyle == .set || mirror.displayStyle == .dictionary {
      children = children.map { (Snapshot($0.value).text, $0) }.sorted { $0.0 < $1.0 }.map(\.1)
    }
    let name = TypeFacts.of(type).name.prefix { $0 != "<" }
    switch mirror.displayStyle {
    case .enum where children.isEmpty, .optional where children.isEmpty:
      leaves.append((path, String(describing: value)))
    case .enum: leaves.append((path, children[0].label ?? ""))
    case .optional
    where children.allSatisfy({
      if case .function = Layout.of(Swift.type(of: $0.value)) { true } else { false }
    }):
      leaves.append((path, "a closure"))
    case .collection, .set, .dictionary:
      leaves.append((path + ".count", children.count.counting("element")))
    // Swift's own description of an object with no fields to see is its name, and a framework's is its content.
    default: if children.isEmpty { leaves.append((path, String(describing: value))) }
    }
    for (index, child) in children.enumerated() {
      add(child.value, at: "\(path)/\(name).\(child.label ?? "\(index)")", depth: depth + 1, expand)
    }
  }

  /// Nil unless the value has a field that a `Mirror` would misread.
  private static func readableParts(of value: Any) -> [(label: String, value: Any)]? {
    let live = LiveValue(value).concrete
    if let number = live.opaqueCase, !TypeFacts.of(live.type).isSystem { return [("case", number)] }
    guard let fields = live.ownFields,
      fields.contains(where: { !$0.isReadable && $0.type != Void.self })
    else { return nil }
    return fields.filter(\.isStrong).compactMap { field in
      live[field].map { (field.label, $0.value) }
    }
  }

  /// The first leaf that differs in `other`, apart from what also differs in `repeated`, which is
  /// this value made again. Text is taken word by word, so that a time in it does not hide the rest.
  func difference(from other: Snapshot, repeated: () -> [Snapshot]) -> (
    shown: String, expected: String
  )? {
    guard !leaves.elementsEqual(other.leaves, by: ==) else { return nil }
    func table(_ snapshot: Snapshot) -> [String: String] {
      Dictionary(snapshot.leaves) { "\($0) \($1)" }
    }
    let (mine, theirs, others) = (table(self), table(other), repeated().map(table))
    for (path, _) in leaves + other.leaves where mine[path] != theirs[path] {
      let noise = others.map { $0[path] }.filter { $0 != mine[path] }
      guard let a = mine[path], let b = theirs[path] else {
        if noise.isEmpty {
          return (mine[path] ?? only(self, notIn: theirs), theirs[path] ?? only(other, notIn: mine))
        }
        continue
      }
      let (words, changed) = (Self.words(a), Self.words(b))
      let noisy = noise.map { Self.words($0 ?? "") }
      guard noisy.allSatisfy({ $0.count == words.count }) else { continue }
      let stable = words.indices.filter { index in noisy.allSatisfy { $0[index] == words[index] } }
      if noise.isEmpty || changed.count != words.count
        || stable.contains(where: { words[$0] != changed[$0] })
      {
        return (a, b)
      }
    }
    return nil
  }

  private func only(_ snapshot: Snapshot, notIn other: [String: String]) -> String {
    snapshot.leaves.first { other[$0.path] == nil }?.text ?? "nothing"
  }

  private static func words(_ text: String) -> [Substring] {
    text.split { $0.isWhitespace || "|,;\"()[]".contains($0) }
  }
}
