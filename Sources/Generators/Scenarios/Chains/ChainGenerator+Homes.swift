import DiffModel

// Where a number is kept: in state, perhaps inside structs, arrays and objects.
extension ChainGenerator {
  struct Home {
    var type: String = "Int"
    var initial: String = "0"
    /// The way to each number in it, as in `.value[1]`.
    var paths: [String] = [""]
    /// Nil unless it is an object.
    var tracking: TypeInfo.Tracking?
    var isEquatable: Bool = true
  }

  func addHome(to scope: inout ChainScope) {
    if features.contains(.storage), choices.chance(20) {
      let name = name("volume")
      scope.owner.members.append("@AppStorage(\"volume\") private var \(name) = 0")
      scope.add([""], in: name, projection: "$" + name)
      if features.contains(.untracked), choices.chance(50) {
        scope.numbers.append(.init(read: #"UserDefaults.standard.integer(forKey: "volume")"#))
      }
      return
    }
    let home = home(depth: choices.oneOf(0, 0, 1, 1, 2, 2, 3))
    let name = name(home.tracking == nil ? "count" : "model")
    let wrapper = home.tracking == .observableObject ? "StateObject" : "State"
    scope.owner.members.append("@\(wrapper) private var \(name): \(home.type) = \(home.initial)")
    scope.add(home.paths, in: name, projection: "$" + name)
    if let tracking = home.tracking {
      scope.objects.append(
        .init(read: name, type: home.type, tracking: tracking, paths: home.paths))
    }
  }

  /// A `@State` that starts at zero, for a layer or a leaf of its own.
  func addState(_ stem: String, to scope: ChainScope) -> ChainScope.Number {
    let name = name(stem)
    scope.owner.members.append("@State private var \(name) = 0")
    return ChainScope.Number(read: name, isWritable: true, binding: "$" + name)
  }

  func home(depth: Int) -> Home {
    guard depth > 0 else { return Home() }
    let inner = home(depth: depth - 1)
    // Nothing hears an `ObservableObject` that is inside something else.
    guard inner.tracking != .observableObject || features.contains(.untracked) else { return inner }
    return choose(
      Link(1) { inner },
      Link(3, .structs) { [self] in holder(of: inner, "Item", tracking: nil) },
      Link(4, .observables) { [self] in holder(of: inner, "Model", tracking: .observable) },
      Link(4, .observableObjects) { [self] in
        holder(of: inner, "Store", tracking: .observableObject)
      },
      Link(1, .untracked) { [self] in holder(of: inner, "Cache", tracking: .unobserved) },
      Link(2, .lists) {
        Home(
          type: "[\(inner.type)]", initial: "[\(inner.initial), \(inner.initial)]",
          paths: ["[0]", "[1]"].map { $0 + inner.paths[0] }, isEquatable: inner.isEquatable)
      },
      Link(inner.type.hasSuffix("?") ? 0 : 1, .optionals) {
        Home(
          type: inner.type + "?", initial: inner.initial, paths: inner.paths.map { "!" + $0 },
          isEquatable: inner.isEquatable)
      })
  }

  /// A struct or a class that holds `inner` and one more number.
  func holder(of inner: Home, _ stem: String, tracking: TypeInfo.Tracking?) -> Home {
    let name = name(stem)
    let wrapper = tracking == .observableObject ? "@Published " : ""
    // A `==` of an object is partial, since the object can change after it has been compared.
    let equality = equality(
      of: name, comparing: ["other"] + (inner.isEquatable ? ["value"] : []),
      isComplete: inner.isEquatable && tracking == nil)
    let keyword =
      tracking == nil
      ? "struct" : tracking == .observable ? "@Observable final class" : "final class"
    let value = "var value: \(inner.type) = \(inner.initial)"
    let announces =
      tracking == .observableObject && features.contains(.forwarding) && choices.chance(25)
    declare(
      "\(keyword) \(name)",
      conformances: (tracking == .observableObject ? ["ObservableObject"] : [])
        + (equality == nil ? [] : ["Equatable"]),
      members: [
        announces ? value + " { willSet { objectWillChange.send() } }" : wrapper + value,
        "\(wrapper)var other: Int = 0",
        // No body reads it.
        tracking == .observableObject ? "@Published var spare: Int = 0" : "", equality ?? "",
      ])
    return Home(
      type: name, initial: name + "()", paths: [".value" + inner.paths[0], ".other"],
      tracking: tracking, isEquatable: equality != nil)
  }
}
