/// What SwiftUI keeps for a body that has declared no state for it: a stack's path, a timeline's clock.
package final class KeptState {
  private unowned let interpreter: Interpreter
  /// Under nil are those that no body asked for.
  private var cells: [Identity?: [FieldReference: Address]] = [:]
  private var clocks: [Address] = []

  init(_ interpreter: Interpreter) {
    self.interpreter = interpreter
  }

  func binding(to field: FieldReference) -> BindingValue {
    let owner = interpreter.body?.identity
    let address = cells[owner]?[field] ?? interpreter.makeLoneCell(for: field, holding: .list([]))
    cells[owner, default: [:]][field] = address
    return BindingValue(Location(root: address), snapshot: nil)
  }

  func forget(_ identity: Identity) {
    guard let gone = cells.removeValue(forKey: identity) else { return }
    clocks.removeAll(where: gone.values.contains)
  }

  func readClock(_ clock: Value) throws -> Value {
    guard case .binding(let binding) = clock else { throw interpreter.unset }
    if interpreter.journal == nil, !clocks.contains(binding.location.root) {
      clocks.append(binding.location.root)
    }
    return interpreter.read(binding.location.root)
  }

  /// Where each `TimelineView` on the screen is written.
  package var timelines: [SourcePosition] {
    clocks.map { interpreter.field(of: interpreter.heap[$0]).origin.position }
  }

  /// Moves each timeline on to its next frame.
  package func tick() throws {
    for clock in clocks { try interpreter.touch(clock) }
  }
}

extension Interpreter {
  /// The cell of the one property of an object that stands for something a framework keeps.
  func makeLoneCell(for field: FieldReference, holding value: Value) -> Address {
    detached {
      let object = heap.end
      _ = makeObject(of: program.types[field.type], [value])
      return Heap.address(ofProperty: 0, in: object)
    }
  }
}
