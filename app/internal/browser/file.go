package browser

import (
	"bytes"
	"fmt"
	"io"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"wordladder/app/internal/host"
)

const piece = 256 << 10 // bytes that cross from JavaScript at a time

func firstOf(files app.Value) (host.File, bool) {
	if !files.Truthy() || files.Length() == 0 {
		return host.File{}, false
	}
	blob := files.Index(0)
	open := func() io.Reader { return readBlob(blob) }
	return host.File{Name: blob.Get("name").String(), Size: blob.Get("size").Int(), Open: open}, true
}

// TakeFile returns the choice of a file input, and clears it, so that the same
// file can be chosen again.
func TakeFile(id host.ID) (file host.File, ok bool) {
	with(id, func(node app.Value) {
		file, ok = firstOf(node.Get("files"))
		node.Set("value", "")
	})
	return file, ok
}

// WatchDrops calls dropped with the first of any files dropped on the page,
// which the browser would otherwise leave the site to show.
func WatchDrops(dropped func(first host.File, count int)) {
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

func readBlob(blob app.Value) io.Reader {
	at, size := 0, blob.Get("size").Int()
	return &pieces{next: func() ([]byte, error) {
		if at >= size {
			return nil, io.EOF
		}
		buffer, err := await(func() app.Value { return blob.Call("slice", at, at+piece).Call("arrayBuffer") })
		if err != nil {
			return nil, err
		}
		at += piece
		return bytesOf(global("Uint8Array").New(buffer)), nil
	}}
}

func (*Window) Decode(encoding string, r io.Reader) (io.Reader, error) {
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
		text := decoder.Call("decode", arrayOf(raw[:n]), object{"stream": ended == nil})
		return []byte(text.String()), nil
	}}, nil
}
