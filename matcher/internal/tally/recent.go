package tally

// recent is a map that forgets what has not been set for the longest time, and so stays bounded.
type recent[K comparable, V any] struct {
	capacity     int
	young, older map[K]V
}

func newRecent[K comparable, V any](capacity int) recent[K, V] {
	return recent[K, V]{capacity: capacity, young: map[K]V{}}
}

func (r *recent[K, V]) get(key K) (V, bool) {
	if value, ok := r.young[key]; ok {
		return value, true
	}
	value, ok := r.older[key]
	return value, ok
}

func (r *recent[K, V]) values(yield func(V) bool) {
	for _, generation := range []map[K]V{r.young, r.older} {
		for _, value := range generation {
			if !yield(value) {
				return
			}
		}
	}
}

// keep makes new maps, since a map never gives back its room.
func (r *recent[K, V]) keep(wanted func(V) bool) {
	for _, generation := range []*map[K]V{&r.young, &r.older} {
		kept := map[K]V{}
		for key, value := range *generation {
			if wanted(value) {
				kept[key] = value
			}
		}
		*generation = kept
	}
}

func (r *recent[K, V]) set(key K, value V) {
	if len(r.young) >= r.capacity/2 {
		if _, ok := r.young[key]; !ok {
			r.older, r.young = r.young, map[K]V{}
		}
	}
	r.young[key] = value
}
