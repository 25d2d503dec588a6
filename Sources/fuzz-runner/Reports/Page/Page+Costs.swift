import DiffModel

// The page of `cost --html`: a list of events, and the chosen one's tree beside the app's own source.
extension Page {
  private struct Costs: Encodable {
    let summary: String
    let headlines: [String]
    let events: [CostReport.Event]
    /// The lines of each file that an event names, by its path.
    let sources: [String: [String]]
  }

  static func html(of report: CostReport) throws -> String {
    let paths = report.events.flatMap { event in
      [event.path] + event.writtenAt.map(\.path)
        + event.views.flatMap { [$0.path] + $0.causes.map(\.path) }
    }
    let sources = try paths.uniqued.map { ($0, try Files.source(at: $0).lines) }
    let costs = Costs(
      summary: report.summary, headlines: report.costs.map(\.headline), events: report.events,
      sources: Dictionary(uniqueKeysWithValues: sources))
    return try html(
      costs, layout: costsLayout, style: style + "\n" + costsStyle, script: costsScript)
  }

  private static let costsLayout: String = """
    <main>
      <section aria-labelledby="events-heading">
        <h2 id="events-heading">Events, the costliest first</h2>
        <div class="scroll"><div id="choices"></div><p id="summary" class="faint"></p></div>
      </section>
      <section aria-labelledby="headline">
        <h2 id="headline"></h2>
        <div class="scroll" tabindex="0"><ul id="tree"></ul><ul id="remarks"></ul></div>
      </section>
      <section aria-labelledby="file">
        <h2 id="file"></h2>
        <div class="scroll" tabindex="0"><ol id="source"></ol></div>
      </section>
    </main>
    <footer class="faint">This is a model of SwiftUI's rules, not SwiftUI.</footer>
    """

  private static let costsStyle: String = """
    @media (min-width: 901px) { main { grid-template-columns: minmax(0, 5fr) minmax(0, 9fr) minmax(0, 10fr); } }
    h2 { overflow-wrap: anywhere; }
    button { padding: 0; border: 0; background: none; color: inherit; font: inherit; text-align: left; cursor: pointer; }
    #choices button { display: block; width: 100%; padding: 8px 12px; border-bottom: 1px solid var(--rule); overflow-wrap: break-word; }
    #choices button[aria-current=true] { background: var(--ran-wash); }
    #choices .faint { display: block; }
    #summary { padding: 12px; white-space: pre-line; }
    #tree, #remarks { padding: 12px 12px 0; overflow-wrap: break-word; }
    #tree li { margin-bottom: 5px; padding: 4px 9px; border: 1px solid var(--rule); border-radius: 7px; }
    #tree .needless { border-color: var(--waste); background: var(--waste-wash); }
    #remarks li { margin-bottom: 6px; }
    #remarks .fix { color: var(--commit); font-weight: 600; }
    .place { color: var(--ran); text-decoration: underline; font-size: 12px; }
    #source { width: auto; }
    #source li { padding-left: 4.2em; text-indent: -4.2em; white-space: pre-wrap; overflow-wrap: anywhere; }
    #source li::before { text-indent: 0; }
    """

  private static let costsScript: String = #"""
    function showSource(place) {
      if (byId("file").textContent !== place.path) {
        byId("file").textContent = place.path;
        fill("source", data.sources[place.path].map(sourceLine));
      }
      byId("source").querySelector(".current")?.classList.remove("current");
      const line = byId("source").children[place.line - 1];
      line?.classList.add("current");
      reveal(line);
    }

    const nameOf = place => `${place.path.split("/").at(-1)}:${place.line}`;

    function link(place) {
      const button = element("button", "place", nameOf(place));
      button.addEventListener("click", () => showSource(place));
      return button;
    }

    function treeRow(view) {
      const status = view.isNew ? "new" : view.needless ? "needless" : "ran";
      const row = element(
        "li", status, view.runs > 1 && `${view.runs} × `, element("strong", "", view.name),
        element("span", "badge", status), " ", link(view),
        view.changes.length > 0 && element("div", "faint", `${view.changes.join(", ")} changed`),
        ...view.causes.map(cause => element("div", "cause", `${cause.message} `, link(cause))));
      row.style.marginLeft = `${Math.min(view.depth, 8) * 14}px`;
      return row;
    }

    function chooseEvent(index) {
      const event = data.events[index];
      const saving = item => `runs ${event.runs} → ${item.runs}`;
      [...byId("choices").children].forEach((button, place) => button.setAttribute("aria-current", place === index));
      byId("headline").textContent = data.headlines[index];
      fill("tree", event.views.map(treeRow));
      fill("remarks", [
        element("li", "", "It comes from ", link(event)),
        ...event.writtenAt.map(write => element("li", "", `It writes ${write.property} at `, link(write))),
        ...event.fixes.map(fix => element("li", "fix", `Fix: ${fix.summary}; ${saving(fix)}`)),
        ...event.advice.map(item => element("li", "", `Advice: ${item.summary}, but ${item.obstacle}; ${saving(item)}`)),
        ...event.assumptions.map(words => element("li", "faint", `Assuming ${words}`)),
        ...event.steps.map(words => element("li", "faint", `Step: ${words}`)),
      ]);
      showSource(event.views.flatMap(view => view.causes)[0] ?? event);
    }

    document.title = "Cost";
    byId("summary").textContent = data.summary;
    fill("choices", data.events.map((event, index) => {
      const counts = `${event.runs} ran, ${event.needless} needlessly${event.isFrequent ? " · frequent" : ""} · ${nameOf(event)}`;
      const button = element("button", "", `${event.event} in ${event.screen}`, element("span", "faint", counts));
      button.addEventListener("click", () => chooseEvent(index));
      return button;
    }));
    if (data.events.length > 0) chooseEvent(0);
    else byId("headline").textContent = "No event runs a body.";
    """#
}
