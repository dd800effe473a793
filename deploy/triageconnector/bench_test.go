package triageconnector

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"go.opentelemetry.io/collector/consumer/consumertest"
	"go.opentelemetry.io/collector/pdata/plog"
)

const (
	fleetHosts  = 5000
	podsPerHost = 10
	// perSecond is the records of each host, which makes 100,000 for the fleet.
	perSecond = 20
)

func routineLine(random *rand.Rand, kind int) string {
	n := random.IntN(1 << 30)
	switch kind % 6 {
	case 0:
		return fmt.Sprintf(`10.%d.%d.7 - - [14/Mar/2026:09:30:01 +0000] "GET /api/orders/%d HTTP/1.1" 200 %d "-" "shop-client/2.1"`, n%250, n>>8%250, n, n%9000)
	case 1:
		return fmt.Sprintf(`{"level":"info","ts":%d.%d,"msg":"request served","route":"/cart","duration_ms":%d,"trace_id":"%016x"}`, 1773480601+n%60, n%1000, n%300, random.Uint64())
	case 2:
		return fmt.Sprintf(`I0314 09:30:%02d.%06d       1 controller.go:%d] "Reconciled" object="shop/cart-%d" generation=%d`, n%60, n%1000000, 100+n%3, n%500, n%40)
	case 3:
		return fmt.Sprintf("2026-03-14 09:30:%02d.%03d INFO [worker-%d] c.e.shop.Orders : Order %d was stored in %d ms", n%60, n%1000, n%16, n, n%90)
	case 4:
		return fmt.Sprintf(`time="2026-03-14T09:30:%02d.%09dZ" level=info msg="snapshot taken" id=%016x`, n%60, n%1e9, random.Uint64())
	}
	return fmt.Sprintf("Accepted publickey for deploy from 10.%d.%d.9 port %d ssh2", n%250, n>>8%250, 1024+n%60000)
}

// hostsSecond is a second of a host's records: half from its journal, and half from two of its pods.
func hostsSecond(b *testing.B, random *rand.Rand, number int, logs plog.Logs) {
	node := fmt.Sprint("node-", number)
	var entries []any
	for range perSecond / 2 {
		kind := 4 + random.IntN(2)
		program := []string{"containerd", "sshd"}[kind-4]
		entries = append(entries, attributes{
			"MESSAGE": routineLine(random, kind), "PRIORITY": "6", "_HOSTNAME": node, "SYSLOG_IDENTIFIER": program, "_COMM": program, "_PID": "812",
			"_SYSTEMD_UNIT": program + ".service", "_TRANSPORT": "stdout", "_BOOT_ID": fmt.Sprintf("%032x", number), "_UID": "0", "_GID": "0",
			"_EXE": "/usr/bin/" + program, "_SYSTEMD_SLICE": "system.slice", "SYSLOG_FACILITY": "3",
		})
	}
	appendRecords(b, logs, attributes{hostKey: node}, entries...)
	for range 2 {
		pod := random.IntN(podsPerHost)
		var lines []any
		for range perSecond / 4 {
			lines = append(lines, routineLine(random, pod%4))
		}
		appendRecords(b, logs, attributes{nodeKey: node, namespaceKey: "shop", podKey: fmt.Sprintf("cart%d-%d", pod, number), podContainerKey: "app", "k8s.pod.uid": fmt.Sprintf("%036x", number*podsPerHost+pod)}, lines...)
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// An iteration is a second of the fleet, with its ten ticks and its share of metrics. Run it with -cpu 1.
func BenchmarkFleet(b *testing.B) {
	for _, c := range []struct {
		name           string
		failing, noise int
	}{{"routine", 0, 0}, {"every host failing", fleetHosts, 0}, {"and a noisy one", fleetHosts, 2500}} {
		b.Run(c.name, func(b *testing.B) {
			const ticks = int(time.Second / tickEvery)
			r, random := newRig(b, Config{}), rand.New(rand.NewPCG(1, 2))
			r.outbox.next, r.metrics = consumertest.NewNop(), consumertest.NewNop()
			records, peak := 0, 0.0
			for second := range b.N {
				for tick := range ticks {
					b.StopTimer()
					logs := plog.NewLogs()
					for host := tick; host < fleetHosts; host += ticks {
						// A failing host repeats its failure twice a minute.
						if hostsSecond(b, random, host, logs); host < c.failing && (host/ticks+second)%30 == 0 {
							appendRecords(b, logs, attributes{hostKey: fmt.Sprint("node-", host), serviceKey: "cart"}, portLine)
						}
					}
					noise(b, (second*ticks+tick)*c.noise/ticks, c.noise/ticks).ResourceLogs().MoveAndAppendTo(logs.ResourceLogs())
					records, r.now = records+logs.LogRecordCount(), r.now.Add(tickEvery)
					if tick == 0 && second%5 == 4 {
						peak = max(peak, liveHeap())
					}
					b.StartTimer()
					r.add(logs)
					check(b, r.send(context.Background(), r.now, r.fleet.tick(r.now)))
				}
			}
			b.StopTimer()
			b.ReportMetric(float64(records)/b.Elapsed().Seconds(), "records/s")
			b.ReportMetric(max(peak, liveHeap()), "peak-live-MiB")
			b.ReportMetric(float64(r.fleet.size())/(1<<20), "counted-MiB")
		})
	}
}
