//go:build !js

package main

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"time"
)

const (
	rounds = 3
	turn   = 40 * time.Millisecond   // a quick contender repeats its work for this long
	budget = 1200 * time.Millisecond // a slow one sits out further rounds once it has used this
	lap    = 10                      // items timed together
)

// A contender does a number of items of work, always all of them and in order.
// Each lap keeps its best time, so that a busy machine costs a slow contender
// no more than a quick one.
type contender struct {
	items int
	do    func(item int)
	best  []time.Duration
	used  time.Duration
}

// race lets the contenders take turns.
func race(contenders ...*contender) {
	for range rounds {
		runtime.GC()
		for _, c := range contenders {
			if c.used > budget {
				continue
			}
			start := time.Now()
			for time.Since(start) < turn {
				c.pass()
			}
			c.used += time.Since(start)
		}
	}
}

func (c *contender) pass() {
	if c.best == nil {
		c.best = slices.Repeat([]time.Duration{math.MaxInt64}, (c.items+lap-1)/lap)
	}
	for i := range c.best {
		start := time.Now()
		for item := i * lap; item < min((i+1)*lap, c.items); item++ {
			c.do(item)
		}
		c.best[i] = min(c.best[i], time.Since(start))
	}
}

// seconds returns the time for the first items, which must fill whole laps or be all.
func (c *contender) seconds(items int) (total float64) {
	for _, best := range c.best[:(items+lap-1)/lap] {
		total += best.Seconds()
	}
	return total
}

type table struct {
	rows  []*row
	notes []string
}

// A row compares the solver with one peer, at each length.
type row struct {
	measure, against string
	pairs            int     // 0 if the work is not pairs
	target           float64 // 0 if there is none
	solver, peer     []float64
}

func (t *table) row(measure, against string, pairs int, target float64) *row {
	t.rows = append(t.rows, &row{measure: measure, against: against, pairs: pairs, target: target})
	return t.rows[len(t.rows)-1]
}

// add takes the seconds for all of the row's pairs.
func (r *row) add(solver, peer float64) {
	n := float64(max(r.pairs, 1))
	r.solver, r.peer = append(r.solver, solver/n), append(r.peer, peer/n)
}

func (r *row) String() string {
	solver, peer := geometricMean(r.solver), geometricMean(r.peer)
	pairs, target := "", ""
	if r.pairs > 0 {
		pairs = fmt.Sprint(r.pairs)
	}
	if r.target > 0 {
		target = fmt.Sprintf("%g× %s", r.target, verdict(peer/solver >= r.target))
	}
	var each []string
	for i := 0; i < len(r.solver) && len(r.solver) > 1; i++ {
		each = append(each, figure(r.peer[i]/r.solver[i]))
	}
	ratio, byLength := figure(peer/solver)+"×", strings.Join(each, " ")
	cells := []string{r.measure, r.against, pairs, duration(solver), duration(peer), ratio, target, byLength}
	return strings.Join(cells, "\t")
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "MISSED"
}

func geometricMean(values []float64) float64 {
	sum := 0.0
	for _, v := range values {
		sum += math.Log(v)
	}
	return math.Exp(sum / float64(len(values)))
}

func figure(x float64) string {
	if x >= 99.5 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.3g", x)
}

func duration(seconds float64) string {
	if seconds < 1e-3 {
		return figure(seconds*1e6) + " µs"
	}
	return figure(seconds*1e3) + " ms"
}
