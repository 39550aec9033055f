# Run `./dev package assets` first, then: flatpak-builder build/flatpak packaging/flatpak/app.stet.Stet.yml
id: app.stet.Stet
runtime: org.kde.Platform
runtime-version: "6.8"
sdk: org.kde.Sdk
command: stet
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --socket=cups
  - --share=network
  - --talk-name=org.freedesktop.secrets
  # A safe save writes a file beside the manuscript, and a Word file's pictures go beside it too.
  - --filesystem=home
cleanup: [/include, /lib/cmake, /lib/pkgconfig, "*.a"]
build-options:
  config-opts: [-DCMAKE_BUILD_TYPE=Release, -DCMAKE_INSTALL_LIBDIR=lib, -DCMAKE_POLICY_VERSION_MINIMUM=3.5]
modules:
  - name: qtkeychain
    buildsystem: cmake-ninja
    config-opts: [-DBUILD_WITH_QT6=ON, -DBUILD_TRANSLATIONS=OFF]
    sources: [{type: git, url: "https://github.com/frankosterfeld/qtkeychain.git", tag: 0.15.0}]
  - name: json
    buildsystem: cmake-ninja
    config-opts: [-DJSON_BuildTests=OFF]
    sources: [{type: git, url: "https://github.com/nlohmann/json.git", tag: v3.11.2}]
  - name: expected
    buildsystem: cmake-ninja
    config-opts: [-DEXPECTED_BUILD_TESTS=OFF]
    sources: [{type: git, url: "https://github.com/TartanLlama/expected.git", tag: v1.1.0}]
  - name: valijson
    buildsystem: cmake-ninja
    sources: [{type: git, url: "https://github.com/tristanpenman/valijson.git", tag: v1.0}]
  - name: md4c
    buildsystem: cmake-ninja
    sources: [{type: git, url: "https://github.com/mity/md4c.git", tag: release-0.4.8}]
  - name: uchardet
    buildsystem: cmake-ninja
    config-opts: [-DBUILD_BINARY=OFF]
    sources: [{type: git, url: "https://gitlab.freedesktop.org/uchardet/uchardet.git", tag: v0.0.8}]
  - name: edlib
    buildsystem: cmake-ninja
    config-opts: [-DBUILD_TESTING=OFF, -DCMAKE_POSITION_INDEPENDENT_CODE=ON]
    sources: [{type: git, url: "https://github.com/Martinsos/edlib.git", tag: v1.2.7}]
  - name: libzip
    buildsystem: cmake-ninja
    config-opts: [-DBUILD_TOOLS=OFF, -DBUILD_REGRESS=OFF]
    sources: [{type: git, url: "https://github.com/nih-at/libzip.git", tag: v1.10.1}]
  - name: yaml-cpp
    buildsystem: cmake-ninja
    config-opts: [-DYAML_BUILD_SHARED_LIBS=ON, -DYAML_CPP_BUILD_TESTS=OFF, -DYAML_CPP_BUILD_TOOLS=OFF]
    sources: [{type: git, url: "https://github.com/jbeder/yaml-cpp.git", tag: 0.8.0}]
  - name: tomlplusplus
    buildsystem: cmake-ninja
    sources: [{type: git, url: "https://github.com/marzer/tomlplusplus.git", tag: v3.4.0}]
  - name: libstemmer
    buildsystem: simple
    build-commands:
      - make CFLAGS="-O2 -fPIC" libstemmer.a
      - install -D -m 644 -t /app/lib libstemmer.a
      - install -D -m 644 -t /app/include include/libstemmer.h
    sources: [{type: git, url: "https://github.com/snowballstem/snowball.git", tag: v2.2.0}]
  - name: dtl
    buildsystem: simple
    build-commands: [cp -r dtl /app/include/]
    sources: [{type: git, url: "https://github.com/cubicdaiya/dtl.git", tag: v1.21}]
  - name: stet
    buildsystem: cmake-ninja
    config-opts: [-DCMAKE_UNITY_BUILD=ON, -DSTET_ASSET_PATHS=/run/build/stet/assets]
    post-install: [cmake --install . --component assets]
    sources:
      - {type: dir, path: ../.., skip: [.git, build]}
      - {type: dir, path: ../../build/assets, dest: assets}
