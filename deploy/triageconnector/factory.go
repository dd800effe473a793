// Package triageconnector is a connector for the OpenTelemetry Collector. It reads logs, and sends on what triage finds
// in them as logs and as metrics.
package triageconnector

import (
	"context"
	"sync"
	"time"

	"go.opentelemetry.io/collector/component"
	"go.opentelemetry.io/collector/connector"
	"go.opentelemetry.io/collector/consumer"
	"go.opentelemetry.io/collector/pdata/plog"
)

// name is that of the connector, and of the scope of all that it sends.
const name = "triage"

// NewFactory is what a distribution of the collector registers.
func NewFactory() connector.Factory {
	all := &services{byConfig: map[*Config]*service{}}
	return connector.NewFactory(component.MustNewType(name), func() component.Config { return &Config{MaxMemoryMiB: defaultMemoryMiB} },
		connector.WithLogsToLogs(func(_ context.Context, set connector.Settings, config component.Config, next consumer.Logs) (connector.Logs, error) {
			return all.join(config.(*Config), set, func(s *service) { s.outbox.next = next })
		}, component.StabilityLevelAlpha),
		connector.WithLogsToMetrics(func(_ context.Context, set connector.Settings, config component.Config, next consumer.Metrics) (connector.Logs, error) {
			return all.join(config.(*Config), set, func(s *service) { s.metrics = next })
		}, component.StabilityLevelAlpha))
}

// services lets one entry of the configuration judge its logs once. The collector makes an instance for each kind of
// output, and gives the same logs to both.
type services struct {
	mu       sync.Mutex
	byConfig map[*Config]*service
}

func (all *services) join(config *Config, set connector.Settings, connect func(*service)) (connector.Logs, error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	s, shared := all.byConfig[config]
	if !shared {
		var err error
		if s, err = newService(config, set.Logger); err != nil {
			return nil, err
		}
		all.byConfig[config] = s
	}
	connect(s)
	s.unstarted.Add(1)
	return &instance{all: all, config: config, service: s, reads: !shared}, nil
}

type instance struct {
	all     *services
	config  *Config
	service *service
	// reads is set in the one instance that feeds the service.
	reads bool
}

func (*instance) Capabilities() consumer.Capabilities { return consumer.Capabilities{} }

func (i *instance) Start(context.Context, component.Host) error {
	i.service.start()
	return nil
}

func (i *instance) ConsumeLogs(_ context.Context, logs plog.Logs) error {
	if i.reads {
		i.service.fleet.add(time.Now(), logs)
	}
	return nil
}

func (i *instance) Shutdown(ctx context.Context) error {
	i.all.mu.Lock()
	delete(i.all.byConfig, i.config)
	i.all.mu.Unlock()
	return i.service.stop(ctx)
}
