import DiffModel

// What a saved failure is called.
extension Scenario {
  /// The same failure gets the same name, so that it is never saved twice.
  package var fileName: String { "\(family)-\(fingerprint.prefix(8)).swift" }

  /// What that name starts with: the fault, if any, and the invariant.
  package var family: String {
    let parts = [header.fault?.text, header.invariant?.text ?? "failure"].compactMap(\.self)
    // The words come from a file, and must not be able to name another folder.
    return String(
      parts.joined(separator: "--").map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "-" })
  }

  /// The same for two scenarios that differ only in their titles, sources and seeds.
  package var fingerprint: String {
    var bare = self
    bare.header.title = nil
    bare.header.source = nil
    bare.header.seed = nil
    return StableHash(bare.source).value.hexDigits
  }
}
