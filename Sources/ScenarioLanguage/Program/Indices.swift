// These types are inlinable so that they cost other targets no more than a plain number does.

/// The place of a type in ``Program/types``.
@usableFromInline package struct TypeIndex: Hashable, Comparable, Sendable {
  /// It is narrow because every cell of the heap holds one.
  @usableFromInline let storage: Int32

  @inlinable package init(_ number: Int) { storage = Int32(truncatingIfNeeded: number) }

  @inlinable package var number: Int { Int(storage) }

  @inlinable package static func == (lhs: Self, rhs: Self) -> Bool { lhs.storage == rhs.storage }
  @inlinable package static func < (lhs: Self, rhs: Self) -> Bool { lhs.storage < rhs.storage }
  @inlinable package func hash(into hasher: inout Hasher) { hasher.combine(storage) }
}

/// The place of a function in ``Program/functions``.
@usableFromInline package struct FunctionIndex: Hashable, Comparable, Sendable {
  @usableFromInline package let number: Int

  @inlinable package init(_ number: Int) { self.number = number }

  @inlinable package static func == (lhs: Self, rhs: Self) -> Bool { lhs.number == rhs.number }
  @inlinable package static func < (lhs: Self, rhs: Self) -> Bool { lhs.number < rhs.number }
  @inlinable package func hash(into hasher: inout Hasher) { hasher.combine(number) }
}

extension [TypeInfo] {
  package subscript(index: TypeIndex) -> TypeInfo { self[index.number] }
}

extension [FunctionInfo] {
  package subscript(index: FunctionIndex) -> FunctionInfo { self[index.number] }
}
