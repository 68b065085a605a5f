// Package browsertest drives the built site in Chrome or Chromium. It holds only tests.
//
// These environment variables affect them:
//
//	WORDLADDER_BROWSER  the browser to run, if it is not on PATH or in a usual place
//	WORDLADDER_SHOTS    a directory to write screenshots to
//	CI                  when set, a missing browser or axe-core is a failure, not a skip
package browsertest
