package driver

import (
	"fmt"
	"strings"
	"time"
)

// clock divides a job's wall time among its phases.
type clock struct {
	phase   string // the one that is running
	started time.Time
	order   []string
	spent   map[string]time.Duration
}

// passPrefix indents a pass under the phase that it is part of.
const passPrefix = "  "

// begin ends the running phase and starts another.
func (c *clock) begin(phase string) {
	if c.phase != "" {
		c.add(c.phase, time.Since(c.started))
	}
	c.add(phase, 0)
	c.phase, c.started = phase, time.Now()
}

func (c *clock) add(name string, elapsed time.Duration) {
	if c.spent == nil {
		c.spent = map[string]time.Duration{}
	}
	if _, seen := c.spent[name]; !seen {
		c.order = append(c.order, name)
	}
	c.spent[name] += elapsed
}

// report ends the running phase and returns a table of times.
func (c *clock) report() string {
	const total = "total"
	c.begin(total)
	var out strings.Builder
	for _, name := range c.order {
		fmt.Fprintf(&out, "%9.1f ms  %s\n", c.spent[name].Seconds()*1000, name)
		if !strings.HasPrefix(name, passPrefix) {
			c.spent[total] += c.spent[name]
		}
	}
	return out.String()
}
