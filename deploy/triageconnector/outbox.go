package triageconnector

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/consumer/consumererror"
)

const (
	// mostInBatch keeps a request well under the 4 MiB that an OTLP receiver takes.
	mostInBatch = 50
	mostWaiting = 10_000
	retryEvery  = time.Second
)

// outbox holds the events that a pipeline has refused. Their records were accepted long ago, so no receiver would retry.
type outbox struct {
	// next is nil when no pipeline takes logs.
	next    consumer.Logs
	waiting []announcement
	retryAt time.Time
}

func (o *outbox) send(ctx context.Context, now time.Time, news []announcement) (lost error) {
	if o.next == nil {
		return nil
	}
	o.waiting = append(o.waiting, news...)
	var refusal error
	for len(o.waiting) > 0 && !now.Before(o.retryAt) {
		batch := o.waiting[:min(len(o.waiting), mostInBatch)]
		if err := o.next.ConsumeLogs(ctx, logsOf(batch)); consumererror.IsPermanent(err) {
			lost = errors.Join(lost, fmt.Errorf("%d events are lost: %w", len(batch), err))
		} else if err != nil {
			o.retryAt, refusal = now.Add(retryEvery), fmt.Errorf("%d events wait: %w", len(o.waiting), err)
			break
		}
		clear(batch)
		o.waiting = o.waiting[len(batch):]
	}
	if over := len(o.waiting) - mostWaiting; over > 0 {
		o.waiting, lost = slices.Delete(o.waiting, 0, over), errors.Join(lost, fmt.Errorf("the oldest %d events are lost, since too many wait", over))
	}
	return errors.Join(lost, refusal)
}
