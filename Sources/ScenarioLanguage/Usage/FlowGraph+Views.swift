extension FlowGraph {
  /// A view's value is what decides its structure; what it draws and does goes straight to the screen.
  mutating func flow(_ view: ViewCode) -> [Inflow] {
    func show(_ content: [Code?], _ action: Code?) {
      draw(flow(content, .whole), as: .content)
      draw(flow([action], .whole), as: .action)
    }
    switch view {
    case .group(let items): return flow(items)
    case .child(let inner, _), .stack(_, let inner), .branch(_, let inner, _),
      .erased(_, let inner):
      return flow([inner], .surface)
    case .primitive(_, let text, let detail, let action, _):
      show([text, detail], action)
      return []
    case .styled(_, let detail, let action, let inner):
      show([detail], action)
      return flow(inner)
    case .handling(_, let arguments, let inner):
      show([arguments], arguments)
      return flow(inner)
    case .effect(let effect, let inner):
      // An effect may write state that is drawn, which no action of the screen would show.
      show([effect.value, effect.action], effect.action)
      draw(flow([effect.value], .equality), as: .action)
      return flow(inner)
    case .constantRows(let range, let row, _): return flow([range], .whole) + flow(row)
    case .presented(let inner): return flow(inner)
    case .platform(let code):
      // The platform view and the coordinator may use all that they are given.
      show([code.makeCoordinator, code.makeView, code.update], nil)
      let view = owner.map { [Inflow(place: .instance(type: $0.index), reach: .whole)] } ?? []
      for influence in [Influence.content, .action] { draw(view, as: influence) }
      return []
    case .identified(let id, let inner, _): return flow([id], .equality) + flow(inner)
    case .forEach(let data, let index, let id, let row, _):
      let elements = flow(data)
      add(elements, to: slot(index))
      return elements + flow([id], .equality) + flow(row)
    case .environment(let key, let value, let inner):
      add(flow(value), to: .environment(key: key))
      return flow(inner)
    }
  }
}
