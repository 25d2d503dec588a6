import Foundation
import Testing

/// The table in `docs/architecture.md` is the order in which folders may use each other.
@Suite struct LayoutOfSourcesTests {
  /// As in `DiffModel/Engine`, from the top row down.
  private static func folders() throws -> [String] {
    let rows = try Checkout.text("docs/architecture.md").split(separator: "\n").filter {
      $0.hasPrefix("| `")
    }
    return rows.map { String($0.split(separator: "`")[1]) }.filter { $0.contains("/") }
  }

  /// The capitalised words of some code, outside its comments and strings, and each with the word before it.
  private static func names(in file: String) throws -> [(
    before: String, name: String, isAtTop: Bool
  )] {
    let noise = #"(?s)""".*?"""|"(?:[^"\\\n]|\\.)*"|//[^\n]*|\.[A-Za-z]\w*"#
    let code = try Checkout.text(file).replacingOccurrences(
      of: noise, with: "", options: .regularExpression)
    return code.split(separator: "\n").flatMap { line in
      let words = line.split { !$0.isLetter && !$0.isNumber }.map(String.init)
      return zip([""] + words, words).filter { $1.first?.isUppercase == true }.map {
        ($0, $1, line.first != " ")
      }
    }
  }

  @Test(arguments: ["ScenarioLanguage", "DiffModel", "Generators", "ScreenCheck", "fuzz-runner"])
  func noFolderNamesATypeOfOneAboveIt(_ target: String) throws {
    let declaring = ["struct", "class", "enum", "protocol", "typealias", "associatedtype"]
    let folders = try Self.folders()
    var rows: [String: Int] = [:]
    var uses: [(file: String, row: Int, names: Set<String>)] = []
    for file in Checkout.scenarios(in: "Sources/\(target)") {
      let isAtTop = file.split(separator: "/").count == 3
      let row = try #require(
        isAtTop ? -1 : folders.firstIndex { file.hasPrefix("Sources/\($0)/") }, "\(file)")
      let names = try Self.names(in: file)
      let declared = names.filter { declaring.contains($0.before) }
      for type in declared where type.isAtTop { rows[type.name] = row }
      uses.append((file, row, Set(names.map(\.name)).subtracting(declared.map(\.name))))
    }
    #expect(rows.count > 20)
    for (file, row, names) in uses {
      #expect(names.filter { rows[$0] ?? row < row } == [], "\(file)")
    }
  }
}
