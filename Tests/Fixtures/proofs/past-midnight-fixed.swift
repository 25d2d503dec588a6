// This is no error, since the notification of the new day redraws the cell.
import SwiftUI

struct DayCell: View {
  let date: Date
  @State private var days = 0
  var body: some View {
    Text(Calendar.current.isDateInToday(date) ? "Today" : "Another day")
      .id(days)
      .onReceive(NotificationCenter.default.publisher(for: .NSCalendarDayChanged)) { _ in days += 1
      }
  }
}
