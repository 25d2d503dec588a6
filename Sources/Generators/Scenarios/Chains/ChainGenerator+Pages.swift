import DiffModel

// The layers that show the rest of the chain only some of the time: sheets, tabs and links.
extension ChainGenerator {
  func presentation(in outer: ChainScope) -> String {
    let flag = name("isShown")
    outer.owner.members.append("@State private var \(flag) = \(choices.chance(40))")
    // State that only the sheet reads shows its old value there.
    let unread = choices.chance(50) ? addState("visits", to: outer) : nil
    let scope = unread.map(outer.adding) ?? outer
    let writes = repeatElement(
      unread.map { "\($0.read) += 1\n" } ?? "", count: choices.int(in: 1...2))
    let opener = "Button(\(title("Open"))) {\n\(writes.joined())\(flag) = true\n}"
    let closer = "Button(\(title("Close"))) { \(flag) = false }"
    guard choices.chance(80) else {
      let buttons = "\(closer)\n\(button(in: scope.aside))"
      let alert = ".alert(\(title("Alert")), isPresented: $\(flag)) {\n\(buttons)\n}"
      return "Group {\n\(view(in: outer))\n\(opener)\(alert) message: { \(text(in: scope)) }\n}"
    }
    let name = choices.oneOf("sheet", "sheet", "sheet", "popover")
    return "\(opener).\(name)(isPresented: $\(flag)) {\n\(body(in: scope))\n\(closer)\n}"
  }

  func tabs(in scope: ChainScope) -> String {
    var pages = [view(in: scope), leaf(in: scope.aside)]
    if choices.chance(50) { pages.reverse() }
    let tabs = pages.map { "\($0).tabItem { Text(\(title("Tab"))) }" }
    return "TabView {\n\(tabs.joined(separator: "\n"))\n}"
  }

  func navigation(in scope: ChainScope) -> String {
    guard choices.chance(60) else {
      return "NavigationLink(\(title("Link"))) {\n\(view(in: scope))\n}"
    }
    let page = name("page")
    return """
      NavigationStack {
        NavigationLink(\(title("Go")), value: \(number(in: scope).read))
          .navigationDestination(for: Int.self) { \(page) in
            \(view(in: scope.adding(.init(read: page))))
          }
      }
      """
  }
}
