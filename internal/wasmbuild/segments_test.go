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
	joined := []byte{dataSection, 12, 1, 0, i32Const, 0, end, 6, 0, 'a', 'b', 0, 0, 'c'}
	got, err := joinSegments(slices.Concat(header, apart, other))
	if err != nil || !bytes.Equal(got, slices.Concat(header, joined, other)) {
		t.Errorf("got %v, %v", got, err)
	}
}
