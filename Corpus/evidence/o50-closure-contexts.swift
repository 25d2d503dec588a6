// format: 1
// title: A closure is the same again with no capture or one object; this is the unoptimised outcome
// source: O50, Swift 6.3.1 on Linux, x86-64
// profiles: measured
import SwiftUI

final class Log {
  func note() { print("noted") }
}

struct Nothing: View {
  let action: () -> Void
  var body: some View { EmptyView() }
}

struct Object: View {
  let action: () -> Void
  var body: some View { EmptyView() }
}

struct Method: View {
  let action: () -> Void
  var body: some View { EmptyView() }
}

struct Number: View {
  let action: () -> Void
  var body: some View { EmptyView() }
}

struct Both: View {
  let action: () -> Void
  var body: some View { EmptyView() }
}

struct Parent: View {
  let log = Log()
  let limit = 3
  @State private var number = 0

  var body: some View {
    Text("\(number)")
    Nothing(action: { print("tapped") })
    Object(action: { [log] in log.note() })
    Method(action: log.note)
    Number(action: { [limit] in print(limit) })
    Both(action: { [log, limit] in print(log, limit) })
  }
}

// step: Parent.number += 1
// expect: evaluated Nothing 0, Object 0, Method 0, Number 1, Both 1
