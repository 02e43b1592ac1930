# Tests on the three desktops. A tag such as v0.2.0 also makes a release, and publishes the page.
name: build

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: cargo test --locked

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
      - run: sudo apt-get update && sudo apt-get install -y libharfbuzz-bin zstd
      - run: .ci/notices
      - run: .ci/page
      - run: cargo build --locked --no-default-features --features cli
      - run: .ci/browser target/debug/hitlab
      - uses: actions/upload-artifact@v7
        with:
          name: page
          path: target/web/hitlab.html

  archive:
    if: github.ref_type == 'tag'
    needs: [test, page]
    strategy:
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: target/web
      - run: rustup update stable && rustup default stable
      - run: .ci/archive target/web/hitlab.html
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.os }}
          path: target/archives/*

  release:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: "{archive-*,page}"
          path: built
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" built/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    needs: archive
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: page
          path: site
      - run: mv site/hitlab.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/deploy-pages@v5
