# From the top of the repository: docker build -f deploy/Dockerfile -t hexroutes .

FROM rust:1-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked --package hexroutes

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --create-home --home-dir /data hexroutes
COPY --from=build /source/target/release/hexroutes /usr/local/bin/
USER hexroutes
# An SQLite database is created here.
WORKDIR /data
VOLUME /data
ENV METRICS_ADDR=0.0.0.0:9090
HEALTHCHECK --start-period=60s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:9090/health"]
ENTRYPOINT ["hexroutes"]
