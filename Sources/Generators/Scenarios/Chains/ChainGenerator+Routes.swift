import DiffModel

// How a child, a modifier or a representable comes by its numbers.
extension ChainGenerator {
  /// The scope inside a new type, and the arguments that it is made with.
  struct Child {
    var scope: ChainScope
    var arguments: [String] = []

    func call(_ name: String) -> String { "\(name)(\(arguments.joined(separator: ", ")))" }
  }

  func child(of parent: ChainScope, depth: Int) -> Child {
    var child = Child(scope: ChainScope(depth: depth, environment: parent.environment))
    if features.contains(.childState), choices.chance(30) { addHome(to: &child.scope) }
    // A wide view has inputs that never change, and then those that do.
    for index in 0..<amount(0...0) {
      add(input: "extra\(index + 1)", "Int", given: "1", isEquatable: true, to: &child)
    }
    for _ in 0..<choices.oneOf(1, 1, 2, 2, 3) { child = route(from: parent, to: child) }
    return child
  }

  /// Perhaps makes the child Equatable.
  func finish(_ child: Child, named name: String) {
    let owner = child.scope.owner
    guard
      let equality = equality(
        of: name, comparing: owner.comparableInputs, isComplete: !owner.hasOtherInputs, isView: true
      )
    else { return }
    owner.conformances.append("Equatable")
    owner.members.append(equality)
  }

  private func route(from parent: ChainScope, to child: Child) -> Child {
    func link(
      _ weight: Int, _ needs: Features = [], _ pass: @escaping (ChainScope, inout Child) -> Void
    ) -> Link<Child> {
      Link(weight, needs) {
        var child = child
        pass(parent, &child)
        return child
      }
    }
    return choose(
      link(10, [], passValue),
      link(parent.inputs.isEmpty ? 0 : 12, [], passOn),
      link(5, .bindings, passBinding),
      link(parent.objects.isEmpty ? 0 : 8, [], passObject),
      link(parent.environment.isEmpty ? 0 : 16, [], readEnvironment),
      link(parent.actions.isEmpty ? 4 : 20, .closures, passAction),
      link(2, .seededState, passInitialState),
      link(2, .observableObjects, passNewObject))
  }

  private func add(
    input name: String, _ type: String, as wrapper: String? = nil, given value: String,
    isEquatable: Bool = false, to child: inout Child
  ) {
    let owner = child.scope.owner
    owner.members.append("\(wrapper.map { "@\($0) var" } ?? "let") \(name): \(type)")
    child.arguments.append("\(name): \(value)")
    if isEquatable { owner.comparableInputs.append(name) } else { owner.hasOtherInputs = true }
  }

  private func passValue(from parent: ChainScope, to child: inout Child) {
    let carrier = carrier(in: parent)
    pass(carrier.make(number(in: parent).read), in: carrier, to: &child)
  }

  private func passOn(from parent: ChainScope, to child: inout Child) {
    guard let input = choices.pick(parent.inputs) else { return }
    pass(input.name, in: input.carrier, to: &child)
  }

  func pass(_ value: String, in carrier: Carrier, to child: inout Child) {
    let name = name("input")
    add(input: name, carrier.type, given: value, isEquatable: carrier.isEquatable, to: &child)
    child.scope.inputs.append((name, carrier))
    child.scope.numbers.append(.init(read: carrier.open(name)))
  }

  private func passBinding(from parent: ChainScope, to child: inout Child) {
    let bindings = parent.numbers.compactMap(\.binding)
    let (number, other) = (number(in: parent), number(in: parent))
    let binding: String = choose(
      Link(bindings.isEmpty ? 0 : 8) { [self] in choices.pick(bindings) ?? "" },
      // Neighbours in the list are often two parts of one value.
      Link(bindings.count > 1 ? 9 : 0) { [self] in
        let first = choices.int(in: 0...(bindings.count - 2))
        return "\(condition(in: parent)) ? \(bindings[first]) : \(bindings[first + 1])"
      },
      Link(1) { ".constant(\(number.read))" },
      Link(number.isWritable ? 2 : 0) {
        "Binding(get: { \(number.read) }, set: { \(number.read) = $0 })"
      },
      // With capture lists, the getter and the setter can each change without the other.
      Link(3, .closures) { [self] in
        let getter = choices.oneOf("{ 1 }", "{ [seen = \(number.read)] in seen }")
        let setter = "{ [base = \(other.read)] amount in print(base + amount) }"
        return "Binding(get: \(getter), set: \(setter))"
      })
    let name = name("bound")
    add(input: name, "Int", as: "Binding", given: binding, to: &child)
    child.scope.add([""], in: name, projection: "$" + name)
  }

  private func passObject(from parent: ChainScope, to child: inout Child) {
    guard let object = choices.pick(parent.objects) else { return }
    let wrapper: String? =
      switch object.tracking {
      case .observableObject:
        features.contains(.untracked) && choices.chance(30) ? nil : "ObservedObject"
      case .observable: features.contains(.bindings) && choices.chance(40) ? "Bindable" : nil
      default: nil
      }
    let name = name("model")
    add(input: name, object.type, as: wrapper, given: object.read, to: &child)
    take(object, as: name, givesBindings: wrapper != nil, in: &child.scope)
  }

  /// One that the parent's body makes each time that it runs.
  private func passNewObject(from parent: ChainScope, to child: inout Child) {
    let isObservable = features.contains(.observables) && choices.chance(40)
    let tracking: TypeInfo.Tracking = isObservable ? .observable : .observableObject
    let home = holder(of: Home(), "Draft", tracking: tracking)
    let name = name("draft")
    let wrapper = isObservable ? nil : "ObservedObject"
    add(input: name, home.type, as: wrapper, given: home.initial, to: &child)
    child.scope.add(home.paths, in: name, projection: nil)
  }

  private func take(
    _ object: ChainScope.Object, as name: String, givesBindings: Bool, in scope: inout ChainScope
  ) {
    scope.add(object.paths, in: name, projection: givesBindings ? "$" + name : nil)
    scope.objects.append(
      .init(read: name, type: object.type, tracking: object.tracking, paths: object.paths))
  }

  /// One of the things that are set above it, or all of them.
  private func readEnvironment(from parent: ChainScope, to child: inout Child) {
    let one = choices.pick(parent.environment).map { [$0] } ?? []
    for inherited in choices.chance(40) ? parent.environment : one { read(inherited, in: &child) }
  }

  private func read(_ inherited: ChainScope.Inherited, in child: inout Child) {
    let name = name("inherited")
    switch inherited {
    case .value(let key, let carrier):
      child.scope.owner.members.append("@Environment(\\.\(key)) private var \(name)")
      child.scope.numbers.append(.init(read: carrier.open(name)))
    case .object(let object):
      let isObservable = object.tracking == .observable
      child.scope.owner.members.append(
        isObservable
          ? "@Environment(\(object.type).self) private var \(name)"
          : "@EnvironmentObject private var \(name): \(object.type)")
      take(object, as: name, givesBindings: !isObservable, in: &child.scope)
    }
  }

  private func passAction(from parent: ChainScope, to child: inout Child) {
    let name = name("action")
    let closure: String = choose(
      Link(3) { [self] in "{ \(action(in: parent, isTap: false)) }" },
      Link(2) { [self] in
        let (seen, use) = (number(in: parent).read, "print(seen)")
        let isLater = features.contains(.tasks) && choices.chance(40)
        return "{ [seen = \(seen)] in \(isLater ? "Task { \(use) }" : use) }"
      },
      Link(parent.actions.isEmpty ? 0 : 8) { parent.actions[parent.actions.count - 1] })
    add(input: name, "() -> Void", given: closure, to: &child)
    child.scope.actions.append(name)
  }

  private func passInitialState(from parent: ChainScope, to child: inout Child) {
    let (name, number) = (name("copy"), number(in: parent).read)
    guard features.contains(.observableObjects), choices.chance(30) else {
      add(input: name, "Int", as: "State", given: number, to: &child)
      return child.scope.add([""], in: name, projection: "$" + name)
    }
    let type = self.name("Editor")
    declare(
      "final class \(type)", conformances: ["ObservableObject"],
      members: ["@Published var value: Int", "init(value: Int) { self.value = value }"])
    add(input: name, type, as: "StateObject", given: "\(type)(value: \(number))", to: &child)
    child.scope.add([".value"], in: name, projection: "$" + name)
  }
}
