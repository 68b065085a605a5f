//go:build !js

package main

import (
	"encoding/binary"
	"errors"
)

const (
	headerSize  = 8
	dataSection = 11

	// These are the instructions that give a segment's offset.
	i32Const, end = 0x41, 0x0b
)

var errNotWasm = errors.New("the linker's output is not laid out as expected")

// joinSegments rewrites a module's data as one segment, after an edit. Go's linker cuts it into
// 100,000 to leave out runs of zeros, whose headers compress far worse than zeros do.
func joinSegments(module []byte, edit func(memory []byte) error) ([]byte, error) {
	out, rest := module[:headerSize:headerSize], module[headerSize:]
	for len(rest) > 0 {
		id := rest[0]
		size, n := binary.Uvarint(rest[1:])
		body := rest[1+n:][:size]
		rest = rest[1+n+int(size):]
		if id == dataSection {
			memory, err := readSegments(body)
			if err == nil {
				err = edit(memory)
			}
			if err != nil {
				return nil, err
			}
			body = append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...)
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(body))), body...)
	}
	return out, nil
}

// readSegments returns the memory that a data section fills.
func readSegments(section []byte) (memory []byte, err error) {
	number := func() int { // Offsets are signed, but one that is not negative reads the same.
		value, n := binary.Uvarint(section)
		section = section[n:]
		return int(value)
	}
	for range number() {
		if number() != 0 || number() != i32Const {
			return nil, errNotWasm
		}
		offset := number()
		if number() != end {
			return nil, errNotWasm
		}
		size := number()
		memory = append(memory, make([]byte, max(offset+size-len(memory), 0))...)
		copy(memory[offset:], section[:size])
		section = section[size:]
	}
	return memory, nil
}
