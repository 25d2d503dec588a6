import DiffModel

/// What the code at one place in a chain can mention.
struct ChainScope {
  /// The view, modifier or representable that is being written.
  final class Owner {
    var members: [String] = []
    var conformances: [String] = []
    /// The inputs that a `==` can compare.
    var comparableInputs: [String] = []
    var hasOtherInputs: Bool = false
  }

  /// An expression of type `Int`.
  struct Number {
    let read: String
    var isWritable: Bool = false
    var binding: String?
  }

  /// An object with numbers in it.
  struct Object {
    let read: String
    let type: String
    let tracking: TypeInfo.Tracking
    /// The way to each number, as in `.value[1]`.
    let paths: [String]
  }

  /// Something that a view above has put in the environment.
  enum Inherited {
    case value(key: String, ChainGenerator.Carrier)
    case object(Object)
  }

  let owner: Owner = Owner()
  /// How many more layers there are to be.
  var depth: Int
  var numbers: [Number] = []
  var objects: [Object] = []
  /// The inputs that it can pass on as they are.
  var inputs: [(name: String, carrier: ChainGenerator.Carrier)] = []
  /// The closures that it can call.
  var actions: [String] = []
  var environment: [Inherited] = []
  /// In a modifier or a container, the views that it was given and must place.
  var content: String?
  /// Whether it is beside the chain or past its end, where things are kept small.
  var isAside: Bool = false

  /// The same, inside one more layer.
  var deeper: ChainScope {
    var scope = self
    scope.depth -= 1
    return scope
  }

  /// The same, for a view that stands beside the chain and is no part of it.
  var aside: ChainScope {
    var scope = self
    scope.depth = 0
    scope.content = nil
    scope.isAside = true
    return scope
  }

  func adding(_ number: Number) -> ChainScope {
    var scope = self
    scope.numbers.append(number)
    return scope
  }

  /// Brings the numbers inside a property into scope.
  ///
  /// - Parameter projection: What gives bindings to them, as in `$model`.
  mutating func add(_ paths: [String], in property: String, projection: String?) {
    numbers += paths.map { path in
      Number(
        read: property + path, isWritable: true,
        binding: path.contains("!") ? nil : projection.map { $0 + path })
    }
  }
}
