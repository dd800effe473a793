package detect

import (
	"fmt"

	"triage/ingest"
)

// DetectSafely is Detect for a caller that must outlive a fault in triage. After a panic it halves the block until it
// has the line at fault, whose batch has a Fault and no hits. The batches need no release but that of the block.
func (d *Detector) DetectSafely(block *ingest.Block) (batches []*Batch) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if first, second := block.Halves(); first != nil {
			batches = append(d.DetectSafely(first), d.DetectSafely(second)...)
		} else {
			batches = []*Batch{{Block: block, Fault: fmt.Errorf("an internal error left line %d unread: %v", block.FirstLine(), cause)}}
		}
	}()
	return []*Batch{d.Detect(block)}
}
