import SwiftUI

struct BedList: View {
  @Environment(Garden.self) private var garden

  var body: some View {
    List {
      TipCard(tip: garden.tip)
      ForEach(garden.beds) { BedRow(bed: $0) }
      ForEach(garden.seeds) { SeedRow(seed: $0) }
    }
    .refreshable { await garden.refresh() }
  }
}

struct BedRow: View {
  let bed: Bed

  var body: some View {
    Card {
      Text(bed.crop)
      Text(bed.sownOn.formatted(date: .abbreviated, time: .omitted))
      if bed.soil == .dry { Label("Thirsty", systemImage: "drop") }
    }
  }
}

struct SeedRow: View {
  let seed: Seed

  var body: some View { Card { Text(seed.name) } }
}

struct TipCard: View {
  let tip: Tip

  var body: some View { Card { Text(tip.text) } }
}
