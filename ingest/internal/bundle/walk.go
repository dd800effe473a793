// Package bundle finds the text files in folders and archives, and knows the layouts of support bundles.
package bundle

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
)

// File is one stream of text, or a binary journal.
type File struct {
	// Name is where the file is, with "!" between an archive and its member.
	Name string
	// Member says that the file was found in a folder or an archive.
	Member bool
	Place  Place
	// Head is the start of the content, which Reader still delivers.
	Head    []byte
	Reader  io.Reader
	Journal bool
	// Binary says that a named input looks like no text, but is read all the same.
	Binary bool
}

// Skip is something that was not read, or not to its end.
type Skip struct {
	Source, Reason string
	// Failed says that a named input, or a member that may hold logs, could not be read to its end.
	Failed bool
}

// Walker visits every file of an input, one after another. Nothing is ever written under a member's name.
type Walker struct {
	Visit func(File) error
	Skip  func(Skip)
	// Wanted says whether to read a member, by its path.
	Wanted func(path string) bool
	Limits Limits
	// Consumed counts the bytes read from the inputs themselves.
	Consumed *atomic.Int64
	// Recognised is told of each layout, the first time that a path shows it.
	Recognised func(name string, collected bool)

	layouts []string
	budget  budget
	readers []*bufio.Reader // by depth, reused across members
}

// location is a file's name for people, and its path for layouts and filters.
type location struct {
	name, path string
	// One of folder and archive is the named input's own name, after a slash. path starts with folder.
	folder, archive string
	member          bool
	depth           int
}

func (l location) child(separator, name string) location {
	name = strings.TrimLeft(path.Clean("/"+strings.ReplaceAll(name, `\`, "/")), "/")
	l.name, l.path = strings.TrimSuffix(l.name, "/")+separator+name, l.path+"/"+name
	l.member, l.depth = true, l.depth+1
	return l
}

func (l location) asFolder() location {
	l.path += "/"
	return l
}

// Stream walks an open input.
func (w *Walker) Stream(ctx context.Context, name string, r io.Reader) {
	w.budget = budget{limits: w.Limits}
	w.finish(name, w.open(ctx, location{name: name}, w.metered(r), nil))
}

// Path returns the walk of a file or a folder, which never fails: what cannot be read is skipped.
func (w *Walker) Path(ctx context.Context, name string) Step {
	w.budget = budget{limits: w.Limits}
	info, err := os.Stat(name)
	step := Step{Walk: func() error { return err }}
	switch {
	case err != nil:
	case info.IsDir():
		step.Walk = func() error { return w.folder(ctx, name) }
	default:
		step = w.fileStep(ctx, location{name: name, archive: "/" + filepath.Base(name)}, name, info)
	}
	return Step{func() error {
		w.finish(name, step.Walk())
		return nil
	}, step.Unpacked}
}

func (w *Walker) finish(name string, err error) {
	if err != nil && !errors.Is(err, context.Canceled) {
		w.Skip(Skip{Source: name, Reason: reasonOf(err), Failed: true})
	}
}

func (w *Walker) file(ctx context.Context, at location, name string) error {
	f, err := os.Open(name)
	if err != nil {
		return err
	}
	defer f.Close()
	return w.open(ctx, at, w.metered(f), f)
}

func (w *Walker) folder(ctx context.Context, root string) error {
	resolved, err := filepath.EvalSymlinks(root)
	if err != nil {
		return err
	}
	// The folder's own name may be part of a layout, as in /var/log/pods.
	own := "/" + filepath.Base(resolved)
	top := location{name: filepath.ToSlash(root), path: own, folder: own}
	var queue Queue
	err = filepath.WalkDir(resolved, func(name string, entry fs.DirEntry, err error) error {
		relative, _ := filepath.Rel(resolved, name)
		at := top.child("/", filepath.ToSlash(relative))
		skip := func(reason string) error {
			return queue.Add(Step{Walk: func() error {
				w.Skip(Skip{Source: at.name, Reason: reason})
				return nil
			}})
		}
		var info fs.FileInfo
		if err == nil && entry.Type().IsRegular() {
			info, err = entry.Info()
		} else if err != nil {
			at = at.asFolder()
		}
		switch {
		case err != nil && name == resolved:
			return err
		case err != nil:
			return queue.Add(w.memberStep(ctx, at, Step{Walk: func() error { return err }}))
		case entry.IsDir() && entry.Name() == ".git":
			return cmp.Or(skip("version control data"), fs.SkipDir)
		case entry.IsDir():
		case entry.Type()&fs.ModeSymlink != 0:
			if reason := refuseLink(resolved, name); reason != "" {
				return skip(reason)
			}
		case info == nil:
			return skip("not a regular file")
		default:
			return queue.Add(w.memberStep(ctx, at, w.fileStep(ctx, at, name, info)))
		}
		return nil
	})
	return cmp.Or(queue.Finish(), err)
}

func (w *Walker) memberStep(ctx context.Context, at location, read Step) Step {
	return Step{func() error { return w.member(ctx, at, read.Walk) }, read.Unpacked}
}

// refuseLink says why a link's target is not read. A file inside the input is read in its own place.
func refuseLink(root, link string) string {
	target, err := filepath.EvalSymlinks(link)
	separator := string(filepath.Separator)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "symbolic link to nothing"
	case err != nil || strings.HasPrefix(link, target+separator):
		return "symbolic link loop"
	case !strings.HasPrefix(target, strings.TrimSuffix(root, separator)+separator):
		return "symbolic link out of the input"
	}
	return ""
}

// member reads one file of a folder or an archive. Only a limit or a cancellation ends the walk.
func (w *Walker) member(ctx context.Context, at location, read func() error) error {
	if err := errors.Join(ctx.Err(), w.budget.countFile()); err != nil {
		return err
	}
	w.noteLayout(at.path)
	err := omitByPath(at)
	if err == nil {
		err = read()
	}
	if _, limited := errors.AsType[limitError](err); err == nil || limited || errors.Is(err, context.Canceled) {
		return err
	}
	_, omitted := errors.AsType[omission](err)
	w.Skip(Skip{Source: at.name, Reason: reasonOf(err), Failed: !omitted && w.Wanted(plainName(at.path)) && w.budget.countFailure()})
	return nil
}

// open reads r by its content. seekable is the file behind r, if there is one.
func (w *Walker) open(ctx context.Context, at location, r io.Reader, seekable *os.File) error {
	if at.depth > w.Limits.Depth {
		return limitError(fmt.Sprintf("archives are nested more than %d deep", w.Limits.Depth))
	}
	for len(w.readers) <= at.depth {
		w.readers = append(w.readers, bufio.NewReaderSize(nil, headSize))
	}
	buffered := w.readers[at.depth]
	buffered.Reset(r)
	head, err := peek(buffered, at.member)
	if err != nil && len(head) == 0 {
		return err
	}
	var content io.Reader = buffered
	if err != nil {
		content = io.MultiReader(buffered, failedReader{err})
	}
	file := File{Name: at.name, Member: at.member, Head: head, Reader: content}
	switch kind := sniff(cmp.Or(at.path, at.name), head); kind.format {
	case tarFormat:
		return w.tar(ctx, at, content)
	case zipFormat:
		return w.zip(ctx, at, content, seekable)
	case compressed:
		return w.decompress(ctx, at, content, kind.open)
	case unreadable:
		return kind.reason
	case journalFormat:
		file.Journal = true
	case unknownBinary:
		if file.Binary = true; at.member {
			return refuseBinary(at.path)
		}
	case textFormat:
	}
	if at.member {
		if !w.Wanted(at.path) {
			return unwanted
		}
		if err := omitByContent(at.path, head); err != nil {
			return err
		}
		file.Place = placeOf(at, head)
	}
	return w.Visit(file)
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }
