name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu in a container, because a build needs a glibc as new as its builder's.
          - {os: ubuntu-24.04, python: "3.11", container: "buildpack-deps:jammy"}
          - {os: windows-latest, python: "3.11"}
          - {os: macos-15, python: "3.11"}
          - {os: macos-15-intel, python: "3.11"}
          - {os: ubuntu-24.04, python: "3.12"}
          - {os: ubuntu-24.04, python: "3.13"}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
      PROGRAM: dist/seedcade/${{ matrix.os == 'windows-latest' && 'seedcade-cli' || 'seedcade' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python run test
      - run: python run build
      - run: '"$PROGRAM" text dungeon --seed 1 --moves "auto; auto" --json'
        shell: bash
      - uses: actions/upload-artifact@v6
        if: matrix.python == '3.11'
        with:
          name: seedcade-${{ matrix.os }}
          path: dist/seedcade-*
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test-and-build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - name: Attach the archives to the tag's release
        run: |
          gh release view "$TAG" || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" archives/* --clobber
