//go:build !js

package main

import (
	"bytes"
	"encoding/binary"
	"errors"
)

// These describe the runtime's table of functions, in the layout that its header's magic number names.
const (
	tableHeader = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// The header goes on with 64-bit fields.
	functionCountField, fileIndexField, valuesField, functionsField = 1, 5, 7, 8

	// A function's record has 32-bit fields, most of them places among the values.
	stackField, fileField, lineField, extraCountField, firstExtraField = 4, 5, 6, 7, 11
)

// dropLineNumbers blanks the tables that give each instruction's file and line, which only a stack
// trace reads. A trace still names its functions. The tables are 0.15 MB of the gzipped wasm, which
// with them would be over its budget.
func dropLineNumbers(memory []byte) error {
	start := bytes.Index(memory, []byte(tableHeader))
	if start < 0 || bytes.Count(memory, []byte(tableHeader)) > 1 {
		return errors.New("the runtime's table of functions is not laid out as expected")
	}
	table := memory[start:]
	header := func(field int) uint64 { return binary.LittleEndian.Uint64(table[8*field:]) }
	values, functions := table[header(valuesField):header(functionsField)], table[header(functionsField):]

	// Functions share equal tables, whatever each uses them for. So those still wanted are copied out.
	kept := make([]byte, len(values))
	for i := range header(functionCountField) {
		record := functions[binary.LittleEndian.Uint32(functions[8*i+4:]):]
		field := func(n uint32) uint32 { return binary.LittleEndian.Uint32(record[4*n:]) }
		keep := func(at uint32) {
			if at != 0 { // There is no such table.
				copy(kept[at:], values[at:][:tableSize(values[at:])])
			}
		}
		keep(field(stackField))
		for extra := range field(extraCountField) {
			keep(field(firstExtraField + extra))
		}
		clear(record[4*fileField : 4*(lineField+1)])
	}
	copy(values, kept)
	clear(table[header(fileIndexField):header(valuesField)]) // Nothing refers to the names of the files any more.
	return nil
}

// tableSize measures a table of changes in value and in place, which ends at a later change of no value.
func tableSize(table []byte) (size int) {
	for size == 0 || table[size] != 0 {
		for range 2 {
			_, n := binary.Uvarint(table[size:])
			size += n
		}
	}
	return size + 1
}
