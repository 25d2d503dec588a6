// `import DiffModel` is all that a user needs for `Scenario` and `ScenarioError`.
@_exported import ScenarioLanguage
