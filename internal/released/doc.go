// Package released holds what each release has promised to keep, and tests that it is kept. Its testdata has a
// folder for each release, named by its commit and recorded from that build:
//
//	api.txt        the exported names that the release added, with their types
//	commands.json  command lines, with their output and exit statuses; these hold the calendars and exercises too
//	links.json     a link of each kind, with what it showed
//	database.json  every entry of a browser's database, after some use
//	history.json   the history that the same browser exported
//	backup.jsonl   what Export everything saved there
//
// The last four are tested in internal/browsertest. A recording changes only to correct a result that was wrong.
package released

// Commits are those of the releases, oldest first.
var Commits = []string{"b132995", "bff9418"}
