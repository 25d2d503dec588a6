/// Finds what a mistyped word was meant to be.
package enum Spelling {
  /// The candidate nearest to `word`, if one is near enough to be a slip of the fingers.
  package static func nearest(to word: String, in candidates: some Sequence<String>) -> String? {
    let tolerance = word.count < 3 ? 0 : word.count < 6 ? 1 : 2
    // Each slip changes at most two of the letters that a word has, which rules most candidates out.
    func letters(_ text: String) -> UInt32 {
      text.utf8.reduce(0) { $1 < 0x80 ? $0 | 1 << UInt32($1 & 31) : $0 }
    }
    let own = letters(word)
    return candidates.lazy
      .filter {
        abs($0.utf8.count - word.utf8.count) <= 2 * tolerance
          && (letters($0) ^ own).nonzeroBitCount <= 2 * tolerance
      }
      .map { (distance(word, $0), $0) }
      .filter { $0.0 <= tolerance }
      .min { $0 < $1 }?.1
  }

  /// "; did you mean 'x'?", or nothing.
  package static func hint(for word: String, in candidates: some Sequence<String>) -> String {
    nearest(to: word, in: candidates).map { "; did you mean '\($0)'?" } ?? ""
  }

  /// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
  static func distance(_ first: String, _ second: String) -> Int {
    // Longer words are cut so that a hostile name cannot make this quadratic.
    let a = Array(first.prefix(64).lowercased())
    let b = Array(second.prefix(64).lowercased())
    guard !a.isEmpty, !b.isEmpty else { return a.count + b.count }
    var twoBack: [Int] = []
    var previous = Array(0...b.count)
    for i in 1...a.count {
      var row = [i]
      for j in 1...b.count {
        var cost = min(previous[j], row[j - 1]) + 1
        cost = min(cost, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1))
        if i > 1, j > 1, a[i - 1] == b[j - 2], a[i - 2] == b[j - 1] {
          cost = min(cost, twoBack[j - 2] + 1)
        }
        row.append(cost)
      }
      (twoBack, previous) = (previous, row)
    }
    return previous[b.count]
  }
}

extension Int {
  /// `20,000`, in every locale.
  package var grouped: String {
    self < 1000
      ? "\(self)" : (self / 1000).grouped + "," + String(String(1000 + self % 1000).dropFirst())
  }

  /// "1 step" or "2 steps".
  package func counting(_ noun: String) -> String {
    "\(grouped) \(noun)\(self == 1 ? "" : "s")"
  }
}

extension StringProtocol {
  // Asking a `Character` for its case is slow, and nearly every name starts with ASCII.
  var startsUppercase: Bool {
    utf8.first.map { $0 < 0x80 ? (0x41...0x5A).contains($0) : first?.isUppercase == true } ?? false
  }

  var startsLowercase: Bool {
    utf8.first.map { $0 < 0x80 ? (0x61...0x7A).contains($0) : first?.isLowercase == true } ?? false
  }
}
