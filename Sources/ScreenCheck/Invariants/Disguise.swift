import DiffModel
import Generators

/// The same program, written another way.
struct Disguise {
  /// Worded to follow "with".
  let title: String
  let files: [SourceFile]
  /// What each new name stands for.
  var names: [String: String] = [:]

  func originalName(of name: String) -> String { names[name] ?? name }

  /// They depend only on the scenario, so that a saved failure fails again.
  static func all(of scenario: Scenario) -> [Disguise] {
    let choices = scenario.choices
    let reordered = shuffled(scenario, choices)
    return [
      Disguise(title: "other comments and layout", files: [laidOut(scenario.asOneFile, choices)]),
      Disguise(title: "its declarations in another order", files: [reordered.asOneFile]),
      Disguise(title: "a file for each type", files: split(reordered)),
    ] + renamed(scenario, choices)
  }

  private static func laidOut(_ file: SourceFile, _ choices: Choices) -> SourceFile {
    let lines = file.lines.map { line in
      let above = choices.oneOf("", "", "\n", "// A remark.\n", "/* Two\n lines. */\n")
      return above + choices.oneOf("", "  ", "\t") + line + choices.oneOf("", "", " // Why.")
    }
    return SourceFile(name: file.name, text: lines.joined(separator: "\n"))
  }

  /// Stored properties stay in order, since a memberwise initialiser takes them so.
  private static func shuffled(_ scenario: Scenario, _ choices: Choices) -> Scenario {
    func shuffled(_ declarations: [Declaration]) -> [Declaration] {
      declarations.map { (choices.int(in: 0...999), $0) }.sorted { $0.0 < $1.0 }.map(\.1)
    }
    var result = scenario
    result.declarations = shuffled(scenario.declarations).map { declaration in
      guard var type = declaration.type else { return declaration }
      type.members =
        shuffled(type.members.filter { !$0.isStored }) + type.members.filter(\.isStored)
      return .type(type)
    }
    return result
  }

  /// A type keeps its extensions, which may use what is private to it.
  private static func split(_ scenario: Scenario) -> [SourceFile] {
    scenario.declarations.map(\.name).uniqued.enumerated().map { number, name in
      var part = scenario
      part.declarations.removeAll { $0.name != name }
      return SourceFile(
        name: "Part\(number)/File.swift", text: part.asOneFile.lines.joined(separator: "\n"))
    }
  }

  /// Types and stored properties get new names. A name that a framework has too, such as `count`,
  /// cannot change everywhere, and then only the types do. Whatever was called an id still is.
  private static func renamed(_ scenario: Scenario, _ choices: Choices) -> [Disguise] {
    let own = scenario.types.map(\.type).filter { $0.kind != .extension }
    let properties = own.flatMap(\.members).filter(\.isStored).map(\.name).filter {
      !Guesses.isID($0)
    }
    for old in [own.map(\.name) + properties, own.map(\.name)].map(\.uniqued) {
      let new = old.enumerated().map {
        "\($1.first?.isUppercase == true ? "T" : "p")\(choices.int(in: 0...99))x\($0)"
      }
      let names = Dictionary(uniqueKeysWithValues: zip(old, new))
      let twin = Tidier.rename(Scenario(declarations: scenario.declarations)) { name in
        let stem = String(name.drop { $0 == "$" || $0 == "_" })
        return name.dropLast(stem.count) + (names[stem] ?? stem)
      }
      guard !scenario.importsEquatable, (try? Program(library: twin.declarations)) != nil else {
        continue
      }
      return [
        Disguise(
          title: "other names", files: [twin.asOneFile],
          names: Dictionary(uniqueKeysWithValues: zip(new, old)))
      ]
    }
    return []
  }
}

extension Scenario {
  fileprivate var choices: Choices { Choices(seed: StableHash(Printer.print(declarations)).value) }

  /// Without about one in five of its declarations and members, but with the body of each view.
  var withPartsMissing: Scenario {
    let choices = choices
    var result = self
    result.declarations = declarations.compactMap { declaration in
      guard choices.chance(80) else { return nil }
      guard var type = declaration.type else { return declaration }
      type.members.removeAll {
        !$0.isBody && RepresentableMethod(named: $0.name) != .make && choices.chance(20)
      }
      return .type(type)
    }
    return result
  }
}
