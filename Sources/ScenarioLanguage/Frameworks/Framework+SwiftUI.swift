extension Framework {
  /// With Charts. `Text`, `Button`, `ForEach` and the like have code, in `Checker+Views.swift`.
  static let swiftUI: Framework = Framework(
    types: [
      (.builtIn(.text), ["Text"]),
      (.builtIn(.anyView), ["AnyView"]),
      (.builtIn(.someView), ["View", "EmptyView"]),
      (.builtIn(.string), ["LocalizedStringKey"]),
      (.container(.eager), ["VStack", "HStack"]),
      (.container(.lazy), ["LazyVStack", "LazyHStack", "LazyVGrid", "LazyHGrid"]),
      (.container(.list), ["List"]),
      (.container(nil), ["Group", "Section"]),
      (
        .container(.other),
        ["ZStack", "ScrollView", "Form", "Grid", "GridRow", "GroupBox", "Table"]
      ),
      (
        .container(.other), ["NavigationStack", "NavigationView", "NavigationSplitView", "TabView"]
      ),
      (.container(.other), ["Menu", "Picker", "DisclosureGroup", "ControlGroup", "Tab", "Chart"]),
      (.container(.other), ["GeometryReader", "ScrollViewReader", "ViewThatFits", "TimelineView"]),
      (.container(.other), ["ToolbarItem", "ToolbarItemGroup", "WindowGroup"]),
      (.container(.other), ["HSplitView", "VSplitView"]),
      (.value, ["Image", "AsyncImage", "Divider", "Spacer", "Label", "LabeledContent", "Link"]),
      (.value, ["ProgressView", "Gauge", "NavigationLink", "ShareLink", "ContentUnavailableView"]),
      (.value, ["Toggle", "TextField", "SecureField", "TextEditor", "Slider", "Stepper"]),
      (.value, ["DatePicker", "ColorPicker", "Map", "TableColumn"]),
      (.value, ["Circle", "Rectangle", "RoundedRectangle", "Capsule", "Ellipse", "Path"]),
      (.value, ["Color", "Gradient", "LinearGradient", "RadialGradient", "AngularGradient"]),
      (.value, ["Alignment", "HorizontalAlignment", "VerticalAlignment", "Edge", "EdgeInsets"]),
      (.value, ["Font", "Angle", "UnitPoint", "Animation", "AnyTransition", "GridItem"]),
      (.value, ["StrokeStyle", "Material", "ColorScheme"]),
      (.value, ["BarMark", "LineMark", "PointMark", "AreaMark", "RuleMark"]),
      (.object, ["ProposedViewSize"]),
      (.unmodelled, ["Binding", "State", "StateObject", "ObservedObject", "Canvas"]),
    ],
    protocols: [
      (ProtocolRole(), ["EnvironmentKey", "DynamicProperty"]),
      (ProtocolRole(role: .view), ["View"]),
      (ProtocolRole(role: .modifier), ["ViewModifier"]),
      (ProtocolRole(role: .modifier, isInScenarios: false), ["AnimatableModifier"]),
      (
        ProtocolRole(role: .representable),
        ["UIViewRepresentable", "UIViewControllerRepresentable"]
      ),
      (
        ProtocolRole(role: .representable),
        ["NSViewRepresentable", "NSViewControllerRepresentable"]
      ),
      (
        ProtocolRole(role: .container, isInScenarios: false),
        [
          "App", "Scene", "ToolbarContent", "CustomizableToolbarContent", "Commands",
          "ChartContent",
          "Widget", "WidgetConfiguration", "TabContent",
        ]
      ),
    ],
    modifiers: [
      (.modelled, ["id", "equatable", "environment", "environmentObject", "modifier"]),
      (.modelled, ["onTapGesture", "transformEnvironment"]),
      (.style, ["resizable", "padding", "frame", "opacity", "scaleEffect", "offset"]),
      (.textStyle, ["font", "bold", "italic", "fontWeight", "foregroundColor", "foregroundStyle"]),
      (.textStyle, ["underline", "strikethrough", "monospaced", "monospacedDigit"]),
      (.textStyle, ["kerning", "tracking"]),
      (.content, ["background", "overlay", "mask", "safeAreaInset"]),
      (.content, ["toolbar", "contextMenu", "swipeActions", "tabItem"]),
      (.presentation(.sheet), ["sheet", "fullScreenCover", "popover"]),
      (.presentation(.dialog), ["alert", "confirmationDialog"]),
      (.presentation(.page), ["navigationDestination", "inspector"]),
      (
        .computing,
        ["alignmentGuide", "containerRelativeFrame", "visualEffect", "scrollTransition"]
      ),
      (.computing, ["anchorPreference", "draggable"]),
      (.effect, ["task", "refreshable", "preference"]),
    ],
    attributes: [
      (.wrapper(.state), ["State"]),
      (.wrapper(.binding), ["Binding"]),
      (.wrapper(.environment), ["Environment"]),
      (.wrapper(.stateObject, observesObject: true), ["StateObject"]),
      (.wrapper(.observedObject, observesObject: true), ["ObservedObject"]),
      (.wrapper(.environment, observesObject: true), ["EnvironmentObject"]),
      (.focusState, ["FocusState"]),
      (.bindable, ["Bindable"]),
      (.viewBuilder, ["ViewBuilder", "ContentBuilder"]),
      (.constant, ["Namespace"]),
      (.keptBySystem, ["SceneStorage", "ScaledMetric", "GestureState", "AccessibilityFocusState"]),
      (.keptBySystem, ["FocusedValue", "FocusedBinding"]),
    ],
    ownState: [
      (.focus, ["TextField", "SecureField", "TextEditor"]),
      (.position, ["ScrollView", "List"]),
    ],
    schedulers: [(.animated, ["withAnimation", "withTransaction"])],
    reserved: [
      "View", "Text", "Button", "ForEach", "AnyView", "EmptyView", "EquatableView", "State",
      "Binding", "EnvironmentValues",
    ],
    prelude: Prelude.navigation)
}

extension Frameworks {
  /// The environment values that the system changes, each with the two values that it goes between.
  package static let systemSettings: [String: [String]] = [
    "horizontalSizeClass": [".compact", ".regular"],
    "verticalSizeClass": [".regular", ".compact"],
    "colorScheme": [".light", ".dark"],
    "dynamicTypeSize": [".large", ".accessibility3"],
    "sizeCategory": [".large", ".accessibilityLarge"],
    "scenePhase": [".active", ".background"],
  ]

  /// The older keys that do the work of another, whatever type their readers are declared with.
  static let olderEnvironmentKeys: [String: String] = ["presentationMode": "dismiss"]

  /// The view that is a label and, once that is tapped, a page too.
  package static let link: String = "NavigationLink"

  /// The modifiers whose content the user has to open.
  package static let menus: Set<String> = ["contextMenu", "swipeActions"]

  /// The presentations that open beside their screen, and do not cover it.
  package static let sidePanes: Set<String> = ["inspector"]

  /// Whether a view shows one of its pages, and has a button for each.
  package static func switchesPages(_ view: String) -> Bool { view == "TabView" }

  /// What a user does to make a modifier run its closure, as a report says it.
  package static let userActions: [String: String] = [
    ".refreshable": "pull to refresh",
    ".onDelete": "swipe to delete",
    ".onMove": "move a row",
    ".onReceive": "a value arrives",
    ".onSubmit": "submit",
    ".onHover": "hover",
    ".onLongPressGesture": "press and hold",
    ".onDrop": "drop something",
    ".dropDestination": "drop something",
    ".fileImporter": "pick a file",
    ".onOpenURL": "open a URL",
    ".onKeyPress": "press a key",
    ".actionSheet": "choose from the action sheet",
    ".onPreferenceChange": "the layout changes",
    ".onGeometryChange": "the layout changes",
  ]

  /// The views whose closure draws, and is run as part of the body.
  static let drawingViews: Set<String> = ["Path", "Canvas"]
}

/// A method of a representable that SwiftUI calls.
package enum RepresentableMethod {
  case makeCoordinator, make, update, size

  package init?(named name: String) {
    switch name {
    case "makeCoordinator": self = .makeCoordinator
    case "makeUIView", "makeUIViewController", "makeNSView", "makeNSViewController": self = .make
    case "updateUIView", "updateUIViewController", "updateNSView", "updateNSViewController":
      self = .update
    case "sizeThatFits": self = .size
    default: return nil
    }
  }
}
