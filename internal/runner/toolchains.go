//go:build !js

package runner

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"wordladder/internal/source"
)

// A toolchain is all that differs from one language to the next.
type toolchain struct {
	// build puts the solution and its driver in the workshop, and returns the command that starts them.
	build             builder
	buildForDebugging builder // nil if a crash has its line without one
	environment       []string
	// usualPace is the time of the driver's good solution on 5,000 words, on a machine for which no limit is stretched.
	usualPace time.Duration
	canWatch  bool
}

type builder func(context.Context, workshop) (command []string, err error)

var toolchains = map[source.Language]*toolchain{
	source.Python: {
		build: buildPython, usualPace: UsualPythonPace, canWatch: true,
		// With one seed, a set has the same order in the recording as in the run that failed.
		environment: []string{"PYTHONHASHSEED=0", "PYTHONUTF8=1"},
	},
	source.JavaScript: {build: buildJavaScript, usualPace: UsualJavaScriptPace, canWatch: HasJavaScriptParser()},
	source.Java:       {build: buildJava, usualPace: 200 * time.Millisecond},
	source.CPlusPlus: {
		build: cPlusPlusBuilder("fast.exe", "-O2"), usualPace: 50 * time.Millisecond,
		buildForDebugging: cPlusPlusBuilder("debugging.exe",
			"-g", "-fsanitize=address,return", "-D_GLIBCXX_ASSERTIONS", "-DWORDLADDER_DEBUGGING"),
		environment: []string{"ASAN_OPTIONS=handle_abort=1:detect_leaks=0:hard_rss_limit_mb=1024"},
	},
	source.Go: {build: buildGo, usualPace: 80 * time.Millisecond},
}

func buildPython(_ context.Context, w workshop) ([]string, error) {
	python, err := w.tool("python3", "python", "py")
	if err != nil {
		return nil, err
	}
	err = w.furnish("solution.py", w.solution.Completed(),
		"python/wordladder_driver.py", "python/wordladder_recorder.py")
	return []string{python, "-B", "wordladder_driver.py"}, err
}

// parserFile is fetched by `make build`.
const parserFile = "drivers/javascript/node_modules/acorn/dist/acorn.js"

// HasJavaScriptParser reports whether this binary was built with the parser that recording JavaScript needs.
func HasJavaScriptParser() bool {
	_, err := fs.Stat(drivers, parserFile)
	return err == nil
}

func buildJavaScript(_ context.Context, w workshop) ([]string, error) {
	node, err := w.tool("node", "nodejs")
	if err != nil {
		return nil, err
	}
	parser, _ := drivers.ReadFile(parserFile) // Without it, the program is only run.
	err = errors.Join(
		w.write(map[string][]byte{"node_modules/acorn/index.js": parser, "package.json": []byte("{}")}),
		w.furnish("solution.js", w.solution.Completed(), "javascript/main.js",
			"javascript/driver.js", "javascript/instrument.js", "javascript/judge.js", "javascript/recorder.js"),
	)
	return []string{node, "--max-old-space-size=1024", "main.js"}, err
}

func buildJava(ctx context.Context, w workshop) ([]string, error) {
	compiler, compilerErr := w.tool("javac")
	java, javaErr := w.tool("java")
	if compilerErr != nil {
		return nil, compilerErr
	}
	err := w.furnish("solution.java", w.solution.Completed(),
		"java/WordLadderDriver.java", "java/javafx/util/Pair.java")
	if err := errors.Join(err, javaErr); err != nil {
		return nil, err
	}
	err = w.compile(ctx, nil, compiler, "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
		"-nowarn", "-cp", ".", "-d", ".", "solution.java", "WordLadderDriver.java")
	options := []string{"-Xmx1g", "-XX:+UseSerialGC", "-XX:-OmitStackTraceInFastThrow", "-cp", "."}
	return slices.Concat([]string{java}, options, []string{"WordLadderDriver"}), err
}

func cPlusPlusBuilder(output string, flags ...string) builder {
	return func(ctx context.Context, w workshop) ([]string, error) {
		compiler, err := w.tool("g++", "clang++", "c++")
		if err != nil {
			return nil, err
		}
		err = errors.Join(
			w.furnish("solution.cpp", w.solution.Completed(), "cpp/driver.cpp"),
			w.write(map[string][]byte{"call.h": []byte(cPlusPlusCall(w.solution))}),
		)
		if err != nil {
			return nil, err
		}
		command := slices.Concat([]string{compiler, "-std=c++2b", "-w", "-o", output}, flags, []string{"driver.cpp"})
		return []string{filepath.Join(w.dir, output)}, w.compile(ctx, []string{"LC_ALL=C"}, command...)
	}
}

var undefinedName = regexp.MustCompile(`undefined: (\w+)`)

// buildGo lets the compiler say which imports are missing, and then tries again with them.
func buildGo(ctx context.Context, w workshop) ([]string, error) {
	tool, err := w.tool("go")
	if err != nil {
		return nil, err
	}
	err = compileGo(ctx, w, tool, "")
	if failed, isCompileError := errors.AsType[compileError](err); isCompileError {
		var imports string
		for _, found := range undefinedName.FindAllStringSubmatch(failed.output, -1) {
			clause := `import "` + goPackages[found[1]] + `"; `
			if goPackages[found[1]] != "" && !strings.Contains(imports, clause) {
				imports += clause
			}
		}
		err = compileGo(ctx, w, tool, imports)
	}
	return []string{filepath.Join(w.dir, "driver.exe")}, err
}

func compileGo(ctx context.Context, w workshop, tool, imports string) error {
	const module = "module wordladder/internal/runner/drivers/golang\ngo 1.22\n"
	text := "package solution; " + imports + w.solution.Completed() + "\nvar Function = " + w.solution.Name + "\n"
	err := errors.Join(
		w.furnish("solution/solution.go", text, "golang/driver.go"),
		w.write(map[string][]byte{"go.mod": []byte(module)}),
	)
	if err != nil {
		return err
	}
	environment := []string{"GOFLAGS=", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off", "GOOS=", "GOARCH="}
	return w.compile(ctx, environment,
		tool, "build", "-gcflags=./...=-e", "-buildvcs=false", "-o", "driver.exe", "driver.go")
}
