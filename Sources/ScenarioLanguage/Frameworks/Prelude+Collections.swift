extension Prelude {
  /// A set or a dictionary keeps the order of insertion.
  static let collections: String = """
    extension Array {
      var startIndex: Int { 0 }
      var endIndex: Int { count }
      var lazy: [Element] { self }
      func forEach(_ body: (Element) -> Void) { for element in self { body(element) } }
      func compactMap<T>(_ transform: (Element) -> T?) -> [T] {
        var result: [T] = []
        for element in self { if let value = transform(element) { result.append(value) } }
        return result
      }
      func flatMap<T>(_ transform: (Element) -> [T]) -> [T] {
        var result: [T] = []
        for element in self { result += transform(element) }
        return result
      }
      func reduce<T>(_ initial: T, _ next: (T, Element) -> T) -> T {
        var result = initial
        for element in self { result = next(result, element) }
        return result
      }
      func allSatisfy(_ test: (Element) -> Bool) -> Bool { !contains { !test($0) } }
      func count(where test: (Element) -> Bool) -> Int { filter(test).count }
      func last(where test: (Element) -> Bool) -> Element? { reversed().first(where: test) }
      func lastIndex(where test: (Element) -> Bool) -> Int? { indices.reversed().first { test(self[$0]) } }
      func lastIndex(of element: Element) -> Int? { lastIndex { $0 == element } }
      func enumerated() -> [(offset: Int, element: Element)] {
        indices.map { (offset: $0, element: self[$0]) }
      }
      func dropFirst(_ number: Int = 1) -> [Element] { self[Swift.min(number, count)..<count] }
      func dropLast(_ number: Int = 1) -> [Element] { prefix(Swift.max(0, count - number)) }
      func suffix(_ number: Int) -> [Element] { dropFirst(Swift.max(0, count - number)) }
      func prefix(while test: (Element) -> Bool) -> [Element] { prefix(firstIndex { !test($0) } ?? count) }
      func drop(while test: (Element) -> Bool) -> [Element] { dropFirst(prefix(while: test).count) }
      func starts(with other: [Element]) -> Bool { prefix(other.count) == other }
      func min() -> Element? { self.min { $0 < $1 } }
      func max() -> Element? { self.max { $0 < $1 } }
      func min(by precedes: (Element, Element) -> Bool) -> Element? {
        var best = first
        for element in self where precedes(element, best!) { best = element }
        return best
      }
      func max(by precedes: (Element, Element) -> Bool) -> Element? {
        var best = first
        for element in self where precedes(best!, element) { best = element }
        return best
      }
      mutating func sort(by precedes: (Element, Element) -> Bool) { self = sorted(by: precedes) }
      mutating func popLast() -> Element? { isEmpty ? nil : removeLast() }
      mutating func removeFirst(_ number: Int) { self = self[number..<count] }
      mutating func removeLast(_ number: Int) { self = self[0..<(count - number)] }
      mutating func insert(contentsOf more: [Element], at index: Int) {
        self = self[0..<index] + more + self[index..<count]
      }
      mutating func reserveCapacity(_ number: Int) {}
    }

    func _slice<T>(_ list: [T], _ indices: [Int]) -> [T] {
      indices.first == 0 ? list.prefix(indices.count) : _offset(indices.map { list[$0] })
    }
    func _set<T>(_ list: [T]) -> Set<T> { Set(list) }

    func zip<A, B>(_ first: [A], _ second: [B]) -> [(A, B)] {
      (0..<min(first.count, second.count)).map { (first[$0], second[$0]) }
    }

    struct Set<Element>: Hashable {
      var _elements: [Element] = []
      init() {}
      init(_ elements: [Element]) { for element in elements { insert(element) } }
      var count: Int { _elements.count }
      var isEmpty: Bool { _elements.isEmpty }
      func contains(_ element: Element) -> Bool { _elements.contains(element) }
      @discardableResult
      mutating func insert(_ element: Element) -> (inserted: Bool, memberAfterInsert: Element) {
        if let index = _elements.firstIndex(of: element) { return (false, _elements[index]) }
        _elements.append(element)
        return (true, element)
      }
      @discardableResult
      mutating func remove(_ element: Element) -> Element? {
        guard let index = _elements.firstIndex(of: element) else { return nil }
        return _elements.remove(at: index)
      }
      mutating func removeAll() { _elements = [] }
      mutating func formUnion(_ other: [Element]) { for element in other { insert(element) } }
      mutating func subtract(_ other: [Element]) { for element in other { remove(element) } }
      func filter(_ test: (Element) -> Bool) -> Set<Element> { Set(_elements.filter(test)) }
      func union(_ other: [Element]) -> Set<Element> { Set(_elements + other) }
      func intersection(_ other: [Element]) -> Set<Element> { filter { other.contains($0) } }
      func subtracting(_ other: [Element]) -> Set<Element> { filter { !other.contains($0) } }
      func isSubset(of other: [Element]) -> Bool { subtracting(other).isEmpty }
      func isDisjoint(with other: [Element]) -> Bool { intersection(other).isEmpty }
      static func == (lhs: Set<Element>, rhs: Set<Element>) -> Bool {
        lhs.count == rhs.count && lhs.isSubset(of: rhs._elements)
      }
    }

    struct Dictionary<Key, Value>: Hashable {
      var keys: [Key] = []
      var values: [Value] = []
      init() {}
      init(uniqueKeysWithValues pairs: [(Key, Value)]) { for (key, value) in pairs { self[key] = value } }
      init<T>(grouping elements: [T], by key: (T) -> Key) where Value == [T] {
        for element in elements { self[key(element), default: []].append(element) }
      }
      var _elements: [(key: Key, value: Value)] { keys.indices.map { (key: keys[$0], value: values[$0]) } }
      var count: Int { keys.count }
      var isEmpty: Bool { keys.isEmpty }
      subscript(key: Key) -> Value? {
        get { keys.firstIndex(of: key).map { values[$0] } }
        set {
          guard let value = newValue else {
            removeValue(forKey: key)
            return
          }
          updateValue(value, forKey: key)
        }
      }
      subscript(key: Key, default fallback: Value) -> Value {
        get { keys.firstIndex(of: key).map { values[$0] } ?? fallback }
        set { updateValue(newValue, forKey: key) }
      }
      @discardableResult
      mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
        let old = self[key]
        if let index = keys.firstIndex(of: key) {
          values[index] = value
        } else {
          keys.append(key)
          values.append(value)
        }
        return old
      }
      @discardableResult
      mutating func removeValue(forKey key: Key) -> Value? {
        guard let index = keys.firstIndex(of: key) else { return nil }
        keys.remove(at: index)
        return .some(values.remove(at: index))
      }
      mutating func removeAll() { self = Dictionary() }
      func mapValues<T>(_ transform: (Value) -> T) -> [Key: T] {
        Dictionary(uniqueKeysWithValues: zip(keys, values.map(transform)))
      }
      func filter(_ test: ((key: Key, value: Value)) -> Bool) -> [Key: Value] {
        var result: [Key: Value] = [:]
        for entry in _elements where test(entry) { result.updateValue(entry.value, forKey: entry.key) }
        return result
      }
      static func == (lhs: [Key: Value], rhs: [Key: Value]) -> Bool {
        lhs.count == rhs.count && lhs.keys.allSatisfy { lhs[$0] == rhs[$0] }
      }
    }

    """
}
