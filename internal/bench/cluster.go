//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// clusterForm is how kubectl prints a list of objects. The words in capitals are filled in.
type clusterForm struct{ start, between, end, node, service, runningPod, pendingPod string }

// cluster writes a node for each 25 pods, and a Service for each five. One workload in a hundred is pending, and as many Services select nothing.
func cluster(form clusterForm) func(io.Writer) error {
	const pods, podsPerNode, replicas, appsPerNamespace, faultEvery = 50_000, 25, 5, 50, 100
	return func(w io.Writer) error {
		out, before := bufio.NewWriterSize(w, 128<<10), form.start
		write := func(object string, app, pod int) {
			name := fmt.Sprintf("app-%d", app)
			selected := name
			if app%faultEvery == 1 {
				selected = strings.ReplaceAll(name, "-", "")
			}
			fmt.Fprint(out, before, strings.NewReplacer(
				"APP", name, "SELECTED", selected, "PEER", fmt.Sprintf("app-%d", app-app%appsPerNamespace), "SPACE", fmt.Sprintf("team-%d", app/appsPerNamespace),
				"POD", fmt.Sprintf("%s-7d9f8b6c5d-%05d", name, pod), "NODE", fmt.Sprintf("node-%d", pod%(pods/podsPerNode)), "TOTAL", strconv.Itoa(pods/podsPerNode),
			).Replace(object))
			before = form.between
		}
		for node := range pods / podsPerNode {
			write(form.node, 0, node)
		}
		for pod := range pods {
			app, object := pod/replicas, form.runningPod
			if pod%replicas == 0 {
				write(form.service, app, pod)
			}
			if app%faultEvery == 0 {
				object = form.pendingPod
			}
			write(object, app, pod)
		}
		fmt.Fprint(out, form.end)
		return out.Flush()
	}
}

const unschedulable = "0/TOTAL nodes are available: TOTAL Insufficient cpu."

func jsonItem(object string) string {
	var out bytes.Buffer
	if err := json.Indent(&out, []byte(object), "        ", "    "); err != nil {
		panic(err)
	}
	return "        " + out.String()
}

func jsonPod(cpu, placement, status string) string {
	return jsonItem(`{"apiVersion": "v1", "kind": "Pod", "metadata": {"creationTimestamp": "2025-03-14T09:00:00Z", "generateName": "APP-7d9f8b6c5d-",
		"labels": {"app": "APP", "app.kubernetes.io/part-of": "SPACE", "pod-template-hash": "7d9f8b6c5d", "version": "v1"}, "name": "POD", "namespace": "SPACE",
		"ownerReferences": [{"apiVersion": "apps/v1", "controller": true, "kind": "ReplicaSet", "name": "APP-7d9f8b6c5d", "uid": "61d2294d"}], "uid": "78bb7006"},
		"spec": {"containers": [{"env": [{"name": "CACHE_ADDR", "value": "PEER:80"}, {"name": "LOG_LEVEL", "value": "info"}], "image": "registry.example.com/APP:1.4.2",
		"livenessProbe": {"failureThreshold": 3, "httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"}, "periodSeconds": 10, "timeoutSeconds": 1}, "name": "app",
		"ports": [{"containerPort": 8080, "name": "http", "protocol": "TCP"}], "resources": {"limits": {"memory": "256Mi"}, "requests": {"cpu": "` + cpu + `", "memory": "128Mi"}},
		"volumeMounts": [{"mountPath": "/var/run/secrets/kubernetes.io/serviceaccount", "name": "kube-api-access", "readOnly": true}]}], "dnsPolicy": "ClusterFirst", ` + placement + `
		"serviceAccountName": "default", "tolerations": [{"effect": "NoExecute", "key": "node.kubernetes.io/not-ready", "operator": "Exists", "tolerationSeconds": 300}]},
		"status": ` + status + `}`)
}

var asJSON = clusterForm{
	start: "{\n    \"apiVersion\": \"v1\",\n    \"items\": [\n", between: ",\n", end: "\n    ],\n    \"kind\": \"List\"\n}\n",
	node: jsonItem(`{"apiVersion": "v1", "kind": "Node", "metadata": {"labels": {"kubernetes.io/hostname": "NODE", "kubernetes.io/os": "linux"}, "name": "NODE"},
		"status": {"allocatable": {"cpu": "8", "memory": "32Gi", "pods": "110"}, "conditions": [{"reason": "KubeletReady", "status": "True", "type": "Ready"}]}}`),
	service: jsonItem(`{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "APP", "namespace": "SPACE", "uid": "43b09006"},
		"spec": {"clusterIP": "10.96.0.151", "ports": [{"port": 80, "protocol": "TCP", "targetPort": 8080}], "selector": {"app": "SELECTED"}, "type": "ClusterIP"}}`),
	runningPod: jsonPod("100m", `"nodeName": "NODE",`, `{"conditions": [{"lastTransitionTime": "2025-03-14T09:00:05Z", "status": "True", "type": "Ready"}],
		"containerStatuses": [{"image": "registry.example.com/APP:1.4.2", "name": "app", "ready": true, "restartCount": 0, "state": {"running": {"startedAt": "2025-03-14T09:00:02Z"}}}], "phase": "Running"}`),
	pendingPod: jsonPod("7", "", `{"conditions": [{"message": "`+unschedulable+`", "reason": "Unschedulable", "status": "False", "type": "PodScheduled"}], "phase": "Pending"}`),
}

// yamlItem rewrites an item of a JSON list.
func yamlItem(object string) string {
	var item yaml.Node
	if err := yaml.Unmarshal([]byte(object), &item); err != nil {
		panic(err)
	}
	var restyle func(n *yaml.Node)
	restyle = func(n *yaml.Node) {
		if n.Style = 0; n.Value == "True" || n.Value == "False" {
			n.Style = yaml.DoubleQuotedStyle
		}
		for _, child := range n.Content {
			restyle(child)
		}
	}
	restyle(&item)
	var out strings.Builder
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	if err := encoder.Encode(item.Content); err != nil {
		panic(err)
	}
	return out.String()
}

var asYAML = clusterForm{
	start: "apiVersion: v1\nitems:\n", end: "kind: List\n",
	node: yamlItem(asJSON.node), service: yamlItem(asJSON.service), runningPod: yamlItem(asJSON.runningPod), pendingPod: yamlItem(asJSON.pendingPod),
}

func describedPod(cpu, node, phase, state, condition, events string) string {
	return `Name:             POD
Namespace:        SPACE
Service Account:  default
Node:             ` + node + `
Labels:           app=APP
                  app.kubernetes.io/part-of=SPACE
                  pod-template-hash=7d9f8b6c5d
                  version=v1
Annotations:      <none>
Status:           ` + phase + `
Controlled By:    ReplicaSet/APP-7d9f8b6c5d
Containers:
  app:
    Image:          registry.example.com/APP:1.4.2
    Port:           8080/TCP
    Host Port:      0/TCP
` + state + `    Limits:
      memory:  256Mi
    Requests:
      cpu:     ` + cpu + `
      memory:  128Mi
    Liveness:  http-get http://:8080/healthz delay=0s timeout=1s period=10s #success=1 #failure=3
    Environment:
      CACHE_ADDR:  PEER:80
      LOG_LEVEL:  info
    Mounts:
      /var/run/secrets/kubernetes.io/serviceaccount from kube-api-access (ro)
Conditions:
  Type           Status
  ` + condition + `
Node-Selectors:  <none>
Tolerations:     node.kubernetes.io/not-ready:NoExecute op=Exists for 300s
Events:` + events + "\n"
}

var described = clusterForm{
	between: "\n\n",
	node: `Name:           NODE
Roles:          <none>
Labels:         kubernetes.io/hostname=NODE
                kubernetes.io/os=linux
Taints:         <none>
Unschedulable:  false
Conditions:
  Type   Status  Reason
  Ready  True    KubeletReady
Allocatable:
  cpu:     8
  memory:  32Gi
  pods:    110
Events:    <none>
`,
	service: `Name:        APP
Namespace:   SPACE
Labels:      <none>
Selector:    app=SELECTED
Type:        ClusterIP
IP:          10.96.0.151
Port:        <unset>  80/TCP
TargetPort:  8080/TCP
Events:      <none>
`,
	runningPod: describedPod("100m", "NODE/10.0.0.1", "Running", "    State:          Running\n    Ready:          True\n    Restart Count:  0\n", "Ready          True", "          <none>"),
	pendingPod: describedPod("7", "<none>", "Pending", "", "PodScheduled   False", "\n  Warning  FailedScheduling  70s   default-scheduler  "+unschedulable),
}
