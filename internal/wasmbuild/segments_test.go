//go:build !js

package main

import (
	"bytes"
	"slices"
	"testing"
)

func TestJoinedSegmentsFillTheSameMemory(t *testing.T) {
	header, other := []byte("\x00asm\x01\x00\x00\x00"), []byte{3, 2, 7, 7}
	apart := []byte{dataSection, 14, 2, 0, i32Const, 1, end, 2, 'a', 'b', 0, i32Const, 5, end, 1, 'c'}
	joined := []byte{dataSection, 11, 1, 0, i32Const, 1, end, 5, 'a', 'b', 0, 0, 'c'}
	got, err := joinSegments(slices.Concat(header, apart, other), func([]byte) error { return nil })
	if err != nil || !bytes.Equal(got, slices.Concat(header, joined, other)) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestLongRunsOfZerosAreLeftOut(t *testing.T) {
	memory := slices.Concat(make([]byte, 64), []byte{'a'}, make([]byte, longGap), []byte{'b'})
	// Sixty-four takes a second byte, or it would read as negative.
	want := []byte{2, 0, i32Const, 0xc0, 0, end, 1, 'a', 0, i32Const, 0xc1, 2, end, 1, 'b'}
	if got := writeSegments(memory); !bytes.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
