name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # Pinned, because a new release of clippy brings new warnings.
      - run: rustup default 1.95
      # `.ci/run` takes Firefox from conda-forge.
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - run: cargo package --workspace --locked

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup default stable
      - run: cargo test --workspace

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.89
      - run: cargo check --locked --workspace --all-targets
