name: Tests and packages

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Inside Debian 12, since a package runs only on systems at least as new as its builder.
          - { system: linux, runner: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { system: windows, runner: windows-2025, container: "" }
          - { system: macos, runner: macos-15, container: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      PACKING: ${{ github.ref_type == 'tag' || github.event_name == 'workflow_dispatch' }}
    steps:
      - uses: actions/checkout@v7
      - if: matrix.system != 'linux'
        uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python packaging/bootstrap.py test
      - if: env.PACKING == 'true' && matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - if: env.PACKING == 'true'
        run: python packaging/bootstrap.py bundle
      - if: env.PACKING == 'true'
        uses: actions/upload-artifact@v7
        with:
          name: panthan-${{ matrix.system }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*-setup.exe
            dist/*.zip
