import Foundation
import Observation

struct GardenService {
  func fetch<Reply: Decodable>(_ path: String) async throws -> Reply {
    let (data, _) = try await URLSession.shared.data(from: URL(filePath: path))
    return try JSONDecoder().decode(Reply.self, from: data)
  }
}

@MainActor
@Observable
final class Garden {
  private(set) var beds: [Bed] = []
  private(set) var seeds: [Seed] = []
  private(set) var tip = Tip(text: "Water early.")
  private let service: GardenService

  init(service: GardenService) {
    self.service = service
  }

  func refresh() async {
    do {
      beds = try await service.fetch("beds")
      seeds = try await service.fetch("seeds")
      tip = Tip(text: try await service.fetch("tip"))
    } catch {
      print(error.localizedDescription)
    }
  }
}
