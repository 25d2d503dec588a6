/// Something kept for each of a dense range of numbers, such as addresses or identities.
///
/// It is inlinable so that other targets get a specialised copy.
@usableFromInline package struct DenseMap<Element> {
  @usableFromInline var elements: [Element?] = []

  package init() {}

  @inlinable package mutating func removeAll() { elements.removeAll(keepingCapacity: true) }

  @inlinable package subscript(index: Int) -> Element? {
    get { index < elements.count ? elements[index] : nil }
    _modify {
      if index >= elements.count {
        elements.append(contentsOf: repeatElement(nil, count: index + 16 - elements.count))
      }
      yield &elements[index]
    }
  }

  @inlinable package subscript(address: Address) -> Element? {
    get { self[address.number] }
    _modify { yield &self[address.number] }
  }
}
