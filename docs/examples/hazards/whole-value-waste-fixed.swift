import SwiftUI

@Observable final class Download {
  var percent = 0
}

struct DownloadRow: View {
  let download: Download

  var body: some View { Text("\(download.percent)%") }
}

struct DownloadList: View {
  @State private var downloads = [Download(), Download(), Download()]

  var body: some View {
    ForEach(0..<3) { DownloadRow(download: downloads[$0]) }
    Button("Advance the first") { downloads[0].percent += 1 }
  }
}
