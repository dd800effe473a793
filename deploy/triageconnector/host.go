package triageconnector

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"

	"go.opentelemetry.io/collector/pdata/pcommon"

	"triage/ingest"
	"triage/matcher"
)

// host is one machine's session, and what is needed to speak of it to the collector. Its name is empty for the records
// that name no machine.
type host struct {
	name  string
	since time.Time
	// dropped is set under the lock, once nothing more may be added.
	dropped atomic.Bool

	mu      sync.Mutex
	session *matcher.Session
	// writers has the resources of those who wrote of late, and announced those of the open findings, by their keys.
	writers   recent[ingest.Subject, pcommon.Resource]
	announced map[string]pcommon.Resource
	// eventCounts has the count that each Kubernetes event last had.
	eventCounts recent[string, int]
}

// announcement is an event, with all that its record needs.
type announcement struct {
	matcher.Event
	host     *host
	at       time.Time
	resource pcommon.Resource
}

// question is one of a session's methods that give events.
type question func(*matcher.Session, time.Time) ([]matcher.Event, error)

func newHost(now time.Time, name string, scanner *matcher.Scanner) *host {
	return &host{name: name, since: now, session: scanner.NewSession(cmp.Or(name, "logs")), announced: map[string]pcommon.Resource{}}
}

// add takes a record. eventID is the UID of the Kubernetes event that it is, if any.
func (h *host) add(now time.Time, r *ingest.LogRecord, eventID string, resource pcommon.Resource) error {
	if eventID != "" {
		// A receiver sends an event whole whenever it repeats, and when it lists all events again.
		before, _ := h.eventCounts.get(eventID)
		h.eventCounts.put(eventID, max(before, r.Event.Count))
		if r.Event.Count -= before; r.Event.Count <= 0 {
			return nil
		}
	}
	writer := writerOf(r)
	if _, known := h.writers.young[writer]; !known {
		h.writers.put(writer, copyFor(writer, resource))
	}
	return h.session.Add(now, r)
}

func (h *host) ask(now time.Time, q question) (news []announcement, err error) {
	events, err := q(h.session, now)
	for _, e := range events {
		resource, known := h.announced[e.Finding.Key]
		if e.Change != matcher.Cleared || !known {
			resource = h.resourceOf(e.Subject)
		}
		if h.announced[e.Finding.Key] = resource; e.Change == matcher.Cleared {
			delete(h.announced, e.Finding.Key)
		}
		news = append(news, announcement{e, h, now, resource})
	}
	return news, err
}

func (h *host) age(now time.Time) {
	// A spread may be announced a minute after its record, and Kubernetes keeps an event for an hour.
	h.writers.age(now, 2*time.Minute)
	h.eventCounts.age(now, time.Hour)
}

func (h *host) size() int {
	const own, resource, count = 1 << 10, 1 << 10, 128
	return own + h.session.Size() + resource*(h.writers.len()+len(h.announced)) + count*h.eventCounts.len()
}
