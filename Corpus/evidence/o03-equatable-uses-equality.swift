// format: 1
// title: Under .equatable() the == of plain data decides
// source: O03, github.com/OpenSwiftUIProject/OpenAttributeGraph, CompareValuesCompatibilityTests.swift
// profiles: equatable-first, measured, opt-in, eager
import SwiftUI

struct AlwaysEqual: View, Equatable {
  let number: Int

  static func == (lhs: Self, rhs: Self) -> Bool { true }

  var body: some View { EmptyView() }
}

struct Parent: View {
  @State private var number = 1

  var body: some View { AlwaysEqual(number: number).equatable() }
}

// step: Parent.number = 2
// expect: evaluated AlwaysEqual 0
