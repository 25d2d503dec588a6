extension Harness {
  /// The screen is read through a preference, so a framework needs nothing made for testing. `Text`,
  /// `Button`, `Label` and `Image` are declared again, to add their strings and actions to it.
  static func probes(over module: String) -> String {
    #"""
    final class _Mark: Equatable {
      struct Button {
        let action: () -> Void
        let labels: [String]
        let isGesture: Bool
        var isDisabled: Bool = false
      }

      let view: Any?
      let label: String?
      /// Whether the label counts only on a button, as a `Label`'s does.
      let needsButton: Bool
      /// What a step calls a button that has no text.
      let name: String?
      let button: Button?

      init(
        view: Any? = nil, label: String? = nil, needsButton: Bool = false, name: String? = nil,
        button: Button? = nil
      ) {
        (self.view, self.label, self.needsButton) = (view, label, needsButton)
        (self.name, self.button) = (name, button)
      }

      static func == (lhs: _Mark, rhs: _Mark) -> Bool { lhs === rhs }
    }

    struct _Marks: PreferenceKey {
      static var defaultValue: [_Mark] { [] }
      static func reduce(value: inout [_Mark], nextValue: () -> [_Mark]) { value += nextValue() }
    }

    extension View {
      func _marked(_ mark: _Mark) -> some View { transformPreference(_Marks.self) { $0.append(mark) } }

      func _acting(_ action: @escaping () -> Void, isGesture: Bool) -> some View {
        transformPreference(_Marks.self) { marks in
          marks = marks.map { $0.needsButton && !isGesture ? _Mark(label: $0.label) : $0 }
          let texts = marks.filter { !$0.needsButton }.compactMap(\.label)
          let labels = texts.isEmpty ? marks.compactMap(\.name) : texts
          marks.insert(_Mark(button: .init(action: action, labels: labels, isGesture: isGesture)), at: 0)
        }
      }

      func _onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
        onTapGesture(count: count, perform: action)._acting(action, isGesture: true)
      }

      func _disabled(_ isDisabled: Bool) -> some View {
        transformPreference(_Marks.self) { marks in
          marks = marks.map { mark in
            guard isDisabled, var button = mark.button else { return mark }
            button.isDisabled = true
            return _Mark(button: button)
          }
        }
      }
    }

    struct Text: View, Equatable {
      private let string: String
      private var styles: [String] = []

      init(_ string: String) { self.string = string }
      init(verbatim string: String) { self.string = string }

      func font(_ font: Font?) -> Text { styled(String(describing: font)) }
      func bold() -> Text { styled("bold") }
      func italic() -> Text { styled("italic") }

      private func styled(_ style: String) -> Text {
        var text = self
        text.styles.append(style)
        return text
      }

      var body: some View { \#(module).Text(verbatim: string)._marked(_Mark(label: string)) }
    }

    struct Label: View {
      private let title: String
      private let image: String

      init(_ title: String, systemImage: String) { (self.title, image) = (title, systemImage) }

      var body: some View {
        \#(module).Label(title, systemImage: image)._marked(_Mark(label: title, needsButton: true))
      }
    }

    struct Image: View {
      private let name: String

      init(_ name: String) { self.name = name }
      init(systemName: String) { name = systemName }

      var body: some View { \#(module).Image(systemName: name)._marked(_Mark(name: name)) }
    }

    // A real link would need a navigation stack, and would take its caller off the screen.
    struct NavigationLink<Destination: View>: View {
      private let title: String
      private let destination: Destination
      @State private var isActive = false

      init(_ title: String, destination: Destination) { (self.title, self.destination) = (title, destination) }

      init(_ title: String, @ViewBuilder destination: () -> Destination) {
        self.init(title, destination: destination())
      }

      var body: some View {
        Spacer()._marked(_Mark(name: title))._acting({ isActive.toggle() }, isGesture: true)
        if isActive { destination }
      }
    }

    // The real one would keep its values from one run to the next.
    final class UserDefaults {
      nonisolated(unsafe) static var standard = UserDefaults()
      private var values: [String: Any] = [:]

      func set(_ value: Any?, forKey key: String) { values[key] = value }
      func removeObject(forKey key: String) { values[key] = nil }
      func bool(forKey key: String) -> Bool { values[key] as? Bool ?? false }
      func integer(forKey key: String) -> Int { values[key] as? Int ?? 0 }
      func double(forKey key: String) -> Double { values[key] as? Double ?? 0 }
      func string(forKey key: String) -> String? { values[key] as? String }
    }

    enum _Role { case none, cancel, destructive }

    // These are functions, so that nothing new is compared on the way to the views in a label.
    @MainActor func Button(
      role: _Role = .none, action: @escaping () -> Void, @ViewBuilder label: () -> some View
    ) -> some View {
      \#(module).Button(action: action, label: label)._acting(action, isGesture: false)
    }

    @MainActor func Button(_ title: String, role: _Role = .none, action: @escaping () -> Void) -> some View {
      Button(action: action) { Text(title) }
    }

    // Standard output is for the results.
    @inline(never) func print(_ items: Any..., separator: String = " ", terminator: String = "\n") {
      _Probe.printed = items
    }

    enum _Step {
      case tap(String)
      case tapAt(Int)
      case write(needs: [(view: Any.Type, index: Int)], @MainActor () -> Void)
    }

    enum _Probe {
      nonisolated(unsafe) static var printed: [Any] = []
      nonisolated(unsafe) private static var marks: [_Mark] = []
      nonisolated(unsafe) private static var runs: [String: Int] = [:]
      nonisolated(unsafe) private static var draws: UInt64 = 0
      nonisolated(unsafe) private static var playing: Int = -1

      static func count(_ name: String) { runs[name, default: 0] += 1 }

      @MainActor static func ran(_ view: Any, _ name: String) -> some View {
        count(name)
        return Spacer().frame(width: 0, height: 0)._marked(_Mark(view: view))
      }

      static func live<Content>(_ type: Content.Type, _ index: Int = 0) -> Content {
        marks.compactMap { $0.view as? Content }[index]
      }

      /// The model's own series of fresh values.
      static func draw() -> UInt64 {
        draws += 1
        var bits = (draws ^ (draws >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return bits ^ (bits >> 31)
      }

      static func uuid() -> UUID {
        _ = draw()
        return UUID()
      }

      static func date() -> Date {
        _ = draw()
        return Date(timeIntervalSince1970: 1_700_000_000 + Double(draws))
      }

      static func emit(_ line: [String: Any]) {
        let json = (try? JSONSerialization.data(withJSONObject: line, options: .sortedKeys)) ?? Data()
        FileHandle.standardOutput.write(json + [0x0A])
      }

      @MainActor static func play(
        _ number: Int, in namespace: Any.Type, viewport: Int, root: () -> some View, steps: [_Step]
      ) {
        (playing, marks, runs, draws) = (number, [], [:], 0)
        UserDefaults.standard = UserDefaults()
        let content = root()
        let watched = VStack { content }.onPreferenceChange(_Marks.self) { if playing == number { marks = $0 } }
        let host = ProbeHost(watched, viewport: viewport)
        // Swift spells out where a nested value's type is declared.
        let qualifier = String(reflecting: namespace) + "."
        func plain(_ text: String) -> String { text.replacingOccurrences(of: qualifier, with: "") }
        for step in 0...steps.count {
          if step > 0, let problem = take(steps[step - 1], plain) {
            return emit(["scenario": number, "step": step, "error": problem])
          }
          host.flush()
          let screen = marks.filter { !$0.needsButton }.compactMap(\.label).map(plain)
          emit(["scenario": number, "step": step, "runs": runs, "screen": screen])
          runs = [:]
        }
      }

      @MainActor private static func take(_ step: _Step, _ plain: (String) -> String) -> String? {
        let buttons = marks.compactMap(\.button)
        switch step {
        case .tap(let title):
          let matches = buttons.filter { !$0.isDisabled && $0.labels.map(plain).contains(title) }
          guard let button = matches.first(where: { !$0.isGesture }) ?? matches.first else {
            return "no button has that label"
          }
          button.action()
        case .tapAt(let position):
          guard position < buttons.count else { return "there is no button at that place" }
          buttons[position].action()
        case .write(let needs, let write):
          for (view, index) in needs
          where marks.filter({ $0.view.map { type(of: $0) == view } == true }).count <= index {
            return "\(view)[\(index)] is not live"
          }
          write()
        }
        return nil
      }
    }

    extension Int {
      static func _random(in range: ClosedRange<Int>) -> Int {
        let (bits, span) = (_Probe.draw(), UInt64(truncatingIfNeeded: range.upperBound &- range.lowerBound) &+ 1)
        return range.lowerBound &+ Int(truncatingIfNeeded: span == 0 ? bits : bits % span)
      }

      static func _random(in range: Range<Int>) -> Int { _random(in: ClosedRange(range)) }
    }

    extension Double {
      static func _random(in range: Range<Double>) -> Double { _random(in: range.lowerBound...range.upperBound) }

      static func _random(in range: ClosedRange<Double>) -> Double {
        range.lowerBound + (range.upperBound - range.lowerBound) * Double(_Probe.draw() >> 11) / Double(1 << 53)
      }
    }

    extension Bool {
      static func _random() -> Bool { _Probe.draw() & 1 == 1 }
    }
    """#
  }
}
