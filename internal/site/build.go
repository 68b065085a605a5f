//go:build !js

package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"wordladder/internal/dictionary"
	"wordladder/internal/say"
)

// sourceDirs are the directories that are not published as they stand.
var sourceDirs = []string{"boot", "build", "css", "shell"}

// plainName matches the names that need no escaping in a URL, in HTML or on any file system.
var plainName = regexp.MustCompile(`^[\w./-]+$`)

type builder struct {
	in       Input
	files    []file
	bySource map[string]file      // by the name before hashing
	data     map[string]reference // what the program may load, by the name before hashing
	inline   map[string]string    // what comes inside the boot script instead
}

func (b *builder) add(source string, data []byte, publish func(string, []byte) file) file {
	f := publish(source, data)
	f.pack = packOf(source)
	b.files = append(b.files, f)
	b.bySource[source] = f
	return f
}

// packOf names the pack that a file belongs to, if not everyone needs it: a language, the Code page, or Python.
// Once any of a pack's files has been used, all are saved for offline use.
func packOf(source string) string {
	folder, rest, _ := strings.Cut(source, "/")
	if folder == "code" || folder == "python" {
		return folder
	}
	language, _, _ := strings.Cut(rest, "/")
	if folder != "languages" && folder != "pages" || language == dictionary.DefaultLanguage {
		return ""
	}
	return language
}

// addPages publishes the prerendered pages.
func (b *builder) addPages() error {
	for _, name := range slices.Sorted(maps.Keys(b.in.Pages)) {
		source := "pages/" + name + ".html"
		b.data[source] = b.add(source, []byte(b.in.Pages[name]), hashedFile).reference()
	}
	return nil
}

// addDirectories publishes the icons, the fonts, the notices and every directory of data.
func (b *builder) addDirectories() error {
	return fs.WalkDir(b.in.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		if entry.IsDir() {
			if hidden || slices.Contains(sourceDirs, name) {
				return fs.SkipDir
			}
			return nil
		}
		notice := path.Ext(name) == ".txt" && strings.Contains(strings.ToUpper(entry.Name()), "NOTICE")
		if hidden || (path.Dir(name) == "." && !notice) {
			return nil
		}
		if !plainName.MatchString(name) {
			return fmt.Errorf("%q: a published name may hold only ASCII letters, digits, '.', '_' and '-'", name)
		}
		data, err := fs.ReadFile(b.in.Files, name)
		switch {
		case err != nil:
			return err
		case notice:
			b.add(name, data, stableFile)
		case path.Base(name) == "list.json": // The program cannot start without a list's description.
			b.inline[name] = string(data)
			if err := json.Unmarshal(data, &dictionary.Description{}); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		case path.Dir(name) == "icons", path.Dir(name) == "fonts":
			b.add(name, data, hashedFile)
		default:
			b.data[name] = b.add(name, data, hashedFile).reference()
		}
		return nil
	})
}

// addCode publishes the files of the Code page, if they have been built.
func (b *builder) addCode() error {
	const built = "build/extras/"
	names, err := fs.Glob(b.in.Files, built+"*/*")
	for _, name := range names {
		data, err := fs.ReadFile(b.in.Files, name)
		if err != nil {
			return err
		}
		source := strings.TrimPrefix(name, built)
		if strings.Contains(source, "NOTICE") {
			b.add(source, data, stableFile)
			continue
		}
		reference := b.add(source, data, hashedFile).reference()
		reference.Size = len(data)
		b.data[source] = reference
	}
	return err
}

// addProgram publishes the stylesheet, the wasm and the scripts that start it.
func (b *builder) addProgram() error {
	css, err := b.concatenate("css/*.css")
	if err != nil {
		return err
	}
	for source, f := range b.bySource {
		css = bytes.ReplaceAll(css, []byte(`url("`+source+`")`), []byte(`url("`+f.name+`")`))
	}
	b.add("app.css", css, hashedFile)

	source, err := b.concatenate("boot/*.js")
	if err != nil {
		return err
	}
	boot, err := script(source, scriptSettings{
		Wasm:     b.addWasm().reference(),
		WasmExec: b.add("wasm_exec.js", b.in.WasmExec, hashedFile).name,
		Data:     b.data,
		Inline:   b.inline,
		English:  new(dictionary.English()),
	})
	if err != nil {
		return err
	}
	b.add("boot.js", boot, hashedFile)
	return nil
}

// addWasm publishes the wasm. Its packed form does not end in .gz, which some hosts would
// label so that the browser unpacked it first.
func (b *builder) addWasm() file {
	packed := b.add(packedWasmName, b.in.Wasm.Packed, hashedFile)
	return b.add("app.wasm", b.in.Wasm.Plain, func(name string, data []byte) file {
		f := hashedFile(name, data)
		f.packed = &packed
		return f
	})
}

// addShell publishes the web manifest, the page and the service worker.
func (b *builder) addShell() error {
	manifest, err := b.render("shell/manifest.webmanifest", "")
	if err != nil {
		return err
	}
	// An installed app looks for its manifest where it first found it.
	b.add("manifest.webmanifest", manifest, stableFile)

	source, err := fs.ReadFile(b.in.Files, "shell/"+workerName)
	if err != nil {
		return err
	}
	draft, err := b.render("shell/"+pageName, "")
	if err != nil {
		return err
	}
	hash := sha256.New()
	hash.Write(source)
	hash.Write(draft)
	var precache []reference
	for _, f := range b.files {
		hash.Write(append(f.sum[:], f.name...))
		if f.name != b.bySource[packedWasmName].name { // It is saved unpacked.
			precache = append(precache, f.reference())
		}
	}
	version := fmt.Sprintf("%x", hash.Sum(nil))[:hashDigits]

	page, err := b.render("shell/"+pageName, version)
	if err != nil {
		return err
	}
	b.add(pageName, page, stableFile)
	worker, err := script(source, scriptSettings{Version: version, Files: precache})
	if err != nil {
		return err
	}
	b.add(workerName, worker, stableFile)
	return nil
}

// concatenate joins the files that match pattern, in name order.
func (b *builder) concatenate(pattern string) ([]byte, error) {
	names, err := fs.Glob(b.in.Files, pattern)
	if err != nil {
		return nil, err
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("no file matches %s", pattern)
	}
	parts := make([][]byte, len(names))
	for i, name := range names {
		parts[i], err = fs.ReadFile(b.in.Files, name)
		if err != nil {
			return nil, err
		}
	}
	return bytes.Join(parts, []byte("\n")), nil
}

// render fills in a template. {{url NAME}} is a published name, {{text ID}} a message
// in English, and {{say ID}} the same in an element that the boot script can translate.
func (b *builder) render(name, version string) ([]byte, error) {
	url := func(source string) (string, error) {
		f, ok := b.bySource[source]
		if !ok {
			return "", fmt.Errorf("%s is missing", source)
		}
		return f.name, nil
	}
	patterns := say.EnglishPatterns()
	text := func(id string) string { return html.EscapeString(patterns[id]) }
	element := func(id string) string { return `<span data-say="` + id + `">` + text(id) + `</span>` }
	functions := template.FuncMap{"url": url, "text": text, "say": element}
	t, err := template.New(path.Base(name)).Funcs(functions).ParseFS(b.in.Files, name)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, struct{ Version, Policy, Address, Body string }{
		version, policy, html.EscapeString(b.in.Address), b.in.Body,
	})
	return out.Bytes(), err
}

// scriptSettings is the constant `site` in a script.
type scriptSettings struct {
	// For the boot script.
	Wasm     reference               `json:"wasm,omitzero"`
	WasmExec string                  `json:"wasmExec,omitempty"`
	Data     map[string]reference    `json:"data,omitzero"`
	Inline   map[string]string       `json:"inline,omitzero"`
	English  *dictionary.Description `json:"english,omitempty"`

	// For the service worker.
	Version string      `json:"version,omitempty"`
	Files   []reference `json:"files,omitempty"`
}

// script gives source a scope of its own, with its settings in it.
func script(source []byte, settings scriptSettings) ([]byte, error) {
	encoded, err := json.Marshal(settings)
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "(() => {\n\"use strict\";\nconst site = %s;\n\n%s})();\n", encoded, source), nil
}
