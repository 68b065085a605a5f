//go:build !js

// Package submission checks learners' programs that are on disk: one file, or a folder with a whole class's.
package submission

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"wordladder/internal/checker"
	"wordladder/internal/progress"
	"wordladder/internal/runner"
	"wordladder/internal/source"
)

// A Submission is one learner's work.
type Submission struct {
	Name  string   // its path within the folder, with slashes
	dir   string   // "" unless it is a folder
	files []string // the source files in which the function may be
}

// A Result is a submission that has been checked.
type Result struct {
	File    string   // the one that has the function, named as the submission is
	Rivals  []string // the submission's other files that have a solution
	Program source.Program
	checker.Report
}

// Extensions names the files that can be checked.
const Extensions = ".py, .js, .java, .cpp or .go"

// File returns the submission that is one file.
func File(path string) (Submission, error) {
	if source.LanguageOf(path) == "" {
		return Submission{}, fmt.Errorf("the language of %s is not known: its name must end in %s", path, Extensions)
	}
	return Submission{Name: path, files: []string{path}}, nil
}

// isClutter reports whether a file or folder is one that tools and archives leave behind.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || name == "__MACOSX" || name == "__pycache__" || name == "node_modules"
}

// Folder returns the submissions in a folder, by name: each source file, and each folder.
// It also returns the names of the other files.
func Folder(dir string) (all []Submission, others []string, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		info, statErr := os.Stat(path)
		switch {
		case isClutter(entry.Name()):
		case statErr == nil && info.IsDir():
			all = append(all, Submission{Name: entry.Name() + "/", dir: path, files: sourcesIn(path)})
		case source.LanguageOf(path) != "":
			all = append(all, Submission{Name: entry.Name(), files: []string{path}})
		default:
			others = append(others, entry.Name())
		}
	}
	if err == nil && all == nil {
		err = fmt.Errorf("%s has no folders, and no files that end in %s", dir, Extensions)
	}
	return all, others, err
}

// sourcesIn leaves out whatever cannot be read.
func sourcesIn(dir string) (files []string) {
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && isClutter(entry.Name()):
			return filepath.SkipDir
		case !entry.IsDir() && !isClutter(entry.Name()) && source.LanguageOf(path) != "":
			files = append(files, path)
		}
		return nil
	})
	return files
}

// Check tests the function that is called so, or the one that looks like a solution if call is "".
// An error means that there is no verdict: a tool is missing, or the context has ended.
func (s Submission) Check(ctx context.Context, call string, o checker.Options) (Result, error) {
	path, solution, err := s.find(call)
	result := Result{File: s.Name, Program: solution.Program}
	if unfit, isUnfit := errors.AsType[*source.Unfit](err); isUnfit && unfit.Candidates != nil {
		err = errors.New(unfit.Error() + ": choose with --call")
	}
	if err != nil {
		result.Report = checker.Unloadable(err, o)
		return result, nil
	}
	var neighbours map[string][]byte
	if s.dir != "" {
		result.File, result.Rivals = s.nameOf(path), s.rivalsOf(path, call)
		neighbours = neighboursOf(path)
	}
	function, err := runner.Prepare(ctx, solution, neighbours)
	if err == nil {
		defer function.Close()
		result.Report, err = checker.RunFunction(ctx, function, solution, o)
	}
	if _, isTheProgramsFault := errors.AsType[*runner.LoadError](err); isTheProgramsFault {
		result.Report, err = checker.Unloadable(err, o), nil
	}
	return result, err
}

// find prefers a function whose name settles its problem, since helpers and tests may take three arguments too.
func (s Submission) find(call string) (path string, found source.Solution, err error) {
	err = errors.New("it has no file that ends in " + Extensions)
	for _, file := range s.files {
		solution, fileErr := solutionIn(file, call)
		switch {
		case fileErr == nil && (path == "" || solution.HasAUsualName() && !found.HasAUsualName()):
			path, found, err = file, solution, nil
		case fileErr != nil && path == "" && (file == s.files[0] || errors.Is(err, source.ErrNoFunction)):
			err = fileErr
		}
	}
	return path, found, err
}

// nameOf returns the path of one of a folder's files, from the class's folder.
func (s Submission) nameOf(file string) string {
	within, _ := filepath.Rel(s.dir, file) // It was found by walking that folder.
	return s.Name + filepath.ToSlash(within)
}

func (s Submission) rivalsOf(chosen, call string) (names []string) {
	for _, file := range s.files {
		if solution, err := solutionIn(file, call); file != chosen && err == nil && solution.HasAUsualName() {
			names = append(names, s.nameOf(file))
		}
	}
	return names
}

func solutionIn(file, call string) (source.Solution, error) {
	content, err := os.ReadFile(file)
	if err != nil {
		return source.Solution{}, err
	}
	program, err := source.Read(source.LanguageOf(file), content)
	if err != nil {
		return source.Solution{}, err
	}
	return program.Solution(call)
}

// neighboursOf returns the files beside one that it may import or include.
func neighboursOf(file string) map[string][]byte {
	neighbours := map[string][]byte{}
	entries, _ := os.ReadDir(filepath.Dir(file))
	for _, entry := range entries {
		name := entry.Name()
		isHeader := filepath.Ext(name) == ".h" || filepath.Ext(name) == ".hpp"
		if name == filepath.Base(file) || !isHeader && source.LanguageOf(name) != source.LanguageOf(file) {
			continue
		}
		if content, err := os.ReadFile(filepath.Join(filepath.Dir(file), name)); err == nil {
			neighbours[name] = content
		}
	}
	return neighbours
}

// CheckAll checks submissions on every core, and gives each result to report, in order. One that cannot be checked,
// even for want of a tool, spoils only its own result. It stops early only if the context ends.
func CheckAll(ctx context.Context, all []Submission, call string, o checker.Options, report func(Result)) error {
	quiet := progress.To(ctx, func(float64) {})
	results := make([]chan Result, len(all))
	waiting := make(chan int, len(all))
	for i := range all {
		results[i] = make(chan Result, 1)
		waiting <- i
	}
	close(waiting)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range waiting {
				results[i] <- all[i].checkOrExcuse(quiet, call, o)
			}
		}()
	}
	for _, pending := range results { // Every result is waited for, so that no program is left running.
		if result := <-pending; ctx.Err() == nil {
			report(result)
		}
	}
	return ctx.Err()
}

func (s Submission) checkOrExcuse(ctx context.Context, call string, o checker.Options) Result {
	if ctx.Err() != nil {
		return Result{}
	}
	result, err := s.Check(ctx, call, o)
	if err != nil {
		result.Report = checker.Unloadable(err, o)
	}
	return result
}
