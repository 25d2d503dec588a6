#if os(Linux) && compiler(<6.1)
  /// Swift 6.0's Observation library calls this function of the runtime's, which Linux builds do not
  /// export, so that nothing which uses the library links. It is reached only if a lock fails.
  @_cdecl("_ZN5swift9threading5fatalEPKcz")
  public func threadingFailed(_ format: UnsafePointer<CChar>) {
    fatalError(String(cString: format))
  }
#endif
