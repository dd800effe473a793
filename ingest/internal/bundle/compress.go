package bundle

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
	"github.com/ulikunitz/xz/lzma"
)

const (
	gzipMagic = "\x1f\x8b"
	// maxWindow bounds the memory that a compressed stream may ask for. xz -9 needs 64 MiB.
	maxWindow = 128 << 20
)

var compressedExtensions = []string{".gz", ".xz", ".zst", ".bz2", ".lzma"}

// plainName is the name that a file had before it was compressed.
func plainName(name string) string {
	if extension := path.Ext(name); slices.Contains(compressedExtensions, extension) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

type decompressor func(*bufio.Reader) (io.ReadCloser, error)

func (w *Walker) decompress(ctx context.Context, at location, r io.Reader, open decompressor) error {
	plain, err := decompressed(r, open)
	if err != nil {
		return err
	}
	defer plain.Close()
	return w.open(ctx, at.decompressed(), w.expanding(plain), nil)
}

func decompressed(r io.Reader, open decompressor) (io.ReadCloser, error) {
	source := bufio.NewReaderSize(r, 64<<10)
	plain, err := open(source)
	if err != nil {
		return nil, explain(err)
	}
	return struct {
		io.Reader
		io.Closer
	}{explaining{padded{plain, source}}, plain}, nil
}

func (l location) decompressed() location {
	l.path, l.depth = plainName(l.path), l.depth+1
	return l
}

// padded accepts zeros after the last stream. BSD tar fills its last block with them when it writes to a pipe.
type padded struct {
	io.Reader
	source *bufio.Reader
}

func (r padded) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if startsNoStream(err) && onlyZeros(r.source) {
		err = io.EOF
	}
	return n, err
}

func startsNoStream(err error) bool {
	return errors.Is(err, gzip.ErrHeader) || errors.Is(err, zstd.ErrMagicMismatch) || errors.Is(err, bzip2.StructuralError("bad magic value in continuation file"))
}

// onlyZeros leaves the first other byte unread, so that it gives the same answer again.
func onlyZeros(r *bufio.Reader) bool {
	for {
		if next, err := r.Peek(1); err != nil || next[0] != 0 {
			return errors.Is(err, io.EOF)
		}
		_, _ = r.Discard(1)
	}
}

// gzipStreams joins streams itself, because the library takes padding shorter than a header for a cut.
type gzipStreams struct {
	*gzip.Reader
	source *bufio.Reader
}

func openGzip(r *bufio.Reader) (io.ReadCloser, error) {
	reader, err := gzip.NewReader(r)
	return gzipStreams{reader, r}, err
}

func (g gzipStreams) Read(p []byte) (int, error) {
	g.Multistream(false)
	n, err := g.Reader.Read(p)
	if !errors.Is(err, io.EOF) {
		return n, err
	}
	next, err := g.source.Peek(1)
	switch {
	case err != nil:
		return n, err
	case next[0] != gzipMagic[0]:
		return n, gzip.ErrHeader
	}
	return n, g.Reset(g.source)
}

func openBzip2(r *bufio.Reader) (io.ReadCloser, error) { return io.NopCloser(bzip2.NewReader(r)), nil }

func openXZ(r *bufio.Reader) (io.ReadCloser, error) {
	reader, err := xz.NewReader(r, maxWindow)
	return io.NopCloser(reader), err
}

func openZstd(r *bufio.Reader) (io.ReadCloser, error) {
	decoder, err := zstd.NewReader(r, zstd.WithDecoderMaxWindow(maxWindow), zstd.WithDecoderConcurrency(1))
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

func openLZMA(r *bufio.Reader) (io.ReadCloser, error) {
	reader, err := lzma.ReaderConfig{DictCap: maxWindow}.NewReader(r)
	return io.NopCloser(reader), err
}

// isLZMA needs the name or the usual settings too, because the format has no magic number.
func isLZMA(name string, head []byte) bool {
	const usualSettings = "\x5d\x00"
	return len(head) > lzma.HeaderLen && (path.Ext(name) == ".lzma" || bytes.HasPrefix(head, []byte(usualSettings))) && lzma.ValidHeader(head[:lzma.HeaderLen])
}

func exceedsWindow(err error) bool {
	_, dictionary := errors.AsType[*lzma.ErrDictSize](err)
	return dictionary || errors.Is(err, xz.ErrMemlimit) || errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrDecoderSizeExceeded)
}
