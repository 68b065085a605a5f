//go:build !js

package browsertest

import (
	"slices"
	"strings"
	"testing"
)

// tenThousandWords links to a search that sees every one of 10,000 words, in 37
// layers: the points of a grid, spelt so that a move is one step along an axis.
func tenThousandWords() string {
	words := make([]string, 10_000)
	for n := range words {
		for rest := n + len(words); rest > 1; rest /= 10 {
			words[n] += string([]byte{'a' + byte(rest%10/2), 'a' + byte((rest%10+1)/2)})
		}
	}
	return "#/learn?from=" + words[0] + "&to=" + words[len(words)-1] + "&words=" + strings.Join(words, ",")
}

// samples evaluates js, which promises an array of numbers.
func (p *page) samples(js string) (values []float64) {
	p.t.Helper()
	for _, v := range p.eval(js).Arr() {
		values = append(values, v.Num())
	}
	return values
}

func percentile(values []float64, percent int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}

const frame = 1000.0 / 60 // ms

func BenchmarkLearn(b *testing.B) {
	p := open(b, tenThousandWords())
	p.waitFor(`document.querySelector("canvas")`)
	var gaps, seeks []float64
	var drawn float64
	for b.Loop() {
		p.eval(`harness.control("Position").value = 20000;
				harness.control("Position").dispatchEvent(new Event("input"))`)
		p.click("Play")
		played := p.samples(`(async () => {
			const next = () => new Promise(requestAnimationFrame), gaps = [];
			let drawn = 0, shown, last = await next();
			while (gaps.length < 600) {
				const now = await next(), step = harness.control("Position").value;
				gaps.push(now - last);
				drawn += step !== shown;
				[last, shown] = [now, step];
			}
			return [drawn, ...gaps];
		})()`)
		drawn, gaps = drawn+played[0], append(gaps, played[1:]...)
		p.click("Pause")
		// From the event until the document and the canvas have been brought up to date.
		seeks = append(seeks, p.samples(`(async () => {
			const slider = harness.control("Position"), times = [];
			for (let i = 1; i <= 60; i++) {
				await new Promise(requestAnimationFrame);
				const changed = new Promise((done) =>
					new MutationObserver((_, self) => done(self.disconnect())).observe(slider, {attributes: true}));
				const start = performance.now();
				slider.value = Math.floor(slider.max * (i * 0.618 % 1));
				slider.dispatchEvent(new Event("input"));
				await changed;
				times.push(performance.now() - start);
			}
			return times;
		})()`)...)
	}
	onTime := slices.DeleteFunc(slices.Clone(gaps), func(gap float64) bool { return gap > frame*1.1 })
	b.ReportMetric(100*float64(len(onTime))/float64(len(gaps)), "%-frames-on-time")
	b.ReportMetric(100*drawn/float64(len(gaps)), "%-frames-with-a-new-step")
	b.ReportMetric(percentile(seeks, 50)/frame, "frames/seek")
	b.ReportMetric(percentile(seeks, 95)/frame, "frames/seek-p95")
}
