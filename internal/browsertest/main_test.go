//go:build !js

package browsertest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"

	"wordladder/app"
	"wordladder/internal/site"
	"wordladder/web"
)

const repository = "../.."

// What the tests share is made on first use, and undone by TestMain.
var (
	sharedInput   = sync.OnceValues(buildInput)
	sharedSite    = sync.OnceValues(buildSite)
	sharedExport  = sync.OnceValues(exportSite)
	sharedServer  = sync.OnceValues(startServer)
	sharedBrowser = sync.OnceValues(func() (*rod.Browser, error) {
		browser, stop, err := launch(nil)
		atExit.Store("browser", stop)
		return browser, err
	})

	atExit  sync.Map // of func()
	skipped sync.Map // the keys are the reasons
)

func TestMain(m *testing.M) {
	cleanUp := sync.OnceFunc(func() {
		for _, undo := range atExit.Range {
			undo.(func())()
		}
	})
	// The browser is in a process group of its own, which Ctrl-C does not reach.
	interrupted := make(chan os.Signal, 1)
	signal.Notify(interrupted, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-interrupted
		cleanUp()
		os.Exit(1)
	}()
	m.Run()
	cleanUp()
	for reason := range skipped.Range {
		fmt.Printf("\n*** NOT TESTED: %s ***\n\n", reason)
	}
}

// lacking notes a check that this machine cannot make. Under CI that is a failure.
func lacking(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI is set, and this cannot be tested: %s", reason)
	}
	skipped.Store(reason, true)
	t.Log("not tested:", reason)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// siteInput returns what the real site is built from, with a freshly compiled wasm.
func siteInput(t testing.TB) site.Input {
	t.Helper()
	in, err := sharedInput()
	check(t, err)
	return in
}

func buildInput() (in site.Input, err error) {
	// go test's cache knows nothing of the sources that only the wasm needs unless the test looks at them.
	for _, dir := range []string{"app", "internal/wasmbuild"} {
		err = fs.WalkDir(os.DirFS(repository), dir, func(_ string, _ fs.DirEntry, err error) error { return err })
		if err != nil {
			return in, err
		}
	}
	dir, err := os.MkdirTemp("", "wordladder-wasm")
	if err != nil {
		return in, err
	}
	defer os.RemoveAll(dir)
	wasm := filepath.Join(dir, "app.wasm")
	build := exec.Command("go", "run", "./internal/wasmbuild", wasm)
	build.Dir = repository
	if out, err := build.CombinedOutput(); err != nil {
		return in, fmt.Errorf("compiling the wasm: %w\n%s", err, out)
	}
	in.Files = web.Files
	compiled, err := os.ReadFile(wasm)
	if err != nil {
		return in, err
	}
	in.Wasm = site.Pack(compiled)
	in.WasmExec, err = os.ReadFile(filepath.Join(repository, "wasm_exec.js"))
	if err != nil {
		return in, err
	}
	in.Body, err = app.Prerender()
	if err == nil {
		in.Pages, err = app.PrerenderEvery(in.Files)
	}
	return in, err
}

func buildSite() (*site.Site, error) {
	in, err := sharedInput()
	if err != nil {
		return nil, err
	}
	return site.Build(in)
}

func exportSite() (dir string, err error) {
	s, err := sharedSite()
	if err != nil {
		return "", err
	}
	dir, err = os.MkdirTemp("", "wordladder-site")
	if err != nil {
		return "", err
	}
	atExit.Store("export", func() { _ = os.RemoveAll(dir) })
	return dir, s.Export(dir)
}

func startServer() (*httptest.Server, error) {
	s, err := sharedSite()
	if err != nil {
		return nil, err
	}
	server := httptest.NewServer(s.Handler())
	atExit.Store("server", server.Close)
	return server, nil
}

func findBrowser() (path string, found bool) {
	if path := os.Getenv("WORDLADDER_BROWSER"); path != "" {
		return path, true
	}
	return launcher.LookPath()
}

func needBrowser(t testing.TB) {
	t.Helper()
	if _, found := findBrowser(); !found {
		lacking(t, "the site in a browser; install Chrome or Chromium, or name one in WORDLADDER_BROWSER")
		t.SkipNow()
	}
}

// launch starts a browser on a new profile with the given preferences (JSON), if any.
func launch(preferences []byte) (browser *rod.Browser, stop func(), err error) {
	path, _ := findBrowser()
	l := launcher.New().Bin(path).Leakless(false).NoSandbox(os.Geteuid() == 0).Preferences(string(preferences)).
		Set("disable-gpu").Set("disable-quic").Set("no-first-run").Set("disable-background-networking").
		Set("disable-component-update").Set("disable-sync").
		Append("disable-features", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup") // Each window would load these.
	if isBenchmark := flag.Lookup("test.bench").Value.String() != ""; !isBenchmark {
		// Most tests end before V8 has repaid the work of optimising, which is a fifth of the cost of opening a page.
		l.Set("js-flags", "--wasm-tiering-budget=200000000")
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	address, err := l.Context(ctx).Launch()
	if err != nil {
		return nil, func() {}, fmt.Errorf("starting %s: %w", path, err)
	}
	browser = rod.New().ControlURL(address).NoDefaultDevice()
	if err := browser.Connect(); err != nil {
		l.Kill()
		return nil, l.Cleanup, errors.Join(errors.New("connecting to the browser"), err)
	}
	return browser, func() {
		if browser.Close() != nil {
			l.Kill()
		}
		l.Cleanup()
	}, nil
}
