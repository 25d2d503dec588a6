/// A kind of event that comes again and again. A tap has none.
package enum Pace: String, Codable, Sendable {
  case typing, dragging, scrolling, stream, tick
  /// A loop that waits.
  case loop
}

extension Frameworks {
  /// The controls that write their binding all the time while they are used.
  package static let paceOfControls: [String: Pace] = [
    "TextField": .typing, "TextEditor": .typing, "SecureField": .typing, "searchable": .typing,
    "Slider": .dragging, "ColorPicker": .dragging, "Map": .dragging, "scrollPosition": .scrolling,
  ]

  /// The calls whose closure, and the methods of delegates, that the system runs again and again.
  /// A method goes by its name or by any of its labels.
  package static let paceOfCallbacks: [String: Pace] = [
    "onChanged": .dragging, "updating": .dragging, "onContinuousHover": .dragging,
    "mouseMoved": .dragging, "mouseDragged": .dragging, "touchesMoved": .dragging,
    "dropUpdated": .dragging, "mapViewDidChangeVisibleRegion": .dragging,
    "onScrollGeometryChange": .scrolling, "scrollViewDidScroll": .scrolling,
    "textViewDidChange": .typing, "textDidChange": .typing, "controlTextDidChange": .typing,
    "didWriteData": .stream, "didSendBodyData": .stream, "didOutput": .stream,
    "didUpdateLocations": .stream, "didUpdateHeading": .stream, "didUpdateValueFor": .stream,
    "installTap": .stream, "addPeriodicTimeObserver": .tick, "CADisplayLink": .tick,
    "scheduledTimer": .tick, "Timer": .tick,
  ]

  /// The modifiers that report a view's place or size. That happens once, unless the view scrolls.
  package static let layoutReports: Set<String> = [".onPreferenceChange", ".onGeometryChange"]

  /// The labels under which a timer or a sleep is given its time, each with its unit in seconds.
  package static let unitsOfTime: [String: Double] = [
    "every": 1, "withTimeInterval": 1, "timeInterval": 1, "seconds": 1, "milliseconds": 1e-3,
    "nanoseconds": 1e-9,
  ]
}
