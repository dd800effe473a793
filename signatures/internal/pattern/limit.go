package pattern

import (
	"errors"
	"runtime"
	"time"

	"github.com/dlclark/regexp2/v2"
)

// TimeLimit bounds the processor time of one pattern on one message.
const TimeLimit = 250 * time.Millisecond

// firstTry is in wall time, which costs nothing to watch. What ends within it, and a tick of the engine's clock,
// is within the limit.
const firstTry = 100 * time.Millisecond

// limited waits as long as a busy machine needs to give the pattern its share, so that load changes no result.
func limited[T any](p *Pattern, match func(*regexp2.Regexp, string) (T, error), text string) (none T, _ error) {
	result, err := match(p.re, text)
	if !errors.Is(err, regexp2.ErrMatchTimeout) {
		return result, err
	}
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	// The timeout belongs to the compiled pattern, which other goroutines use.
	own := regexp2.MustCompile(p.re.String(), p.options)
	for own.MatchTimeout = TimeLimit; errors.Is(err, regexp2.ErrMatchTimeout); own.MatchTimeout *= 2 {
		before := threadTime()
		if result, err = match(own, text); threadTime()-before > TimeLimit {
			return none, regexp2.ErrMatchTimeout
		}
	}
	return result, err
}
