//go:build unix

package browsertest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/ysmood/gson"
	"golang.org/x/net/websocket"
)

// A driver works one tab of a browser other than Chromium.
type driver interface {
	navigate(url string) error
	// evaluate returns the value of an expression, which must be or promise a string.
	evaluate(js string) (string, error)
}

type object = map[string]any

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// startProgram runs one with a home of its own until the test ends, and waits for it to listen.
func startProgram(t *testing.T, port string, args ...string) {
	home, err := os.MkdirTemp("", "wordladder-home")
	check(t, err)
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(os.Environ(), "HOME="+home)
	cmd.Dir = home
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		_ = cmd.Wait()
		_ = os.RemoveAll(home) // A child that is still closing may keep a file.
	})
	eventually(t, args[0]+" to listen", func() error {
		connection, err := net.Dial("tcp", "127.0.0.1:"+port)
		if err == nil {
			err = connection.Close()
		}
		return err
	})
}

func eventually(t *testing.T, what string, try func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for range time.Tick(50 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s: %v", what, err)
		}
	}
}

func needPrograms(t *testing.T, browser string, programs ...string) {
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			lacking(t, "the site in "+browser+", for want of "+program)
			t.SkipNow()
		}
	}
}

// webKit is a session of W3C WebDriver.
type webKit struct{ address string }

func startWebKit(t *testing.T) driver {
	needPrograms(t, "WebKit", "WebKitWebDriver", "xvfb-run", "dbus-launch")
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if browsers == nil {
		lacking(t, "the site in WebKit, for want of MiniBrowser")
		t.SkipNow()
	}
	port := freePort(t)
	// WebKit's optimising compiler would spend longer on Python's wasm than the tests spend running it.
	startProgram(t, port, "env", "JSC_useOMGJIT=false",
		"xvfb-run", "-a", "dbus-launch", "--exit-with-session", "WebKitWebDriver", "--host=127.0.0.1", "--port="+port)
	w := &webKit{"http://127.0.0.1:" + port + "/session"}
	options := object{"webkitgtk:browserOptions": object{"binary": browsers[0], "args": []string{"--automation"}}}
	session, err := w.post("", object{"capabilities": object{"alwaysMatch": options}})
	check(t, err)
	w.address += "/" + session.Get("sessionId").Str()
	return w
}

func (w *webKit) post(path string, body object) (gson.JSON, error) {
	data, _ := json.Marshal(body)
	response, err := (&http.Client{Timeout: patience}).Post(w.address+path, "application/json", bytes.NewReader(data))
	if err != nil {
		return gson.JSON{}, err
	}
	defer response.Body.Close()
	value := gson.New(response.Body).Get("value")
	if response.StatusCode != http.StatusOK {
		return value, errors.New(value.JSON("", ""))
	}
	return value, nil
}

func (w *webKit) navigate(url string) error {
	_, err := w.post("/url", object{"url": url})
	return err
}

func (w *webKit) evaluate(js string) (string, error) {
	value, err := w.post("/execute/sync", object{"script": "return " + js, "args": []string{}})
	return value.Str(), err
}

// firefox is a session of WebDriver BiDi, which Firefox speaks without a separate driver.
type firefox struct {
	socket *websocket.Conn
	tab    string
	sent   int
}

func startFirefox(t *testing.T) driver {
	const origin = "http://localhost"
	needPrograms(t, "Firefox", "firefox-esr")
	port := freePort(t)
	profile := t.TempDir()
	// Firefox would optimise the whole of each wasm as soon as it had loaded it.
	preferences := `user_pref("javascript.options.wasm_optimizingjit", false);`
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600))
	startProgram(t, port, "firefox-esr", "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", port, "--remote-allow-origins", origin)
	f := &firefox{}
	eventually(t, "a connection to Firefox", func() (err error) {
		f.socket, err = websocket.Dial("ws://127.0.0.1:"+port+"/session", "", origin)
		return err
	})
	_, err := f.call("session.new", object{"capabilities": object{}})
	check(t, err)
	tab, err := f.call("browsingContext.create", object{"type": "tab"})
	check(t, err)
	f.tab = tab.Get("context").Str()
	return f
}

func (f *firefox) call(method string, params object) (gson.JSON, error) {
	f.sent++
	err := errors.Join(
		f.socket.SetDeadline(time.Now().Add(patience)),
		websocket.JSON.Send(f.socket, object{"id": f.sent, "method": method, "params": params}),
	)
	var reply gson.JSON
	for err == nil && reply.Get("id").Int() != f.sent {
		var text string
		err = websocket.Message.Receive(f.socket, &text)
		reply = gson.NewFrom(text)
	}
	if err == nil && (reply.Has("error") || reply.Has("result.exceptionDetails")) {
		err = fmt.Errorf("%s: %s", method, reply.JSON("", ""))
	}
	return reply.Get("result"), err
}

func (f *firefox) navigate(url string) error {
	_, err := f.call("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "interactive"})
	return err
}

func (f *firefox) evaluate(js string) (string, error) {
	result, err := f.call("script.evaluate", object{
		"expression": js, "target": object{"context": f.tab}, "awaitPromise": true,
	})
	return result.Get("result.value").Str(), err
}
