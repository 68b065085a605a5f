//go:build js

// The worker is the examiner as a WebAssembly program. Its script, examiner.js in package codebuild, gives it a global
// object through which to reach the sandbox, and takes from that the function with which to make requests.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"syscall/js"
	"time"

	"wordladder/internal/examination"
	"wordladder/internal/examiner"
	"wordladder/internal/progress"
	"wordladder/internal/runner"
	"wordladder/internal/source"
)

var script = js.Global().Get("examinerScript")

func main() {
	script.Set("examine", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go answer(args[0].String())
		return nil
	}))
	select {}
}

func answer(encoded string) {
	// A recording is the learner's code's to forge, and no fault that it finds in the checker may end the worker.
	defer func() {
		if fault := recover(); fault != nil {
			script.Call("fail", fmt.Sprint(fault))
		}
	}()
	result, err := examine(encoded)
	if err != nil {
		script.Call("fail", err.Error())
		return
	}
	script.Call("finish", string(result))
}

func examine(encoded string) ([]byte, error) {
	var request examination.Request
	if err := json.Unmarshal([]byte(encoded), &request); err != nil {
		return nil, err
	}
	ctx := progress.To(context.Background(), func(fraction float64) { script.Call("report", fraction) })
	result, err := examiner.Examine(ctx, request, func(s source.Solution) runner.Driver { return sandboxed{s} })
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}

// sandboxed is a driver in the sandbox.
type sandboxed struct{ solution source.Solution }

func (d sandboxed) Start(_ context.Context, arguments []string, limit time.Duration) ([]byte, error) {
	encoded, _ := json.Marshal(arguments) // They are strings.
	return await("start", string(d.solution.Language), d.solution.Completed(), string(encoded), limit.Milliseconds())
}

func (sandboxed) Ask(_ context.Context, mode string, c runner.Case, limit time.Duration) ([]byte, error) {
	return await("ask", c.Request(mode), limit.Milliseconds())
}

// End leaves it to the next start to replace the program, so that Python need not be started again.
func (sandboxed) End() {}

// await calls a method of the script's, whose last argument is told how it ended, with a reply or a message.
func await(method string, args ...any) (reply []byte, err error) {
	done := make(chan struct{})
	callback := js.FuncOf(func(_ js.Value, told []js.Value) any {
		switch ending, text := told[0].String(), told[1].String(); ending {
		case "replied":
			reply = []byte(text)
		case "silent":
			err = runner.ErrSilent
		case "too-deep":
			err = &runner.Ended{Crash: runner.Crash{Message: text, TooDeep: true}}
		case "ended":
			err = &runner.Ended{Crash: runner.Crash{Message: text}}
		default:
			err = errors.New(text)
		}
		close(done)
		return nil
	})
	defer callback.Release()
	script.Call(method, append(args, callback)...)
	<-done
	return reply, err
}
