name: test, build and publish

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  # The tests, the static checks, the packages' contents, the sanitizers and the emulated back ends.
  checks:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run

  platforms:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        target: ["3.11", "3.12", "3.13", "3.14", "3.14t", "3.15", "3.15t", compilers, windows]
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # pip cannot install from a shallow clone
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ startsWith(matrix.target, '3.') && matrix.target || '3.11' }}
      - uses: mamba-org/setup-micromamba@v3
        if: matrix.target == 'windows'
      - run: tools/check-platforms ${{ matrix.target }}

  wheels:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os:
          - ubuntu-24.04
          - ubuntu-24.04-arm
          - macos-latest
          - macos-15-intel
          - windows-latest
          - windows-11-arm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install "cibuildwheel>=4.4,<5"
      - run: cibuildwheel --output-dir dist
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: pipx run build --sdist
      - name: The tag must match the version
        if: github.ref_type == 'tag'
        run: test -f "dist/setcore-${GITHUB_REF_NAME#v}.tar.gz"
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [checks, platforms, wheels, sdist]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - uses: pypa/gh-action-pypi-publish@release/v1
