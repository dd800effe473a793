# After "make collector": docker build -f deploy/collector/Dockerfile -t IMAGE bin
FROM debian:stable-slim
# The journald receiver runs journalctl, which must be no older than the nodes' journald.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates systemd && rm -rf /var/lib/apt/lists/*
COPY triage-collector /usr/bin/
ENTRYPOINT ["/usr/bin/triage-collector"]
