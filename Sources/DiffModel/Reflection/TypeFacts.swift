import Foundation

/// What can be told about a Swift type from its name and its conformances.
package struct TypeFacts {
  /// SwiftUI's property wrappers, which are known by name so that SwiftUI need not be imported.
  package enum Wrapper {
    case state, observedObject, binding
    /// One that takes no part in the comparison.
    case other
  }

  /// The folders of the toolchain's libraries and of Apple's. Nil if the standard library is linked in
  /// statically, so that where a type is says nothing.
  private static let systemFolders: [String]? = {
    guard let standard = Layout.image(defining: Int.self),
      standard != Layout.image(defining: TypeFacts.self)
    else { return nil }
    return [
      standard.prefix(through: standard.lastIndex(of: "/") ?? standard.startIndex),
      "/System/Library/", "/usr/lib/swift/",
    ].map(String.init)
  }()

  /// These stand in for ``systemFolders`` where those are not known.
  private static let systemModules: Set<Substring> = [
    "Swift", "RegexBuilder", "Synchronization", "Observation", "Foundation", "FoundationEssentials",
    "FoundationInternationalization", "Dispatch", "CoreFoundation", "CoreGraphics", "CoreData",
    "CoreLocation", "Combine",
    "SwiftUI", "SwiftUICore", "SwiftData", "UIKit", "AppKit", "ObjectiveC", "__C", "Builtin", "os",
  ]

  private static let wrappers: [Substring: Wrapper] = [
    "State": .state, "ObservedObject": .observedObject, "Bindable": .observedObject,
    "Binding": .binding, "StateObject": .other,
    "Environment": .other, "EnvironmentObject": .other, "AppStorage": .other,
    "SceneStorage": .other, "FocusState": .other,
    "GestureState": .other, "Namespace": .other, "ScaledMetric": .other,
    "LazyState": .state, "Query": .other, "FetchRequest": .other, "SectionedFetchRequest": .other,
    "FocusedValue": .other, "FocusedBinding": .other, "FocusedObject": .other,
    "AccessibilityFocusState": .other,
  ]

  private static let cache: TypeCache<TypeFacts> = TypeCache()

  package let name: String
  package let isEquatable: Bool
  /// Whether its `==` is the one that it has from `NSObject`.
  package let inheritsEquality: Bool
  package let isPlainData: Bool
  /// Whether its insides belong to the standard library or a framework, and may have invariants.
  package let isSystem: Bool
  /// Whether neither it nor any superclass is a system type, and it is no actor.
  package let isWhollyUsers: Bool
  private let wrapper: Wrapper?

  package static func of(_ type: Any.Type) -> TypeFacts {
    cache.value(for: type) { TypeFacts(type) }
  }

  private init(_ type: Any.Type) {
    func isPlain<T>(_: T.Type) -> Bool { _isPOD(T.self) }
    func isSystem(_ type: Any.Type) -> Bool {
      let name = String(reflecting: type)
      // An Objective-C class has no module in its name, and a C type is described wherever it is used.
      if name.hasPrefix("__C") || (type is AnyClass && !name.contains(".")) { return true }
      if let folders = Self.systemFolders, let image = Layout.image(defining: type) {
        return folders.contains { image.contains($0) }
      }
      let module = name.trimmingPrefix("(extension in ").prefix { $0 != "." && $0 != ")" }
      return Self.systemModules.contains(module) || module.hasPrefix("_")
    }
    name = String(describing: type)
    isEquatable = type is any Equatable.Type
    inheritsEquality = type is NSObject.Type
    isPlainData = _openExistential(type, do: isPlain)
    self.isSystem = isSystem(type)
    isWhollyUsers =
      !self.isSystem && !(type is any Actor.Type)
      && !((type as? AnyClass).map {
        sequence(first: $0, next: _getSuperclass).contains(where: isSystem)
      } ?? false)
    wrapper = Self.wrappers[name.prefix { $0 != "<" }]
  }

  fileprivate func wrapper(ofFieldNamed field: String) -> Wrapper? {
    field.hasPrefix("_") || (wrapper == .binding && name.contains("<")) ? wrapper : nil
  }
}

extension Layout.Field {
  package var wrapper: TypeFacts.Wrapper? { TypeFacts.of(type).wrapper(ofFieldNamed: name) }

  /// Its name as it was declared, without the underscores that a wrapper or a macro adds.
  package var label: String {
    String(wrapper == nil ? name.trimmingPrefix("_") : name.drop { $0 == "_" })
  }
}

extension LiveValue {
  /// What `==` says; nil if the type has none.
  package func equals(_ other: LiveValue) -> Bool? {
    func compare<T: Equatable>(_: T.Type) -> Bool { value as? T == other.value as? T }
    return (type as? any Equatable.Type).map { compare($0) }
  }
}
