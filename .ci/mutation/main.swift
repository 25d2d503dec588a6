import Foundation

// `plant SCRATCH` mutates the files that are named on standard input.
// `judge SCRATCH COUNT SEED` tries a random sample of the mutants.
let scratch: String = CommandLine.arguments[2]
let list: URL = URL(fileURLWithPath: "\(scratch)/mutants.json")

func plant() throws {
  let mutator = Mutator()
  while let file = readLine() {
    let path = "\(scratch)/Sources/\(file)"
    let mutated = mutator.mutate(try String(contentsOfFile: path, encoding: .utf8), named: file)
    // The switch is in that module, which not every file of the scanner imports.
    try (mutated + (file.hasPrefix("ScreenCheck/") ? "import DiffModel\n" : ""))
      .write(toFile: path, atomically: false, encoding: .utf8)
  }
  try JSONEncoder().encode(mutator.mutations).write(to: list)
  print("Planted \(mutator.mutations.count) mutants.")
}

/// It goes by what is changed and not by where, so that a seed picks the same mutants after an edit.
func rank(of mutation: Mutation, seed: String) -> UInt64 {
  "\(seed) \(mutation.file) \(mutation.change) \(mutation.original) \(seed)".utf8.reduce(0) {
    let mixed = ($0 ^ UInt64($1)) &* 0x9E37_79B9_7F4A_7C15
    return mixed ^ mixed >> 29
  }
}

func judge(count: Int, seed: String) throws {
  let all = try JSONDecoder().decode([Mutation].self, from: Data(contentsOf: list))
  let sample = Array(
    all.sorted { rank(of: $0, seed: seed) < rank(of: $1, seed: seed) }.prefix(count))
  let (judge, lock) = (try Judge(scratch: scratch), NSLock())
  nonisolated(unsafe) var counts: [String: Int] = [:]
  DispatchQueue.concurrentPerform(iterations: sample.count) { index in
    let mutation = sample[index]
    var (word, detail) = ("", "")
    do {
      switch try judge.verdict(on: mutation) {
      case .caught(let invariant, let seconds):
        (word, detail) = ("caught", "\(invariant), \(String(format: "%.1f", seconds)) s")
      case .survived(let scenario): (word, detail) = ("SURVIVED", scenario)
      case .unchanged: word = "unchanged"
      case .unreached: word = "unreached"
      }
    } catch {
      fatalError("cannot try mutant \(mutation.number): \(error)")
    }
    let place = "\(mutation.file):\(mutation.line)"
    lock.withLock {
      counts[word, default: 0] += 1
      let line = [
        word, "\(mutation.number)", place, mutation.change, String(mutation.original.prefix(100)),
        detail,
      ]
      FileHandle.standardOutput.write(Data((line.joined(separator: "\t") + "\n").utf8))
    }
  }
  let (caught, survived) = (counts["caught"] ?? 0, counts["SURVIVED"] ?? 0)
  print(
    "Of \(sample.count) mutants, \(counts["unreached"] ?? 0) are not reached and \(counts["unchanged"] ?? 0) change no trace."
  )
  print(
    "Caught \(caught) of the other \(caught + survived) (\(caught * 100 / max(1, caught + survived))%)."
  )
  exit(caught * 100 >= 95 * (caught + survived) ? 0 : 1)
}

if CommandLine.arguments[1] == "plant" {
  try plant()
} else {
  try judge(count: Int(CommandLine.arguments[3]) ?? 0, seed: CommandLine.arguments[4])
}
