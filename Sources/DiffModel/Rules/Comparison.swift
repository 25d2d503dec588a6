/// The outcome of comparing two values: whether they are equal, and which rule said so where.
public struct Comparison: Equatable, Sendable, CustomStringConvertible {
  /// A comparison rule. Later releases may add more, so it is not an enum.
  public struct Rule: Hashable, Sendable, CustomStringConvertible {
    /// Its name, as reports print it.
    public let description: String

    /// The type's `==` decided.
    public static let equatable: Rule = Rule(description: "==")
    /// A value type was compared member by member, or an enum by its case.
    public static let members: Rule = Rule(description: "members")
    /// Plain data was compared by its bits.
    public static let bits: Rule = Rule(description: "bits")
    /// Objects, or the locations of bindings, were compared by identity.
    public static let identity: Rule = Rule(description: "identity")
    /// Collections of values that are not Equatable were compared by their storage.
    public static let storage: Rule = Rule(description: "storage")
    /// Closures were compared by their place in the source and what they capture.
    public static let closure: Rule = Rule(description: "closure")
    /// The profile runs a child with its parent, without comparing it.
    public static let notCompared: Rule = Rule(description: "not compared")
  }

  /// One move from a value to a value inside it.
  package enum Component: Equatable, Sendable {
    case member(String)
    case capture(String)
  }

  /// Whether the new value may be dropped in favour of the old.
  public let isEqual: Bool
  /// The rule that decided.
  public let rule: Rule
  /// Innermost first, since the path is built on the way back out.
  package var components: [Component] = []
  /// Whether real SwiftUI's answer would depend on the optimiser.
  package var isUncertain: Bool = false

  package init(isEqual: Bool, by rule: Rule) {
    self.isEqual = isEqual
    self.rule = rule
  }

  /// Where the first difference is, as in `parcel.stage`. Empty if the whole value decided.
  public var path: String {
    components.reversed().reduce("") { path, component in
      switch component {
      case .member(let name): path.isEmpty ? name : "\(path).\(name)"
      case .capture(let name): "\(path)[captured \(name)]"
      }
    }
  }

  /// The outcome, the path and the rule, as in `unequal at title by ==`.
  public var description: String {
    if rule == .notCompared { return rule.description }
    let place = components.isEmpty ? "" : " at \(path)"
    return "\(isEqual ? "equal" : "unequal")\(place) by \(rule)\(isUncertain ? " (uncertain)" : "")"
  }

  package func inside(_ component: Component) -> Comparison {
    var result = self
    result.components.append(component)
    return result
  }
}
