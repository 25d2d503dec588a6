import DiffModel
import ScreenCheck

/// The costs of an app in one file, counted in this process. The costliest event is first.
func costs(
  of source: String, in view: String? = nil, under profile: Profile = .measured,
  writing property: String? = nil,
  withFixes: Bool = false
) throws -> [EventCost] {
  try withDeepStack {
    let files = [SourceFile(name: "App.swift", text: source)]
    let app = try App(
      try AppSource(files, conditions: BuildConditions()), profile: profile, seed: 1)
    app.oldestSystem = SystemRelease(iOS: 17)
    let views = app.views.filter { view == nil || $0.name == view }
    let events = views.flatMap { app.describing(app.costs(of: $0, writing: property).events) }
    return EventCost.rankedForVariety(events).map { withFixes ? app.fixing($0) : $0 }
  }
}

extension EventCost {
  var clauses: [String] { groups.flatMap(\.causes).map(\.clause) }

  var needlessViews: [String] { groups.filter(\.isNeedless).map(\.view) }

  /// The name of the view of each run, sorted.
  var viewsRun: [String] { groups.flatMap { repeatElement($0.view, count: $0.runs) }.sorted() }
}

/// A view that draws nothing that changes, and is given a closure.
let toolbar: String = """
  struct Toolbar: View {
    let title: String
    let onSave: () -> Void
    var body: some View { Button(title, action: onSave) }
  }

  """
