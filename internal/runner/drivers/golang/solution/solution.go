// Package solution stands in for a learner's program, so that the driver can be compiled and linted without one.
package solution

// Function is the function to call.
var Function = func(string, string, []string) int { return 0 }
