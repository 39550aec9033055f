name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      - run: ./dev package assets
      - uses: actions/upload-artifact@v4
        with: {name: package-linux, path: build/packages/stet*}
      - uses: actions/upload-artifact@v4
        with: {name: assets, path: build/assets}

  windows:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: build/windows-kit
          key: windows-kit-${{ github.run_id }}
          restore-keys: windows-kit-
      - run: ./dev test --windows
      - run: ./dev package windows
      - uses: actions/upload-artifact@v4
        with: {name: package-windows, path: build/packages/stet*}

  macos:
    needs: linux
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with: {repository: frankosterfeld/qtkeychain, ref: 0.15.0, path: build/qtkeychain}
      - uses: actions/download-artifact@v4
        with: {name: assets, path: build/assets}
      - uses: jurplel/install-qt-action@v4
        with: {version: "6.8.*"}
      - run: brew install autoconf autoconf-archive automake librsvg libtool
      - name: Build QtKeychain
        run: |
          cmake -S build/qtkeychain -B build/qtkeychain/out -G Ninja -DCMAKE_BUILD_TYPE=Release \
            -DBUILD_WITH_QT6=ON -DBUILD_TRANSLATIONS=OFF -DCMAKE_INSTALL_PREFIX="$QT_ROOT_DIR"
          cmake --build build/qtkeychain/out --target install
      - name: Build and package Stet
        run: |
          cmake --preset release -DSTET_TESTS=OFF -DSTET_ASSET_PATHS="$PWD/build/assets" \
            -DCMAKE_TOOLCHAIN_FILE="$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" \
            -DVCPKG_MANIFEST_DIR="$PWD/packaging"
          for licence in build/release/vcpkg_installed/*/share/*/copyright; do
            cp "$licence" "build/assets/library-licences/$(basename "$(dirname "$licence")").txt"
          done
          cmake --build build/release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: build/packages/stet*

  flatpak:
    needs: linux
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: assets, path: build/assets}
      - run: |
          sudo apt-get update && sudo apt-get install -y flatpak-builder
          flatpak remote-add --user flathub https://dl.flathub.org/repo/flathub.flatpakrepo
          flatpak-builder --user --install-deps-from=flathub --repo=build/repo --state-dir=build/state \
            build/flatpak packaging/flatpak/app.stet.Stet.yml
          flatpak build-bundle build/repo stet.flatpak app.stet.Stet
      - uses: actions/upload-artifact@v4
        with: {name: package-flatpak, path: stet.flatpak}

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos, flatpak]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: {pattern: "package-*", merge-multiple: true}
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" ./*
        env:
          GH_TOKEN: ${{ github.token }}
