package runner

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"wordladder/internal/source"
)

//go:embed drivers/cpp drivers/java drivers/gobatch
var batchDrivers embed.FS

// cPlusPlusCall returns the header that tells the driver how to call a solution.
func cPlusPlusCall(s source.Solution) string {
	function := s.Name
	if s.Class != "" {
		function = "make_unique<" + s.Class + ">()->" + function
	}
	arguments := slices.Insert([]string{"start", "goal"}, s.WordsAt, "contained")
	wordsType := strings.Join(strings.Fields(s.Params[s.WordsAt].Type), " ")
	const header = "#include \"solution.cpp\"\n#define WORDLADDER_WORDS %s\n#define WORDLADDER_CALL %s(%s)\n"
	return fmt.Sprintf(header, wordsType, function, strings.Join(arguments, ", "))
}

// goPackages are those that a judge imports for a solution that uses them, by name.
var goPackages = map[string]string{
	"bytes":   "bytes",
	"cmp":     "cmp",
	"fmt":     "fmt",
	"heap":    "container/heap",
	"list":    "container/list",
	"maps":    "maps",
	"math":    "math",
	"slices":  "slices",
	"sort":    "sort",
	"strconv": "strconv",
	"strings": "strings",
	"unicode": "unicode",
}
