package browser

import (
	"encoding/json"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
	"wordladder/internal/source"
)

// A Workbench calls the script of the Code page, whose state describes its methods.
type Workbench struct{}

func codeScript() app.Value { return glue().Get("code") }

func (Workbench) IsBuilt() bool { return glue().Get("data").Get("code/page.js").Truthy() }

func (Workbench) Load() error {
	_, err := await(func() app.Value { return glue().Call("loadCode") })
	return err
}

func (Workbench) Prepare(language source.Language) { codeScript().Call("prepare", string(language)) }

func (Workbench) Stop() {
	if codeScript().Truthy() {
		codeScript().Call("stop")
	}
}

// reporting calls a function of the script's whose last argument is told of its progress.
func reporting(name string, report func(stage string, fraction float64), args ...any) (app.Value, error) {
	listener := app.FuncOf(func(_ app.Value, told []app.Value) any {
		report(told[0].String(), told[1].Float())
		return nil
	})
	defer listener.Release()
	return await(func() app.Value { return codeScript().Call(name, append(args, listener)...) })
}

func (Workbench) Examine(request []byte, report func(stage string, fraction float64)) ([]byte, error) {
	result, err := reporting("examine", report, string(request))
	if err != nil {
		return nil, err
	}
	return []byte(result.String()), nil
}

func (Workbench) FetchPython(report func(stage string, fraction float64)) error {
	_, err := reporting("fetchPython", report)
	return err
}

func (Workbench) HasPython() bool {
	has, err := await(func() app.Value { return codeScript().Call("hasPython") })
	return err == nil && has.Bool()
}

func (Workbench) ReadClipboard() string {
	text, err := await(func() app.Value { return global("navigator").Get("clipboard").Call("readText") })
	if err != nil {
		return ""
	}
	return text.String()
}

// An EditorView is what the editor shows besides its text. The script describes the fields.
type EditorView struct {
	Label       string
	Description host.ID
	Language    source.Language
	Running     int
	Blamed      []int
	Shares      map[int]int
}

// ShowEditor puts the editor in a place, in front of a field. The workbench must have been loaded.
func ShowEditor(field, place host.ID, view EditorView) {
	encoded, _ := json.Marshal(view) // It has only plain values, so this cannot fail.
	with(field, func(textarea app.Value) {
		with(place, func(node app.Value) { codeScript().Call("showEditor", textarea, node, string(encoded)) })
	})
}
