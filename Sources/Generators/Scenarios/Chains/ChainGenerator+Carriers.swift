import DiffModel

// What a number travels in. Each kind of value is compared by another rule, and any can hold any other.
extension ChainGenerator {
  struct Carrier {
    var type: String = "Int"
    /// Puts a number in it.
    var make: (String) -> String = { $0 }
    /// Takes the number out again.
    var open: (String) -> String = { $0 }
    var isEquatable: Bool = true
    var isHashable: Bool = true
  }

  /// A property of a carrier that is beside the number.
  private typealias Padding = (type: String, value: String, isEquatable: Bool)

  func carrier(in scope: ChainScope) -> Carrier {
    carrier(depth: choices.oneOf(0, 1, 1, 2, 2, 3), in: scope)
  }

  /// One that needs nothing from any scope. It is often a plain struct, whose `==` then decides all.
  func standaloneCarrier() -> Carrier {
    let scope = ChainScope(depth: 0)
    return choose(
      Link(4) { [self] in carrier(in: scope) },
      Link(2, .structs) { [self] in structure(around: Carrier(), in: scope) },
      Link(4, .partialEquality) { [self] in rounded(around: Carrier()) })
  }

  private func carrier(depth: Int, in scope: ChainScope) -> Carrier {
    guard depth > 0 else { return Carrier() }
    let inner = carrier(depth: depth - 1, in: scope)
    return choose(
      Link(1) { inner },
      Link(8, .structs) { [self] in structure(around: inner, in: scope) },
      Link(4, .partialEquality) { [self] in rounded(around: inner) },
      Link(7, .closures) { [self] in closure(around: inner, in: scope) },
      Link(3, .lists) { [self] in array(around: inner) },
      Link(2, .boxes) { [self] in box(around: inner) },
      Link(2, .payloads) { [self] in payload(around: inner, in: scope) },
      Link(2, .generics) { [self] in generic(around: inner) },
      Link(1, .protocols) { [self] in existential(around: inner) },
      Link(inner.type.hasSuffix("?") ? 0 : 4, .optionals) { [self] in optional(around: inner) },
      Link(2, .dictionaries) {
        Carrier(
          type: "[String: \(inner.type)]",
          make: { "[\"a\": \(inner.make("0")), \"b\": \(inner.make($0))]" },
          open: { inner.open($0 + "[\"b\"]!") }, isEquatable: inner.isEquatable, isHashable: false)
      },
      Link(inner.isHashable ? 1 : 0, .dictionaries) {
        Carrier(
          type: "Set<\(inner.type)>", make: { "Set([\(inner.make($0))])" },
          open: { inner.open($0 + ".first!") })
      },
      Link(1, .payloads) {
        Carrier(
          type: "(Int, \(inner.type))", make: { "(1, \(inner.make($0)))" },
          open: { inner.open($0 + ".1") }, isEquatable: false, isHashable: false)
      })
  }

  private func padding(in scope: ChainScope) -> Padding {
    choose(
      Link(4) { ("Int", "1", true) },
      Link(2) { ("String", "\"a\"", true) },
      Link(2) { [self] in ("Int", number(in: scope).read, true) },
      Link(2, .freshValues) { ("UUID", "UUID()", true) },
      Link(1, .freshValues) { ("Date", "Date()", true) },
      Link(scope.objects.isEmpty ? 0 : 4) { [self] in
        let object = choices.pick(scope.objects) ?? scope.objects[0]
        return choices.oneOf(
          (object.type, object.read, false), (object.type, object.read, false),
          ("[\(object.type)]", "[\(object.read)]", false),
          (object.type + "?", "Optional(\(object.read))", false))
      })
  }

  private func structure(around inner: Carrier, in scope: ChainScope) -> Carrier {
    let name = name("Parcel")
    let count = amount(0...2)
    let others: [Padding] = (0..<count).map { $0 < 2 ? padding(in: scope) : ("Int", "1", true) }
    let position = choices.chance(50) ? count : choices.int(in: 0...count)
    var fields = others.enumerated().map { (name: "extra\($0 + 1)", padding: $1) }
    fields.insert(("value", (inner.type, "", inner.isEquatable)), at: position)
    let isComplete = fields.allSatisfy(\.padding.isEquatable)
    let isSynthesized = isComplete && features.contains(.equality) && choices.chance(25)
    let equality =
      isSynthesized
      ? ""
      : equality(
        of: name, comparing: fields.filter(\.padding.isEquatable).map(\.name),
        isComplete: isComplete
      )
    declare(
      "struct \(name)", conformances: equality == nil ? [] : ["Equatable"],
      members: fields.map { "let \($0.name): \($0.padding.type)" } + [equality ?? ""])
    return Carrier(
      type: name,
      make: { number in
        let arguments = fields.map {
          "\($0.name): \($0.name == "value" ? inner.make(number) : $0.padding.value)"
        }
        return "\(name)(\(arguments.joined(separator: ", ")))"
      }, open: { inner.open($0 + ".value") }, isEquatable: equality != nil, isHashable: false)
  }

  func optional(around inner: Carrier) -> Carrier {
    Carrier(
      type: inner.type + "?", make: { "Optional(\(inner.make($0)))" },
      open: { inner.open($0 + "!") }, isEquatable: inner.isEquatable, isHashable: false)
  }

  /// A struct whose `==` looks at half the number, and so hides every other step of a count.
  func rounded(around inner: Carrier) -> Carrier {
    let name = name("Rounded")
    declare(
      """
      struct \(name): Equatable {
        let half: Int
        let value: \(inner.type)
        nonisolated static func == (lhs: \(name), rhs: \(name)) -> Bool { lhs.half == rhs.half }
      }
      """)
    return Carrier(
      type: name, make: { "\(name)(half: \($0) / 2, value: \(inner.make($0)))" },
      open: { inner.open($0 + ".value") }, isHashable: false)
  }

  /// One that captures its view, or a list of values.
  func closure(around inner: Carrier, in scope: ChainScope) -> Carrier {
    var carrier = Carrier(
      type: "(() -> Int)", make: { "{ \($0) }" }, open: { $0 + "()" }, isEquatable: false,
      isHashable: false)
    guard inner.type != "Int" || choices.chance(60) else { return carrier }
    let name = name("captured")
    let others = (0..<choices.oneOf(0, 0, 1, 2)).map { _ in
      (name: self.name("kept"), value: padding(in: scope).value)
    }
    let position = choices.int(in: 0...others.count)
    // A closure captures only what it mentions.
    let uses = others.map { " + [\($0.name)].count" }.joined()
    carrier.make = { number in
      var captures = others.map { "\($0.name) = \($0.value)" }
      captures.insert("\(name) = \(inner.make(number))", at: position)
      return "{ [\(captures.joined(separator: ", "))] in \(inner.open(name))\(uses) }"
    }
    return carrier
  }

  private func array(around inner: Carrier) -> Carrier {
    let count = inner.type == "Int" ? amount(1...3) : choices.int(in: 1...2)
    let position = choices.chance(50) ? count - 1 : choices.int(in: 0...(count - 1))
    return Carrier(
      type: "[\(inner.type)]",
      make: { number in
        let elements = (0..<count).map { inner.make($0 == position ? number : "1") }
        return "[\(elements.joined(separator: ", "))]"
      }, open: { inner.open($0 + "[\(position)]") }, isEquatable: inner.isEquatable,
      isHashable: inner.isHashable)
  }

  private func box(around inner: Carrier) -> Carrier {
    let name = name("Box")
    let equality = equality(
      of: name, comparing: inner.isEquatable ? ["value"] : [], isComplete: inner.isEquatable)
    let label = inner.type == "(() -> Int)" ? "@escaping () -> Int" : inner.type
    declare(
      "final class \(name)", conformances: equality == nil ? [] : ["Equatable"],
      members: [
        "let value: \(inner.type)", "init(value: \(label)) { self.value = value }", equality ?? "",
      ])
    return Carrier(
      type: name, make: { "\(name)(value: \(inner.make($0)))" },
      open: { inner.open($0 + ".value") },
      isEquatable: equality != nil, isHashable: false)
  }

  /// An enum, whose case may change while what it carries does not.
  private func payload(around inner: Carrier, in scope: ChainScope) -> Carrier {
    let name = name("Phase")
    let isEquatable = inner.isEquatable && features.contains(.equality) && choices.chance(40)
    declare(
      """
      enum \(name)\(isEquatable ? ": Equatable" : "") {
        case loading(\(inner.type))
        case done(Int, \(inner.type))
        var number: Int {
          switch self {
          case .loading(let value): return \(inner.open("value"))
          case .done(let offset, let value): return offset + \(inner.open("value"))
          }
        }
      }
      """)
    let test = choices.chance(50) ? condition(in: scope) : nil
    return Carrier(
      type: name,
      make: { number in
        let done = "\(name).done(1, \(inner.make(number)))"
        return test.map { "(\($0) ? \(name).loading(\(inner.make(number))) : \(done))" } ?? done
      }, open: { $0 + ".number" }, isEquatable: isEquatable, isHashable: false)
  }

  private func generic(around inner: Carrier) -> Carrier {
    let name = name("Wrapper")
    declare("struct \(name)<Value> { let value: Value }")
    return Carrier(
      type: "\(name)<\(inner.type)>", make: { "\(name)(value: \(inner.make($0)))" },
      open: { inner.open($0 + ".value") }, isEquatable: false, isHashable: false)
  }

  private func existential(around inner: Carrier) -> Carrier {
    let (name, conformer) = (name("Counting"), name("Tally"))
    declare("protocol \(name) { var number: Int { get } }")
    let equality = equality(
      of: conformer, comparing: inner.isEquatable ? ["value"] : [], isComplete: inner.isEquatable)
    declare(
      "struct \(conformer)", conformances: [name] + (equality == nil ? [] : ["Equatable"]),
      members: [
        "let value: \(inner.type)", "var number: Int { \(inner.open("value")) }", equality ?? "",
      ])
    return Carrier(
      type: "(any \(name))", make: { "(\(conformer)(value: \(inner.make($0))) as any \(name))" },
      open: { $0 + ".number" }, isEquatable: false, isHashable: false)
  }

  /// An id with its own `==`. Its hash may be synthesized, coarser than the `==`, or wrongly finer.
  func key(in scope: ChainScope) -> (_ number: String) -> String {
    let name = name("Key")
    let isComplete = !features.contains(.partialEquality) || choices.chance(30)
    let hashed = choices.oneOf(["group"], ["group"], ["group", "value"], [])
    let combining = hashed.map { "hasher.combine(\($0))" }.joined(separator: "\n")
    declare(
      """
      struct \(name): Hashable {
        let group: Int
        let value: Int
        nonisolated static func == (lhs: \(name), rhs: \(name)) -> Bool {
          lhs.group == rhs.group\(isComplete ? " && lhs.value == rhs.value" : "")
        }
        \(hashed.isEmpty ? "" : "func hash(into hasher: inout Hasher) {\n\(combining)\n}")
      }
      """)
    let group = choices.chance(50) ? "0" : number(in: scope).read
    return { "\(name)(group: \(group), value: \($0))" }
  }
}
