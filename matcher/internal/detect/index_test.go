package detect

import (
	"bytes"
	"os"
	"testing"

	"triage/internal/fixtures"
	"triage/signatures"
)

func TestTheBuiltinFilterIsFresh(t *testing.T) {
	library, err := signatures.Load()
	if err != nil {
		t.Fatal(err)
	}
	filter, err := BuiltinFilter(library, os.DirFS(fixtures.Path("testdata/captures")))
	if err != nil || !bytes.Equal(filter, builtinFilter) {
		t.Errorf("builtin.filter is stale: run make generate (%v)", err)
	}
	for _, trigger := range library.Triggers() {
		if len(trigger.Literals) == 0 {
			t.Errorf("a pattern of %s has no literal, so the filter cannot find it", library.At(trigger.Signature).ID)
		}
	}
}
