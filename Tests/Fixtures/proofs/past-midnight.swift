// finds: warning untracked-state
import SwiftUI

struct DayCell: View {
  let date: Date
  var body: some View {
    Text(Calendar.current.isDateInToday(date) ? "Today" : "Another day")
  }
}
