// Unwind makes the runtime walk a deep stack in each of the ways that it does.
package main

import "runtime"

type link struct {
	value int
	next  *link
}

// descend leaves the only pointers to a chain on the stack, where the collector must find them.
func descend(depth int, chain *link) {
	if depth > 0 {
		descend(depth-1, &link{depth, chain})
		return
	}
	runtime.GC()
	sum := 0
	for ; chain != nil; chain = chain.next {
		sum += chain.value
	}
	println("sum", sum)
	panic("the bottom")
}

func main() {
	defer func() {
		_ = recover()
		const panicker = 2 // frames above this one
		address, _, line, _ := runtime.Caller(panicker)
		println("recovered in", runtime.FuncForPC(address).Name(), "at line", max(line, 0))
	}()
	descend(1000, nil)
}
