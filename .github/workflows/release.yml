# Builds a download for each system when a version is tagged.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # The web player is the same in every download.
  player:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    outputs:
      site: ${{ steps.pages.outputs.base_url }}/
    steps:
      - uses: actions/checkout@v6
      - id: pages
        uses: actions/configure-pages@v6
      - run: rustup update stable --no-self-update
      - run: scripts/player "$RUNNER_TEMP/player"
      - uses: actions/upload-artifact@v7
        with:
          name: player
          path: ${{ runner.temp }}/player

  build:
    needs: player
    strategy:
      matrix:
        include:
          # A program runs only where glibc is at least as new as where it was built. This has 2.28.
          - { name: linux, runner: ubuntu-latest, container: "almalinux:8" }
          - { name: windows, runner: windows-latest, container: "" }
          - { name: macos, runner: macos-latest, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - if: matrix.container
        run: dnf install -y git gzip tar
      - uses: actions/checkout@v6
      # The container has no Rust, so the script installs the newest.
      - if: ${{ !matrix.container }}
        run: rustup update stable --no-self-update
      - uses: actions/download-artifact@v8
        with:
          name: player
          path: player
      - run: scripts/package --player player downloads
        env:
          SBRUN_SITE: ${{ needs.player.outputs.site }}
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.name }}
          path: downloads
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes sbrun-*
        env:
          GH_TOKEN: ${{ github.token }}
