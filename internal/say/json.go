package say

import "encoding/json"

// This file lets a message pass from one program to another, and be put into words only where it is shown.

type jsonMessage struct {
	Kind      kind               `json:"kind,omitempty"`
	Text      string             `json:"text,omitempty"`
	Arguments map[string]Message `json:"arguments,omitempty"`
	Items     []Message          `json:"items,omitempty"`
}

func (m Message) MarshalJSON() ([]byte, error) {
	if m.IsZero() {
		return []byte("null"), nil
	}
	form := jsonMessage{Kind: m.kind, Text: m.text, Arguments: map[string]Message{}, Items: m.items}
	for _, a := range m.arguments {
		form.Arguments[a.name] = a.value
	}
	return json.Marshal(form)
}

func (m *Message) UnmarshalJSON(data []byte) error {
	var form *jsonMessage
	if err := json.Unmarshal(data, &form); err != nil || form == nil {
		return err
	}
	m.content = &content{kind: form.Kind, text: form.Text, items: form.Items}
	for name, value := range form.Arguments {
		m.arguments = append(m.arguments, argument{name, value})
	}
	return nil
}
