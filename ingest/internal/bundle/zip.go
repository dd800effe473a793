package bundle

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/klauspost/compress/zip"
)

const (
	encryptedFlag  = 0x1
	endMarkFlag    = 0x2
	descriptorFlag = 0x8
)

// Spool copies r to a temporary file with a name of its own, for formats that cannot be streamed.
func Spool(r io.Reader) (f *os.File, remove func(), err error) {
	f, err = os.CreateTemp("", "triage-*")
	if err != nil {
		return nil, nil, err
	}
	remove = func() {
		_ = f.Close()
		_ = os.Remove(f.Name())
	}
	if _, err = io.Copy(f, r); err != nil && !errors.Is(err, io.ErrUnexpectedEOF) {
		remove()
		return nil, nil, err
	}
	return f, remove, nil
}

type countingFile struct {
	*os.File
	count func(n int) error
}

func (f countingFile) ReadAt(p []byte, offset int64) (int, error) {
	n, err := f.File.ReadAt(p, offset)
	_ = f.count(n)
	return n, err
}

func (w *Walker) zip(ctx context.Context, at location, r io.Reader, file *os.File) error {
	var data io.ReaderAt = countingFile{file, w.countRead}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		spooled, remove, err := Spool(r)
		if err != nil {
			return err
		}
		defer remove()
		// Where an open file can lose its name, an interrupted scan then leaves no copy behind.
		_ = os.Remove(spooled.Name())
		file, data = spooled, spooled
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	archive, err := zip.NewReader(data, info.Size())
	if archive == nil || err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return w.salvageZip(ctx, at, io.NewSectionReader(data, 0, info.Size()))
	}
	var queue Queue
	for _, entry := range archive.File {
		if entry.Mode()&(fs.ModeDir|fs.ModeSymlink) != 0 {
			continue
		}
		member := at.child("!", entry.Name)
		if queue.Add(w.memberStep(ctx, member, w.zipEntry(ctx, member, archive, entry))) != nil {
			break
		}
	}
	return queue.Finish()
}

func (w *Walker) zipEntry(ctx context.Context, at location, archive *zip.Reader, entry *zip.File) Step {
	if omitted := omitByPath(at); omitted != nil {
		return Step{Walk: func() error { return omitted }}
	}
	// The library checks the size and the checksum of what this gives it. Its own deflate reuses its memory.
	var method zip.Decompressor
	if entry.Method != zip.Deflate || entry.Flags&encryptedFlag != 0 {
		method = func(r io.Reader) io.ReadCloser { return unpack(&entry.FileHeader, bufio.NewReader(r)) }
	}
	archive.RegisterDecompressor(entry.Method, method)
	content, err := entry.Open()
	if err != nil {
		return Step{Walk: func() error { return explain(err) }}
	}
	if entry.UncompressedSize64 >= worthAhead {
		content = readAhead(content, entry.UncompressedSize64)
	}
	return Step{func() error { return w.open(ctx, at, w.expanding(explaining{content}), nil) }, content}
}

type localHeader struct {
	Magic                          [4]byte
	Version, Flags, Method         uint16
	Modified, CRC, Compressed, Raw uint32
	NameLength, ExtraLength        uint16
}

// salvageZip reads entries from the front, for an archive that lost the directory at its end.
func (w *Walker) salvageZip(ctx context.Context, at location, r io.Reader) error {
	buffered := bufio.NewReader(r)
	for {
		var header localHeader
		if binary.Read(buffered, binary.LittleEndian, &header) != nil || string(header.Magic[:]) != "PK\x03\x04" || header.Flags&encryptedFlag != 0 {
			return io.ErrUnexpectedEOF
		}
		name := make([]byte, int(header.NameLength)+int(header.ExtraLength))
		if _, err := io.ReadFull(buffered, name); err != nil {
			return io.ErrUnexpectedEOF
		}
		entry := zip.FileHeader{Name: string(name[:header.NameLength]), Flags: header.Flags, Method: header.Method, CompressedSize64: uint64(header.Compressed), UncompressedSize64: uint64(header.Raw)}
		if err := w.salvageEntry(ctx, at.child("!", entry.Name), &entry, buffered); err != nil {
			return err
		}
		// The sizes that may follow the data take at most 24 bytes.
		for skipped := 0; header.Flags&descriptorFlag != 0 && skipped < 24; skipped++ {
			if next, _ := buffered.Peek(4); string(next) == "PK\x03\x04" {
				break
			}
			_, _ = buffered.Discard(1)
		}
	}
}

// salvageEntry leaves r at the end of the entry's data.
func (w *Walker) salvageEntry(ctx context.Context, at location, entry *zip.FileHeader, r *bufio.Reader) error {
	// Deflate finds its own end, so it needs no size in the header.
	if entry.Method != zip.Deflate {
		r = bufio.NewReader(io.LimitReader(r, int64(entry.CompressedSize64)))
	}
	plain := unpack(entry, r)
	defer plain.Close()
	content := w.expanding(explaining{plain})
	if err := w.member(ctx, at, func() error { return w.open(ctx, at, content, nil) }); err != nil {
		return err
	}
	if entry.Method != zip.Deflate {
		content = r
	}
	_, err := io.Copy(io.Discard, content)
	return err
}
