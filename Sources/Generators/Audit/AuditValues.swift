/// Values to try for a type or a field that an audit cannot vary by itself, or should not.
public struct AuditValues {
  let path: String?
  let type: Any.Type?
  let values: [Any]
  var isPinned: Bool = false

  /// For every place of this type.
  public static func type<Value>(_ values: [Value]) -> AuditValues {
    AuditValues(path: nil, type: Value.self, values: values)
  }

  /// For one field, by its path in the report.
  public static func field<Value>(_ path: String, _ values: [Value]) -> AuditValues {
    AuditValues(path: path, type: nil, values: values)
  }

  /// Keeps one field, and all that is in it, as it is in the sample. It is then not audited.
  public static func pinned(_ path: String) -> AuditValues {
    AuditValues(path: path, type: nil, values: [], isPinned: true)
  }
}
