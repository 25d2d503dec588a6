// format: 1
// title: With a == on its own field and no modifier, only the age child runs
// source: O24, github.com/fatbobman/FatBlog, avoid_repeated_calculations_of_SwiftUI_views.md
// profiles: equatable-first, measured
import SwiftUI

struct Student {
  var name: String
  var age: Int
}

struct WholeName: View, Equatable {
  let student: Student

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.student.name == rhs.student.name }

  var body: some View { Text(student.name) }
}

struct WholeAge: View, Equatable {
  let student: Student

  static func == (lhs: Self, rhs: Self) -> Bool { lhs.student.age == rhs.student.age }

  var body: some View { Text("\(student.age)") }
}

struct Parent: View {
  @State private var student = Student(name: "Ada", age: 20)

  var body: some View {
    WholeName(student: student)
    WholeAge(student: student)
  }
}

// step: Parent.student.age += 1
// expect: evaluated WholeName 0, WholeAge 1
