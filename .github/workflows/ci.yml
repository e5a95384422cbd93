name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, because a build needs a glibc as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.11"]
        include:
          - {os: ubuntu-24.04, python: "3.12"}
          - {os: ubuntu-24.04, python: "3.13"}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python run test
      - run: python run build
      - run: dist/seedcade/seedcade text dungeon --seed 1 --moves "auto; auto" --json
        shell: bash
      - uses: actions/upload-artifact@v4
        if: matrix.python == '3.11'
        with:
          name: seedcade-${{ matrix.os }}
          path: dist/seedcade-*
