//go:build linux || darwin || freebsd

package pattern

import (
	"time"

	"golang.org/x/sys/unix"
)

func threadTime() time.Duration {
	var now unix.Timespec
	if unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) != nil {
		return time.Duration(time.Now().UnixNano())
	}
	return time.Duration(now.Nano())
}
