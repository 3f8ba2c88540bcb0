# A tag such as v2.0.0 makes a release with a wheel and an archive for each system.
# Started by hand on a branch, it builds and tries them, and releases nothing.
name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # Each is built on its own kind of machine, so that it can be run there.
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      TARGET: ${{ matrix.target }}
      # `aoc init` makes a project depend on this.
      AOC_RELEASED_FROM: ${{ github.server_url }}/${{ github.repository }}#${{ github.sha }}
      # Or the program would need the Visual C++ runtime to be installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: 3.x
      - run: rustup toolchain install stable --profile minimal && rustup default stable

      - name: Gather the licences of the crates in the program
        run: |
          cargo vendor --quiet --locked --versioned-dirs target/vendor >/dev/null
          cargo tree --package solutions --edges normal,no-proc-macro --prefix none |
            sed -n 's/^\([^ ]*\) v\([^ ]*\)$/\1-\2/p' | sort -u >target/crates
          cd target/vendor
          while read -r crate; do
            find "$crate" -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'ofl*' \)
          done <../crates | xargs tail -n +1 >../../LICENSE-THIRD-PARTY
          echo 'The letters in pictures are from Noto Sans Mono, under the SIL Open Font License.' >>../../LICENSE-THIRD-PARTY

      - name: Build the wheel
        uses: PyO3/maturin-action@e83996d129638aa358a18fbd1dfb82f0b0fb5d3b # v1.51.0
        with:
          target: ${{ matrix.target }}
          args: --release --strip --out dist
          # On Linux it builds in a container with an old C library, so that the program runs on old systems too.
          manylinux: '2_28'
          docker-options: --env AOC_RELEASED_FROM

      - name: Put the same program into an archive
        run: |
          python -m zipfile --extract dist/*.whl unpacked
          mkdir "aoc-$TARGET"
          cp unpacked/*.data/scripts/aoc* README.md LICENSE-* "aoc-$TARGET"
          chmod +x "aoc-$TARGET"/aoc*
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "dist/aoc-$TARGET.zip" "aoc-$TARGET"
          else
            tar -czf "dist/aoc-$TARGET.tar.gz" "aoc-$TARGET"
          fi

      - name: Solve every puzzle, and make a project
        run: |
          aoc="$PWD/aoc-$TARGET/aoc"
          cd "$RUNNER_TEMP"
          "$aoc" run
          "$aoc" init advent
          grep -F "rev = \"$GITHUB_SHA\"" advent/Cargo.toml

      - name: Use the wheel with no Rust
        if: runner.os != 'Windows'
        run: bash .ci/wheel dist/*.whl

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Check the tag against the wheels and the changelog
        run: |
          version=${GITHUB_REF_NAME#v}
          ls dist/*-"$version"-*.whl
          awk -v version="$version" '/^## / { is_ours = ($2 == version); next } is_ours' CHANGELOG.md >notes.md
          test -s notes.md
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes-file notes.md
        env:
          GH_TOKEN: ${{ github.token }}
