// Bench builds the benchmark programs with swc and with swiftc, checks that they print the same,
// and reports their times and peak memory.
package main

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"swc/internal/scratch"
	"swc/testsuite/tools/internal/child"

	"github.com/alecthomas/kong"
)

type settings struct {
	Only     []string `arg:"" optional:"" help:"Groups or single programs to run, in place of all. The group builds times the compilers."`
	Dir      string   `default:"testsuite/bench" help:"The folder of groups."`
	Apps     string   `default:"testsuite/conformance/apps" help:"The programs whose builds are timed."`
	Packages string   `default:"testsuite/conformance/packages" help:"The packages whose builds are timed, beside the swift that is next to swiftc."`
	Swc      string   `default:"bin/swc" help:"The swc to measure."`
	Swiftc   string   `env:"SWIFTC" default:"swiftc" help:"The command that runs swiftc."`
	Scale    int      `default:"100" help:"The argument that scales each program's work."`
	Runs     int      `default:"3" help:"How often each program runs. The best time counts."`
}

// result is how one compiler's build of a program did.
type result struct {
	seconds float64
	peakMB  float64
	output  []byte // a hash
}

func main() {
	var s settings
	kong.Parse(&s, kong.Description("Measures swc's programs beside swiftc's.")).FatalIfErrorf(scratch.In(s.run))
}

func (s *settings) run(workDir string) (err error) {
	swiftc := strings.Fields(s.Swiftc)
	if len(swiftc) == 0 {
		return errors.New("SWIFTC is empty")
	}
	if _, err := exec.LookPath(swiftc[0]); err != nil {
		return fmt.Errorf("%w; set SWIFTC to the command that runs swiftc", err)
	}
	groups, err := s.groups()
	if err != nil {
		return err
	}
	compilers := [2][]string{{s.Swc, "build"}, append(swiftc, "-O", "-wmo", "-static-executable", "-module-name", "main")}

	for _, programs := range groups {
		fmt.Printf("\n%-26s %8s %9s %8s %8s %10s %7s\n",
			groupOf(programs[0]), "swc s", "swiftc s", "speed-up", "swc MB", "swiftc MB", "memory")
		var speeds, memories []float64
		for _, program := range programs {
			ours, theirs, failure := s.measure(program, compilers, workDir)
			if failure != nil {
				fmt.Printf("  %-24s FAILED\n", nameOf(program))
				err = errors.Join(err, fmt.Errorf("%s: %w", program, failure))
				continue
			}
			speed, memory := theirs.seconds/ours.seconds, ours.peakMB/theirs.peakMB
			speeds, memories = append(speeds, speed), append(memories, memory)
			fmt.Printf("  %-24s %8.3f %9.3f %7.2fx %8.1f %10.1f %6.2fx\n",
				nameOf(program), ours.seconds, theirs.seconds, speed, ours.peakMB, theirs.peakMB, memory)
		}
		if len(speeds) == len(programs) {
			fmt.Printf("  %-43s %7.2fx %26.2fx\n", "geometric mean", geometricMean(speeds), geometricMean(memories))
		}
	}
	if len(s.Only) == 0 || slices.Contains(s.Only, buildsGroup) {
		err = errors.Join(err, s.builds(swiftc, workDir), s.packageBuilds(swiftc, workDir))
	}
	return err
}

func nameOf(program string) string  { return strings.TrimSuffix(filepath.Base(program), ".swift") }
func groupOf(program string) string { return filepath.Base(filepath.Dir(program)) }

// groups returns the chosen programs, folder by folder.
func (s *settings) groups() (groups [][]string, err error) {
	programs, err := filepath.Glob(filepath.Join(s.Dir, "*", "*.swift"))
	for _, name := range s.Only {
		if name != buildsGroup && !slices.ContainsFunc(programs, func(p string) bool { return name == groupOf(p) || name == nameOf(p) }) {
			return nil, fmt.Errorf("there is no group or program named %q in %s", name, s.Dir)
		}
	}
	for _, p := range programs {
		if len(s.Only) > 0 && !slices.Contains(s.Only, groupOf(p)) && !slices.Contains(s.Only, nameOf(p)) {
			continue
		}
		if last := len(groups) - 1; last >= 0 && groupOf(groups[last][0]) == groupOf(p) {
			groups[last] = append(groups[last], p)
		} else {
			groups = append(groups, []string{p})
		}
	}
	return groups, err
}

// measure alternates between the two builds, so that other load on the machine slows both alike.
func (s *settings) measure(program string, compilers [2][]string, workDir string) (ours, theirs result, err error) {
	executable := func(i int) string { return filepath.Join(workDir, strconv.Itoa(i)) }
	for i, compiler := range compilers {
		if _, err := child.Succeed(slices.Concat(compiler, []string{program, "-o", executable(i)})...); err != nil {
			return ours, theirs, err
		}
	}
	for run := range s.Runs {
		for i, best := range []*result{&ours, &theirs} {
			r, err := s.time(executable(i), filepath.Join(workDir, "peak"))
			if err != nil {
				return ours, theirs, fmt.Errorf("as built by %s: %w", compilers[i][0], err)
			}
			if run == 0 || r.seconds < best.seconds {
				*best = r
			}
		}
		if !bytes.Equal(ours.output, theirs.output) {
			return ours, theirs, errors.New("the two builds print different things")
		}
	}
	return ours, theirs, nil
}

// time runs a program once. Its peak memory comes from GNU time, because the kernel would count ours in a child's.
func (s *settings) time(executable, report string) (result, error) {
	output := sha256.New()
	cmd := exec.Command("time", "--format=%M", "--output="+report, executable, strconv.Itoa(s.Scale))
	cmd.Stdout, cmd.Stderr = output, os.Stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return result{}, err
	}
	seconds := time.Since(start).Seconds()
	text, err := os.ReadFile(report)
	if err != nil {
		return result{}, err
	}
	peakKB, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
	return result{seconds, peakKB / 1024, output.Sum(nil)}, err
}

func geometricMean(ratios []float64) float64 {
	sum := 0.0
	for _, r := range ratios {
		sum += math.Log(r)
	}
	return math.Exp(sum / float64(len(ratios)))
}
