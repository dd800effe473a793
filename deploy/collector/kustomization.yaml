# Put in your image and your gateway, then: kubectl apply -k deploy/collector
namespace: triage
resources: [daemonset.yaml]
images:
  - {name: triage-collector, newName: registry.example.com/triage-collector, newTag: "1"}
configMapGenerator:
  - name: triage-agent
    files: [agent.yaml]
  - name: triage-gateway
    literals:
      - TRIAGE_GATEWAY=gateway.example.com:4317
      - TRIAGE_GATEWAY_INSECURE=false
