//go:build unix

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"time"
)

// output writes seeded entries, ten a second, until there are that many bytes.
func output(size int, entry func(out []byte, at time.Time, random *rand.Rand) []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		out, random := bufio.NewWriterSize(w, 128<<10), rand.New(rand.NewPCG(5, 6))
		for at, written := time.Unix(1741944600, 0).UTC(), 0; written < size; at = at.Add(100 * time.Millisecond) {
			n, err := out.Write(entry(out.AvailableBuffer(), at, random))
			if written += n; err != nil {
				return err
			}
		}
		return out.Flush()
	}
}

func pick(random *rand.Rand, choices ...string) string { return choices[random.IntN(len(choices))] }

// eventRow is a row of "kubectl get events -A". One in three is a warning.
func eventRow(out []byte, at time.Time, random *rand.Rand) []byte {
	const columns = "%-12s%-12s%-10s%-20s%-40s%s\n"
	if at.Unix() == 1741944600 && at.Nanosecond() == 0 {
		return fmt.Appendf(out, columns, "NAMESPACE", "LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE")
	}
	app := random.IntN(400)
	pod := fmt.Sprintf("app-%d-7d9f8b6c5d-%s", app, word(random)[:5])
	event := [][3]string{
		{"Normal", "Scheduled", fmt.Sprintf("Successfully assigned team-%d/%s to node-%d", app/20, pod, random.IntN(200))},
		{"Normal", "Pulled", fmt.Sprintf(`Container image "registry.example.com/app-%d:1.4.2" already present on machine`, app)},
		{"Normal", "Created", "Created container app"},
		{"Normal", "Started", "Started container app"},
		{"Warning", "Unhealthy", fmt.Sprintf(`Readiness probe failed: Get "http://10.0.%d.%d:8080/ready": dial tcp 10.0.%[1]d.%[2]d:8080: connect: connection refused`, app/2, random.IntN(250))},
		{"Warning", "BackOff", fmt.Sprintf("Back-off restarting failed container app in pod %s_team-%d(78bb7006-%04x)", pod, app/20, random.IntN(1<<16))},
	}[random.IntN(6)]
	return fmt.Appendf(out, columns, fmt.Sprint("team-", app/20), fmt.Sprintf("%dm%ds", random.IntN(10), random.IntN(60)), event[0], event[1], "pod/"+pod, event[2])
}

// javaEntry is a Spring Boot entry. One in four has a trace of 60 frames, with a cause.
func javaEntry(out []byte, at time.Time, random *rand.Rand) []byte {
	out = at.AppendFormat(out, "2006-01-02 15:04:05.000")
	thread, order := random.IntN(40), random.IntN(1e6)
	if random.IntN(4) > 0 {
		return fmt.Appendf(out, "  INFO 1 --- [nio-8080-exec-%d] c.e.shop.OrderController : Accepted order %d for %s\n", thread, order, word(random))
	}
	out = fmt.Appendf(out, " ERROR 1 --- [nio-8080-exec-%d] c.e.shop.OrderController : Could not place order %d\n", thread, order)
	out = append(out, "org.springframework.transaction.CannotCreateTransactionException: Could not open JPA EntityManager for transaction\n"...)
	frames := func(count int) {
		for i := range count {
			class := []string{"OrderService", "FrameworkServlet", "ApplicationFilterChain", "ReflectiveMethodInvocation", "ErrorReportValve"}[i%5]
			out = fmt.Appendf(out, "\tat org.example.framework.web.%s.invoke%c(%[1]s.java:%[3]d) ~[framework-web-6.1.4.jar:6.1.4]\n", class, 'A'+i%26, 40+7*i)
		}
	}
	frames(45)
	out = fmt.Appendf(out, "Caused by: %s\n", pick(random,
		"java.net.ConnectException: Connection refused",
		fmt.Sprintf("java.sql.SQLTransientConnectionException: HikariPool-1 - Connection is not available, request timed out after %dms.", 30000+random.IntN(20)),
		"java.lang.IllegalStateException: The ledger of "+word(random)+" is out of balance"))
	frames(15)
	return append(out, "\t... 45 common frames omitted\n\n"...)
}

// terraformTrace is an entry of TF_LOG=TRACE. One in eight quotes a response.
func terraformTrace(out []byte, at time.Time, random *rand.Rand) []byte {
	out = at.AppendFormat(out, "2006-01-02T15:04:05.000Z07:00")
	resource := fmt.Sprintf("module.network.aws_subnet.%s[%d]", pick(random, "private", "public", "database"), random.IntN(300))
	request := fmt.Sprintf("%08x-%04x", random.Uint32(), random.IntN(1<<16))
	switch random.IntN(8) {
	case 0:
		return fmt.Appendf(out, ` [DEBUG] provider.terraform-provider-aws_v5.40.0_x5: HTTP Response Received: aws.region=eu-west-1 http.duration=%d http.status_code=200 tf_req_id=%s
  http.response.body=
  | <?xml version="1.0" encoding="UTF-8"?>
  | <DescribeSubnetsResponse>
  |     <requestId>%[2]s</requestId>
  |     <subnetSet>
  |         <item>
  |             <subnetId>subnet-%08[3]x</subnetId>
  |             <state>available</state>
  |             <cidrBlock>10.0.%[4]d.0/24</cidrBlock>
  |         </item>
  |     </subnetSet>
  | </DescribeSubnetsResponse>
   rpc.method=DescribeSubnets rpc.service=EC2 tf_rpc=ReadResource
`, random.IntN(400), request, random.Uint32(), random.IntN(250))
	case 1, 2:
		return fmt.Appendf(out, " [TRACE] provider.terraform-provider-aws_v5.40.0_x5: Received downstream response: diagnostic_error_count=0 diagnostic_warning_count=0 tf_req_duration_ms=%d tf_req_id=%s tf_rpc=ReadResource @module=sdk.proto\n", random.IntN(400), request)
	case 3, 4:
		return fmt.Appendf(out, " [TRACE] dag/walk: vertex %q is waiting for \"module.network.aws_vpc.main (expand)\"\n", resource)
	}
	return fmt.Appendf(out, " [TRACE] vertex %q: %s\n", resource, pick(random, "starting visit (*terraform.NodePlannableResourceInstance)", "visit complete", "evaluating"))
}

func bracket(out []byte, _ time.Time, random *rand.Rand) []byte {
	return append(out, pick(random, "{\n", "[\n")...)
}

// withCRLF ends each line as Windows does.
func withCRLF(write func(io.Writer) error) func(io.Writer) error {
	return func(w io.Writer) error { return write(crlfWriter{w}) }
}

type crlfWriter struct{ io.Writer }

func (w crlfWriter) Write(p []byte) (int, error) {
	_, err := w.Writer.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n")))
	return len(p), err
}
