import DiffModel
import Generators
import Observation
import Testing

/// The model's `@Observable` rules against the real library, on random reads and writes.
@Suite struct ObservationTests {
  struct Point { var x = 0 }

  struct Item: Equatable {
    let id: Int
    var name = 0

    static func == (lhs: Item, rhs: Item) -> Bool { lhs.id == rhs.id }
  }

  final class Plain {}

  final class Valued: Equatable {
    let id: Int

    init(id: Int) { self.id = id }

    static func == (lhs: Valued, rhs: Valued) -> Bool { lhs.id == rhs.id }
  }

  @Observable
  final class Model {
    var number = 0
    var numbers = [0]
    var point = Point()
    var item = Item(id: 0)
    var plain = Plain()
    var valued = Valued(id: 0)
    var optional: Plain? = Plain()
    @ObservationIgnored var ignored = 0
  }

  private static let declarations: String = """
    struct Point { var x = 0 }
    struct Item: Equatable { let id: Int; var name = 0; static func == (lhs: Item, rhs: Item) -> Bool { lhs.id == rhs.id } }
    final class Plain {}
    final class Valued: Equatable {
      let id: Int
      init(id: Int) { self.id = id }
      static func == (lhs: Valued, rhs: Valued) -> Bool { lhs.id == rhs.id }
    }
    @Observable final class Model {
      var number = 0, numbers = [0], point = Point(), item = Item(id: 0), plain = Plain(), valued = Valued(id: 0)
      var optional: Plain? = Plain()
      @ObservationIgnored var ignored = 0
    }

    """

  private let reads: [(String, (Model) -> Any)] = [
    ("number", \.number), ("numbers", \.numbers), ("point", \.point), ("item", \.item),
    ("plain", \.plain), ("valued", \.valued),
    ("optional", { $0.optional as Any }), ("ignored", \.ignored),
  ]

  /// `#` stands for the number.
  private let writes: [(String, (Model, Int) -> Void)] = [
    ("number = #", { $0.number = $1 }), ("number += #", { $0.number += $1 }),
    ("numbers = [#]", { $0.numbers = [$1] }), ("numbers[0] = #", { $0.numbers[0] = $1 }),
    ("numbers.append(#)", { $0.numbers.append($1) }),
    ("point = Point(x: #)", { $0.point = Point(x: $1) }),
    ("point.x = #", { $0.point.x = $1 }),
    ("item = Item(id: #, name: 7)", { $0.item = Item(id: $1, name: 7) }),
    ("item.name = #", { $0.item.name = $1 }),
    ("plain = Plain()", { model, _ in model.plain = Plain() }),
    ("plain = [Screen.model.plain][0]", { model, _ in model.plain = [model.plain][0] }),
    ("valued = Valued(id: #)", { $0.valued = Valued(id: $1) }),
    ("optional = [Screen.model.optional][0]", { model, _ in model.optional = [model.optional][0] }),
    ("optional = nil", { model, _ in model.optional = nil }),
    ("ignored += #", { $0.ignored += $1 }),
  ]

  /// Before Swift 6.2, `@Observable` notified of an equal value.
  private static var profile: Profile {
    #if compiler(>=6.2)
      .equatableFirst
    #else
      .equatableFirst.onTheOtherCompiler
    #endif
  }

  private final class Flag: @unchecked Sendable {
    var isRaised: Bool = false
  }

  @Test func theModelNotifiesJustWhenTheLibraryDoes() throws {
    let (readCount, writeCount) = (reads.count, writes.count)
    let cases = Gen { choices in
      (
        read: try choices.draw(Gen.int(in: 0...(readCount - 1)).list(count: 1...6)),
        steps: try choices.draw(
          Gen { ($0.int(in: 0...(writeCount - 1)), $0.int(in: 0...1)) }.list(count: 1...8))
      )
    }
    var notifications = 0
    try forAll(cases, cases: 300, seed: 1) { read, steps in
      let model = Model()
      let real = steps.map { write, number in
        let flag = Flag()
        withObservationTracking {
          for index in read { _ = reads[index].1(model) }
        } onChange: {
          flag.isRaised = true
        }
        writes[write].1(model, number)
        return flag.isRaised
      }
      notifications += real.count { $0 }
      let script = steps.map {
        "// step: Screen.model." + writes[$0].0.replacing("#", with: "\($1)")
      }.joined(separator: "\n")
      let body = read.map { "let _ = model.\(reads[$0].0)" }.joined(separator: "; ")
      let trace = try Scenario(
        source: screen(body, members: "let model = Model()", after: Self.declarations + script)
      ).run(profile: Self.profile)
      return trace.frames.dropFirst().map { $0.runs(of: "Screen") == 1 } == real
    }
    #expect(notifications > 200)
  }
}
