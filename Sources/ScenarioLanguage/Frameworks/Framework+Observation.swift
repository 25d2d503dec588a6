extension Framework {
  static let observation: Framework = Framework(
    attributes: [(.observable, ["Observable"]), (.observationIgnored, ["ObservationIgnored"])])
}
