package words

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	messageformat "github.com/kaptinlin/messageformat-go/v1"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

var formatter = sync.OnceValues(func() (*messageformat.MessageFormat, error) {
	return messageformat.New("en", &messageformat.MessageFormatOptions{
		RequireAllArguments: true,
		CustomFormatters:    map[string]any{"list": messageformat.CustomFormatter(list), "month": messageformat.CustomFormatter(month)},
	})
})

// list is `{squares, list}`: "a2, c2 and e2". With `{squares, list, or}` it says "or".
func list(value any, _ string, style *string) any {
	items, _ := value.([]string)
	stored, _ := value.([]any) // A list has this type once it has been through JSON.
	for _, item := range stored {
		items = append(items, fmt.Sprint(item))
	}
	last, joint := len(items)-1, " and "
	if style != nil && strings.TrimSpace(*style) == "or" {
		joint = " or "
	}
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + joint + items[last]
}

// month is `{when, month}`, for a value such as "2026-03".
func month(value any, _ string, _ *string) any {
	if first, err := time.Parse("2006-01", fmt.Sprint(value)); err == nil {
		return first.Format("January 2006")
	}
	return value
}

// Format words a message, or says how it fails to fit the catalogue.
func Format(m message.Message) (string, error) {
	text, found := Catalogue()[m.ID]
	if !found {
		return "", fmt.Errorf("the catalogue has no message %q", m.ID)
	}
	values := make(map[string]any, len(m.Values))
	for name, value := range m.Values {
		switch inner := value.(type) {
		case message.Message:
			value = English(inner)
		case bool:
			value = fmt.Sprint(inner)
		}
		values[name] = value
	}
	compiler, err := formatter()
	if err != nil {
		return "", err
	}
	format, err := compiler.Compile(text)
	if err != nil {
		return "", err
	}
	worded, err := format(values)
	return fmt.Sprint(worded), err
}

// English words a message. One that does not fit the catalogue is shown as its ID and values.
func English(m message.Message) string {
	text, err := Format(m)
	if err != nil {
		return m.Error()
	}
	return text
}

// Sentences words several messages as one paragraph.
func Sentences(all []message.Message) string {
	texts := make([]string, len(all))
	for i, m := range all {
		texts[i] = English(m)
	}
	return strings.Join(texts, " ")
}

// Explain returns an error's text, with any message in it worded.
func Explain(err error) string {
	if m, ok := errors.AsType[message.Message](err); ok {
		return strings.Replace(err.Error(), m.Error(), English(m), 1)
	}
	return err.Error()
}
