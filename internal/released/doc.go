// Package released holds what each release has promised to keep, and tests that
// it is kept. Its testdata was recorded from commit b132995:
//
//	api.txt        the exported names of solver and wordlist, with their types
//	commands.json  command lines, with their output and exit statuses
//	links.json     a link of each kind, with what it showed
//	database.json  every entry of a browser's database, after some use
//	history.json   the history that the same browser exported
//
// The last three are tested in internal/browsertest. A later release adds files
// of its own. A recording changes only to correct a result that was wrong.
package released
