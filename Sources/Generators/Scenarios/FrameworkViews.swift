import DiffModel

/// Views that each use one part of a framework. They are written as text, with the choices put in.
///
/// Each is given a number, `level`, and its own steps are those of its buttons and its state.
struct FrameworkViews {
  let choices: Choices
  let features: Features

  /// The view and the types that it needs. Nil unless one of the frameworks' features is on.
  func declarations(of name: String) -> String? {
    let makers: [(Features, (String) -> String)] = [
      (.navigation, stack), (.navigation, tabs), (.navigation, timeline), (.pipelines, pipeline),
      (.stores, fetch), (.ownSources, handTracking), (.ownSources, declaredWrappers),
      (.oddments, ownDefaults), (.oddments, oddViews),
    ]
    return choices.pick(makers.filter { features.contains($0.0) })?.1(name)
  }

  private func sometimes(_ text: String) -> String { choices.chance(50) ? text : "" }

  private func stack(_ name: String) -> String {
    let path = choices.oneOf("", "[Int] = []", "NavigationPath = NavigationPath()")
    let selects = path.isEmpty && choices.chance(30)
    return """
      struct \(name)Page: View {
        @Environment(\\.dismiss) private var dismiss
        @State private var visits = 0
        let number: Int
        var body: some View {
          Button("Page \\(number) \\(visits)") { visits += 1 }
          Button("Back") { dismiss() }
          \(sometimes(#"NavigationLink("Next", value: number + 1)"#))
        }
      }
      struct \(name): View {
        let level: Int
        \(path.isEmpty ? "" : "@State private var path: " + path)
        \(selects ? "@State private var chosen: Int?" : "")
        @State private var isOpen = false
        var body: some View {
          NavigationStack\(path.isEmpty ? "" : "(path: $path)") {
            \(selects ? "List(selection: $chosen)" : "VStack") {
              NavigationLink("Go", value: level)
              \(selects ? #"Text("\(chosen ?? -1)")"# : "")
              Button("Show") { isOpen = true }
            }
            .navigationDestination(for: Int.self) { \(name)Page(number: $0\(sometimes(" + level"))) }
            .\(choices.oneOf("sheet", "navigationDestination"))(isPresented: $isOpen) { \(name)Page(number: level) }
          }
        }
      }
      """
  }

  private func tabs(_ name: String) -> String {
    let isBound = choices.chance(50)
    let pages = (0..<choices.int(in: 2...3)).map {
      "\(name)Tab(number: level + \($0))\(sometimes(#".onAppear { print("tab") }"#))"
        + ".tabItem { Text(\"Tab \($0)\") }\(isBound ? ".tag(\($0 == 0 ? "false" : "true"))" : "")"
    }
    return """
      struct \(name)Tab: View {
        let number: Int
        @State private var visits = 0
        var body: some View {
          Text("\\(number) \\(visits)")
            .\(choices.oneOf("onAppear", "onDisappear", "task(id: number)", "onChange(of: number)")) { visits += 1 }
        }
      }
      struct \(name): View {
        let level: Int
        \(isBound ? "@State private var isSecond = false" : "")
        var body: some View {
          TabView\(isBound ? "(selection: $isSecond)" : "") {
            \(pages.prefix(isBound ? 2 : 3).joined(separator: "\n"))
          }
        }
      }
      """
  }

  private func timeline(_ name: String) -> String {
    """
    struct \(name): View {
      let level: Int
      @State private var laps = 0
      var body: some View {
        TimelineView(.animation) { _ in Text("\\(\(choices.oneOf("level", "laps", "level + laps")))") }
      }
    }
    """
  }

  /// `pipelines-follow-their-sources` reads these back.
  private func pipeline(_ name: String) -> String {
    let subject = choices.oneOf(
      "", "", "PassthroughSubject<Int, Never>()", "CurrentValueSubject<Int, Never>(0)")
    let operators = (0..<choices.int(in: 0...3)).map { _ in
      choices.oneOf(
        ".map { $0 + 1 }", ".map { $0 % 2 }", ".filter { $0 % 3 != 1 }", ".removeDuplicates()",
        ".dropFirst()", ".combineLatest($offset) { $0 + $1 }", ".merge(with: $offset)")
    }
    let delay = choices.chance(25) ? ".receive(on: DispatchQueue.main)" : ""
    let chain = (subject.isEmpty ? "$input" : "relay") + operators.joined() + delay
    let sink = choices.oneOf("value in self.output += value", "_ in self.output = self.input")
    let subscription = choices.oneOf(
      "\(chain).assign(to: &$output)", "\(chain).assign(to: \\.output, on: self).store(in: &bag)",
      "\(chain).sink { \(sink) }.store(in: &bag)", "\(chain).sink { \(sink) }.store(in: &bag)",
      "_ = \(chain).sink { \(sink) }")
    let heard = choices.oneOf(
      "", "", "model.$output.removeDuplicates()", "Just(level)",
      "NotificationCenter.default.publisher(for: Notification.Name(\"bell\"))")
    return """
      final class \(name)Model: ObservableObject {
        @Published var input = 0\(subject.isEmpty ? "" : " { didSet { relay.send(input) } }")
        @Published var offset = 0
        @Published private(set) var output = 0
        \(subject.isEmpty ? "" : "private let relay = " + subject)
        private var bag = Set<AnyCancellable>()
        init() {
          \(subscription)
          \(sometimes("$offset.sink { _ in }.store(in: &bag)"))
        }
        func stop() { bag.removeAll() }
      }
      struct \(name): View {
        let level: Int
        @StateObject private var model = \(name)Model()
        var body: some View {
          Button("Feed \\(model.output)") { model.input += level + 1 }
            \(heard.isEmpty ? "" : ".onReceive(\(heard)) { _ in print(level) }")
          \(choices.chance(20) ? #"Button("Stop") { model.stop() }"# : "")
          \(heard.hasPrefix("N") ? #"Button("Ring") { NotificationCenter.default.post(name: Notification.Name("bell"), object: nil) }"# : "")
        }
      }
      """
  }

  private func fetch(_ name: String) -> String {
    let isSwiftData = choices.chance(60)
    let entity = name + "Entry"
    let model =
      isSwiftData
      ? "@Model final class \(entity) { var words: Int; init(words: Int) { self.words = words } }"
      : "final class \(entity): NSManagedObject, Identifiable { @NSManaged var words: Int }"
    let fetch =
      isSwiftData
      ? "@Query private var entries: [\(entity)]"
      : "@FetchRequest(sortDescriptors: []) private var entries: FetchedResults<\(entity)>"
    let add =
      isSwiftData
      ? "context.insert(\(entity)(words: level))" : "\(entity)(context: context).words = level"
    // With a new id, it makes a fetch of its own from what is in the store by then.
    let hasTotal = choices.chance(50)
    let total = """
      struct \(name)Total: View {
        \(fetch)
        var body: some View { Text("\\(entries.count) in all") }
      }
      """
    return """
      \(model)
      struct \(name)Row: View {
        \(isSwiftData ? "let" : "@ObservedObject var") entry: \(entity)
        var body: some View { Button("Words \\(entry.words)") { entry.words += 1 } }
      }
      \(hasTotal ? total : "")
      struct \(name): View {
        let level: Int
        @Environment(\\.\(isSwiftData ? "modelContext" : "managedObjectContext")) private var context
        \(fetch)
        var body: some View {
          Button("Add") { \(add) }\(choices.chance(70) ? ".onAppear { \(add) }" : "")
          ForEach(entries) { entry in
            \(name)Row(entry: entry)
            \(sometimes(#"Button("Delete") { context.delete(entry) }"#))
          }
          \(hasTotal ? "\(name)Total().id(\(choices.oneOf("level", "entries.count")))" : "")
        }
      }
      """
  }

  private func handTracking(_ name: String) -> String {
    let member = choices.oneOf(
      """
      @ObservationIgnored private var stored = 0
      var count: Int {
        get { access(keyPath: \\.count); return stored }
        set { withMutation(keyPath: \\.count) { stored = newValue } }
      }
      """,
      "var count = 0 { didSet { if count > 2 { count = 0 } } }", "var count = 0")
    let override = choices.oneOf("", "override var count: Int { didSet { print(oldValue) } }")
    return """
      @Observable class \(name)Base { \(member) }
      final class \(name)Model: \(name)Base {
        \(override)
        \(features.contains(.untracked) ? "var" : "let") extra = 0
      }
      struct \(name): View {
        let level: Int
        @State private var model\(sometimes(": \(name)Base")) = \(name)Model()
        var body: some View { Button("Count \\(model.count) \\(level)") { model.count += 1 } }
      }
      """
  }

  private func declaredWrappers(_ name: String) -> String {
    """
    @propertyWrapper struct \(name)Capped: DynamicProperty {
      @State private var value: Int
      init(wrappedValue: Int) { _value = State(initialValue: wrappedValue) }
      var wrappedValue: Int {
        get { value }
        nonmutating set { value = newValue % \(choices.int(in: 2...4)) }
      }
    }
    final class \(name)Model: ObservableObject {
      \(choices.oneOf(#"@AppStorage("turns")"#, "@Published")) var turns = 0
    }
    struct \(name)Source: DynamicProperty {
      @StateObject private var model = \(name)Model()
      var turns: Int { model.turns }
      func turn() { model.turns += 1 }
    }
    struct \(name): View {
      let level: Int
      @\(name)Capped private var count = 0
      private var source = \(name)Source()
      init(level: Int) { self.level = level }
      var body: some View {
        Button("Count \\(count)") { count += level + 1 }
        Button("Turn \\(source.turns)") { source.turn() }
      }
    }
    """
  }

  private func ownDefaults(_ name: String) -> String {
    let key = name.lowercased()
    return """
      @Observable final class \(name)Cart { var count = 0 }
      extension EnvironmentValues {
        @Entry var \(key)Cart = \(name)Cart()
        @Entry var \(key)Depth = 0
      }
      struct \(name)Badge: View {
        @Environment(\\.\(key)Cart) private var cart
        \(sometimes("@Environment(\\.\(key)Depth) private var depth"))
        var body: some View { Button("Cart \\(cart.count)") { cart.count += 1 } }
      }
      struct \(name): View {
        let level: Int
        @State private var depth = 0
        var body: some View {
          \(name)Badge()\(sometimes(".transformEnvironment(\\.\(key)Depth) { $0 += level }"))
            .environment(\\.\(key)Depth, depth)
          \(sometimes("\(name)Badge()"))
        }
      }
      """
  }

  private func oddViews(_ name: String) -> String {
    """
    @Observable final class \(name)Model { var count = 0 }
    struct \(name)Mark: View {
      @State private var model = \(name)Model()
      var body: some View { Button("Mark \\(model.count)") { model.count += 1 } }
    }
    struct \(name): View {
      let level: Int
      @State private var amount: Int? = 1
      var body: some View {
        Group {
          Text("\\(level)")
          if amount != nil { Text("some") }
        }
        .\(choices.oneOf("overlay", "background")) { \(name)Mark() }
        if let bound = Binding($amount) {
          Button("Amount \\(amount ?? 0)") { bound.wrappedValue = level }
        }
      }
    }
    """
  }
}
