extension Framework {
  /// `UserDefaults` and SwiftData.
  static let stores: Framework = Framework(
    types: [(.object, ["UserDefaults"])],
    attributes: [(.appStorage, ["AppStorage"]), (.storedModel, ["Model"])])
}
