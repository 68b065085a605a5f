// Package store says what the pages need from lasting storage. Whatever a release has stored must open, whole, in every
// later release, and package released has the recordings that hold them to it.
//
// # The database
//
// One IndexedDB database, "wordladder" at version 1, has one object store, "entries", from string keys to bytes. Each
// JSON value has its own "version", now 1. Data that a release cannot read is reported and left as it is.
//
//   - settings has the chosen list, as the parameters of a link, and whether the warning about eviction has been
//     put away.
//   - list/ID has a list's name, its options, its language if it was given one, the number of parts for each length
//     and the CRC-32 of each part. "source.struck" has the words that were taken out by hand, and "replacedBy" names
//     the list that a change of options made of it.
//   - source/ID is the file that the list was read from, if it is no larger than 4 MB, so that its options can be
//     changed.
//   - words/ID/LETTERS/PART has about 256 KB of its words in order, a line each, with the rarity after a space.
//   - game/daily/DATE, game/daily/LANG/DATE and game/pair/HASH each have one game, finished or not. English daily
//     puzzles have no LANG. While a game is worked from both ends, "descent" has the words from the goal, and
//     "fromGoal" says which end is next.
//   - ladder/ID is a ladder from Make. "link" opens it in the editor, and "saved" is in Unix milliseconds. The ID is a
//     hash of the link.
//   - code/ID is a program from Code: "text", with "language", "problem", "call" and "case" if they were given, and
//     "edited" in Unix milliseconds. No two tabs write under one ID.
//   - damaged/HASH is a game that could not be read, and has been set aside.
//
// A list is written in one transaction, so it is there whole or not at all. Edits read and write in one too, so tabs
// cannot undo each other's. A part that fails its check is reported, and never answered from. A list that was stored
// without sums is checked against its ID when it is first opened, is given them, and is brought up to the present
// spelling.
//
// # Outside the database
//
// The boot script keeps three things in localStorage, under wordladder/1/, because the first paint needs them.
//
//   - interface is the interface's language.
//   - introduction is the place in the introduction: a screen's number, or "done".
//   - last-view/PATH is where an installed app was left.
//
// What belongs to one tab is in sessionStorage, under wordladder/1/tab/: text that has been typed and not submitted,
// where each page and mode was left, Make's last paste, the program in Code, the preview in Words, Solve's Undo, and a
// game that is not recorded.
//
// The site keeps nothing else in the browser but its offline copy.
package store
