import Foundation
import Testing

/// The whole text of `check` and `explain`. DocumentationTests has the ones that the docs show.
@Suite(.serialized) struct ReportTests {
  private let runner: Runner

  init() throws {
    runner = try Runner()
    try runner.write(
      """
      @Observable final class Cart { var total = 0 }
      struct Total: View {
        let cart: Cart
        var body: some View { Text("Total \\(cart.total)") }
      }
      struct Row: View {
        let onAdd: () -> Void
        @State var draft = ""
        var body: some View { Button("Add", action: onAdd) }
      }
      struct Screen: View {
        @State var cart = Cart()
        @State var page = 1
        @State var title = "Cart"
        var body: some View {
          Text(title)
          Total(cart: cart)
          ForEach(0..<3) { _ in Row { cart.total += 1 } }.id(page)
        }
      }
      // step: tap "Add"
      // step: Screen.title = "Basket"
      // step: Screen.page += 1
      """, to: "cart.swift")
  }

  @Test func explainSaysWhyEachViewRan() async throws {
    let outcome = try await runner.run("explain cart.swift")
    #expect(outcome.status == 0)
    #expect(
      outcome.output == """
        First render, under equatable-first

          Screen ran: @self, @identity, _cart, _page, _title changed (gate 2: new identity)
          ├ Total ran: @self, @identity changed (gate 2: new identity)
          └ 3 × Row ran: @self, @identity, _draft changed (gate 2: new identity)

          on screen  should be
          "Cart"     "Cart"
          "Total 0"  "Total 0"
          "Add"      "Add"
          "Add"      "Add"
          "Add"      "Add"

          5 runs, 0 comparisons, 5 commits

        Step 1: tap "Add"

          Screen was not reached
          ├ Total ran: \\Cart.total changed (gate 1: triggered by Cart.total)
          └ 3 × Row was not reached

          on screen  should be
          "Cart"     "Cart"
          "Total 1"  "Total 1"  changed
          "Add"      "Add"
          "Add"      "Add"
          "Add"      "Add"

          1 run, 1 comparison, 1 commit

        Step 2: Screen.title = "Basket"

          Screen ran: _title changed (gate 1: triggered by Screen.title)
          ├ Total was skipped (gate 3: equal by members)
          └ 3 × Row ran, wasted: @self changed (gate 3: unequal at onAdd by closure)
          hazard: Row runs for nothing: the closure 'onAdd' is never equal to the last [closure-waste, line 7]

          on screen  should be
          "Basket"   "Basket"   changed
          "Total 1"  "Total 1"
          "Add"      "Add"
          "Add"      "Add"
          "Add"      "Add"

          4 runs (3 wasted), 8 comparisons, 1 commit

        Step 3: Screen.page += 1

          Screen ran: _page changed (gate 1: triggered by Screen.page)
          ├ Total was skipped (gate 3: equal by members)
          └ 3 × Row was reset: @self, @identity, _draft changed (gate 2: a new key, so its state starts again)
          destroyed: Row ×3

          on screen  should be
          "Basket"   "Basket"
          "Total 1"  "Total 1"
          "Add"      "Add"      inserted
          "Add"      "Add"      inserted
          "Add"      "Add"      inserted

          4 runs, 2 comparisons, 6 commits

        """)
  }

  @Test func wasteIsAWarningUntilItHasABudget() async throws {
    #expect(try await runner.run("check cart.swift --cases 30 --max-waste 3").status == 0)
    let outcome = try await runner.run("check cart.swift --cases 30 --max-waste 2")
    #expect(outcome.status == 1)
    #expect(
      outcome.output == """
        cart.swift:7:7: error: Row runs for nothing: the closure 'onAdd' is never equal to the last; one step wastes 3 runs, over the budget of 2 [closure-waste]
          under:     equatable-first, measured, opt-in
          step:      Screen.cart = Cart()
          wasted:    3 runs

        1 error, 0 warnings (123 steps tried)

        """)
  }

  @Test func complexityIsAnErrorOnlyWhenItsLimitIsGiven() async throws {
    try runner.write(
      screen(
        String(repeating: "HStack { Divider() }\n", count: 11), members: "@State var count = 0"),
      to: "big.swift")
    for (flag, status, severities) in [
      ("", 0, ["warning"]), ("--max-complexity 10", 1, ["error"]), ("--max-complexity 11", 0, []),
    ] {
      let outcome = try await runner.run("check big.swift --json \(flag)")
      let findings = try outcome.list("files").first?["findings"] as? [[String: Any]]
      #expect(outcome.status == status)
      #expect(findings?.map { $0["severity"] as? String } == severities)
    }
  }

  @Test func aBadFileDoesNotKeepTheOthersFromBeingChecked() async throws {
    try runner.write(screen("Text(tilte)"), to: "bad.swift")
    let outcome = try await runner.run("check bad.swift cart.swift --cases 30")
    #expect(outcome.status == 2)
    #expect(outcome.errors.hasPrefix("bad.swift:3:28: error: unknown name 'tilte'"))
    #expect(outcome.output.contains("0 errors, 1 warning, 1 file refused"))
  }

  @Test func explainShowsTheStepsBeforeOneThatFails() async throws {
    try runner.write(try runner.read("cart.swift") + "\n// step: tap \"Pay\"", to: "cart.swift")
    let outcome = try await runner.run("explain cart.swift")
    #expect(outcome.status == 2 && outcome.output.contains("Step 3:"))
    #expect(
      outcome.errors.hasPrefix(
        "cart.swift:24:10: error: no button on the screen is labelled \"Pay\""))
    #expect(
      try await runner.run("explain cart.swift --html ./cart.swift").errors
        .hasPrefix("error: './cart.swift' is not a page, so it is not replaced"))
  }
}
