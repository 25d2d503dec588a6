import DiffModel
import Generators

// The page of `scan --html`: a list of findings, beside the page of the chosen one's witness.
extension Page {
  private struct Findings: Encodable {
    struct Item: Encodable {
      let path: String
      let line: Int
      let severity: String
      let hazard: String
      let message: String
      let details: String
      /// False for a warning that comes of no steps, as one of a file that was not read.
      let hasSteps: Bool
      let witness: Storyboard?
    }

    let summary: String
    let notes: [String]
    let profile: String
    let findings: [Item]
  }

  /// - Parameter witnesses: The source of a scenario for each of the report's findings that has one, in order.
  static func html(of report: ScanReport, witnesses: [String?]) throws -> String {
    let profiles = (Profile.all + [try Catalog.profile(report.profile)]).uniqued
    let items = report.findings.enumerated().map { index, finding in
      let program = (index < witnesses.count ? witnesses[index] : nil).flatMap {
        try? Program(reading: SourceFile(name: "a witness, cut down from the app", text: $0))
      }
      return Findings.Item(
        path: finding.path, line: finding.line, severity: finding.severity, hazard: finding.hazard,
        message: finding.message,
        details: finding.paragraph, hasSteps: index < witnesses.count,
        witness: program.map { Storyboard($0, profiles: profiles) })
    }
    let notes = report.obsoleteNotes + report.notes.map { "\($0.place): \($0.text)" }
    let findings = Findings(
      summary: report.summary(showingAll: true, isStyled: false), notes: notes,
      profile: report.profile, findings: items)
    return try html(
      findings, layout: findingsLayout, style: style + "\n" + findingsStyle,
      script: script + "\n" + findingsScript)
  }

  private static let findingsLayout: String = """
    <aside aria-label="Findings">
      <p id="summary"></p>
      <label><input id="errors-only" type="checkbox"> errors only</label>
      <div id="findings"></div>
      <details id="notes"><summary>Not looked at, or out of date</summary><ul></ul></details>
    </aside>
    <div id="chosen">
      <pre id="details" aria-live="polite"></pre>
      <div id="witness" hidden>
    \(layout)
      </div>
    </div>
    """

  private static let findingsStyle: String = """
    body { flex-direction: row; gap: 14px; }
    aside { flex: 0 0 320px; overflow: auto; }
    aside h2 { padding: 14px 0 4px; overflow-wrap: anywhere; }
    #summary { margin-bottom: 8px; white-space: pre-line; }
    #findings button {
      display: block; width: 100%; margin-top: 4px; padding: 6px 8px; text-align: left; font: inherit;
      color: inherit; background: var(--panel); border: 1px solid var(--rule); border-radius: 6px;
      border-left: 4px solid var(--waste); cursor: pointer; overflow-wrap: anywhere;
    }
    #findings button.error { border-left-color: var(--stale); }
    #findings button[aria-current=true] { background: var(--ran-wash); }
    #findings .faint { display: block; }
    #notes { margin-top: 14px; overflow-wrap: anywhere; }
    #notes li { margin-top: 6px; }
    #chosen, #witness { flex: 1; min-width: 0; min-height: 0; display: flex; flex-direction: column; gap: 10px; }
    #witness[hidden] { display: none; }
    #details { margin: 0; max-height: 25vh; overflow: auto; white-space: pre-wrap; flex: none; }
    @media (max-width: 900px) { body { flex-direction: column; } aside { flex: none; } }
    """

  private static let findingsScript: String = #"""
    let chosenFinding;

    function chooseFinding(finding) {
      chosenFinding = finding;
      for (const button of byId("findings").querySelectorAll("button")) button.setAttribute("aria-current", button.finding === finding);
      const lack = finding.witness || !finding.hasSteps ? "" : "\nIts witness needs the app, so there is none to step through.";
      byId("details").textContent = `${finding.path}:${finding.line}: ${finding.details}${lack}`;
      byId("witness").hidden = !finding.witness;
      story = undefined;
      if (finding.witness) openStory(finding.witness, data.profile, finding.hazard);
    }

    function findingButton(finding) {
      const button = element("button", finding.severity, finding.message,
        element("span", "faint", `${finding.severity} · line ${finding.line} · ${finding.hazard}`));
      button.finding = finding;
      button.setAttribute("aria-current", finding === chosenFinding);
      button.addEventListener("click", () => chooseFinding(finding));
      return button;
    }

    // The report has its errors first, so the files with errors come first, and the errors in each file.
    function listFindings() {
      const files = new Map();
      for (const finding of data.findings) {
        if (byId("errors-only").checked && finding.severity !== "error") continue;
        files.set(finding.path, [...files.get(finding.path) ?? [], finding]);
      }
      fill("findings", [...files].flatMap(([path, findings]) => [element("h2", "", path), ...findings.map(findingButton)]));
    }

    document.title = "Scan";
    byId("summary").textContent = data.summary;
    byId("notes").hidden = data.notes.length === 0;
    byId("notes").lastElementChild.append(...data.notes.map(note => element("li", "faint", note)));
    byId("errors-only").addEventListener("change", listFindings);
    listFindings();
    if (data.findings.length > 0) chooseFinding(data.findings[0]);
    else byId("details").textContent = "There is no finding to show.";
    """#
}
