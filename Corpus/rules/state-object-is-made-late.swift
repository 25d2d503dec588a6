// format: 1
// title: A @StateObject's value is made when its view appears, after the values of its other state
// source: Why observable-refines-published sets aside a @StateObject that makes a fresh value
import Foundation
import SwiftUI

final class Session: ObservableObject {
  let start = Date()
}

struct Login: View {
  @StateObject private var session = Session()
  @State private var opened = Date()
  var body: some View { Text("\(opened < session.start)") }
}

// expect: screen "true"
