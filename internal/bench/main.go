//go:build unix

// Command bench times the whole triage process beside grep, and prints a Markdown table.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
)

const (
	errorWords = "error|fail|fatal|panic|denied|refused|timeout"
	paste      = "testdata/captures/kubernetes/describe-pvc-missing-class.txt"
)

func main() {
	triage := flag.String("triage", "bin/triage", "the binary to time")
	corpus := flag.String("corpus", "", "a large log; one is generated when there is none")
	only := flag.String("only", "", "run only the rows whose name matches this pattern")
	keep := flag.String("keep", "", "leave the generated inputs in this folder, for profiling")
	flag.Parse()
	if err := run(*triage, *corpus, regexp.MustCompile(*only), *keep); err != nil {
		log.Fatal(err)
	}
}

type row struct {
	name string
	runs int
	// prepare writes what the row needs, and returns how to run it.
	prepare func() (trial, error)
}

func run(triage, corpus string, only *regexp.Regexp, dir string) (err error) {
	if dir == "" {
		if dir, err = os.MkdirTemp("", "triage-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	if corpus == "" {
		corpus = filepath.Join(dir, "corpus")
		if err := writeFile(corpus, lines(250_000, clusterLine)); err != nil {
			return err
		}
	}
	fmt.Println("| Input | MB | Wall time | CPU time | MB a CPU second | Peak memory |\n|---|---|---|---|---|---|")
	for _, r := range rows(triage, corpus, dir) {
		if !only.MatchString(r.name) {
			continue
		}
		t, err := r.prepare()
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		if _, err := exec.LookPath(t.command[0]); err != nil {
			fmt.Printf("| %s | %s is not installed | | | | |\n", r.name, t.command[0])
			continue
		}
		m, err := t.median(r.runs)
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		fmt.Printf("| %s | %s |\n", r.name, m)
	}
	return nil
}

func rows(triage, corpus, dir string) []row {
	fixed := func(t trial) func() (trial, error) { return func() (trial, error) { return t, nil } }
	written := func(name string, write func(io.Writer) error, command ...string) func() (trial, error) {
		path := filepath.Join(dir, name)
		return func() (trial, error) { return trial{command: command, file: path}, writeFile(path, write) }
	}
	generated := func(name string, write func(io.Writer) error) func() (trial, error) {
		return written(name, write, triage)
	}
	streamed := func(write func(io.Writer) error) func() (trial, error) {
		return fixed(trial{command: []string{triage}, pipe: write})
	}
	grep, library := []string{"grep", "-Eci", errorWords}, filepath.Join(dir, "library")
	const mega = 1_000_000
	return []row{
		{"Corpus, grep -Eci", 15, fixed(trial{command: grep, file: corpus})},
		{"Corpus", 15, fixed(trial{command: []string{triage}, file: corpus})},
		{"Corpus six times, grep -Eci", 7, written("six.log", copies(corpus, 6), grep...)},
		{"Corpus six times, from a file", 7, generated("six.log", copies(corpus, 6))},
		{"Corpus six times, from a pipe", 7, streamed(copies(corpus, 6))},
		{"Corpus, with ten times the signatures", 3, func() (trial, error) {
			return trial{command: []string{triage, "--library", library}, file: corpus}, writeTenfoldLibrary(library)
		}},
		{"The corpus's lines as journalctl -o json", 3, generated("journal.json", asJournalJSON(corpus, 300_000))},
		{"--help", 101, fixed(trial{command: []string{triage, "--help"}})},
		{"A paste with one failure", 101, fixed(trial{command: []string{triage}, file: paste})},
		{"A paste with six failures", 101, generated("six.txt", text(sixFailures))},
		{"An events table", 7, generated("events.txt", output(2*mega, eventRow))},
		{"50,000 pods and 2,000 nodes, as JSON", 1, generated("pods.json", cluster(asJSON))},
		{"The same JSON with CRLF", 1, generated("pods-crlf.json", withCRLF(cluster(asJSON)))},
		{"50,000 pods and 2,000 nodes, as YAML", 1, generated("pods.yaml", cluster(asYAML))},
		{"The same YAML with CRLF", 1, generated("pods-crlf.yaml", withCRLF(cluster(asYAML)))},
		{"50,000 pods and 2,000 nodes, described", 1, generated("pods.txt", cluster(described))},
		{"Java traces", 3, generated("java.log", output(50*mega, javaEntry))},
		{"TF_LOG=TRACE", 3, generated("terraform.log", output(50*mega, terraformTrace))},
		{"Nothing but { or [ lines", 3, generated("brackets.txt", output(4*mega, bracket))},
		{"Every line a different shape", 3, generated("shapes.log", lines(1_500_000, routineLine))},
		{"Every line a match", 3, generated("matches.log", lines(400_000, matchingLine))},
		{"Every line a different unknown error", 3, generated("unknown.log", lines(400_000, unknownLine))},
		{"The corpus as the baseline of a paste", 3, fixed(trial{command: []string{triage, paste, "--baseline"}, file: corpus})},
		{"The corpus 24 times as a baseline", 1, fixed(trial{command: []string{triage, paste, "--baseline", "/dev/stdin"}, pipe: copies(corpus, 24)})},
		{"Timeline of 1 million different errors", 1, fixed(trial{command: []string{triage, "timeline"}, pipe: lines(1_000_000, unknownLine)})},
		{"Timeline of 10 million different errors", 1, fixed(trial{command: []string{triage, "timeline"}, pipe: lines(10_000_000, unknownLine)})},
		{"Timeline of 10 million repeats", 1, fixed(trial{command: []string{triage, "timeline"}, pipe: lines(10_000_000, repeatedLine)})},
		{"One line of 1 GB", 1, streamed(oneLine(1_000_000_000))},
		{"5 million lines, ever-new pods and errors", 1, streamed(lines(5_000_000, churningLine))},
		{"50 million lines, ever-new pods and errors", 1, streamed(lines(50_000_000, churningLine))},
	}
}
