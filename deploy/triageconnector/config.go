package triageconnector

import (
	"fmt"

	"triage/matcher"
	"triage/signatures"
)

const defaultMemoryMiB = 512

// Config has the keys of triage's configuration file, and a limit.
type Config struct {
	// Mute lists findings to leave out, as ID or ID@SUBJECT. Either may be a glob.
	Mute []string `mapstructure:"mute"`
	// Signatures lists files and folders that add to the built-in library.
	Signatures []string `mapstructure:"signatures"`
	// MinSeverity is the least that is announced and counted.
	MinSeverity string `mapstructure:"min_severity"`
	// MaxMemoryMiB bounds what is remembered of all hosts together.
	MaxMemoryMiB int `mapstructure:"max_memory_mib"`
}

// Validate is called by the collector before it starts anything.
func (c *Config) Validate() error {
	_, err := c.options()
	return err
}

func (c *Config) options() (options matcher.Options, err error) {
	const mostMiB = 1 << 20
	if c.MaxMemoryMiB < 1 || c.MaxMemoryMiB > mostMiB {
		return options, fmt.Errorf("max_memory_mib: %d is not between 1 and %d", c.MaxMemoryMiB, mostMiB)
	}
	for _, text := range c.Mute {
		mute, err := matcher.ParseMute(text)
		if err != nil {
			return options, fmt.Errorf("mute: %w", err)
		}
		options.Mute = append(options.Mute, mute)
	}
	if c.MinSeverity != "" {
		if options.MinSeverity, err = signatures.ParseSeverity(c.MinSeverity); err != nil {
			return options, fmt.Errorf("min_severity: %w", err)
		}
	}
	if options.Library, err = signatures.Load(c.Signatures...); err != nil {
		return options, fmt.Errorf("signatures: %w", err)
	}
	return options, nil
}
