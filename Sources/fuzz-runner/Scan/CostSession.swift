import DiffModel
import Foundation
import Generators
import ScreenCheck

/// The work of `cost`, shared among the same workers as a scan's.
struct CostSession {
  let views: [Survey.View]
  private let scanner: AppScanner
  var survey: Survey { scanner.survey }

  /// - Parameter choose: Picks the views to run from those of the app.
  init(_ settings: ScanSettings, jobs: Int, choose: ([Survey.View]) throws -> [Survey.View]) throws {
    scanner = try AppScanner(settings, jobs: jobs) { false }
    views = try choose(scanner.survey.views)
    guard !views.isEmpty else { throw UsageError("there is no view in these files") }
  }

  /// One for each of ``views``.
  ///
  /// - Parameter property: As `Type.property`, to count only a change to that.
  func count(writing property: String?) throws -> [ViewCosts] {
    if let property, case .names(let names) = try ask(.namesOfState), !names.contains(property) {
      let hint = Spelling.hint(for: property, in: names)
      throw UsageError(
        "--write needs a view's state or a class's var, as Type.property, and there is no '\(property)'\(hint)"
      )
    }
    return try share(views.map { .count($0, writing: property) }, "Counted", "views").map {
      switch $0 {
      case .success(.counted(let costs?)): costs
      case .failure(let breakdown):
        ViewCosts(failure: "the model broke down on it (\(breakdown.cause))")
      case .success: ViewCosts(failure: "a worker gave no answer")
      }
    }
  }

  /// - Parameter withFixes: How many of the first are given a try at a fix.
  func complete(_ events: [EventCost], withFixes: Int) throws -> [EventCost] {
    let requests = events.enumerated().map {
      AppScanner.Request.completeCost($1, withFixes: $0 < withFixes)
    }
    return zip(events, try share(requests, "Sought fixes for", "events")).map { event, answer in
      if case .success(.completedCost(let completed)) = answer { completed } else { event }
    }
  }

  func inputTables() throws -> [InputTable] {
    guard case .inputs(let tables) = try ask(.inputs(views.filter(\.isListed))) else { return [] }
    return tables
  }

  /// One for each of ``views``.
  func complexities() throws -> [Int] {
    guard case .complexities(let all) = try ask(.complexities(views)) else { return [] }
    return all
  }

  private func ask(_ request: AppScanner.Request) throws -> AppScanner.Response {
    do { return try scanner.share([request]) {}[0].get() } catch let breakdown as Breakdown {
      throw UsageError("the model broke down on this source (\(breakdown.cause))")
    }
  }

  private func share(_ requests: [AppScanner.Request], _ verb: String, _ noun: String) throws
    -> [Result<AppScanner.Response, Breakdown>]
  {
    var done = 0
    defer { Console.redraw("") }
    return try scanner.share(requests) {
      done += 1
      guard Console.isInteractive(STDERR_FILENO) else { return }
      Console.redraw("\(verb) \(done) of \(requests.count) \(noun)")
    }
  }
}
