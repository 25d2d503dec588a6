import DiffModel
import Foundation
import Generators

extension Program {
  /// The scenario that a libFuzzer input stands for: its bytes are the generator's choices.
  static func generated(from bytes: [UInt8]) throws -> Program {
    try ScenarioGenerator(size: 3).make(Choices(bytes: bytes))
  }
}

#if LIBFUZZER
  /// Set `FUZZ_FAULT` to check that the build can find a planted fault.
  private let plantedFault: Fault? = {
    do {
      return try ProcessInfo.processInfo.environment["FUZZ_FAULT"].map(Catalog.fault)
    } catch {
      Console.error("FUZZ_FAULT: \(error)")
      _exit(ExitStatus.badInput.rawValue)
    }
  }()

  /// Checks the scenario that some bytes stand for. libFuzzer calls it.
  @_cdecl("LLVMFuzzerTestOneInput")
  public func testOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    // Generated scenarios are shallow, so libFuzzer's own stack will do, and it saves a thread.
    withCurrentStackAsDeep {
      guard
        let program = try? Program.generated(
          from: Array(UnsafeBufferPointer(start: start, count: count)))
      else {
        Console.error("the generator made a scenario that is refused")
        abort()
      }
      let trial = Trial(program, fault: plantedFault)
      for invariant in Invariant.ofModel {
        guard let violation = Violation(of: invariant, in: trial) else { continue }
        Console.error(
          "\(invariant.name): \(violation.detail)\nTo get the scenario: fuzz-runner shrink --bytes CRASH-FILE"
        )
        abort()
      }
    }
    return 0
  }
#endif
