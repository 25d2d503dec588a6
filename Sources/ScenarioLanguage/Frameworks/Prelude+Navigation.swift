extension Prelude {
  /// What `Checker+Navigation.swift` calls. A path is an array of whatever has been pushed.
  static let navigation: String = """
    extension EnvironmentValues {
      @Entry var dismiss: DismissAction = DismissAction()
      @Entry var _navigation: _Navigation = _navigating(_pathOfNoStack())
      @Entry var _select: ((Any) -> Bool)? = nil
    }

    struct DismissAction: Equatable {
      var _close: () -> Void = {}
      func callAsFunction() { _close() }
      // It also stands for `presentationMode`, which is used as `presentationMode.wrappedValue.dismiss()`.
      var wrappedValue: DismissAction { self }
      func dismiss() { self.callAsFunction() }
      // One presentation always has the same one, so its readers do not run again.
      static func == (lhs: DismissAction, rhs: DismissAction) -> Bool { true }
    }

    func _lowering(_ flag: Binding<Bool>) -> DismissAction { DismissAction { flag.wrappedValue = false } }
    func _emptying<T>(_ item: Binding<T?>) -> DismissAction { DismissAction { item.wrappedValue = nil } }
    func _popping(_ navigation: _Navigation, _ index: Int) -> DismissAction {
      DismissAction { navigation.path.wrappedValue = navigation.path.wrappedValue.prefix(index) }
    }

    struct NavigationPath: Equatable {
      var _elements: [Any] = []
      init() {}
      init(_ elements: [Any]) { _elements = elements }
      var count: Int { _elements.count }
      var isEmpty: Bool { _elements.isEmpty }
      mutating func append(_ value: Any) { _elements.append(value) }
      mutating func removeLast(_ number: Int = 1) { _elements.removeLast(number) }
    }

    struct _Navigation {
      let path: Binding<[Any]>
      // The types that a destination further out already shows.
      var claimed: [String] = []
    }

    func _navigating(_ path: Binding<[Any]>) -> _Navigation { _Navigation(path: path) }
    func _claiming(_ type: String, _ outer: _Navigation) -> _Navigation {
      _Navigation(path: outer.path, claimed: outer.claimed + [type])
    }

    @ViewBuilder
    func _pages(_ type: String, _ navigation: _Navigation, _ page: (Any, Int) -> View, _ index: Int = 0) -> some View {
      if !navigation.claimed.contains(type), index < navigation.path.wrappedValue.count {
        page(navigation.path.wrappedValue[index], index)
        _pages(type, navigation, page, index + 1)
      }
    }

    func _follow<T>(_ value: T?, _ navigation: _Navigation, _ select: ((Any) -> Bool)?) {
      guard let value, select?(value) != true else { return }
      navigation.path.wrappedValue.append(value)
    }

    func _isSelected<T>(_ selection: Binding<T?>, _ tag: T) -> Binding<Bool> {
      Binding(get: { selection.wrappedValue == tag }, set: { selection.wrappedValue = $0 ? .some(tag) : nil })
    }

    """
}
