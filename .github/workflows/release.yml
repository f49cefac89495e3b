# Makes a release of each tag such as v0.2.0, with both binaries for each system.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: taiki-e/create-gh-release-action@v1
        with:
          token: ${{ secrets.GITHUB_TOKEN }}

  binaries:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: universal-apple-darwin }
          # Linked statically, so that no Visual C++ runtime is needed.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v7
      - run: cargo install --locked cargo-bundle-licenses@5.0.0
      - run: cargo bundle-licenses --format yaml --output THIRD-PARTY-LICENCES.yaml
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: day17-vault,day20-donut
          archive: donut-and-vault-$tag-$target
          target: ${{ matrix.target }}
          # Otherwise the action takes `cross` for a musl target.
          build-tool: cargo
          include: LICENSE,THIRD-PARTY-LICENCES.yaml
          locked: true
          checksum: sha256
          token: ${{ secrets.GITHUB_TOKEN }}
