// format: 1
// title: Every member of a struct is compared, at any depth, whether or not the body uses it
import SwiftUI

struct Address {
  var street: String
  var floor: Int
}

struct Customer {
  var name: String
  var address: Address
}

struct Greeting: View {
  let customer: Customer
  var body: some View { Text(customer.name) }
}

struct Account: View {
  @State private var customer = Customer(name: "Ada", address: Address(street: "High", floor: 1))
  var body: some View { Greeting(customer: customer) }
}

// step: Account.customer.address.floor = 2
// expect: evaluated Account 1, Greeting 1
// expect: commits 0
// step: Account.customer.address.floor = 2
// expect: evaluated Account 1, Greeting 0
