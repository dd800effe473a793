// Command triage names the cause of a failure, quotes the line that proves it, and says what to do.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

// The exit statuses, besides 0 and those of a wrapped command.
const (
	statusFindings exitStatus = 1
	statusTrouble  exitStatus = 2
)

// exitStatus is an error that has been reported already.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	paceCollector()
	command := commandFor(os.Args[0])
	command.SetArgs(joinOptionalValues(os.Args[1:]))
	err := command.Execute()
	if status, ok := errors.AsType[exitStatus](err); ok {
		os.Exit(int(status))
	}
	if err != nil {
		for line := range strings.Lines(err.Error()) {
			notice("%s", strings.TrimSpace(line))
		}
		os.Exit(int(statusTrouble))
	}
}

// commandFor picks the kubectl plugin when the program is installed under that name.
func commandFor(program string) *cobra.Command {
	var command *cobra.Command
	if strings.TrimSuffix(filepath.Base(program), ".exe") == "kubectl-triage" {
		command = newKubectlCommand("kubectl-triage")
		command.Annotations = map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl triage"}
	} else {
		command = newRootCommand()
	}
	command.SilenceErrors, command.SilenceUsage = true, true
	command.SetFlagErrorFunc(func(c *cobra.Command, err error) error {
		return fmt.Errorf("%w (see %s --help)", err, c.CommandPath())
	})
	return command
}

// notice writes one line to standard error.
func notice(format string, args ...any) {
	aboveFooter(func() { fmt.Fprintln(os.Stderr, "triage: "+printable(fmt.Sprintf(format, args...))) })
}

// printable keeps text from the input on one line, and from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
