package ingest

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/ulikunitz/xz"
	"github.com/ulikunitz/xz/lzma"
)

type member struct {
	name string
	data []byte
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tarOf(t testing.TB, members ...member) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for _, m := range members {
		check(t, w.WriteHeader(&tar.Header{Name: m.name, Size: int64(len(m.data))}))
		_, err := w.Write(m.data)
		check(t, err)
	}
	check(t, w.Close())
	return out.Bytes()
}

func zipOf(t testing.TB, members ...member) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, m := range members {
		entry, err := w.Create(m.name)
		check(t, err)
		_, err = entry.Write(m.data)
		check(t, err)
	}
	check(t, w.Close())
	return out.Bytes()
}

func compress(t testing.TB, format string, data []byte) []byte {
	var out bytes.Buffer
	var w io.WriteCloser
	var err error
	switch format {
	case "gzip":
		w = gzip.NewWriter(&out)
	case "xz":
		w, err = xz.NewWriter(&out)
	case "zstd":
		w, err = zstd.NewWriter(&out)
	case "lzma":
		w, err = lzma.NewWriter(&out)
	}
	check(t, err)
	_, err = w.Write(data)
	check(t, err)
	check(t, w.Close())
	return out.Bytes()
}

var (
	hello = []byte("hello\n")
	// Go has no bzip2 writer.
	bzippedHello, _ = hex.DecodeString("425a6839314159265359c1c080e2000001410000100244a00030cd00c3462997177245385090c1c080e2")
)

// zippedHello is a zip whose entry "a" holds hello, already packed by a method.
func zippedHello(t testing.TB, method, flags uint16, packed []byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	entry, err := w.CreateRaw(&zip.FileHeader{
		Name: "a", Method: method, Flags: flags, CRC32: crc32.ChecksumIEEE(hello), CompressedSize64: uint64(len(packed)), UncompressedSize64: uint64(len(hello)),
	})
	check(t, err)
	_, err = entry.Write(packed)
	check(t, err)
	check(t, w.Close())
	return out.Bytes()
}

func readBytes(t *testing.T, options Options, data []byte) (messages string, skipped []Skipped) {
	all, _, summary := records(t.Context(), options, Reader("in", bytes.NewReader(data)))
	for _, r := range all {
		messages += r.Message + "\n"
	}
	return messages, summary.Skipped
}

func TestNestedArchivesAreToldByContent(t *testing.T) {
	inner := zipOf(t, member{"a", compress(t, "zstd", hello)}, member{"../../b.txt", bzippedHello})
	outer := compress(t, "xz", tarOf(t, member{"./top/node", inner}, member{"top/c.log", compress(t, "gzip", hello)}))
	all, sources, summary := records(t.Context(), Options{}, Reader("in", bytes.NewReader(outer)))
	if want := []string{"in!top/node!a", "in!top/node!b.txt", "in!top/c.log"}; !slices.Equal(sources, want) || len(summary.Skipped) > 0 {
		t.Fatalf("read %q and skipped %+v", sources, summary.Skipped)
	}
	if slices.ContainsFunc(all, func(r Record) bool { return r.Message != "hello" }) {
		t.Errorf("got %+v", all)
	}
}

func TestACutOffArchiveKeepsWhatWasRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var long []byte
	for range 5000 {
		long = fmt.Appendf(long, "line %d\n", random.Int())
	}
	members := []member{{"first", hello}, {"second", long}}
	for name, archive := range map[string][]byte{"tar": tarOf(t, members...), "tar.gz": compress(t, "gzip", tarOf(t, members...)), "zip": zipOf(t, members...)} {
		_, sources, summary := records(t.Context(), Options{}, Reader("in", bytes.NewReader(archive[:len(archive)*3/4])))
		last := summary.Skipped[len(summary.Skipped)-1]
		if len(sources) < 1000 || sources[0] != "in!first" || !last.Failed || !strings.Contains(last.Reason, "cut off") {
			t.Errorf("%s: %d records, and the skipped %+v", name, len(sources), summary.Skipped)
		}
	}
}

func TestWhatIsSkippedHasItsReason(t *testing.T) {
	deep := hello
	for range 20 {
		deep = compress(t, "gzip", deep)
	}
	encrypted := zipOf(t, member{"a", hello})
	encrypted[bytes.Index(encrypted, []byte("PK\x01\x02"))+8] |= 1
	for reason, data := range map[string][]byte{
		"nested more than 12 deep": deep,
		"encrypted with age":       []byte("age-encryption.org/v1\n"),
		"encrypted":                encrypted,
		"binary file":              tarOf(t, member{"core", []byte("\x7fELF")}),
		"corrupt":                  append(compress(t, "gzip", hello)[:10], "\xff\xff\xff\xff"...),
		"window size":              []byte("\x28\xb5\x2f\xfd\x00\xa0\x09\x00\x00a"), // zstd, asking for 1 GiB
		"no journal header":        []byte("LPKSHHRH"),
	} {
		if _, _, summary := records(t.Context(), Options{}, Reader("in", bytes.NewReader(data))); len(summary.Skipped) == 0 || !strings.Contains(summary.Skipped[0].Reason, reason) {
			t.Errorf("got %+v, want %q", summary.Skipped, reason)
		}
	}
}

func TestZerosMayFollowACompressedStream(t *testing.T) {
	archive := tarOf(t, member{"a", hello})
	streams := map[string][]byte{"bzip2": bzippedHello, "two gzips": slices.Concat(compress(t, "gzip", archive[:515]), compress(t, "gzip", archive[515:]))}
	for _, format := range []string{"gzip", "xz", "zstd", "lzma"} {
		streams[format] = compress(t, format, archive)
	}
	for format, stream := range streams {
		for _, zeros := range []int{0, 4, 10240} {
			if got, skipped := readBytes(t, Options{}, slices.Concat(stream, make([]byte, zeros))); got != string(hello) || len(skipped) > 0 {
				t.Errorf("%s and %d zeros: read %q and skipped %+v", format, zeros, got, skipped)
			}
		}
	}
	for _, format := range []string{"gzip", "bzip2", "zstd"} {
		if _, skipped := readBytes(t, Options{}, slices.Concat(streams[format], make([]byte, 100), hello)); len(skipped) == 0 || !skipped[0].Failed {
			t.Errorf("%s: the data after the zeros went unread, and the skipped are %+v", format, skipped)
		}
	}
}

func TestEachZipMethodIsRead(t *testing.T) {
	const endMark = 2
	classic := compress(t, "lzma", hello)
	zippedLZMA := slices.Concat([]byte{9, 4, 5, 0}, classic[:5], classic[lzma.HeaderLen:])
	for name, archive := range map[string][]byte{
		"store":           zippedHello(t, 0, 0, hello),
		"bzip2":           zippedHello(t, 12, 0, bzippedHello),
		"lzma":            zippedHello(t, 14, endMark, zippedLZMA),
		"lzma, with size": zippedHello(t, 14, 0, zippedLZMA),
		"zstd":            zippedHello(t, 93, 0, compress(t, "zstd", hello)),
		"xz":              zippedHello(t, 95, 0, compress(t, "xz", hello)),
	} {
		if got, skipped := readBytes(t, Options{}, archive); got != string(hello) || len(skipped) > 0 {
			t.Errorf("%s: read %q and skipped %+v", name, got, skipped)
		}
		if got, skipped := readBytes(t, Options{}, archive[:len(archive)-10]); got != string(hello) || len(skipped) != 1 || !skipped[0].Failed {
			t.Errorf("%s, cut off: read %q and skipped %+v", name, got, skipped)
		}
	}
}

// Random bytes seldom make a zip, so this one is built around them.
func FuzzZipMethods(f *testing.F) {
	classic := compress(f, "lzma", hello)
	f.Add(uint8(12), uint8(0), bzippedHello)
	f.Add(uint8(14), uint8(2), slices.Concat([]byte{9, 4, 5, 0}, classic[:5], classic[lzma.HeaderLen:]))
	f.Add(uint8(93), uint8(0), compress(f, "zstd", hello))
	f.Add(uint8(95), uint8(0), compress(f, "xz", hello))
	f.Fuzz(func(t *testing.T, method, flags uint8, packed []byte) {
		archive := zippedHello(t, uint16(method), uint16(flags), packed)
		if got, skipped := readBytes(t, Options{}, archive); got != string(hello) && len(skipped) == 0 {
			t.Errorf("read %q without complaint", got)
		}
		if _, skipped := readBytes(t, Options{}, archive[:len(archive)-10]); len(skipped) == 0 {
			t.Error("read a cut-off archive without complaint")
		}
	})
}

func TestAMemberThatCannotBeReadFailsAndTheWalkGoesOn(t *testing.T) {
	const tooWide = "window size is more than 128 MiB"
	gzipped, wideLZMA, wideXZ := compress(t, "gzip", hello), compress(t, "lzma", hello), compress(t, "xz", hello)
	copy(wideLZMA[1:], "\x00\x00\x00\x40")
	wideXZ[16] = 36 // 1 GiB, in a block header that has its own checksum
	binary.LittleEndian.PutUint32(wideXZ[20:], crc32.ChecksumIEEE(wideXZ[12:20]))
	for _, c := range []struct {
		member
		reason string
	}{
		{member{"wide.zst", []byte("\x28\xb5\x2f\xfd\x00\xa0\x09\x00\x00a")}, tooWide},
		{member{"wide.lzma", wideLZMA}, tooWide},
		{member{"wide.xz", wideXZ}, tooWide},
		{member{"cut.gz", gzipped[:12]}, "cut off"},
		{member{"headless.gz", bytes.Repeat([]byte{1, 2}, 50)}, "does not start like a .gz file"},
		{member{"deflate64.zip", zippedHello(t, 9, 0, hello)}, "method 9 is not supported"},
		{member{"locked.zip", zippedHello(t, 8, 1, hello)}, "encrypted"},
		{member{"altered.zip", zippedHello(t, 0, 0, []byte("jello\n"))}, "checksum"},
		{member{"logs.7z", []byte("7z\xbc\xaf")}, "7z archive"},
	} {
		archive := tarOf(t, c.member, member{"last", hello})
		got, skipped := readBytes(t, Options{}, archive)
		if !strings.HasSuffix(got, string(hello)) || len(skipped) != 1 || !skipped[0].Failed || !strings.Contains(skipped[0].Reason, c.reason) {
			t.Errorf("%s: read %q and skipped %+v", c.name, got, skipped)
		}
		stem, _, _ := strings.Cut(c.name, ".")
		if _, skipped := readBytes(t, Options{Exclude: []string{stem + "*"}}, archive); len(skipped) != 1 || skipped[0].Failed {
			t.Errorf("%s, excluded: skipped %+v", c.name, skipped)
		}
	}
}

func TestWhatHoldsNoLogsIsSkippedWithoutFailing(t *testing.T) {
	_, skipped := readBytes(t, Options{}, tarOf(t,
		member{"core.gz", compress(t, "gzip", []byte("\x7fELF"))}, member{"wtmp", bytes.Repeat([]byte{1, 2}, 50)},
		member{"etc/old.7z", []byte("7z\xbc\xaf")}, member{"values.yaml", []byte("replicas: 1\n")},
	))
	if len(skipped) != 4 || slices.ContainsFunc(skipped, func(s Skipped) bool { return s.Failed }) {
		t.Errorf("skipped %+v", skipped)
	}
}

func TestAFolderIsWalkedWithoutFollowingLinks(t *testing.T) {
	outside := filepath.Join(t.TempDir(), "outside.log")
	root := t.TempDir()
	check(t, os.WriteFile(outside, hello, 0o600))
	check(t, os.Mkdir(filepath.Join(root, "sub"), 0o700))
	for _, name := range []string{"sub/a.log", "sub/b.txt", "c.log"} {
		check(t, os.WriteFile(filepath.Join(root, name), hello, 0o600))
	}
	for name, target := range map[string]string{"copy.log": "c.log", "out.log": outside, "self": "self", "sub/up": ".."} {
		check(t, os.Symlink(target, filepath.Join(root, name)))
	}
	_, sources, summary := records(t.Context(), Options{Include: []string{"*.log"}, Exclude: []string{"sub"}}, Path(root))
	got := strings.ReplaceAll(fmt.Sprint(sources, summary.Skipped), root, "")
	want := "[/c.log] [{/out.log symbolic link out of the input 0 false} {/self symbolic link loop 0 false} {/sub/a.log left out by --include or --exclude 0 false} " +
		"{/sub/b.txt left out by --include or --exclude 0 false} {/sub/up symbolic link loop 0 false}]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestManySkippedFilesAreCounted(t *testing.T) {
	for folder, data := range map[string][]byte{"proc/": hello, "locked/": []byte("Salted__")} {
		var members []member
		for i := range 250 {
			members = append(members, member{fmt.Sprint(folder, i), data})
		}
		if _, skipped := readBytes(t, Options{}, tarOf(t, members...)); len(skipped) != 100 || skipped[0].More != 150 {
			t.Errorf("%s: %d are listed, and the first stands for %d more", folder, len(skipped), skipped[0].More)
		}
	}
}

func TestWhatIsUnpackedAheadKeepsItsOrder(t *testing.T) {
	random, dir := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	var members []member
	var paths []Input
	want := 0
	for i, format := range []string{"gzip", "zstd", "xz", "gzip", "gzip", "zstd", "gzip"} {
		var log []byte
		// The first is more than is read ahead.
		for range 3000 + 60_000*(1-min(i, 1)) {
			log, want = fmt.Appendf(log, "2025-03-14T09:00:00Z entry %d of a log, %x\n", want, random.Uint64()), want+1
		}
		name := filepath.Join(dir, fmt.Sprintf("%d.log.packed", i))
		check(t, os.WriteFile(name, compress(t, format, log), 0o600))
		members, paths = append(members, member{fmt.Sprintf("%d.log", i), log}), append(paths, Path(name))
	}
	for name, inputs := range map[string][]Input{"inputs": paths, "a folder": {Path(dir)}, "a zip": {Reader("zip", bytes.NewReader(zipOf(t, members...)))}} {
		got := 0
		summary := Read(t.Context(), inputs, Options{}, func(b *Block) {
			defer b.Release()
			for _, line := range b.Lines() {
				if strings.Contains(line, fmt.Sprintf(" entry %d ", got)) {
					got++
				}
			}
		})
		if got != want || summary.Lines != int64(want) || summary.Skipped != nil {
			t.Errorf("%s: %d of %d lines are in order, with %+v", name, got, want, summary)
		}
	}
}
