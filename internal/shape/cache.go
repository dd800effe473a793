package shape

import "sync/atomic"

// The caches are bounded and safe for concurrent use. A key may lie in either of two slots, and pushes out
// whatever is in its way. A nil cache keeps nothing.

// Marks keeps one byte for each key.
type Marks struct{ slots [1 << 17]atomic.Uint64 }

const markBits = 0xff

// Get returns 0 for a key that it does not have.
func (m *Marks) Get(key Key) uint8 {
	if m == nil {
		return 0
	}
	at := key % Key(len(m.slots))
	if slot := m.slots[at].Load(); slot^uint64(key) <= markBits {
		return uint8(slot)
	}
	if slot := m.slots[at^1].Load(); slot^uint64(key) <= markBits {
		return uint8(slot)
	}
	return 0
}

// Set replaces a key's mark.
func (m *Marks) Set(key Key, mark uint8) {
	if m == nil {
		return
	}
	at := key % Key(len(m.slots))
	if slot := m.slots[at].Load(); slot != 0 && slot^uint64(key) > markBits {
		m.slots[at^1].Store(slot)
	}
	m.slots[at].Store(uint64(key)&^markBits | uint64(mark))
}

// Cache keeps a value for each key that has come more than once, since most that come once never return.
type Cache[V any] struct {
	slots [1 << 16]atomic.Pointer[entry[V]]
	seen  Marks
	bytes atomic.Int64
}

type entry[V any] struct {
	key   Key
	value V
}

// mostBytes bounds the values of a cache. A full one starts anew.
const mostBytes = 32 << 20

// Get returns a key's value, if the cache has it.
func (c *Cache[V]) Get(key Key) (value V, ok bool) {
	if c == nil || c.seen.Get(key) == 0 {
		return value, false
	}
	at := key % Key(len(c.slots))
	for _, at := range [...]Key{at, at ^ 1} {
		if e := c.slots[at].Load(); e != nil && e.key == key {
			return e.value, true
		}
	}
	return value, false
}

// Offer gives the cache a value that takes about that many bytes, and that nobody changes any more.
func (c *Cache[V]) Offer(key Key, value V, bytes int) {
	if c == nil {
		return
	}
	if c.seen.Get(key) == 0 {
		c.seen.Set(key, 1)
		return
	}
	if c.bytes.Add(int64(bytes)) > mostBytes {
		c.bytes.Store(int64(bytes))
		for i := range c.slots {
			c.slots[i].Store(nil)
		}
	}
	at := key % Key(len(c.slots))
	if older := c.slots[at].Swap(&entry[V]{key, value}); older != nil && older.key != key {
		c.slots[at^1].Store(older)
	}
}
