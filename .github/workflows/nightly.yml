name: Nightly

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    container: swift:6.3
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
      - name: Fuzz
        env:
          SHARD: ${{ matrix.shard }}
        run: >
          swift run -c release fuzz-runner run --duration 4h --seed "$GITHUB_RUN_ID"
          --shard "$SHARD/4" --corpus found --junit found/report.xml
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: shard-${{ matrix.shard }}
          path: found

  # The tests start each hunt near its catch. This starts from scratch, on a new seed each night.
  faults:
    runs-on: ubuntu-latest
    container: swift:6.3
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: swift run -c release fuzz-runner faults --seed "$GITHUB_RUN_ID" --cases 200000

  merge:
    needs: fuzz
    if: failure()
    runs-on: ubuntu-latest
    container: swift:6.3
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: shards
      - run: swift run fuzz-runner corpus merge shards/*
      - run: swift run fuzz-runner corpus minimize
      - uses: actions/upload-artifact@v7
        with:
          name: failures
          path: Corpus/failures
