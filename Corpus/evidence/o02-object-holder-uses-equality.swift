// format: 1
// title: The == of a struct that holds an object decides
// source: O02, github.com/OpenSwiftUIProject/OpenAttributeGraph, CompareValuesCompatibilityTests.swift
// profiles: equatable-first, measured
import SwiftUI

final class Token {}

struct AlwaysEqual: View, Equatable {
  let token: Token

  static func == (lhs: Self, rhs: Self) -> Bool { true }

  var body: some View { EmptyView() }
}

struct NeverEqual: View, Equatable {
  let token: Token

  static func == (lhs: Self, rhs: Self) -> Bool { false }

  var body: some View { EmptyView() }
}

struct Parent: View {
  let token = Token()
  @State private var number = 1

  var body: some View {
    Text("\(number)")
    AlwaysEqual(token: Token())
    NeverEqual(token: token)
  }
}

// step: Parent.number = 2
// expect: evaluated AlwaysEqual 0, NeverEqual 1
