package driver

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

// monitor owns a job's log. It divides the wall time among the phases, and shows the progress of a long build.
type monitor struct {
	mu  sync.Mutex
	out io.Writer

	phase               string // the one that is running
	started, phaseBegan time.Time
	order               []string
	spent               map[string]time.Duration

	ticker  *time.Timer // nil unless progress is shown
	showing bool        // the log's last line is the progress, to be written over
}

const (
	passPrefix    = "  " // indents a pass under the phase that it is part of
	patience      = 2 * time.Second
	progressEvery = 250 * time.Millisecond
	eraseLine     = "\r\x1b[K"
)

func watch(out io.Writer, progress bool) *monitor {
	m := &monitor{out: out, started: time.Now(), spent: map[string]time.Duration{}}
	m.begin("read")
	if progress {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.ticker = time.AfterFunc(patience, m.showProgress)
	}
	return m
}

func (m *monitor) showProgress() {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.ticker != nil {
		m.write(fmt.Sprintf("swc: %s, %.0f s", m.phase, time.Since(m.started).Seconds()))
		m.showing = true
		m.ticker.Reset(progressEvery)
	}
}

// stop takes the progress away.
func (m *monitor) stop() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.ticker = nil
	m.write("")
}

func (m *monitor) log(text string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.write(text)
}

// write has nowhere to report its own failure.
func (m *monitor) write(text string) {
	if m.showing {
		text, m.showing = eraseLine+text, false
	}
	if text != "" {
		_, _ = io.WriteString(m.out, text)
	}
}

// begin ends the running phase and starts another.
func (m *monitor) begin(phase string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.phase != "" {
		m.add(m.phase, time.Since(m.phaseBegan))
	}
	m.add(phase, 0)
	m.phase, m.phaseBegan = phase, time.Now()
}

func (m *monitor) current() string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.phase
}

func (m *monitor) passRan(name string, elapsed time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.add(passPrefix+name, elapsed)
}

func (m *monitor) add(name string, elapsed time.Duration) {
	if _, seen := m.spent[name]; !seen {
		m.order = append(m.order, name)
	}
	m.spent[name] += elapsed
}

// logTimes ends the running phase and logs a table of times.
func (m *monitor) logTimes() {
	m.begin("total")
	m.mu.Lock()
	defer m.mu.Unlock()
	m.add("total", time.Since(m.started))
	var table strings.Builder
	for _, name := range m.order {
		fmt.Fprintf(&table, "%9.1f ms  %s\n", m.spent[name].Seconds()*1000, name)
	}
	m.write(table.String())
}
