import DiffModel
import Foundation
import Generators
import Synchronization
import Testing

/// An audit writes memory, so it must be certain or decline. Run these under AddressSanitizer too.
@Suite struct AuditMemoryTests {
  private typealias Blind = AuditTests.Blind

  private struct Ticket: ~Copyable { var number: UInt8 = 0 }

  @available(macOS 15, *)
  @Test func aClassWithANoncopyableFieldIsNotCopied() {
    final class Guarded {
      var name = "a"
      let counts = Mutex([1])
    }
    // This one's field fits in padding, so the size of the object does not give it away.
    final class Padded {
      var isOn = true
      let ticket = Ticket()
      var name = "a"
    }
    let report = audit(
      Blind(value: (Guarded(), Padded())), render: { $0.value.0.name + $0.value.1.name })
    #expect(Set(report.paths(.notVaried)).isSuperset(of: ["value.0.name", "value.1.name"]))
    #expect(report.description.contains("cannot safely be copied"))
  }

  @Test func noDeinitRunsOnACopy() {
    final class Log { var closings = 0 }
    final class Connection {
      var name = "a"
      let onClose: () -> Void

      init(onClose: @escaping () -> Void) { self.onClose = onClose }
      deinit { onClose() }
    }
    let log = Log()
    do {
      let sample = Connection { log.closings += 1 }
      #expect(audit(Blind(value: sample), render: \.value.name).paths(.stale) == ["value.name"])
      withExtendedLifetime(sample) { #expect(log.closings == 0) }
    }
    #expect(log.closings == 1)
  }

  @Test func aMetatypeAndACFunctionAreLeftAsTheyAre() {
    enum Choice {
      case type(Bool.Type)
      case none
    }
    struct Handler {
      var isOn = true
      var kind: Int.Type = Int.self
      var optional: String.Type? = String.self
      var pair: (Int.Type, Int) = (Int.self, 1)
      var call: @convention(c) () -> Int = { 7 }
      var choice = Choice.type(Bool.self)
      var name = "a"
    }
    let report = audit(
      Blind(value: [Handler()]), render: { $0.value.map { "\($0.name) \($0.call()) \($0.pair.1)" } }
    )
    #expect(report.paths(.stale) == ["value", "value[].name"])
    #expect(
      report.paths(.notVaried)
        == ["call", "choice", "kind", "optional", "pair"].map { "value[].\($0)" })
  }

  @Test func aSuppliedClosureIsDeclined() {
    struct Label { var format: (Int) -> String = { "\($0)" } }
    let other: (Int) -> String = { "\($0)!" }
    let report = audit(
      Blind(value: Label()), render: { $0.value.format(1) },
      values: [.field("value.format", [other])])
    #expect(report.paths(.notVaried) == ["value.format"])
    #expect(report.description.contains("no other closure can safely"))
  }

  @available(macOS 13, *)
  @Test func aFrameworksTypeIsKnownByWhereItIsDefined() throws {
    let report = audit(Blind(value: try Regex("x+")), render: { "xx".contains($0.value) })
    #expect(report.paths(.notVaried) == ["value"])
    #expect(audit(Blind(value: String.OwnType())).paths(.ignored) == ["value.number"])
  }

  @Test func anActorIsNotCopied() {
    actor Worker { let name = "a" }
    #expect(audit(Blind(value: Worker())).paths(.notVaried) == ["value"])
  }
}

extension String {
  fileprivate struct OwnType { var number = 0 }
}
