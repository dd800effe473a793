package triageconnector

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"go.opentelemetry.io/collector/consumer"
	"go.uber.org/zap"

	"triage/matcher"
)

const (
	tickEvery = 100 * time.Millisecond
	// countEvery is how often the metrics of every host are sent. Those of a host with an event go at once.
	countEvery = 15 * time.Second
)

// service is the fleet's clock, and sends on what it finds.
type service struct {
	fleet  *fleet
	logger *zap.Logger
	outbox outbox
	// metrics is nil when no pipeline takes them.
	metrics consumer.Metrics
	counted time.Time

	// unstarted counts the instances whose pipelines may not yet take anything.
	unstarted atomic.Int32
	stopping  chan struct{}
	running   sync.WaitGroup
	stopOnce  sync.Once
}

func newService(config *Config, logger *zap.Logger) (*service, error) {
	options, err := config.options()
	if err != nil {
		return nil, err
	}
	for _, mute := range options.Mute {
		if !slices.ContainsFunc(options.Library.IDs(), mute.Covers) {
			logger.Warn("A mute matches no signature", zap.String("mute", mute.ID))
		}
	}
	scanner, err := matcher.NewScanner(options)
	if err != nil {
		return nil, err
	}
	return &service{fleet: newFleet(scanner, config.MaxMemoryMiB<<20, logger), logger: logger, stopping: make(chan struct{})}, nil
}

func (s *service) start() {
	if s.unstarted.Add(-1) > 0 {
		return
	}
	s.running.Go(func() {
		ticker := time.NewTicker(tickEvery)
		defer ticker.Stop()
		for {
			select {
			case <-s.stopping:
				return
			case <-ticker.C:
				now := time.Now()
				if err := s.send(context.Background(), now, s.fleet.tick(now)); err != nil {
					s.logger.Warn("A pipeline refused triage's output", zap.Error(err))
				}
			}
		}
	})
}

// stop is done by the first instance to be shut down: all receivers have stopped by then, and no exporter has.
func (s *service) stop(ctx context.Context) (err error) {
	s.stopOnce.Do(func() {
		close(s.stopping)
		s.running.Wait()
		now := time.Now()
		s.outbox.retryAt = now
		err = s.send(ctx, now, s.fleet.flush(now))
	})
	return err
}

func (s *service) send(ctx context.Context, now time.Time, news []announcement) error {
	err := s.outbox.send(ctx, now, news)
	if s.metrics == nil {
		return err
	}
	var hosts []*host
	for _, a := range news {
		hosts = append(hosts, a.host)
	}
	if now.Sub(s.counted) >= countEvery {
		s.counted, hosts = now, s.fleet.all()
	}
	for some := range slices.Chunk(slices.Compact(hosts), mostInBatch) {
		err = errors.Join(err, s.metrics.ConsumeMetrics(ctx, metricsOf(now, some)))
	}
	return err
}
