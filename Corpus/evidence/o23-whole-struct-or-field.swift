// format: 1
// title: Children that take the whole struct both run; of those that take a field, one does
// source: O23, github.com/fatbobman/FatBlog, avoid_repeated_calculations_of_SwiftUI_views.md
// profiles: equatable-first, measured, opt-in
import SwiftUI

struct Student {
  var name: String
  var age: Int
}

struct WholeName: View {
  let student: Student
  var body: some View { Text(student.name) }
}

struct WholeAge: View {
  let student: Student
  var body: some View { Text("\(student.age)") }
}

struct JustName: View {
  let name: String
  var body: some View { Text(name) }
}

struct JustAge: View {
  let age: Int
  var body: some View { Text("\(age)") }
}

struct Parent: View {
  @State private var student = Student(name: "Ada", age: 20)

  var body: some View {
    WholeName(student: student)
    WholeAge(student: student)
    JustName(name: student.name)
    JustAge(age: student.age)
  }
}

// step: Parent.student.age += 1
// expect: evaluated WholeName 1, WholeAge 1, JustName 0, JustAge 1
