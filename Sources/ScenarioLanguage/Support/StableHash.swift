/// A hash that is the same in every process, unlike `Hasher`'s.
package struct StableHash {
  package private(set) var value: UInt64 = 0

  package init() {}

  package init(_ text: String) {
    combine(text)
  }

  package mutating func combine(_ number: Int) {
    value = Self.mix(value &+ 0x9E37_79B9_7F4A_7C15 &+ UInt64(truncatingIfNeeded: number))
  }

  package mutating func combine(_ text: String) {
    var folded = 0
    for byte in text.utf8 { folded = (folded ^ Int(byte)) &* 0x100_0000_01B3 }
    combine(folded)
  }

  /// SplitMix64's finaliser: a bijection in which every input bit reaches every output bit.
  package static func mix(_ input: UInt64) -> UInt64 {
    var bits = (input ^ (input >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return bits ^ (bits >> 31)
  }
}

extension UInt64 {
  /// All sixteen hexadecimal digits.
  package var hexDigits: String {
    let digits = String(self, radix: 16)
    return String(repeating: "0", count: 16 - digits.count) + digits
  }
}
