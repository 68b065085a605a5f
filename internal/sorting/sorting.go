// Package sorting sorts with one copy of the algorithm. The generic sorts of package slices are compiled again for each
// type of element, at about 4 KB of the gzipped wasm each, so the site keeps those for its inner loops.
package sorting

import "sort"

// Sort is slices.SortStableFunc.
func Sort[T any](items []T, compare func(a, b T) int) {
	sort.SliceStable(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
}
