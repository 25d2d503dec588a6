/// Something of a framework that a fix brings into an app.
struct API {
  /// As a report calls it.
  let title: String
  /// A file that has this word already can see it.
  let word: String
  /// Any of these has it. The first is the one to import.
  let modules: [String]
  let since: SystemRelease

  static var observable: API {
    API(
      title: "@Observable", word: "Observable", modules: ["Observation", "SwiftUI", "SwiftData"],
      since: SystemRelease(iOS: 17))
  }

  static var published: API {
    API(
      title: "@Published", word: "Published", modules: ["Combine", "SwiftUI"],
      since: SystemRelease(iOS: 13))
  }

  static var cancellable: API {
    API(
      title: "AnyCancellable", word: "AnyCancellable", modules: ["Combine"],
      since: SystemRelease(iOS: 13))
  }

  static var stateObject: API {
    API(title: "@StateObject", word: "View", modules: ["SwiftUI"], since: SystemRelease(iOS: 14))
  }

  static var initialChange: API {
    API(
      title: "onChange(of:initial:)", word: "onAppear", modules: ["SwiftUI"],
      since: SystemRelease(iOS: 17))
  }
}
