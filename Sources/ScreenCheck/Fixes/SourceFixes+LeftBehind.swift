import DiffModel
import Generators

// Ways to make state follow the inputs that it is made from.
extension SourceFixes {
  func catchingUp(_ left: LeftBehind) -> [Edit] {
    let view = program.types[left.view.type]
    switch left.kind {
    case .state:
      let rewrapping = left.holder.map { binding($0, of: view) + unwrapping($0, of: view) } ?? []
      return rerunningEffects(left, of: view) + rewrapping + keying(view)
    case .task(let task, let holder):
      let name = left.inputs[0].name
      let value = holder.map { Expr.name($0.name).member(name) } ?? .name(name)
      return keys(for: value, of: left.inputs[0].type, mustHash: false).reversed().map {
        rerunning(task, on: $0)
      }
    case .platformView: return [updatingPlatformView(of: view, for: left.inputs)] + keying(view)
    case .coordinator:
      return (left.holder.map { [updatingCoordinator($0, of: view)] } ?? []) + keying(view)
    }
  }

  /// The value itself if SwiftUI can tell when it changes, and else its id.
  func keys(for value: Expr, of type: ValueType, mustHash: Bool) -> [Expr] {
    let bare = type.withoutOptionals
    let hasID =
      program.info(of: bare).map {
        $0.kind != .protocol && $0.conformances.contains("Identifiable")
      }
      ?? false
    let isComparable = mustHash ? program.isSurelyHashable(type) : program.isSurelyEquatable(type)
    return (hasID ? [(type.isOptional ? Expr(.chained(value)) : value).member("id")] : [])
      + (isComparable ? [value] : [])
  }

  private func rerunningEffects(_ left: LeftBehind, of view: TypeInfo) -> [Edit] {
    let placed: [PlacedEffect] = left.view.allViews.flatMap(\.effects)
    let effects: [Effect] = placed.map(\.effect).filter { effect in
      guard let action = effect.action, program.functions[action.function].owner === view else {
        return false
      }
      return effect.kind == .task || effect.kind == .appear
    }
    let inputs = left.inputs.filter { $0.wrapper != .state && $0.wrapper != .stateObject }
    let pairs = effects.prefix(3).flatMap { effect in
      inputs.prefix(2).flatMap {
        keys(for: .name($0.name), of: $0.type, mustHash: false).reversed()
      }.map { (effect, $0) }
    }
    return pairs.map(rerunning)
  }

  private func rerunning(_ effect: Effect, on key: Expr) -> Edit {
    let changed = source.editing(call: effect.name, at: effect.origin.position) {
      callee, arguments in
      guard effect.kind == .task else {
        let action = arguments.map {
          Argument(nil, $0.value, isTrailing: $0.value.closure != nil)
        }
        return callee.base?.member("onChange").call(
          [Argument("of", key), Argument("initial", .bool(true))] + action)
      }
      // An id that follows some other input has to go on doing so.
      guard
        arguments.first(where: { $0.label == "id" }).map({ $0.value.root == key.root }) != false
      else { return nil }
      return callee.call([Argument("id", key)] + arguments.filter { $0.label != "id" })
    }
    let (text, line) = (Printer.print(key), effect.origin.line)
    return Edit(
      summary: effect.kind == .task
        ? "write '.task(id: \(text))' on line \(line)"
        : "write '.onChange(of: \(text), initial: true)' for the .onAppear on line \(line)",
      declarations: changed, api: effect.kind == .task ? nil : .initialChange)
  }

  /// For a `@State` that is given an argument by the memberwise initialiser, and is only ever read.
  private func unwrapping(_ holder: FieldInfo, of view: TypeInfo) -> [Edit] {
    let code = view.writtenMembers.flatMap(\.code)
    guard holder.wrapper == .state, view.initializers.isEmpty, !view.isEquatable,
      index.writers(of: holder).isEmpty,
      !code.expressions.contains(where: {
        $0.lastName == "$" + holder.name || $0.lastName == "_" + holder.name
      })
    else { return [] }
    let changed = source.editing(at: holder.origin.position) {
      $0.prelude.attributes.removeAll { $0.name == "State" }
    }
    return [
      Edit(
        summary: "remove @State from '\(holder.name)', which nothing writes", declarations: changed)
    ]
  }

  /// For a `@State` that is given one of the view's arguments as it is.
  private func binding(_ holder: FieldInfo, of view: TypeInfo) -> [Edit] {
    guard holder.wrapper == .state, program.info(of: holder.type.withoutOptionals)?.isClass != true,
      view.initializers.count <= 1
    else { return [] }
    var label: String? = view.initializers.isEmpty ? holder.name : nil
    var changed = source.editing(membersOf: view) { members in
      for index in members.indices {
        if var property = members[index].property, property.name == holder.name {
          (property.prelude, property.type, property.initial) = (
            Prelude(attributes: ["Binding"]), program.syntax(of: holder.type), nil
          )
          members[index] = .property(property)
        } else if var initializer = members[index].function, initializer.name == "init" {
          label = Self.bind(holder.name, in: &initializer)
          members[index] = .function(initializer)
        }
      }
    }
    guard let label else { return [] }
    var (calls, failures) = (0, 0)
    changed = changed.editing(callsOf: view) { call, arguments, caller in
      calls += 1
      guard let index = arguments.firstIndex(where: { $0.label == label }),
        let bound = projecting(arguments[index].value, in: caller)
      else {
        failures += 1
        return call
      }
      return Expr(
        .call(
          call.base ?? call,
          arguments.indices.map { $0 == index ? Argument(label, bound) : arguments[$0] }),
        at: call.origin)
    }
    guard calls > 0, failures == 0 else { return [] }
    var edit = Edit(
      summary: "make '\(holder.name)' a @Binding, and pass it one", declarations: changed)
    if index.writers(of: holder).contains(where: { program.functions[$0].name != "init" }) {
      edit.obstacle = "what \(view.name) writes to it would then reach its parent"
    } else if program.isApp {
      edit.obstacle = "every caller has to change, and previews and tests are not read"
    }
    return [edit]
  }

  /// Turns `_name = State(initialValue: given)` into `_name = given`, and returns that parameter's label.
  private static func bind(_ name: String, in initializer: inout FunctionDeclaration) -> String? {
    for (line, statement) in initializer.body.enumerated() {
      guard case .assign(let target, nil, var value) = statement.kind,
        ["_" + name, name].contains(target.lastName)
      else { continue }
      if case .call(_, let arguments) = value.kind, arguments.count == 1 {
        value = arguments[0].value
      }
      guard let index = initializer.parameters.firstIndex(where: { $0.name == value.identifier }),
        initializer.parameters[index].initial == nil,
        initializer.body.count(where: { $0.mentions(initializer.parameters[index].name) }) == 1
      else { return nil }
      initializer.parameters[index].type = .generic("Binding", [initializer.parameters[index].type])
      initializer.body[line] = .assign(.name("_" + name), value)
      return initializer.parameters[index].label
    }
    return nil
  }

  /// `$a.b` for `a.b`, if the type that it is written in can make that binding.
  private func projecting(_ value: Expr, in caller: String) -> Expr? {
    guard let names = value.qualifiedName?.split(separator: ".").map(String.init) else {
      return nil
    }
    let path = program.fields(along: names, from: caller)
    guard path.count == names.count, path.allSatisfy(\.isMutable),
      !path.dropFirst().contains(where: \.isPrivatelySet),
      path[0].wrapper == .state || path[0].wrapper == .binding
        || (path[0].observesObject && path.count > 1)
    else { return nil }
    return Expr.qualified("$" + names.joined(separator: "."))
  }

  // MARK: Representables

  private func editingUpdate(
    of view: TypeInfo, in source: [Declaration], _ edit: (inout FunctionDeclaration) -> Void
  ) -> [Declaration] {
    source.editing(membersOf: view) { members in
      for index in members.indices {
        guard var update = members[index].function, update.name.hasPrefix("update"),
          update.parameters.last?.label == "context"
        else { continue }
        for (position, name) in ["view", "context"].enumerated()
        where update.parameters.indices.contains(position)
          && update.parameters[position].name == "_"
        {
          update.parameters[position].name = name
        }
        edit(&update)
        members[index] = .function(update)
      }
    }
  }

  private func updatingPlatformView(of view: TypeInfo, for inputs: [FieldInfo]) -> Edit {
    let make = view.declarations.flatMap(\.members).compactMap(\.function).first {
      $0.name.hasPrefix("make") && $0.name != "makeCoordinator"
    }
    var (made, copied): (String?, [Stmt]) = (nil, [])
    if case .exit(let result?)? = make?.body.last?.kind { made = result.identifier }
    let changed = editingUpdate(of: view, in: source) { update in
      let name = update.parameters[0].name
      let statements = (make?.body ?? []).filter { statement in
        guard case .assign(let target, nil, _) = statement.kind else { return false }
        return target.root.identifier == made && inputs.contains { statement.mentions($0.name) }
      }
      copied = Rewriter(expressions: {
        if $0.identifier != nil, $0.identifier == made { $0.kind = .name(name) }
      }).rewrite(statements)
      update.body += copied
    }
    let locals = (make?.body ?? []).statements.compactMap {
      if case .declare(let name, _, _, _) = $0.kind, name != made { name } else { nil }
    }
    let missing = locals.first { local in copied.expressions.contains { $0.identifier == local } }
    return Edit(
      summary: "add '\(Printer.print(.statements(copied)))' to its update method",
      declarations: copied.isEmpty ? source : changed,
      obstacle: missing.map { "'\($0)' is a local of the make method" })
  }

  private func updatingCoordinator(_ field: FieldInfo, of view: TypeInfo) -> Edit {
    let own = view.fields.first { $0.name == field.name }
    let prefix =
      field.wrapper == .binding
      ? nil : own?.wrapper == .binding && own?.type != field.type ? "$" : ""
    let value =
      program.info(of: field.type) === view
      ? "self" : own.flatMap { own in prefix.map { $0 + own.name } }
    guard let value, !field.isPrivatelySet else { return Edit(summary: "", declarations: source) }
    let mutable = source.editing(at: field.origin.position) { declaration in
      guard var property = declaration.property else { return }
      property.isMutable = true
      declaration = .property(property)
    }
    var added: [Stmt] = []
    let changed = editingUpdate(of: view, in: mutable) { update in
      added = [
        .assign(
          Expr.name(update.parameters[update.parameters.count - 1].name).member("coordinator")
            .member(field.name), .name(value))
      ]
      update.body = added + update.body
    }
    return Edit(
      summary:
        "\(field.isMutable ? "" : "make '\(field.name)' a var, and ")add '\(Printer.print(.statements(added)))' to its update method",
      declarations: changed,
      obstacle: value == own?.name && own?.type != field.type
        ? "the coordinator's '\(field.name)' has another type than the view's" : nil)
  }
}
