import SwiftData
import SwiftUI

@Model final class Recipe {
  var name: String

  init(name: String) { self.name = name }
}

struct RecipeList: View {
  @Query private var recipes: [Recipe]
  @Environment(\.modelContext) private var context

  var body: some View {
    Button("\(recipes.count) recipes") { context.insert(Recipe(name: "Soup")) }
    Button("Export") { print(recipes.count) }
  }
}

struct Kitchen: View {
  var body: some View {
    RecipeList()
  }
}
