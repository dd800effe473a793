package ingest

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"triage/ingest/internal/decode"
	"triage/ingest/internal/text"
	"triage/internal/fixtures"
)

// The fuzz targets share one path, since any input may hold any format. Their seeds steer each to its parser.

func seed(f *testing.F, captures, own string) {
	const longest = 3 << 10
	for _, fixture := range fixtures.Under(f, captures) {
		f.Add(fixture.Data[:min(len(fixture.Data), longest)])
	}
	data, err := os.ReadFile("testdata/" + own)
	check(f, err)
	f.Add(data)
}

func decodesSoundly(t *testing.T, data []byte) {
	lines := 1 + bytes.Count(data, []byte{'\n'}) + bytes.Count(data, []byte{'\r'})
	// A paste is decoded in full, and the same text deep in a log line by line.
	for _, first := range []bool{true, false} {
		carry := decode.Carry{}
		if !first {
			carry = carry.After(data, 1, "")
		}
		block := decode.Block{Last: true, FirstLine: 1, EndLine: 1 + text.CountLines(data), Data: data, First: first, Carry: carry}
		block.Decode(sieving{everyLine{}}, nil, func(r *Record) {
			for _, reading := range append(r.Pieces, *r) {
				if strings.ContainsAny(reading.Message, "\n\x1b") || strings.Contains(reading.Text, "\x1b") || reading.Line > lines {
					t.Errorf("unsound record: %+v", reading)
				}
			}
		})
	}
}

type everyLine struct{}

func (everyLine) Keeps(string) bool { return true }

func (everyLine) Next(data []byte, from int) int {
	if from >= len(data) {
		return -1
	}
	return from
}

func FuzzJournal(f *testing.F) {
	seed(f, "captures/journal", "systemctl.txt")
	f.Fuzz(decodesSoundly)
}

func FuzzKubernetes(f *testing.F) {
	seed(f, "captures/kubernetes", "kubectl.txt")
	f.Fuzz(decodesSoundly)
}

func FuzzComparisons(f *testing.F) {
	for _, c := range txtar.Parse(fixtures.Read(f, "testdata/compared/partial.txtar")).Files {
		f.Add(c.Data)
	}
	described := strings.Split(string(fixtures.Read(f, "testdata/compared/cluster-described.txt")), "\n\n\n")
	listed := strings.Split(string(fixtures.Read(f, "testdata/compared/cluster.yaml")), "\nkind: List\n")
	// The nodes and volumes come last, and the others need them.
	for i := 0; i+3 < len(described); i += 3 {
		f.Add([]byte(strings.Join(slices.Concat(described[i:i+3], described[len(described)-2:]), "\n\n")))
	}
	for _, list := range listed {
		f.Add([]byte(list + "\n" + listed[len(listed)-2]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var objects Inventory
		Read(t.Context(), []Input{Reader("in", bytes.NewReader(data))}, Options{}, func(b *Block) {
			defer b.Release()
			objects.Add(b.Source, b.Decode(nil, func(*Record) {}).Objects)
		})
		objects.Compare(func(source *Source, r *Record) {
			if source == nil || r.Message == "" || strings.ContainsAny(r.Message, "\n\x1b") {
				t.Errorf("unsound record: %+v", r)
			}
		})
	})
}

func FuzzTerraform(f *testing.F) {
	seed(f, "captures/terraform", "terraform.txt")
	f.Fuzz(decodesSoundly)
}

func FuzzPastedLogs(f *testing.F) {
	seed(f, "field", "logs.txt")
	f.Fuzz(decodesSoundly)
}

func FuzzExports(f *testing.F) {
	seed(f, "reading", "exports.txt")
	f.Fuzz(decodesSoundly)
}

func FuzzCILogs(f *testing.F) {
	names, _ := filepath.Glob("testdata/ci/*.txt")
	for _, name := range names {
		data, err := os.ReadFile(name)
		check(f, err)
		f.Add(data)
	}
	f.Fuzz(decodesSoundly)
}

func FuzzArchives(f *testing.F) {
	f.Add(tarOf(f, member{"pods/a_b_0/c/0.log", hello}))
	f.Add(zipOf(f, member{"a", compress(f, "gzip", hello)}))
	f.Add(compress(f, "xz", hello))
	f.Add(compress(f, "zstd", hello))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _, summary := records(t.Context(), Options{}, Reader("in", bytes.NewReader(data)))
		for _, skipped := range summary.Skipped {
			if skipped.Reason == "" {
				t.Errorf("%s is skipped without a reason", skipped.Source)
			}
		}
	})
}
