name: Release archives

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, so that the binary runs on older systems too.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup default stable
      - run: tools/release
      - name: Play a game from outside the checkout
        run: |
          cp -R target/dist/flagplot-*/ "$RUNNER_TEMP/unpacked"
          cd "$RUNNER_TEMP/unpacked"
          ./flagplot sim 2nd-fleet/01 --games 2
      - uses: actions/upload-artifact@v4
        with:
          name: flagplot-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
