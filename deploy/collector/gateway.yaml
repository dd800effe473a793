# Gathers the agents' findings in a file for "triage render", and serves their metrics to Prometheus.
# It has no TLS and no login, so it listens on loopback until TRIAGE_LISTEN names an address.
receivers:
  otlp:
    protocols:
      grpc:
        endpoint: ${env:TRIAGE_LISTEN:-127.0.0.1}:4317

exporters:
  file:
    path: ${env:TRIAGE_STATE:-/var/lib/triage-gateway}/findings.jsonl
    create_directory: true
    append: true
    flush_interval: 100ms
  prometheus:
    endpoint: ${env:TRIAGE_LISTEN:-127.0.0.1}:9797
    without_scope_info: true

service:
  telemetry:
    metrics: {level: none}
  pipelines:
    logs:
      receivers: [otlp]
      exporters: [file] # add the exporter of your log store or your pager here
    metrics:
      receivers: [otlp]
      exporters: [prometheus]
