apiVersion: v1
kind: Namespace
metadata:
  name: triage
  labels:
    pod-security.kubernetes.io/enforce: privileged # the agent mounts folders of its node
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: triage-agent
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: triage-agent}
  template:
    metadata:
      labels: {app.kubernetes.io/name: triage-agent}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      nodeSelector: {kubernetes.io/os: linux}
      tolerations: [{operator: Exists}]
      containers:
        - name: collector
          image: triage-collector
          args: [--config=/etc/triage-collector/agent.yaml]
          env:
            - name: NODE_NAME
              valueFrom: {fieldRef: {fieldPath: spec.nodeName}}
            - {name: GOMEMLIMIT, value: 900MiB}
          envFrom: [{configMapRef: {name: triage-gateway}}]
          resources:
            requests: {cpu: 50m, memory: 200Mi}
            limits: {memory: 1Gi}
          securityContext:
            runAsUser: 0 # pod logs and the journal belong to root
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
            seccompProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: config, mountPath: /etc/triage-collector, readOnly: true}
            - {name: state, mountPath: /var/lib/triage-collector}
            - {name: logs, mountPath: /var/log, readOnly: true}
            - {name: volatile-logs, mountPath: /run/log, readOnly: true}
            - {name: machine-id, mountPath: /etc/machine-id, readOnly: true}
      volumes:
        - {name: config, configMap: {name: triage-agent}}
        - {name: state, hostPath: {path: /var/lib/triage-collector, type: DirectoryOrCreate}}
        - {name: logs, hostPath: {path: /var/log, type: Directory}}
        - {name: volatile-logs, hostPath: {path: /run/log, type: DirectoryOrCreate}}
        - {name: machine-id, hostPath: {path: /etc/machine-id, type: File}}
