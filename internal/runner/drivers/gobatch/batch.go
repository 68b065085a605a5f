//go:build !js

// Package gobatch is pasted after a learner's function, to run it on cases that are in the same file.
// Batch, in package runner, describes the line that it prints. Its names are unlike any that a learner would choose.
package gobatch

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"strings"
	"time"
)

// batchWords returns the words as the function takes them: a slice, or a map that is a set.
func batchWords(words []string, form reflect.Type) reflect.Value {
	if form.Kind() != reflect.Map {
		return reflect.ValueOf(words)
	}
	set, member := reflect.MakeMap(form), reflect.Zero(form.Elem())
	if form.Elem().Kind() == reflect.Bool {
		member = reflect.ValueOf(true)
	}
	for _, word := range words {
		set.SetMapIndex(reflect.ValueOf(word), member)
	}
	return set
}

// batchLine returns the innermost line of the learner's on the stack of a panic.
func batchLine() int {
	callers := make([]uintptr, 50)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if strings.HasPrefix(frame.Function, "main.") && !strings.HasPrefix(frame.Function, "main.batch") {
			return frame.Line
		}
	}
	return 0
}

func batchAnswer(function reflect.Value, wordsAt int, request string) (answer string) {
	defer func() {
		if problem := recover(); problem != nil {
			answer = fmt.Sprintf("!%d:%v", batchLine(), problem)
		}
	}()
	fields := strings.Fields(request)
	ends := []reflect.Value{reflect.ValueOf(fields[1]), reflect.ValueOf(fields[2])}
	arguments := append(ends[:wordsAt:wordsAt], batchWords(fields[3:], function.Type().In(wordsAt)))
	encoded, _ := json.Marshal(function.Call(append(arguments, ends[wordsAt:]...))[0].Interface())
	return string(encoded)
}

// BatchRun takes the line's tag, and then the requests.
func BatchRun(function any, wordsAt int, cases []string) {
	output := os.Stdout
	os.Stdout = nil // The learner's prints are no part of the answer, and fail quietly.
	var answers []string
	for _, request := range cases[1:] {
		answered := make(chan string, 1)
		go func(request string) { answered <- batchAnswer(reflect.ValueOf(function), wordsAt, request) }(request)
		answer := "!time"
		select {
		case answer = <-answered:
		case <-time.After(2 * time.Second):
		}
		answers = append(answers, answer)
		if strings.HasPrefix(answer, "!") {
			break
		}
	}
	fmt.Fprintf(output, "\n%s[%s]END\n", cases[0], strings.Join(answers, ";"))
}
