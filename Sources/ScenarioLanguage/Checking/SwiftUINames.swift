/// What the checker knows about SwiftUI and the standard library beyond the modelled subset.
package enum SwiftUINames {
  /// A scenario's own type with one of these names would change what the model's words mean.
  static let reserved: Set<String> = [
    "Int", "Bool", "Double", "String", "UUID", "Date", "Void", "Array", "Optional", "Hasher",
    "Self", "View", "Text", "Button", "ForEach", "AnyView", "EmptyView", "EquatableView", "State",
    "Binding", "EnvironmentValues", "Equatable", "Hashable", "Identifiable",
  ]

  static let lazyContainers: Set<String> = [
    "LazyVStack", "LazyHStack", "List", "LazyVGrid", "LazyHGrid",
  ]

  /// Containers that leave their content to the container around them.
  static let transparentContainers: Set<String> = ["Group", "Section"]

  static let containers: Set<String> = lazyContainers.union(transparentContainers).union([
    "VStack", "HStack", "ZStack", "ScrollView", "ScrollViewReader", "Form", "Grid", "GridRow",
    "GroupBox", "NavigationStack", "NavigationView", "NavigationSplitView", "TabView", "Menu",
    "DisclosureGroup", "ViewThatFits", "ControlGroup", "GeometryReader", "Picker",
  ])

  /// Leaf views and other values, which can also be the type of a property.
  static let values: Set<String> = [
    "Image", "AsyncImage", "Divider", "Spacer", "Label", "LabeledContent", "Link", "ProgressView",
    "Gauge", "Toggle", "TextField", "SecureField", "TextEditor", "Slider", "Stepper", "DatePicker",
    "ColorPicker", "NavigationLink", "ShareLink", "ContentUnavailableView", "Color", "Circle",
    "Rectangle", "RoundedRectangle", "Capsule", "Ellipse", "LinearGradient", "RadialGradient",
    "AngularGradient", "Gradient", "Font", "Angle", "Alignment", "HorizontalAlignment",
    "VerticalAlignment", "Edge", "EdgeInsets", "UnitPoint", "Animation", "AnyTransition",
    "GridItem", "StrokeStyle", "Material", "CGSize", "CGPoint", "CGRect", "ColorScheme",
  ]

  /// Real types that are refused by name, where "unknown" would be misleading.
  static let outsideTypes: Set<String> = [
    "Set", "Dictionary", "Any", "AnyObject", "AnyHashable", "Float", "Character", "Data", "URL",
    "Decimal", "UInt", "UInt8", "UInt16", "UInt32", "UInt64", "Int8", "Int16", "Int32", "Int64",
    "Task", "Timer", "DispatchQueue", "Result", "Error", "Optional", "Binding", "State",
    "StateObject", "ObservedObject", "DateFormatter", "NumberFormatter", "Calendar", "UserDefaults",
    "NotificationCenter", "TimelineView", "Canvas",
  ]

  static let modelledModifiers: [String] = [
    "id", "equatable", "environment", "environmentObject", "onTapGesture",
  ]

  /// Modifiers that give back a `Text` when applied to one.
  static let textModifiers: Set<String> = [
    "font", "bold", "italic", "fontWeight", "foregroundColor", "foregroundStyle", "underline",
    "strikethrough", "monospaced", "monospacedDigit", "kerning", "tracking",
  ]

  /// Modifiers whose closure is more content to draw.
  static let contentModifiers: Set<String> = ["background", "overlay", "mask", "safeAreaInset"]

  /// Modifiers that act even when given no closure.
  static let behaviouralModifiers: Set<String> = [
    "onAppear", "onDisappear", "onChange", "onReceive", "onSubmit", "onDelete", "onMove", "task",
    "sheet", "fullScreenCover", "popover", "alert", "confirmationDialog", "gesture", "modifier",
    "searchable", "refreshable", "preference", "focused", "navigationDestination",
  ]

  /// Whether this names one of the known types, whose labels a scenario cannot rename.
  package static func isTaken(_ name: String) -> Bool {
    [reserved, containers, values, outsideTypes].contains { $0.contains(name) }
  }
}
