/// Something of a framework that a fix brings into an app.
struct API {
  /// As a report calls it.
  let title: String
  /// The names of types that it needs. A file that has one of them already can see it.
  var names: [String] = []
  /// Any of these has it, and the first is the one to import. Empty if every view's file has it.
  var modules: [String] = []
  var since: SystemRelease = SystemRelease(iOS: 13)

  static var observable: API {
    API(
      title: "@Observable", names: ["Observable", "Observation"],
      modules: ["Observation", "SwiftUI", "SwiftData"], since: SystemRelease(iOS: 17))
  }

  static var published: API {
    API(title: "@Published", names: ["Published"], modules: ["Combine", "SwiftUI"])
  }

  static var cancellable: API {
    API(title: "AnyCancellable", names: ["AnyCancellable"], modules: ["Combine"])
  }

  static var stateObject: API {
    API(title: "@StateObject", names: ["StateObject"], since: SystemRelease(iOS: 14))
  }

  static var initialChange: API {
    API(title: "onChange(of:initial:)", since: SystemRelease(iOS: 17))
  }
}
