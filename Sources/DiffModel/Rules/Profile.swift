/// One account of how SwiftUI diffs: a setting for each rule that the accounts dispute.
public struct Profile: Hashable, Sendable, CustomStringConvertible {
  /// When a view's own `==` is used. Under `.equatable()` it always is.
  package enum ViewEquality: String, Sendable {
    case always = "always"
    case unlessPlainData = "unless plain data"
    case onlyWhenAsked = "only under .equatable()"
  }

  /// When a property's `==` is used.
  package enum ValueEquality: String, Sendable {
    case always = "always"
    case unlessPlainData = "unless plain data"
  }

  /// What becomes of a child whose own `==` is not used.
  package enum Children: String, Sendable {
    case compared = "compared"
    case alwaysRun = "always run"
  }

  /// How a closure compares with one made again from the same place.
  package enum Closures: String, Sendable {
    case byCapture = "by capture"
    case byContext = "by context"
    case neverEqual = "never equal"
  }

  package enum Bindings: String, Sendable {
    /// Taking `$x` is not a read; whoever reads the binding depends on its source.
    case subscribe
    /// Taking `$x` reads `x`, and the binding carries that value to its holder.
    case snapshot
  }

  /// What becomes of an `AnyView`'s content when its parent runs.
  package enum ErasedViews: String, Sendable {
    case diffed = "diffed"
    case committedAgain = "committed again"
  }

  /// The name used in scenario files and on the command line.
  public let name: String
  package var viewEquality: ViewEquality = .always
  package var valueEquality: ValueEquality = .always
  package var children: Children = .compared
  package var closures: Closures = .byCapture
  package var bindings: Bindings = .subscribe
  package var comparesInitialState: Bool = false
  package var erasedViews: ErasedViews = .diffed

  /// The four rules as commonly stated. This is the default everywhere.
  public static let equatableFirst: Profile = Profile(name: "equatable-first")

  /// The best published evidence about real SwiftUI.
  public static let measured: Profile = Profile(
    name: "measured", viewEquality: .unlessPlainData, valueEquality: .unlessPlainData,
    closures: .byContext, bindings: .snapshot, comparesInitialState: true)

  /// A view's `==` needs `.equatable()`.
  public static let optIn: Profile = Profile(name: "opt-in", viewEquality: .onlyWhenAsked)

  /// The most pessimistic account, which the evidence refutes.
  public static let eager: Profile = Profile(
    name: "eager", viewEquality: .onlyWhenAsked, children: .alwaysRun, closures: .neverEqual,
    erasedViews: .committedAgain)

  public static let all: [Profile] = [.equatableFirst, .measured, .optIn, .eager]

  public var description: String { name }

  package var summary: String {
    switch self {
    case .measured: "The best published evidence about real SwiftUI."
    case .optIn: "A view's == needs .equatable()."
    case .eager: "The most pessimistic account; the evidence refutes it."
    default: "The four rules as commonly stated (the default)."
    }
  }
}

/// One disputed rule.
package enum ProfileSwitch: String, CaseIterable, Sendable {
  case viewEquality = "view-equality"
  case valueEquality = "value-equality"
  case children
  case closures
  case bindings
  case initialState = "initial-state"
  case anyView = "any-view"

  package func setting(in profile: Profile) -> String {
    switch self {
    case .viewEquality: profile.viewEquality.rawValue
    case .valueEquality: profile.valueEquality.rawValue
    case .children: profile.children.rawValue
    case .closures: profile.closures.rawValue
    case .bindings: profile.bindings.rawValue
    case .initialState: profile.comparesInitialState ? "compared" : "not compared"
    case .anyView: profile.erasedViews.rawValue
    }
  }

  /// `profile` with just this switch set as `other` has it.
  package func flip(_ profile: Profile, toward other: Profile) -> Profile {
    var result = profile
    switch self {
    case .viewEquality: result.viewEquality = other.viewEquality
    case .valueEquality: result.valueEquality = other.valueEquality
    case .children: result.children = other.children
    case .closures: result.closures = other.closures
    case .bindings: result.bindings = other.bindings
    case .initialState: result.comparesInitialState = other.comparesInitialState
    case .anyView: result.erasedViews = other.erasedViews
    }
    return result
  }
}
