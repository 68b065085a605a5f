//go:build !js

package cli

import "runtime/debug"

// release is the version of the project. A build from a checkout adds its commit.
const release = "1.1.0"

// commit is set by the Makefile, whose builds leave out Go's own stamp.
var commit string

func version() string {
	revision := commit
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				revision = setting.Value[:min(len(setting.Value), 7)]
			}
		}
	}
	if revision == "" {
		return "wordladder " + release
	}
	return "wordladder " + release + " (" + revision + ")"
}
