// The stand-in is a small runtime with SwiftUI's spelling, for tests. It is not SwiftUI. It runs
// compiled views by the `measured` rules, and has only `compare` in common with the model.

@MainActor @preconcurrency public protocol View {
  associatedtype Body: View
  @ViewBuilder var body: Body { get }
}

extension Never: View {
  public var body: Never { self }
}

/// A view that the runtime takes apart itself.
@MainActor protocol Builtin {
  func expand(at site: Site) -> [Element]
}

extension View where Body == Never {
  public var body: Never { fatalError("\(Self.self) has no body") }
}

@resultBuilder @MainActor @preconcurrency public enum ViewBuilder {
  public static func buildBlock() -> EmptyView { EmptyView() }
  public static func buildBlock<Content: View>(_ content: Content) -> Content { content }
  public static func buildBlock<each Content: View>(_ content: repeat each Content) -> TupleView<
    (repeat each Content)
  > {
    TupleView(contents: (repeat each content))
  }

  public static func buildOptional<Content: View>(_ content: Content?) -> Either<Content, EmptyView>
  {
    content.map(Either.first) ?? .second(EmptyView())
  }

  public static func buildEither<First: View, Second: View>(first: First) -> Either<First, Second> {
    .first(first)
  }
  public static func buildEither<First: View, Second: View>(second: Second) -> Either<First, Second>
  { .second(second) }
}
