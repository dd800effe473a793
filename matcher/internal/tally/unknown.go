package tally

import (
	"cmp"
	"maps"
	"slices"

	"triage/ingest"
	"triage/internal/order"
)

// Cluster is the records of one template that no signature knows.
type Cluster struct {
	Last Sighting
	// First is the earliest time that they have.
	First ingest.Stamp
	Count int
	// Fatal and Unfamiliar say that one of them is.
	Fatal, Unfamiliar bool

	touched int64
}

// Unknowns are the clusters of an input.
type Unknowns struct {
	// Records counts them all, and Dropped those of the clusters that made room for new ones.
	Records, Dropped int
	byTemplate       map[string]*Cluster
}

// Clusters returns them in the order of their last records.
func (u *Unknowns) Clusters() []*Cluster {
	return slices.SortedFunc(maps.Values(u.byTemplate), func(a, b *Cluster) int { return cmp.Compare(a.Last.At.Sequence, b.Last.At.Sequence) })
}

func (u *Unknowns) add(s Sighting) {
	u.Records += s.Hit.Times()
	c := u.byTemplate[s.Hit.Template]
	if c == nil {
		if u.byTemplate == nil {
			u.byTemplate = map[string]*Cluster{}
		}
		if len(u.byTemplate) >= MaxClusters {
			u.makeRoom()
		}
		c = &Cluster{Last: s}
		u.byTemplate[s.Hit.Template] = c
	}
	if at := s.At.Time; !c.First.Known() || c.First.After(at) {
		c.First = at
	}
	c.Unfamiliar, c.touched = c.Unfamiliar || s.Hit.Unfamiliar, s.At.Sequence
	if c.Count, c.Fatal = c.Count+s.Hit.Times(), c.Fatal || s.Hit.Fatal(); s.At.After(c.Last.At) {
		c.Last = s
	}
}

// makeRoom drops the rarest and oldest half, so that a new kind of error always gets in.
func (u *Unknowns) makeRoom() {
	clusters := u.Clusters()
	slices.SortStableFunc(clusters, func(a, b *Cluster) int { return cmp.Or(order.TrueFirst(b.Fatal, a.Fatal), a.Count-b.Count) })
	for _, c := range clusters[:len(clusters)/2] {
		u.Dropped += c.Count
		delete(u.byTemplate, c.Last.Hit.Template)
	}
}
