import DiffModel
import Generators

extension Program {
  /// The scenario with its root under a parent that holds the root's inputs, so that steps can vary
  /// them as a real parent would. Nil if the root takes nothing that can vary.
  var underParent: Scenario? {
    guard let root = scenario.header.root,
      let call = sequence(first: root, next: \.base).filter({ $0.isViewCall(in: self) }).last,
      case .call(let callee, let arguments) = call.kind,
      let view = callee.qualifiedName.flatMap(type(named:))
    else { return nil }

    var inputs: [Declaration] = []
    var constants: [Declaration] = []
    var passed: [Argument] = []
    for (position, argument) in arguments.enumerated() {
      let name = argument.label ?? "input\(position + 1)"
      let parameter = view.constructor.first { $0.label == argument.label }
      guard var type = parameter?.type, !type.isFunction, !isAbstract(type),
        argument.value.closure == nil
      else {
        passed.append(argument)
        continue
      }
      var (value, place) = (argument.value, Expr.name("inputs").member(name))
      if case .binding(let bound) = type, case .call(_, let given) = value.kind, given.count == 1 {
        type = bound
        value = given[0].value
        place = Expr.name("$inputs").member(name)
      }
      // An object is made once, as it was when it was the root's own argument.
      let isObject = info(of: type)?.isClass == true
      let property = PropertyDeclaration(
        name, isMutable: !isObject, type: syntax(of: type), initial: value)
      if isObject {
        constants.append(.property(property))
      } else {
        inputs.append(.property(property))
      }
      passed.append(Argument(argument.label, isObject ? .name(name) : place))
    }
    guard !inputs.isEmpty else { return nil }

    let (parent, holder) = (scenario.freeName("Parent"), scenario.freeName("Inputs"))
    var result = scenario
    result.declarations += [
      .inputs(holder, members: inputs, in: self),
      .parent(
        parent, holding: Expr.name(holder).call(), also: constants, body: callee.call(passed)),
    ]
    result.header.root = Rewriter(expressions: { if $0 == call { $0 = Expr.name(parent).call() } })
      .rewrite(root)
    return result
  }
}

extension Expr {
  fileprivate func isViewCall(in program: Program) -> Bool {
    guard case .call(let callee, _) = kind else { return false }
    return callee.qualifiedName.flatMap(program.type(named:))?.isView == true
  }
}

extension Declaration {
  /// The struct in which a parent holds a view's inputs. A write to it always gets as far as the view.
  ///
  /// A `@State` may drop a write that the `==`s of its parts call equal, so where the program has
  /// such a `==`, the struct gets one that is never true.
  static func inputs(_ name: String, members: [Declaration], in program: Program) -> Declaration {
    var type = TypeDeclaration(.structure, name, members: members)
    if program.types.contains(where: { $0.isWritten && !$0.isView && !$0.equality.isSynthesized }) {
      type.conformances = ["Equatable"]
      type.members.append(.function(.equality(of: name, Expr(.bool(false)))))
    }
    return .type(type)
  }

  /// A view with one `@State`, which is named `inputs`.
  static func parent(
    _ name: String, holding inputs: Expr, also members: [Declaration] = [], body: Expr
  ) -> Declaration {
    let state = PropertyDeclaration(
      "inputs", heading: Heading(attributes: ["State"]), isMutable: true, initial: inputs)
    return .type(
      TypeDeclaration(
        .structure, name, conformances: ["View"],
        members: [.property(state)] + members + [.body([body.statement])]))
  }
}
