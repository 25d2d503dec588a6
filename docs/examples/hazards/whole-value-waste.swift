import SwiftUI

@Observable final class Downloads {
  var percents = [0, 0, 0]
}

struct DownloadRow: View {
  let index: Int
  let downloads: Downloads

  var body: some View { Text("\(downloads.percents[index])%") }
}

struct DownloadList: View {
  @State private var downloads = Downloads()

  var body: some View {
    ForEach(0..<3) { DownloadRow(index: $0, downloads: downloads) }
    Button("Advance the first") { downloads.percents[0] += 1 }
  }
}
