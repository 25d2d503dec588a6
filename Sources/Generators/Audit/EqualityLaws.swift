import DiffModel

/// Checks that a `==` is an equivalence, and that equal values hash alike.
struct EqualityLaws {
  /// One for each law that a type breaks.
  private(set) var breaches: [String: String] = [:]

  /// `values` are of one type, and differ at `path`.
  mutating func check(_ values: [LiveValue], varying path: String) {
    guard let type = values.first?.type, case let facts = TypeFacts.of(type), facts.isEquatable,
      !facts.isSystem
    else { return }
    let values = Array(values.prefix(5))
    let isEqual = values.map { first in values.map { first.equals($0) == true } }
    func breach(_ law: String, _ detail: String) {
      let key = "\(facts.name) \(law)"
      breaches[key] = breaches[key] ?? "\(facts.name)'s == \(law): \(detail)."
    }
    let apart = "two values that differ in '\(path)'"
    for a in values.indices {
      if !isEqual[a][a] {
        breach(
          "is not reflexive", "a value is unequal to itself, so a view that holds it always runs")
      }
      for b in values.indices where isEqual[a][b] && a != b {
        if !isEqual[b][a] { breach("is not symmetric", "for \(apart), a == b but b != a") }
        if values.indices.contains(where: { $0 != a && isEqual[b][$0] && !isEqual[a][$0] }) {
          breach("is not transitive", "as '\(path)' changes, a == b and b == c but a != c")
        }
        if (values[a].value as? any Hashable)?.hashValue
          != (values[b].value as? any Hashable)?.hashValue
        {
          breach("disagrees with hash(into:)", "\(apart) are equal but hash differently")
        }
      }
    }
  }
}
