//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"time"
)

func writeFile(path string, write func(io.Writer) error) error {
	f, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(write(f), f.Close())
}

func copies(path string, times int) func(io.Writer) error {
	return func(w io.Writer) error {
		for range times {
			f, err := os.Open(path)
			if err != nil {
				return err
			}
			// As cat does: hiding the file's own WriteTo keeps the large buffer in use.
			_, err = io.CopyBuffer(w, struct{ io.Reader }{f}, make([]byte, 128<<10))
			if err = errors.Join(err, f.Close()); err != nil {
				return err
			}
		}
		return nil
	}
}

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

const sixFailures = `Mar 14 09:30:01 web-1 kernel: Out of memory: Killed process 2211 (java) total-vm:8123456kB, anon-rss:3901220kB, file-rss:0kB
Mar 14 09:30:02 web-1 systemd[1]: shop.service: Failed with result 'oom-kill'.
Mar 14 09:30:05 web-1 nginx[801]: nginx: [emerg] bind() to 0.0.0.0:443 failed (98: Address already in use)
Mar 14 09:30:09 web-1 postgres[655]: PANIC:  could not write to file "pg_wal/xlogtemp.655": No space left on device
Mar 14 09:30:11 web-1 backup[930]: Get "https://vault.example.net/v1/sys/health": x509: certificate has expired or is not yet valid
Mar 14 09:30:12 web-1 agent[412]: dial tcp: lookup metrics.example.net on 127.0.0.53:53: no such host
Mar 14 09:30:14 web-1 sshd[1204]: error: accept: Too many open files
`

func oneLine(size int) func(io.Writer) error {
	return func(w io.Writer) (err error) {
		piece := bytes.Repeat([]byte("some text "), 100_000)
		for ; size > 0 && err == nil; size -= len(piece) {
			_, err = w.Write(piece)
		}
		return err
	}
}

// message appends what a journal line says.
type message func(out []byte, random *rand.Rand) []byte

// lines writes a seeded journal of a hundred entries a second.
func lines(count int, say message) func(io.Writer) error {
	return func(w io.Writer) error {
		out, random := bufio.NewWriterSize(w, 128<<10), rand.New(rand.NewPCG(1, 2))
		var prefix []byte
		for i := range count {
			if i%100 == 0 {
				prefix = time.Unix(1741944600+int64(i/100), 0).UTC().AppendFormat(prefix[:0], "Jan _2 15:04:05 ")
				prefix = append(prefix, "worker kubelet[912]: "...)
			}
			if _, err := out.Write(append(say(append(out.AvailableBuffer(), prefix...), random), '\n')); err != nil {
				return err
			}
		}
		return out.Flush()
	}
}

// word has no digit, so that no two errors share a template.
func word(random *rand.Rand) string {
	letters := make([]byte, 8)
	for i, bits := 0, random.Uint64(); i < len(letters); i, bits = i+1, bits/26 {
		letters[i] = 'a' + byte(bits%26)
	}
	return string(letters)
}

func oneOf(formats ...string) message {
	return func(out []byte, random *rand.Rand) []byte {
		return fmt.Appendf(out, formats[random.IntN(len(formats))], word(random), random.IntN(250))
	}
}

var (
	routineLine = oneOf(
		`I0314 09:30:00.120034     912 kubelet.go:2437] "SyncLoop (PLEG): event for pod" pod="shop/web-%s" event={"ID":"4c1d%d","Type":"ContainerStarted"}`,
		`I0314 09:30:00.220817     912 operation_generator.go:721] "MountVolume.SetUp succeeded for volume \"token-%s\" (UniqueName: \"kubernetes.io/projected/7f%d\")"`,
		`time="2025-03-14T09:30:00.310Z" level=info msg="StartContainer for \"%s\" returns successfully after %dms" runtime=io.containerd.runc.v2`,
		`{"level":"info","ts":"2025-03-14T09:30:00.412Z","caller":"mvcc/hash.go:137","msg":"storing new hash","hash":"%s","revision":%d}`,
	)
	matchingLine = oneOf(
		`E0314 09:30:00.500112     912 pod_workers.go:1298] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"app\" with CrashLoopBackOff: \"back-off 5m0s restarting failed container=app\"" pod="shop/web-%s-%d"`,
		`E0314 09:30:00.600451     912 client.go:88] request for %s failed: dial tcp 192.0.2.%d:5432: connect: connection refused`,
		`E0314 09:30:00.700982     912 store.go:41] write /var/lib/app/%s/%d.wal: no space left on device`,
		`E0314 09:30:00.800310     912 sync.go:57] Get "https://%s.example.net/v%d": tls: failed to verify certificate: x509: certificate signed by unknown authority`,
	)
	unknownLine  = oneOf(`E0314 09:30:00.900774     912 widget.go:12] failed to align the %s of widget %d with its neighbours`)
	repeatedLine = oneOf(`E0314 09:30:00.900774     912 widget.go:12] failed to align widget %s-%d with its neighbours`)
)

// clusterLine is an error one time in eight.
func clusterLine(out []byte, random *rand.Rand) []byte {
	switch random.IntN(16) {
	case 0:
		return matchingLine(out, random)
	case 1:
		return repeatedLine(out, random)
	}
	return routineLine(out, random)
}

func churningLine(out []byte, random *rand.Rand) []byte {
	if random.IntN(8) == 0 {
		return unknownLine(out, random)
	}
	return clusterLine(out, random)
}

// asJournalJSON gives the first lines of a log the fields that journald adds to a service's output.
func asJournalJSON(path string, count int) func(io.Writer) error {
	const entry = `{"_BOOT_ID":"3f2a9c1d5b7e4f60a8c2d4e6f8091a2b","_SYSTEMD_SLICE":"system.slice","PRIORITY":"6","_UID":"0","_GID":"0","_COMM":"kubelet",` +
		`"_EXE":"/usr/bin/kubelet","_CMDLINE":"/usr/bin/kubelet --config=/var/lib/kubelet/config.yaml","_CAP_EFFECTIVE":"1ffffffffff","_TRANSPORT":"stdout",` +
		`"__CURSOR":"s=9d1e7c55a0b24c0f8e3b6a7d2c4f1e90;i=%[1]x;b=3f2a9c1d5b7e4f60a8c2d4e6f8091a2b;m=%[1]x;t=%[2]x;x=5be0c1d2e3f4a596",` +
		`"MESSAGE":%[3]s,"_SYSTEMD_CGROUP":"/system.slice/kubelet.service","_SYSTEMD_UNIT":"kubelet.service","SYSLOG_FACILITY":"3","SYSLOG_IDENTIFIER":"kubelet",` +
		`"_PID":"912","_MACHINE_ID":"b4d6f8a0c2e44668aaccee0022446688","_HOSTNAME":"worker","__REALTIME_TIMESTAMP":"%[2]d","__MONOTONIC_TIMESTAMP":"%[1]d"}` + "\n"
	return func(w io.Writer) error {
		f, err := os.Open(path)
		if err != nil {
			return err
		}
		defer f.Close()
		in, out := bufio.NewScanner(f), bufio.NewWriter(w)
		in.Buffer(nil, 16<<20)
		for i := 0; i < count && in.Scan(); i++ {
			text, _ := json.Marshal(in.Text())
			fmt.Fprintf(out, entry, i, 1741944600_000000+int64(i)*10_000, text)
		}
		return errors.Join(in.Err(), out.Flush())
	}
}
