package browser

import (
	"bytes"
	"fmt"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

const piece = 256 << 10 // bytes that cross from JavaScript at a time

// A File is one that the visitor chose or dropped.
type File struct {
	Name string
	Size int
	blob app.Value
}

func firstOf(files app.Value) (File, bool) {
	if !files.Truthy() || files.Length() == 0 {
		return File{}, false
	}
	blob := files.Index(0)
	return File{blob.Get("name").String(), blob.Get("size").Int(), blob}, true
}

// TakeFile returns the choice of a file input, and clears it, so that the same
// file can be chosen again.
func (e Element) TakeFile() (file File, ok bool) {
	e.with(func(node app.Value) {
		file, ok = firstOf(node.Get("files"))
		node.Set("value", "")
	})
	return file, ok
}

// WatchDrops calls dropped with the first of any files dropped on the page,
// which the browser would otherwise leave the site to show.
func WatchDrops(dropped func(first File, count int)) {
	listen(app.Window(), "dragover", func(e app.Value) {
		if e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
			e.Call("preventDefault")
		}
	})
	listen(app.Window(), "drop", func(e app.Value) {
		files := e.Get("dataTransfer").Get("files")
		if file, ok := firstOf(files); ok {
			e.Call("preventDefault")
			dropped(file, files.Length())
		}
	})
}

// pieces is a reader of whatever next returns, until that fails.
type pieces struct {
	buffer bytes.Reader
	next   func() ([]byte, error)
}

func (p *pieces) Read(into []byte) (int, error) {
	for p.buffer.Len() == 0 {
		data, err := p.next()
		if err != nil {
			return 0, err
		}
		p.buffer.Reset(data)
	}
	return p.buffer.Read(into)
}

// Open returns a reader of the file, which blocks.
func (f File) Open() io.Reader {
	at := 0
	return &pieces{next: func() ([]byte, error) {
		if at >= f.Size {
			return nil, io.EOF
		}
		buffer, err := await(func() app.Value { return f.blob.Call("slice", at, at+piece).Call("arrayBuffer") })
		if err != nil {
			return nil, fmt.Errorf("the file could not be read; it may be a folder, or have changed since it was chosen (%w)", err)
		}
		at += piece
		return bytesOf(global("Uint8Array").New(buffer)), nil
	}}
}

// Decode turns text in a legacy encoding into UTF-8, with the browser's tables.
func Decode(encoding string, r io.Reader) (io.Reader, error) {
	var decoder app.Value
	if try(func() { decoder = global("TextDecoder").New(encoding) }) != nil {
		return nil, fmt.Errorf("this browser cannot read the encoding %s", encoding)
	}
	raw := make([]byte, piece)
	var ended error
	return &pieces{next: func() ([]byte, error) {
		if ended != nil {
			return nil, ended
		}
		var n int
		n, ended = r.Read(raw)
		return []byte(decoder.Call("decode", arrayOf(raw[:n]), map[string]any{"stream": ended == nil}).String()), nil
	}}, nil
}
