package markup

import (
	"encoding/xml"
	"testing"
)

func TestTextStaysText(t *testing.T) {
	const hostile = `"><script>alert(1)</script>&amp;`
	var w Writer
	w.Element("text", hostile+"\x00", "id", hostile, "class", "")
	var got struct {
		Text string `xml:",chardata"`
		ID   string `xml:"id,attr"`
	}
	if err := xml.Unmarshal([]byte(w.String()), &got); err != nil || got.Text != hostile+" " || got.ID != hostile {
		t.Errorf("%s reads as %+v, %v", w.String(), got, err)
	}
}
