// format: 1
// title: The == of a plain-data struct is ignored
// source: O01, github.com/OpenSwiftUIProject/OpenAttributeGraph, CompareValuesCompatibilityTests.swift
// profiles: measured, opt-in
import SwiftUI

struct AlwaysEqual: View, Equatable {
  let number: Int

  static func == (lhs: Self, rhs: Self) -> Bool { true }

  var body: some View { EmptyView() }
}

struct NeverEqual: View, Equatable {
  let number: Int

  static func == (lhs: Self, rhs: Self) -> Bool { false }

  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 1

  var body: some View {
    AlwaysEqual(number: number)
    NeverEqual(number: 1)
  }
}

// step: Parent.number = 2
// expect: evaluated AlwaysEqual 1, NeverEqual 0
