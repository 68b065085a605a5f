package say

import (
	"math"
	"strconv"
)

// Seconds returns a time that a program took, in whole milliseconds or in tenths of a second.
func Seconds(seconds float64) Message {
	if seconds < 1 {
		return Text("count.milliseconds").Count("number", max(int(math.Round(seconds*1000)), 1))
	}
	return Text("count.seconds").With("number", strconv.FormatFloat(math.Round(seconds*10)/10, 'f', -1, 64))
}
