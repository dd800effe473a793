# Judges this machine's journal and pod logs, and sends only findings and metrics to the gateway.
# TRIAGE_GATEWAY is the gateway's host:port. NODE_NAME is set on a Kubernetes node.
extensions:
  file_storage:
    directory: ${env:TRIAGE_STATE:-/var/lib/triage-collector}
    create_directory: true

receivers:
  journald:
    all: true # or else a long message comes without its text
    storage: file_storage
    resource:
      k8s.node.name: "${env:NODE_NAME:-}"
  file_log:
    include: [/var/log/pods/*/*/*.log]
    exclude: [/var/log/pods/*_triage-agent-*/*/*.log]
    include_file_path: true
    storage: file_storage
    operators: [{type: container}]
    resource:
      k8s.node.name: "${env:NODE_NAME:-}"

connectors:
  triage: {}

exporters:
  otlp_grpc/findings:
    endpoint: ${env:TRIAGE_GATEWAY}
    tls: &tls
      insecure: ${env:TRIAGE_GATEWAY_INSECURE:-false}
    # Findings wait on disk for as long as the gateway is away.
    sending_queue: {storage: file_storage, num_consumers: 1, queue_size: 10000}
    retry_on_failure: {initial_interval: 1s, max_interval: 15s, max_elapsed_time: 0}
  otlp_grpc/metrics:
    endpoint: ${env:TRIAGE_GATEWAY}
    tls: *tls
    retry_on_failure: {enabled: false} # the next ones say the same

service:
  extensions: [file_storage]
  telemetry:
    metrics: {level: none}
  pipelines:
    logs:
      receivers: [journald, file_log]
      exporters: [triage]
    logs/findings:
      receivers: [triage]
      exporters: [otlp_grpc/findings]
    metrics:
      receivers: [triage]
      exporters: [otlp_grpc/metrics]
