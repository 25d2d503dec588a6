import DiffModel

extension App {
  package func witness(of finding: AppFinding) -> Scenario? { nil }
}
