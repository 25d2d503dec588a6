name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: .ci/run

  # This is the oldest compiler that the package promises, and the one in Xcode 16.2.
  swift-6-0:
    runs-on: ubuntu-latest
    container: swift:6.0.3-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: swift test

  macos:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - run: swift test
