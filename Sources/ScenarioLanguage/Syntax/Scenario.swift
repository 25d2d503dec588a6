/// A small SwiftUI program, the steps to take on it, and what is expected of each.
///
/// Two scenarios are equal when they differ at most in layout and comments.
public struct Scenario: Equatable, Sendable {
  /// The directives that describe the whole file.
  package struct Header: Equatable, Sendable {
    package var title: String?
    package var source: String?
    package var root: Expr?
    /// Empty means `equatable-first`.
    package var profileNames: [ProfileName] = []
    package var viewport: Int?
    package var invariant: Word?
    package var hazard: Word?
    package var fault: Word?
    package var seed: String?

    package init() {}
  }

  /// A name given by a directive, kept with its place since it is looked up later.
  package struct Word: Equatable, Sendable {
    package var text: String
    package var origin: Origin

    package init(_ text: String, at origin: Origin = .generated) {
      self.text = text
      self.origin = origin
    }
  }

  /// The newest version of the file format, and the one that is written.
  package static let format: Int = 1

  package var header: Header = Header()
  package var declarations: [Declaration]
  /// Whether `@Equatable` is the public macro, which compares bindings too.
  package var importsEquatable: Bool = false
  /// What is claimed about the first render.
  package var expectations: [Expectation] = []
  package var steps: [Step]
  /// The text that the origins in this scenario point into, if it was read.
  package var file: SourceFile?

  package init(declarations: [Declaration], steps: [Step] = []) {
    self.declarations = declarations
    self.steps = steps
  }

  /// Two scenarios are equal if they say the same, however they are laid out.
  public static func == (lhs: Scenario, rhs: Scenario) -> Bool {
    lhs.header == rhs.header && lhs.declarations == rhs.declarations
      && lhs.expectations == rhs.expectations && lhs.steps == rhs.steps
  }

  /// Whether it needs `@Equatable`, which is no part of SwiftUI.
  package var usesMacro: Bool {
    declarations.contains { $0.type?.heading.has("Equatable") == true }
  }

  /// The same program as a case of its own, with none of what its file said about it.
  package func retitled(_ title: String, steps: [Step]) -> Scenario {
    var copy = Scenario(declarations: declarations, steps: steps).withoutExpectations
    copy.importsEquatable = importsEquatable
    copy.header.title = title
    copy.header.root = header.root
    copy.header.viewport = header.viewport
    return copy
  }

  /// The same program and steps, with nothing claimed about them.
  package var withoutExpectations: Scenario {
    var copy = self
    copy.expectations = []
    for index in steps.indices { copy.steps[index].expectations = [] }
    return copy
  }
}
