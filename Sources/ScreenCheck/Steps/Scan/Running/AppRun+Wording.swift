import DiffModel
import Foundation

// Values and changes, as a report says them.
extension AppRun {
  func name(of site: SourcePosition) -> String {
    "\(paths[site.file].split(separator: "/").last ?? ""):\(site.line)"
  }

  /// The step that has just been taken, with its place.
  func title(of step: AppStep, isLast: Bool) -> String {
    var title = latestTitle.withoutMadeUpNames
    if case .write = step, !isLast {
      title = "start with " + title.replacingOccurrences(of: " becomes ", with: " as ")
    }
    let place =
      step.site.flatMap { $0.file >= 0 ? name(of: $0) : nil }
      ?? (step.isParents ? "from its parent" : nil)
    return title + (place.map { " (\($0))" } ?? "")
  }

  func wording(of value: Value) -> String {
    switch value {
    case .present(let wrapped): return wording(of: wrapped)
    case .array(let array): return "a list of \(array.elements.count)"
    case .term(let term): return term.name.hasPrefix(".") ? term.name : "something else"
    case .uuid: return "another id"
    case .date: return "another date"
    default: break
    }
    guard let type = interpreter.declaredType(of: value) else {
      return interpreter.summary(of: value)
    }
    guard type.kind != .enumeration else {
      return String(interpreter.summary(of: value).prefix { $0 != "(" })
    }
    let title = type.fields.indices.lazy.map { self.interpreter.property($0, of: value) }.first {
      if case .string = $0 { true } else { false }
    }
    let kind = type.isTuple ? "tuple" : type.name
    return title.map { "the \(kind) \(interpreter.summary(of: $0))" } ?? "another \(kind)"
  }

  /// As in `Store.items[0].title`.
  func wording(of path: [Edit.Part], in whole: String) -> String {
    path.reduce(whole) { text, part in
      switch part {
      case .member(let name): text.isEmpty ? name : "\(text).\(name)"
      case .element(let index): "\(text)[\(index)]"
      }
    }
  }

  /// What has happened to a reply.
  func wording(of edit: Edit, giving part: Value) -> String {
    let place = edit.member.map { " in '\($0)'" } ?? ""
    switch (edit.variation, part.unwrapped ?? part) {
    case (.dropFirst, _): return "has an element less\(place)"
    case (.reverse, _): return "has its elements in another order\(place)"
    case (.other, .array): return "has another element\(place)"
    case (.other, .bool(let flag)):
      return edit.member.map { "has \(flag) for '\($0)'" } ?? "is \(flag)"
    case (.other, _): return edit.member.map { "has another '\($0)'" } ?? "is another"
    default:
      return edit.member.map { "has \(wording(of: part)) for '\($0)'" } ?? "is \(wording(of: part))"
    }
  }
}

extension AppRun.Handler {
  var title: String {
    if let modifier { return Frameworks.userActions[modifier] ?? Self.title(ofUsing: modifier) }
    let primitive = spot.placement.primitive
    let name = primitive?.term?.root.arguments?.first?.value
    var label = primitive?.text ?? spot.child?.strings.first
    if label == nil, case .string(let text)? = name { label = text }
    return label.map { "tap " + Printer.quote($0) } ?? "tap the \(primitive?.name ?? "view")"
  }

  /// - Parameter holder: A modifier with its dot, or a view.
  private static func title(ofUsing holder: String) -> String {
    let name = holder.drop { $0 == "." }
    if Guesses.isGesture(String(name)) { return "make the gesture" }
    return name.first?.isUppercase == true ? "use the \(name)" : "\(holder) runs its closure"
  }
}
