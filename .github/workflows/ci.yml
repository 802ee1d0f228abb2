name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/sbrun
            ~/.cache/sbrun-ci
            ~/.cargo/registry
          key: linux-${{ hashFiles('Cargo.lock', 'web/bindgen/Cargo.lock', 'scripts/setup') }}
      # A newer compiler has new lints, so this is the one that Cargo.toml names.
      - run: rustup toolchain install 1.95 --profile default && rustup default 1.95
      - run: .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: scripts/test
        shell: bash
