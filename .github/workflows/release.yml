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
      - uses: actions/checkout@v4
      - id: pages
        uses: actions/configure-pages@v5
      - run: rustup update stable --no-self-update
      - run: scripts/player "$RUNNER_TEMP/player"
      - uses: actions/upload-artifact@v4
        with:
          name: player
          path: ${{ runner.temp }}/player

  build:
    needs: player
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu, name: linux-x86_64 }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc, name: windows-x86_64 }
          - { runner: macos-latest, target: aarch64-apple-darwin, name: macos-arm64 }
          - { runner: macos-latest, target: x86_64-apple-darwin, name: macos-x86_64 }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      DOWNLOAD: sbrun-${{ github.ref_name }}-${{ matrix.name }}
      # A school computer may not have Microsoft's C runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - name: Build
        env:
          SBRUN_SITE: ${{ needs.player.outputs.site }}
        run: |
          source scripts/setup
          rustup update stable --no-self-update
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET"
      - name: Play the games' scripts
        if: matrix.name != 'macos-x86_64'
        run: '"target/$TARGET/release/sbrun" test tests/games'
      - uses: actions/download-artifact@v4
        with:
          name: player
          path: ${{ env.DOWNLOAD }}/player
      - name: Pack
        run: |
          mkdir downloads
          cp -R README.md LICENSE-* licenses docs programs "$DOWNLOAD"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/sbrun.exe" "$DOWNLOAD"
            7z a "downloads/$DOWNLOAD.zip" "$DOWNLOAD"
          else
            cp "target/$TARGET/release/sbrun" "$DOWNLOAD"
            tar -czf "downloads/$DOWNLOAD.tar.gz" "$DOWNLOAD"
          fi
      - name: Share a game with the packed player
        if: matrix.name != 'macos-x86_64'
        run: '"$DOWNLOAD/sbrun" share programs/TicTacToe.sb -o TicTacToe.html'
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.name }}
          path: downloads

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes sbrun-*
        env:
          GH_TOKEN: ${{ github.token }}
