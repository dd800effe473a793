package signatures

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"triage/signatures/internal/pattern"
)

//go:embed library
var embedded embed.FS

//go:embed library/index.tsv
var builtinIndex string

//go:embed library/fragments.yaml
var builtinFragments []byte

const (
	builtinDir    = "library"
	fragmentsFile = "fragments.yaml"
	maxFileSize   = 16 << 20
)

// base is a tree of signature files that others build on.
type base struct {
	entries   []*entry
	fragments func() pattern.Fragments
	problems  []Problem
}

func newBase(fragments []byte) base {
	return base{fragments: sync.OnceValue(func() pattern.Fragments { return parseFile(fragmentsFile, fragments, nil).fragments })}
}

var builtin = sync.OnceValue(func() base {
	b := newBase(builtinFragments)
	fragments := b.fragments
	// Nearly every scan needs these, and the second core has nothing to do yet.
	go func() {
		fragments()
		clues()
	}()
	for _, s := range sectionsOf(builtinIndex) {
		f := s.entries(builtinDir, func() io.ReaderAt {
			opened, _ := embedded.Open(path.Join(builtinDir, s.name))
			return opened.(io.ReaderAt)
		}, fragments)
		f.builtin, b.entries = true, append(b.entries, f.entries...)
	}
	return b
})

// Load returns the built-in library plus the signatures in the given files and folders.
// One of those that has a built-in id replaces the built-in signature.
// Faults in files are returned as joined Problem errors, together with a library of what was sound.
func Load(paths ...string) (*Library, error) { return builtin().withPaths(paths) }

// LoadFS is Load for the YAML files of a file system, such as an embedded one.
func LoadFS(tree fs.FS) (*Library, error) {
	var files []signatureFile
	if err := walkYAML(tree, func(name string, data []byte) { files = append(files, signatureFile{name, data}) }); err != nil {
		return nil, fmt.Errorf("signatures: %w", err)
	}
	if files == nil {
		return nil, errors.New("signatures: the file system holds no .yaml file")
	}
	return builtin().with(files)
}

// LoadFrom is Load with the folder dir in place of the built-in library, for work on that library.
func LoadFrom(dir string, paths ...string) (*Library, error) {
	b, err := loadBase(os.DirFS(dir), filepath.Clean(dir))
	if err != nil {
		return nil, fmt.Errorf("library %s: %w", dir, err)
	}
	return b.withPaths(paths)
}

func loadBase(files fs.FS, label string) (base, error) {
	source, err := fs.ReadFile(files, fragmentsFile)
	if err != nil {
		return base{}, err
	}
	b := newBase(source)
	index, _ := fs.ReadFile(files, indexFile)
	sections := sectionsOf(string(index))
	err = walkYAML(files, func(name string, data []byte) {
		if name == fragmentsFile {
			return
		}
		if at := slices.IndexFunc(sections, func(s section) bool { return s.name == name }); at >= 0 && sections[at].checksum == checksumOf(source, data) {
			b.entries = append(b.entries, sections[at].entries(label, func() io.ReaderAt { return bytes.NewReader(data) }, b.fragments).entries...)
			return
		}
		entries, problems := parseFile(path.Join(label, name), data, b.fragments()).entries()
		b.entries, b.problems = append(b.entries, entries...), append(b.problems, problems...)
	})
	b.problems = append(b.problems, duplicateIDs(b.entries)...)
	return b, err
}

func (b base) withPaths(paths []string) (*Library, error) {
	files, err := readFiles(paths)
	if err != nil {
		return nil, err
	}
	return b.with(files)
}

func (b base) with(files []signatureFile) (*Library, error) {
	var own []*entry
	var extensions []extension
	problems := slices.Clone(b.problems)
	for _, f := range files {
		parsed := parseFile(f.name, f.data, b.fragments())
		entries, faults := parsed.entries()
		own, extensions, problems = append(own, entries...), append(extensions, parsed.extensions...), append(problems, faults...)
	}
	library := newLibrary(b.entries, own)
	for _, e := range extensions {
		problems = append(problems, library.extend(e)...)
	}
	go library.byID()
	var errs []error
	for _, problem := range append(problems, duplicateIDs(own)...) {
		errs = append(errs, problem)
	}
	return library, errors.Join(errs...)
}

func (f parsedFile) entries() (_ []*entry, problems []Problem) {
	problems = f.problems
	whole := &file{parse: func(e *entry) *Signature { return e.parsed }}
	for _, s := range f.signatures {
		lends := func(other *Signature) bool { return other.ID == s.CasesFrom && other.CasesFrom == "" }
		if s.CasesFrom != "" && !slices.ContainsFunc(f.signatures, lends) {
			problems = append(problems, s.problem("cases_from must name a signature of this file that has no cases_from itself"))
		} else if triggers, err := s.triggers(); err != nil {
			problems = append(problems, s.problem("%v", err))
		} else {
			whole.entries = append(whole.entries, &entry{id: s.ID, rows: rowsOf(s, triggers), file: whole, parsed: s})
		}
	}
	return whole.entries, problems
}

func duplicateIDs(entries []*entry) (problems []Problem) {
	seen := make(map[string]*entry, len(entries))
	for _, e := range entries {
		if earlier, ok := seen[e.id]; ok {
			first := earlier.signature()
			problems = append(problems, e.signature().problem("the id is already used at %s:%d", first.File, first.Line))
		}
		seen[e.id] = e
	}
	return problems
}

type signatureFile struct {
	name string
	data []byte
}

// readFiles reads a file once, however many of the paths lead to it.
func readFiles(paths []string) (files []signatureFile, err error) {
	seen := map[string]bool{}
	add := func(name string, data []byte) {
		if absolute, _ := filepath.Abs(name); !seen[absolute] {
			seen[absolute] = true
			files = append(files, signatureFile{name, data})
		}
	}
	for _, name := range paths {
		info, err := os.Stat(name)
		switch {
		case err != nil:
		case info.IsDir():
			found := false
			err = walkYAML(os.DirFS(name), func(member string, data []byte) {
				found = true
				add(filepath.Join(name, member), data)
			})
			if err == nil && !found {
				err = fmt.Errorf("%s holds no .yaml file", name)
			}
		case info.Size() > maxFileSize:
			err = fmt.Errorf("%s is larger than %d MiB", name, maxFileSize>>20)
		default:
			var data []byte
			data, err = os.ReadFile(name)
			add(filepath.Clean(name), data)
		}
		if err != nil {
			return nil, fmt.Errorf("signatures: %w", err)
		}
	}
	return files, nil
}

func walkYAML(files fs.FS, visit func(name string, data []byte)) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		// Hidden names are editors' and Git's files, and the second copy in a mounted ConfigMap.
		if name != "." && strings.HasPrefix(entry.Name(), ".") {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		if extension := strings.ToLower(path.Ext(name)); entry.IsDir() || extension != ".yaml" && extension != ".yml" {
			return nil
		}
		if info, err := fs.Stat(files, name); err == nil && info.Size() > maxFileSize {
			return fmt.Errorf("%s is larger than %d MiB", name, maxFileSize>>20)
		}
		data, err := fs.ReadFile(files, name)
		if err == nil {
			visit(name, data)
		}
		return err
	})
}
