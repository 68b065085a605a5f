// Package conventions holds only tests: of the rules for the source that no linter knows.
package conventions
