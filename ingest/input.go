package ingest

import (
	"context"
	"io"
	"os"

	"triage/ingest/internal/bundle"
	"triage/ingest/internal/decode"
	"triage/ingest/internal/journal"
)

// Input is something to read: text, an archive, a folder or the journal. The format is told by the content.
type Input struct {
	name string
	// stream says that reading may block for long.
	stream bool
	step   func(context.Context, *bundle.Walker) bundle.Step
	// command wrote the input, and exit tells how it ended. Both are zero for any other input.
	command string
	exit    func() *decode.Exit
}

// Reader is the input that r delivers. name appears in evidence.
func Reader(name string, r io.Reader) Input {
	stream := true
	if f, ok := r.(*os.File); ok {
		stream = isStream(f.Stat())
	}
	return Input{name: name, stream: stream, step: inTurn(func(ctx context.Context, w *bundle.Walker) { w.Stream(ctx, name, r) })}
}

// inTurn is for an input that is not touched before those in front of it have been read.
func inTurn(walk func(context.Context, *bundle.Walker)) func(context.Context, *bundle.Walker) bundle.Step {
	return func(ctx context.Context, w *bundle.Walker) bundle.Step {
		return bundle.Step{Walk: func() error {
			walk(ctx, w)
			return nil
		}}
	}
}

// Command is the output of a command. status is called once that has ended, and returns the exit status.
func Command(name, command string, output io.Reader, status func() int) Input {
	input := Reader(name, output)
	input.command = command
	input.exit = func() *decode.Exit { return &decode.Exit{Command: command, Status: status()} }
	return input
}

// Path is the input in a file or a folder.
func Path(name string) Input {
	return Input{name: name, stream: isStream(os.Stat(name)), step: func(ctx context.Context, w *bundle.Walker) bundle.Step { return w.Path(ctx, name) }}
}

func isStream(info os.FileInfo, err error) bool {
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// JournalQuery selects entries as journalctl's flags do.
type JournalQuery = journal.Query

// Journal is the input that systemd's journal holds.
func Journal(query JournalQuery) Input {
	const name = "journal"
	return Input{name: name, stream: query.Follow, step: inTurn(func(ctx context.Context, w *bundle.Walker) {
		entries := journal.Open(ctx, query)
		defer entries.Close()
		w.Stream(ctx, name, entries)
	})}
}

// JournalReader names the way in which this build reads binary journals: "sdjournal" or "journalctl".
func JournalReader() string { return journal.ReaderName }
