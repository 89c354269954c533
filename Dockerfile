ARG BUILD_IMAGE=rust:1.100-slim-bookworm
ARG RUN_IMAGE=debian:bookworm-slim

FROM ${BUILD_IMAGE} AS build
WORKDIR /src
COPY . .
# The cache mounts keep downloaded and compiled dependencies from one build to the next.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked --bin inarow \
    && install -D target/release/inarow /out/inarow \
    && mkdir /out/empty

FROM ${RUN_IMAGE}
COPY --from=build /out/inarow /usr/local/bin/inarow
COPY --from=build --chown=65532:65532 /out/empty /data
COPY --from=build --chown=65532:65532 /out/empty /backups
USER 65532:65532
# The database is inarow.db in the working directory, so it is stored on the volume.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=15s --start-period=30s CMD ["/usr/local/bin/inarow", "health"]
ENTRYPOINT ["/usr/local/bin/inarow"]
CMD ["serve"]
