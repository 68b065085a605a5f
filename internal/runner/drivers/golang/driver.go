//go:build !js

// The driver calls a learner's function as its judge would. Package runner describes the requests and the replies.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"time"

	"wordladder/internal/runner/drivers/golang/solution"
)

const (
	mark       = "\x1ewordladder "
	mostMemory = 1 << 30
	mostStack  = 64 << 20
)

type reply struct {
	Value   any     `json:"value"`
	Seconds float64 `json:"seconds"`
}

// contain returns the words as the function takes them: a slice, a map that is a set, or the path of a file.
func contain(words []string, form reflect.Type) reflect.Value {
	switch form.Kind() {
	case reflect.String:
		return reflect.ValueOf("words.txt")
	case reflect.Map:
		set, member := reflect.MakeMap(form), reflect.Zero(form.Elem())
		if form.Elem().Kind() == reflect.Bool {
			member = reflect.ValueOf(true)
		}
		for _, word := range words {
			set.SetMapIndex(reflect.ValueOf(word), member)
		}
		return set
	}
	return reflect.ValueOf(words)
}

// goodSolution solves the problem in the usual way, to show how fast this machine is.
func goodSolution(start, goal string, words []string) int {
	lengths := map[string]int{}
	for _, word := range words {
		lengths[word] = 0
	}
	lengths[start] = 1
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		word := queue[0]
		for at := range len(word) {
			for letter := 'a'; letter <= 'z'; letter++ {
				other := word[:at] + string(letter) + word[at+1:]
				if length, listed := lengths[other]; listed && length == 0 {
					lengths[other] = lengths[word] + 1
					queue = append(queue, other)
				}
			}
		}
	}
	return lengths[goal]
}

// answer leaves a panic to end the process, whose last words then give the line.
func answer(request string, wordsAt int) reply {
	fields := strings.Fields(request)
	mode, start, goal, words := fields[0], fields[1], fields[2], fields[3:]
	function := reflect.ValueOf(solution.Function)
	arguments := []reflect.Value{reflect.ValueOf(start), reflect.ValueOf(goal)}
	arguments = slices.Insert(arguments, wordsAt, contain(words, function.Type().In(wordsAt)))
	var r reply
	began := time.Now()
	if mode == "pace" {
		r.Value = goodSolution(start, goal, words)
	} else if results := function.Call(arguments); len(results) > 0 {
		r.Value = results[0].Interface()
	}
	r.Seconds = time.Since(began).Seconds()
	return r
}

// capMemory ends a program that has too much, since Go's own limit is only advice to its collector.
func capMemory() {
	var memory runtime.MemStats
	for range time.Tick(20 * time.Millisecond) {
		runtime.ReadMemStats(&memory)
		if memory.HeapAlloc > mostMemory {
			fmt.Fprintln(os.Stderr, "out of memory")
			os.Exit(1)
		}
	}
}

func main() {
	go capMemory()
	debug.SetMaxStack(mostStack)
	wordsAt, _ := strconv.Atoi(os.Args[4])
	requests, replies := bufio.NewScanner(os.Stdin), os.Stdout
	requests.Buffer(nil, mostMemory)
	os.Stdin, os.Stdout = nil, nil // The learner's prints are no part of the answer, and fail quietly.
	fmt.Fprintf(replies, "\n%s{}\n", mark)
	for requests.Scan() {
		encoded, _ := json.Marshal(answer(requests.Text(), wordsAt))
		fmt.Fprintf(replies, "\n%s%s\n", mark, encoded)
	}
}
