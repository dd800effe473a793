//go:build !linux && !darwin && !freebsd

package pattern

import "time"

// threadTime is the wall time where Go gives no clock of a thread.
func threadTime() time.Duration { return time.Duration(time.Now().UnixNano()) }
