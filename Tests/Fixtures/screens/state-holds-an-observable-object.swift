// finds: error untracked-state
// fix: mark Match.score @StateObject
final class Score: ObservableObject {
  @Published var goals = 0
}
struct Match: View {
  #if FIXED
    @StateObject private var score = Score()
  #else
    @State private var score = Score()
  #endif
  var body: some View { Button("\(score.goals) goals") { score.goals += 1 } }
}
