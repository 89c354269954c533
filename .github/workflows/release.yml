# A tag such as v0.2.0 publishes the program for five systems, and an image for two architectures.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  program:
    strategy:
      matrix:
        include:
          # The oldest Ubuntu, so that the program also runs with an older C library.
          - { os: ubuntu-22.04, name: linux-x86_64 }
          - { os: ubuntu-22.04-arm, name: linux-arm64 }
          - { os: macos-15, name: macos-arm64 }
          - { os: macos-15-intel, name: macos-x86_64 }
          - { os: windows-2025, name: windows-x86_64, suffix: .exe }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.100.1
      - run: cargo build --release --locked --bin inarow
      - name: Check that it runs, and that the tag names its version
        run: |
          test "$(target/release/inarow solve 4455)" = "4455 18"
          test "$(target/release/inarow --version)" = "inarow ${GITHUB_REF_NAME#v}"
      - name: Pack
        run: |
          mkdir inarow
          cp -r "target/release/inarow${{ matrix.suffix }}" .env.example README.md CHANGELOG.md LICENSE docs deploy inarow
          cp src/pictures/digits.LICENSE inarow
          tar -czf "inarow-${{ matrix.name }}.tar.gz" inarow
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: inarow-*.tar.gz

  # Each architecture is built on its own kind of machine, because an emulated build takes hours.
  image:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, architecture: amd64 }
          - { os: ubuntu-24.04-arm, architecture: arm64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Build, check and push
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-${{ matrix.architecture }}"
          docker build --tag "$image" .
          test "$(docker run --rm "$image" solve 4455)" = "4455 18"
          docker push "$image"

  publish:
    needs: [program, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Join the two images under one name
        run: |
          name="ghcr.io/${GITHUB_REPOSITORY,,}"
          image="$name:${GITHUB_REF_NAME#v}"
          docker buildx imagetools create --tag "$image" --tag "$name:latest" "$image-amd64" "$image-arm64"
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Create the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum inarow-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" inarow-*.tar.gz SHA256SUMS --repo "$GITHUB_REPOSITORY" \
            --notes "CHANGELOG.md in each archive lists the changes and the upgrade steps."
