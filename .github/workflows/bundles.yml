name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, since a bundle runs only on systems at least as new as its builder.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y $(cd packaging && python -c "import bootstrap; print(*bootstrap.QT_LIBRARIES.values())")
      - run: python packaging/bootstrap.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: panthan-${{ matrix.system }}
          path: |
            dist/*.deb
            dist/*.zip
