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
    "DisclosureGroup", "ViewThatFits", "ControlGroup", "GeometryReader", "Picker", "Chart", "Table",
    "ToolbarItem", "ToolbarItemGroup", "Tab", "HSplitView", "VSplitView", "WindowGroup",
    "TimelineView",
  ])

  /// Leaf views and other values, which can also be the type of a property.
  static let values: Set<String> = [
    "Image", "AsyncImage", "Divider", "Spacer", "Label", "LabeledContent", "Link", "ProgressView",
    "Gauge", "Toggle", "TextField", "SecureField", "TextEditor", "Slider", "Stepper", "DatePicker",
    "ColorPicker", "NavigationLink", "ShareLink", "ContentUnavailableView", "Color", "Circle",
    "Rectangle", "RoundedRectangle", "Capsule", "Ellipse", "LinearGradient", "RadialGradient",
    "AngularGradient", "Gradient", "Font", "Angle", "Alignment", "HorizontalAlignment",
    "VerticalAlignment", "Edge", "EdgeInsets", "UnitPoint", "Animation", "AnyTransition",
    "GridItem", "StrokeStyle", "Material", "ColorScheme", "Path", "Map",
    "BarMark", "LineMark", "PointMark", "AreaMark", "RuleMark", "TableColumn", "URL", "Data",
  ]

  /// Real types that are refused by name, where "unknown" would be misleading.
  static let outsideTypes: Set<String> = [
    "Decimal", "Task", "Timer", "DispatchQueue", "Optional", "Binding", "State", "StateObject",
    "ObservedObject", "Calendar",
    "NotificationCenter", "Canvas",
  ]

  /// Types that an app may use as if they were another. A scenario may not, since they overflow,
  /// round or print differently.
  static let lookalikes: [String: ValueType] = [
    "Int8": .int, "Int16": .int, "Int32": .int, "Int64": .int, "UInt": .int, "UInt8": .int,
    "UInt16": .int, "UInt32": .int, "UInt64": .int, "Float": .double,
    "LocalizedStringResource": .string,
  ]

  /// The protocols that a scenario may conform to without declaring them.
  static let protocols: [String] = [
    "View", "ViewModifier", "Equatable", "Hashable", "Comparable", "Identifiable",
    "ObservableObject",
    "EnvironmentKey", "CaseIterable", "Sendable", "Codable", "Encodable", "Decodable", "Error",
    "AnyObject", "CustomStringConvertible", "NSObject", "UIViewRepresentable",
    "UIViewControllerRepresentable", "NSViewRepresentable", "NSViewControllerRepresentable",
  ]

  /// Whether a name is that of a framework's class that a scenario may use, though the model knows
  /// nothing of it: UIKit's and AppKit's, a formatter, or what it takes to subscribe and to store.
  package static func isFrameworkClass(_ path: String) -> Bool {
    let name = path.prefix { $0 != "." }
    let isPrefixed =
      ["UI", "NS", "WK", "MK"].contains(name.prefix(2))
      && name.dropFirst(2).first?.isUppercase == true
    return isPrefixed || name.hasSuffix("Formatter")
      || ["AnyCancellable", "UserDefaults", "Publisher", "ProposedViewSize", "RunLoop"].contains(
        name)
  }

  /// The views that keep a focus or a position, which a new identity loses.
  static let statefulViews: Set<String> = [
    "TextField", "SecureField", "TextEditor", "ScrollView", "List",
  ]

  /// The modifiers whose content exists only while it is presented.
  static let presentations: Set<String> = [
    "sheet", "fullScreenCover", "popover", "alert", "confirmationDialog",
  ]

  package static let roles: [String: TypeInfo.Role] = [
    "View": .view, "ViewModifier": .modifier, "AnimatableModifier": .modifier,
    "UIViewRepresentable": .representable, "UIViewControllerRepresentable": .representable,
    "NSViewRepresentable": .representable, "NSViewControllerRepresentable": .representable,
    "App": .container, "Scene": .container, "ToolbarContent": .container,
    "CustomizableToolbarContent": .container, "Commands": .container, "ChartContent": .container,
    "Widget": .container, "WidgetConfiguration": .container, "TabContent": .container,
  ]

  /// The protocols, with those that they inherit.
  private static let implied: [String: [String]] = [
    "Comparable": ["Equatable"], "OptionSet": ["Equatable"], "Codable": ["Decodable"],
    "ObservableObject": ["AnyObject"], "NSObject": ["Hashable"],
  ]

  static func withImplied(_ protocols: [String]) -> [String] {
    return (protocols + protocols.flatMap { implied[$0] ?? [] }).uniqued
  }

  /// Whether a name after a class's colon is known not to be a superclass that tracks properties.
  static func tracksNothing(_ name: String) -> Bool {
    name == "NSObject" || name == "Observable" || name.hasSuffix("Delegate")
      || name.hasSuffix("Convertible")
  }

  /// Whether an attribute changes nothing in the model.
  package static func isInert(attribute name: String) -> Bool {
    name == "MainActor" || name == "Sendable"
      || !name.startsUppercase && name != "resultBuilder" && name != "propertyWrapper"
        && name != "dynamicMemberLookup"
  }

  /// The names, besides the types that are known, that a scenario may extend.
  static let extensible: Set<String> = ["Array", "Optional", "Binding", "Any", "View"]

  /// Where the extensions of a standard protocol are kept: with the type that stands for all that conform.
  static func extensionName(for name: String) -> String {
    switch name {
    case "Sequence", "Collection", "BidirectionalCollection", "RandomAccessCollection",
      "MutableCollection",
      "RangeReplaceableCollection":
      "Array"
    case "StringProtocol": "String"
    case "Equatable", "Hashable", "Comparable", "Identifiable", "Numeric", "BinaryInteger",
      "FloatingPoint",
      "BinaryFloatingPoint":
      "Any"
    case "Scene", "ToolbarContent", "Shape", "SwiftUI.View": "View"
    default: name
    }
  }

  package static let modelledModifiers: [String] = [
    "id", "equatable", "environment", "environmentObject", "onTapGesture", "modifier",
  ]

  /// Modifiers that give back a `Text` when applied to one.
  static let textModifiers: Set<String> = [
    "font", "bold", "italic", "fontWeight", "foregroundColor", "foregroundStyle", "underline",
    "strikethrough", "monospaced", "monospacedDigit", "kerning", "tracking",
  ]

  /// Modifiers whose closure is more content to draw.
  static let contentModifiers: Set<String> = [
    "background", "overlay", "mask", "safeAreaInset", "toolbar", "contextMenu", "swipeActions",
    "tabItem",
  ]

  /// Whether a modifier acts, and draws nothing.
  static func isEffect(_ name: String) -> Bool {
    isHandler(name) || name.hasSuffix("esture")
      || ["task", "refreshable", "preference"].contains(name)
  }

  /// Whether a closure with this label is an action.
  static func isHandler(_ label: String?) -> Bool {
    guard let label else { return false }
    return (label.hasPrefix("on") && label.dropFirst(2).first?.isUppercase == true)
      || ["action", "perform", "completion", "primaryAction"].contains(label)
  }

  /// Whether a member of a closure's parameter shows that parameter to be a view.
  static func isModifier(_ member: Expr) -> Bool {
    guard case .member(_, let name) = member.kind else { return false }
    return ["resizable", "padding", "frame", "opacity", "scaleEffect", "offset", "foregroundStyle"]
      .contains(name)
      || contentModifiers.contains(name)
  }

  /// Whether this names one of the known types, whose labels a scenario cannot rename.
  package static func isTaken(_ name: String) -> Bool {
    [reserved, containers, values, outsideTypes, Library.typeNames].contains { $0.contains(name) }
  }
}
