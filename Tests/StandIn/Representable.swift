open class NSView {
  public var frame: (origin: (x: Double, y: Double), size: (width: Double, height: Double)) = (
    (0, 0), (0, 0)
  )
  public var tag: Int = 0

  public init() {}
}

public final class NSTextField: NSView {
  public var stringValue: String = ""
}

@MainActor @preconcurrency public protocol NSViewRepresentable: View where Body == Never {
  associatedtype PlatformView
  associatedtype Coordinator = Void
  typealias Context = NSViewRepresentableContext<Self>

  func makeCoordinator() -> Coordinator
  func makeNSView(context: Context) -> PlatformView
  func updateNSView(_ view: PlatformView, context: Context)
}

public struct NSViewRepresentableContext<Representable: NSViewRepresentable> {
  public let coordinator: Representable.Coordinator
}

private final class Made<Representable: NSViewRepresentable> {
  let context: Representable.Context
  let view: Representable.PlatformView

  @MainActor init(_ representable: Representable) {
    context = Representable.Context(coordinator: representable.makeCoordinator())
    view = representable.makeNSView(context: context)
  }
}

extension NSViewRepresentable where Coordinator == Void {
  public func makeCoordinator() {}
}

extension NSViewRepresentable {
  /// What is read while making subscribes nobody, so that is done before the update is tracked.
  func make(in node: BodyNode) {
    if node.storage[-1] == nil { node.storage[-1] = Made(self) }
  }

  func update(in node: BodyNode) {
    if let made = node.storage[-1] as? Made<Self> { updateNSView(made.view, context: made.context) }
  }
}
