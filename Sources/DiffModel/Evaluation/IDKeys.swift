/// The numbers that stand for ids, so that identities can be compared without calling any `==`.
struct IDKeys {
  typealias Entry = (value: Value, key: Int)

  private var buckets: [UInt64: [Entry]] = [:]
  private var count: Int = 0

  /// The ids with one hash. Only the scenario's `==` can say which of them is meant.
  func candidates(in bucket: UInt64) -> [Entry] { buckets[bucket] ?? [] }

  /// Gives a number to an id that is equal to none before it.
  mutating func add(_ id: Value, to bucket: UInt64) -> Int {
    count += 1
    buckets[bucket, default: []].append((id, count))
    return count
  }
}
