package triageconnector

import "time"

// recent is a map whose entries last between one and two spans after they were last put. The zero value is empty.
type recent[K comparable, V any] struct {
	young, old map[K]V
	turned     time.Time
}

func (r *recent[K, V]) get(key K) (value V, found bool) {
	if value, found = r.young[key]; !found {
		value, found = r.old[key]
	}
	return value, found
}

func (r *recent[K, V]) put(key K, value V) {
	if r.young == nil {
		r.young = map[K]V{}
	}
	r.young[key] = value
	delete(r.old, key)
}

func (r *recent[K, V]) age(now time.Time, span time.Duration) {
	if now.Sub(r.turned) >= span {
		r.young, r.old, r.turned = nil, r.young, now
	}
}

func (r *recent[K, V]) len() int { return len(r.young) + len(r.old) }

func (r *recent[K, V]) clear() { r.young, r.old = nil, nil }
