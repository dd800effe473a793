package decode

import (
	"testing"

	"triage/ingest/internal/logline"
	"triage/internal/fixtures"
)

func TestAFormatSeesTheSameInALineAndInItsShape(t *testing.T) {
	starts := 0
	for _, f := range fixtures.Under(t, "captures", "reports", "field", "reading", "compared") {
		for _, l := range unpack(split(nil, f.Data, 1, new(string)), new(string)) {
			if l.Opens || l.Blank() {
				continue
			}
			want := surestStart(&l)
			if markStart(&l); l.Start != want {
				t.Errorf("%s:%d has the grade %d, and its shape %d", f.Name, l.Number, want, l.Start)
			}
			if want != logline.NoStart {
				starts++
			}
		}
	}
	if starts < 1000 {
		t.Fatalf("only %d lines start something", starts)
	}
}
