import DiffModel
import Foundation
import Generators
import Testing

@propertyWrapper private struct Query<Value> { var wrappedValue: Value }
@propertyWrapper private struct FetchRequest<Value> { var wrappedValue: Value }
@propertyWrapper private struct FocusedValue<Value> { var wrappedValue: Value }
private struct LazyState<Value> { let make: () -> Value }

/// What is stale must not be called sound, nor the other way round, and the right `==` is named.
@Suite struct AuditVerdictTests {
  private typealias Blind = AuditTests.Blind

  private struct Keyed<Value>: Equatable {
    var id: Int = 1
    var value: Value

    static func == (lhs: Keyed, rhs: Keyed) -> Bool { lhs.id == rhs.id }
  }

  private func isStale<Value, Output>(_ value: Value, _ render: (Value) -> Output) -> Bool {
    audit(Blind(value: value), render: { render($0.value) }).paths(.stale).contains("value")
  }

  @Test func whatShowsOnlyPastABoundaryIsStale() {
    #expect(isStale(3) { $0 > 100 } && isStale(3) { $0 >= 1 << 30 } && isStale(3) { $0 < 0 })
    #expect(isStale(0.5) { $0 > 5_000 } && isStale("a") { $0.count > 280 })
    #expect(isStale([1]) { $0.count > 4 } && isStale(Set(["a"])) { $0.count > 99 })
  }

  @Test func attributedTextIsLookedInto() {
    #expect(isStale(true) { AttributedString($0 ? "open" : "shut") })
    #expect(!isStale(true) { _ in AttributedString("open") })
  }

  @Test func aLazyPropertyIsMadeAgainFromWhatChanged() {
    final class Badge {
      var name = "a"
      var unused = 0
      lazy var title = name.uppercased()
    }
    let sample = Badge()
    sample.title = "set by hand"
    let report = audit(Blind(value: sample), render: \.value.title)
    #expect(report.paths(.stale) == ["value.name"] && sample.title == "set by hand")
  }

  @Test func aFieldThatShowsOnlyWhenANumberIsLargeOrZeroIsStale() {
    struct Inbox: Equatable {
      var count = 3
      var (overflow, placeholder) = ("many", "none")
      static func == (lhs: Inbox, rhs: Inbox) -> Bool { lhs.count == rhs.count }
    }
    let report = audit(
      Inbox(),
      render: { $0.count > 99 ? $0.overflow : $0.count == 0 ? $0.placeholder : "\($0.count)" })
    #expect(report.paths(.stale) == ["overflow", "placeholder"])
  }

  @Test func rangesLocalesAndMeasurementsAreVaried() throws {
    struct Filter: Equatable {
      var (closed, open) = (1...3, 0.0..<1.0)
      var locale = Locale(identifier: "en")
      var distance = Measurement(value: 1, unit: UnitLength.meters)
    }
    try audit(Filter()).verify()
    #expect(audit(Blind(value: Filter())).paths(.ignored).count == 4)
  }

  @Test(arguments: [["a"], ["a", "b", "c"]])
  func anIndexStaysInRangeAndADivisorIsNeverZero(_ pages: [String]) throws {
    struct Reader: Equatable {
      var pages: [String]
      var page = 0
      var done = 0
      var total = 10
      var token = "t"
      static func == (lhs: Reader, rhs: Reader) -> Bool {
        (lhs.pages, lhs.page, lhs.done, lhs.total) == (rhs.pages, rhs.page, rhs.done, rhs.total)
      }
    }
    func render(_ reader: Reader) -> String {
      "\(reader.pages[reader.page]) \(reader.done * 100 / reader.total)%"
    }
    try audit(Reader(pages: pages), render: render).verify()
    try audit(Reader(pages: pages, page: pages.count - 1), render: render).verify()
  }

  @Test func aPinnedFieldIsLeftAlone() throws {
    let report = audit(
      Keyed(value: 4), render: { precondition($0.value == 4) }, values: [.pinned("value")])
    try report.verify()
    #expect(report.paths(.notVaried) == ["value"])
    #expect(!audit(Keyed(value: 4), values: [.pinned("valeu")]).isSound)
  }

  #if compiler(>=6.2)
    @Test func theLastWordsNameTheFieldTheValueAndTheCure() async {
      let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
        _ = audit(Keyed(value: 4), render: { precondition($0.value != 5) })
      }
      let errors = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
      #expect(
        errors.hasSuffix(
          """
          audit: your code trapped on a generated value, value = 5.
            fix: keep that field as it is in the sample, with values: [.pinned("value")]

          """))
    }
  #endif

  private func blamed(_ report: AuditReport) -> [Substring] {
    report.description.split(separator: "\n").filter { $0.hasPrefix("  hidden by: ") }.map {
      $0.dropFirst(13)
    }
  }

  @Test func eachEqualityThatHidesAFieldIsNamedAndNoOther() {
    struct Table: Equatable { var rows = [Keyed(value: "a"), Keyed(value: "b")] }
    #expect(
      blamed(audit(Keyed(value: Keyed(value: "a")), render: \.value.value)) == [
        "Keyed<String>'s ==", "Keyed<Keyed<String>>'s ==",
      ])
    #expect(blamed(audit(Table(), render: { $0.rows.map(\.value) })) == ["Keyed<String>'s =="])
  }

  @Test func oneEqualityIsOneProblem() {
    struct Profile: Equatable {
      var (name, age) = ("a", 1)
      var (first, second) = (CharacterSet.letters, CharacterSet.symbols)
      static func == (lhs: Profile, rhs: Profile) -> Bool { true }
    }
    #expect(
      audit(Profile(), render: { "\($0.name) \($0.age)" }).description == """
        Audit of Profile, seed 0: 2 problems

        'age', 'name' go stale.
          change:    age: 1 -> 2
          on screen: "a 1"
          should be: "a 2"
          hidden by: Profile's ==
          fix:       add 'lhs.age == rhs.age && lhs.name == rhs.name' to that ==

        2 fields were not varied.
          'first', 'second': no other CharacterSet could be made
          fix: supply values for them, or excuse them
        """)
  }

  @Test func whatSwiftUIProvidesIsNoInput() throws {
    struct Shelf: Equatable {
      @Query var books: [String] = []
      @FetchRequest var loans: [String] = []
      @FocusedValue var selection: String? = nil
      // swift-format-ignore: AlwaysUseLowerCamelCase
      let __count = LazyState { 0 }
      var title = "a"
      static func == (lhs: Shelf, rhs: Shelf) -> Bool { lhs.title == rhs.title }
    }
    let report = audit(Shelf())
    try report.verify()
    #expect(report.paths(.compared) == ["title"])
  }
}
