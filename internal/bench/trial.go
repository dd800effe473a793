//go:build unix

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"syscall"
	"time"
)

// trial is one command with its input, if it has one: a file that it opens, or a pipe that is written while it runs.
type trial struct {
	command []string
	file    string
	pipe    func(io.Writer) error
}

type measurement struct {
	bytes, memory int64
	wall, cpu     time.Duration
}

func (m measurement) String() string {
	const mega = 1e6
	size := float64(m.bytes) / mega
	return fmt.Sprintf("%.0f | %.4f s | %.3f s | %.0f | %.0f MB", size, m.wall.Seconds(), m.cpu.Seconds(), size/m.cpu.Seconds(), float64(m.memory)/mega)
}

func (t trial) median(runs int) (measurement, error) {
	all := make([]measurement, runs)
	for i := range all {
		var err error
		if all[i], err = t.measure(); err != nil {
			return measurement{}, err
		}
	}
	slices.SortFunc(all, func(a, b measurement) int { return cmp.Compare(a.wall, b.wall) })
	return all[runs/2], nil
}

func (t trial) measure() (m measurement, err error) {
	// Linux starts a child's peak memory from its parent's, so that one is reset first.
	debug.FreeOSMemory()
	_ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
	cmd := exec.Command(t.command[0], t.command[1:]...)
	// GNU grep stops at the first match when it writes to /dev/null, so the output goes to a pipe.
	var complaints bytes.Buffer
	cmd.Stdout, cmd.Stderr = io.Discard, &complaints
	start := time.Now()
	if t.pipe != nil {
		m.bytes, err = t.runPiped(cmd)
	} else {
		m.bytes, err = t.runOnFile(cmd)
	}
	if err != nil {
		return m, fmt.Errorf("%w: %s", err, &complaints)
	}
	m.wall, m.cpu = time.Since(start), cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()
	if m.memory = cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss; runtime.GOOS != "darwin" {
		m.memory *= 1024
	}
	return m, nil
}

func (t trial) runOnFile(cmd *exec.Cmd) (int64, error) {
	if t.file == "" {
		return 0, cmd.Run()
	}
	info, err := os.Stat(t.file)
	if err != nil {
		return 0, err
	}
	cmd.Args = append(cmd.Args, t.file)
	return info.Size(), cmd.Run()
}

func (t trial) runPiped(cmd *exec.Cmd) (int64, error) {
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return 0, err
	}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	counted := &countingWriter{Writer: stdin}
	err = errors.Join(t.pipe(counted), stdin.Close(), cmd.Wait())
	return counted.bytes, err
}

type countingWriter struct {
	io.Writer
	bytes int64
}

func (w *countingWriter) Write(p []byte) (int, error) {
	w.bytes += int64(len(p))
	return w.Writer.Write(p)
}
