# Builds and tests on real Windows and macOS. For a tag, attaches archives and wheels to a release.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  CMAKE_GENERATOR: Ninja

defaults:
  run:
    shell: bash

jobs:
  native:
    strategy:
      fail-fast: false
      matrix:
        include:
          # clang's helpers, such as 128-bit division, are not in MSVC's runtime.
          - { runner: windows-latest, link: --rtlib=compiler-rt }
          - { runner: macos-latest, link: "" }
    runs-on: ${{ matrix.runner }}
    env:
      CC: clang
      CXX: clang++
      LDFLAGS: ${{ matrix.link }}
      PYTHONUTF8: "1"
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install ninja pytest
      - run: cmake --preset test -Dgtest_force_shared_crt=ON
      - run: cmake --build build
      - if: runner.os == 'macOS'
        run: ctest --test-dir build --output-on-failure
      # The other scripts test what is particular to POSIX.
      - if: runner.os == 'Windows'
        run: |
          export PATH="$PWD/build/src/c:$PATH"
          ctest --test-dir build --output-on-failure -E '^test_'
          ctest --test-dir build --output-on-failure -R '^test_(solve|diagnosing|rate)$'
      - run: build/nonet judge examples/boj2580.cpp

  archives:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git make ninja-build xz-utils
      - uses: actions/checkout@v4
      - uses: mlugg/setup-zig@v2
        with:
          version: 0.15.2
      - run: make dist NONET_DIST_OPTIONS=-DNONET_REQUIRE_COMPRESSION=ON
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: dist/*

  # The very files that people will download.
  downloads:
    needs: archives
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-latest, unpack: unzip *windows-x86_64.zip }
          - { runner: macos-latest, unpack: tar xzf *macos-arm64.tar.gz }
          - { runner: ubuntu-24.04-arm, unpack: tar xzf *linux-aarch64.tar.gz }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: archives
      - run: ${{ matrix.unpack }}
      - run: mv nonet-*/ unpacked
      - run: gzip <examples/boj2580.txt | unpacked/nonet check
      - run: unpacked/nonet judge examples/boj2580.cpp

  wheels:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: pypa/cibuildwheel@v2.23.3
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.runner }}
          path: wheelhouse/*.whl

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [native, downloads, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum ./*.whl | sed 's| \./| |' >>SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
