//go:build !js

package browsertest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// timeARun promises the milliseconds from a press of Run until there is a verdict.
const timeARun = `new Promise((done) => {
	const start = performance.now();
	let hasBegun = false;
	new MutationObserver((_, self) => {
		const verdict = document.querySelector("[data-verdict]")?.dataset.verdict;
		hasBegun ||= !verdict;
		if (!hasBegun || !verdict) return;
		self.disconnect();
		done(performance.now() - start);
	}).observe(document, { subtree: true, childList: true, attributes: true });
	harness.control("Run").click();
})`

// BenchmarkWrongVerdict races the Code page, with Python loaded, against the command on wrong programs.
func BenchmarkWrongVerdict(b *testing.B) {
	needBrowser(b)
	needCodePage(b)
	binary, file := filepath.Join(b.TempDir(), "wordladder"), filepath.Join(b.TempDir(), "solution.py")
	check(b, exec.Command("go", "build", "-o", binary, repository).Run())
	p := open(b, "#/code", editing)
	p.runs(sampleProgram(b, "faulty.txt", "moves.py"), "wrong wrong-count 7")

	var page, ratios []float64
	for _, name := range []string{"stack.py", "no_z.py", "per_word.py", "marked_twice.py", "one_parent.py"} {
		text := sampleProgram(b, "faulty.txt", name)
		check(b, os.WriteFile(file, []byte(text), 0o600))
		for range 3 {
			start := time.Now()
			command := exec.Command(binary, "check", "--code", file)
			_ = command.Run() // Its status is looked at next.
			if command.ProcessState.ExitCode() != 1 {
				b.Fatalf("the command did not fail %s", name)
			}
			commandTime := float64(time.Since(start).Milliseconds())
			p.replaceCode(text)
			pageTime := p.eval(timeARun).Num()
			page, ratios = append(page, pageTime), append(ratios, pageTime/commandTime)
		}
	}
	b.ReportMetric(percentile(page, 50), "ms-median")
	b.ReportMetric(percentile(ratios, 50), "×command-median")
	b.ReportMetric(percentile(ratios, 100), "×command-worst")
}
