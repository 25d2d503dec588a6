import DiffModel
import ScreenCheck

/// What `cost --inputs` says, as JSON and as text.
struct InputReport: Encodable {
  struct Defeat: Encodable {
    let caller: String
    let path: String
    let line: Int
    let reason: String
  }

  struct Input: Encodable {
    let name: String
    let type: String
    let rule: String
    let defeatedBy: [Defeat]
  }

  struct View: Encodable {
    let name: String
    let path: String
    let line: Int
    let canBeSkipped: InputTable.Verdict
    let inputs: [Input]
    let observes: [String]
  }

  let views: [View]

  init(_ tables: [InputTable], paths: [String]) {
    func input(_ row: InputTable.Input) -> Input {
      let defeats = row.defeats.map {
        Defeat(
          caller: $0.caller, path: paths[$0.place.file], line: $0.place.line, reason: $0.reason)
      }
      return Input(name: row.name, type: row.type, rule: row.rule, defeatedBy: defeats)
    }
    views = tables.map {
      View(
        name: $0.view, path: paths[$0.place.file], line: $0.place.line,
        canBeSkipped: $0.canBeSkipped,
        inputs: $0.inputs.map(input), observes: $0.observes)
    }
  }

  var text: String {
    let limit =
      "Only what a caller writes in the call itself is looked at. 'cost' shows what an event does."
    return (views.map(Self.text) + [limit]).joined(separator: "\n\n")
  }

  private static func text(of view: View) -> String {
    let verdict =
      switch view.canBeSkipped {
      case .yes: "can be skipped"
      case .sometimes: "can be skipped, but for the callers below"
      case .never: "is never skipped when its parent runs"
      }
    var lines = ["\(view.path):\(view.line): \(view.name) \(verdict)"]
    for input in view.inputs {
      lines.append("  \(input.name): \(input.type), by \(input.rule)")
      lines += input.defeatedBy.map {
        "    \($0.caller) gives it \($0.reason) (\($0.path):\($0.line))"
      }
    }
    if !view.observes.isEmpty {
      lines.append("  It also runs for any change to \(view.observes.joined(separator: " or ")).")
    }
    return lines.map(\.printable).joined(separator: "\n")
  }
}
