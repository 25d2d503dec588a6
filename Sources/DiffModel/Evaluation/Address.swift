/// The place of a cell in the ``Heap``.
///
/// It is inlinable so that it costs other targets no more than a plain number does.
@usableFromInline package struct Address: Hashable, Strideable, Sendable {
  @usableFromInline package let number: Int

  @inlinable package init(_ number: Int) { self.number = number }

  /// No cell is below it.
  @inlinable package static var min: Address { Address(0) }
  /// Every cell is below it.
  @inlinable package static var max: Address { Address(.max) }

  /// The cell that was allocated so many after this one, as a view's later `@State`s are.
  @inlinable package static func + (base: Self, offset: Int) -> Self { Self(base.number + offset) }
  @inlinable package static func - (base: Self, offset: Int) -> Self { Self(base.number - offset) }

  @inlinable package func advanced(by offset: Int) -> Address { self + offset }
  @inlinable package func distance(to other: Address) -> Int { other.number - number }

  @inlinable package static func == (lhs: Self, rhs: Self) -> Bool { lhs.number == rhs.number }
  @inlinable package static func < (lhs: Self, rhs: Self) -> Bool { lhs.number < rhs.number }
  @inlinable package func hash(into hasher: inout Hasher) { hasher.combine(number) }
}
