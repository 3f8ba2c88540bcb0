name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # The oldest Rust that we support. The expected compile errors are those of this compiler.
  everything:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          # One test builds a project on an earlier release.
          fetch-depth: 0
          persist-credentials: false
      - run: rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt && rustup default 1.95.0
      - run: bash .ci/run

  # The Rust that users have, on each system.
  stable:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --component clippy && rustup default stable
      - run: cargo fetch --locked
      - run: cargo test
      - run: cargo run --release
      - if: runner.os == 'Linux'
        run: cargo slow -- --skip compile_errors
      - run: cargo clippy --workspace --all-targets -- -D warnings
