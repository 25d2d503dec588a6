import DiffModel

// The layers that repeat the rest of the chain.
extension ChainGenerator {
  func rows(in scope: ChainScope) -> String {
    let rows: String = choose(
      Link(4) { [self] in rowsOfState(in: scope) },
      Link(3, .structs) { [self] in rowsOfItems(in: scope) },
      Link(4) { [self] in rowsOfNumbers(in: scope) },
      Link(1, [.boxes, .freshValues]) { [self] in rowsOfObjects(in: scope) },
      Link(1, .hashing) { [self] in
        let (key, name) = (key(in: scope), name("key"))
        let keys = [key(number(in: scope).read), key("1")].joined(separator: ", ")
        return forEach(
          "[\(keys)], id: \\.self", name, number: .init(read: name + ".value"), in: scope)
      })
    guard features.contains(.containers), choices.chance(30) else { return rows }
    let neighbour = sometimes(30, [], "HStack { \(text(in: scope)) }")
    return "\(choices.oneOf("List", "LazyVStack", "VStack")) {\n\(neighbour)\n\(rows)\n}"
  }

  /// A `ForEach` with no id, over a range that changes.
  func constantRows(in scope: ChainScope) -> String {
    let name = name("index")
    return forEach(
      "0..<\(number(in: scope).read) % 3 + 1", name, number: .init(read: name), in: scope)
  }

  private func forEach(
    _ arguments: String, _ parameter: String, number: ChainScope.Number, in outer: ChainScope
  ) -> String {
    // A row often passes over its own element, and shows what is outside it.
    var scope = outer
    scope.numbers.insert(number, at: choices.chance(60) ? scope.numbers.count : 0)
    let row = choices.chance(70) ? view(in: scope) : body(in: scope)
    return "ForEach(\(arguments)) { \(parameter) in\n\(row)\n}"
  }

  /// A long list has short rows, or the screen would be too large to run.
  private func length(in scope: ChainScope) -> Int {
    scope.depth == 0 ? amount(2...3) : choices.oneOf(1, 2, 2, 3)
  }

  /// Ids that are worked out from a number, so that one write adds, moves or repeats them.
  private func rowsOfNumbers(in scope: ChainScope) -> String {
    let (number, count, name) = (number(in: scope).read, length(in: scope), name("element"))
    func list(_ element: (Int) -> String) -> String {
      "[\((0..<count).map(element).joined(separator: ", "))]"
    }
    let data: String = choose(
      Link(3) { "0..<\(number) % 3" },
      Link(3) { list { "(\(number) + \($0)) % \(count)" } },
      Link(2) { [self] in list { choices.chance(50) ? number : String($0) } },
      Link(1, .computedData) { list { "\(number) + \($0)" } + ".sorted()" },
      Link(1, .computedData) { list(String.init) + ".filter { $0 != \(number) }" })
    return forEach("\(data), id: \\.self", name, number: .init(read: name), in: scope)
  }

  private func rowsOfState(in scope: ChainScope) -> String {
    let (list, name) = (name("numbers"), name("element"))
    let initial = (0..<length(in: scope)).map(String.init).joined(separator: ", ")
    scope.owner.members.append("@State private var \(list): [Int] = [\(initial)]")
    let rows =
      choices.chance(70)
      ? forEach("\(list), id: \\.self", name, number: .init(read: name), in: scope)
      : forEach(
        "\(list).indices, id: \\.self", name, number: .init(read: "\(list)[\(name)]"), in: scope)
    return editing(list, adding: "\(list).count", beside: rows)
  }

  private func rowsOfItems(in scope: ChainScope) -> String {
    let (type, list, name) = (name("Entry"), name("entries"), name("entry"))
    let isFresh = features.contains(.freshValues) && choices.chance(40)
    let equality = equality(of: type, comparing: ["id", "value"], isComplete: true)
    declare(
      "struct \(type)", conformances: ["Identifiable"] + (equality == nil ? [] : ["Equatable"]),
      members: [isFresh ? "let id: UUID" : "let id: Int", "var value: Int", equality ?? ""])
    func entry(id: String, _ value: String) -> String {
      "\(type)(id: \(isFresh ? "UUID()" : id), value: \(value))"
    }
    let isState = choices.chance(60)
    let entries = (0..<length(in: scope)).map {
      entry(id: String($0), isState || $0 > 1 ? String($0) : self.number(in: scope).read)
    }.joined(separator: ", ")
    var number = ChainScope.Number(read: name + ".value")
    guard isState else { return forEach("[\(entries)]", name, number: number, in: scope) }
    scope.owner.members.append("@State private var \(list): [\(type)] = [\(entries)]")
    var (arguments, parameter) = (list + sometimes(20, [], ", id: \\.value"), name)
    if features.contains(.bindings), choices.chance(40) {
      (arguments, parameter) = ("$" + list, "$" + name)
      number = ChainScope.Number(read: number.read, isWritable: true, binding: "$" + number.read)
    }
    let rows = forEach(arguments, parameter, number: number, in: scope)
    return editing(list, adding: entry(id: "\(list).count", "0"), beside: rows)
  }

  /// Objects that each get a new id, so that loading the same values again replaces every row.
  private func rowsOfObjects(in scope: ChainScope) -> String {
    let (type, list, name) = (name("Record"), name("records"), name("record"))
    declare(
      "final class \(type)", conformances: ["Identifiable"],
      members: ["let id = UUID()", "let value: Int", "init(value: Int) { self.value = value }"])
    let records = "[\(type)(value: 0), \(type)(value: 1)]"
    scope.owner.members.append("@State private var \(list): [\(type)] = \(records)")
    let rows = forEach(list, name, number: .init(read: name + ".value"), in: scope)
    guard features.contains(.buttons) else { return rows }
    return "Group {\n\(rows)\nButton(\(title("Load"))) { \(list) = \(records) }\n}"
  }

  /// Perhaps with a button that adds, removes or moves a row.
  private func editing(_ list: String, adding element: String, beside rows: String) -> String {
    guard features.contains(.buttons), choices.chance(50) else { return rows }
    let edit = choices.oneOf(
      "\(list).append(\(element))", "\(list).insert(\(element), at: 0)",
      "if !\(list).isEmpty { \(list).remove(at: 0) }", "\(list).reverse()")
    return "Group {\n\(rows)\nButton(\(title("Edit"))) { \(edit) }\n}"
  }
}
