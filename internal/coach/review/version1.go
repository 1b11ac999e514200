package review

import (
	_ "embed"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/breakthrough/breakthrough/internal/words/message"
)

// version1Sentences has every sentence that version 1 stored, after the ID of
// the message that it has become. {name} is a value, and {} is skipped. It
// describes a stored format, so it does not follow changes to the catalogue.
//
//go:embed version1.tsv
var version1Sentences string

// unrecorded stands for the engine of version 1, which did not name it.
const unrecorded = "unrecorded"

// leaveVersion1 gives each note the messages that its stored text spelt out.
func (r *Review) leaveVersion1(stored json.RawMessage) error {
	type worded struct{ Text string }
	var old struct {
		Moves []struct {
			Mistake struct{ Cause, Reason worded }
		}
	}
	if err := json.Unmarshal(stored, &old); err != nil || len(old.Moves) != len(r.Moves) {
		return errUnfit
	}
	r.Version = version
	r.Engine = unrecorded
	for i, m := range r.Moves {
		if m.Mistake != nil {
			m.Mistake.Cause.Messages = messagesIn(old.Moves[i].Mistake.Cause.Text)
			m.Mistake.Reason.Messages = messagesIn(old.Moves[i].Mistake.Reason.Text)
		}
	}
	return nil
}

// messagesIn returns none unless it knows every sentence.
func messagesIn(text string) []message.Message {
	var all []message.Message
	for sentence := range strings.SplitAfterSeq(text, ". ") {
		said, ok := recognize(strings.TrimSpace(sentence))
		if !ok {
			return nil
		}
		all = append(all, said)
	}
	return all
}

func recognize(sentence string) (message.Message, bool) {
	for row := range strings.Lines(version1Sentences) {
		id, pattern, _ := strings.Cut(strings.TrimSpace(row), "\t")
		if values, ok := match(pattern, sentence); ok {
			return message.Message{ID: id, Values: values}, true
		}
	}
	return message.Message{}, false
}

// match reads a sentence's values. Each runs up to the words that follow it in the pattern.
func match(pattern, sentence string) (message.Values, bool) {
	pieces := strings.Split(pattern, "{")
	rest, ok := strings.CutPrefix(sentence, pieces[0])
	if !ok {
		return nil, false
	}
	values := message.Values{}
	for _, piece := range pieces[1:] {
		name, words, _ := strings.Cut(piece, "}")
		var text string
		text, rest, ok = strings.Cut(rest, words)
		if ok && name != "" {
			values[name], ok = valueOf(name, text)
		}
		if !ok {
			return nil, false
		}
	}
	return values, rest == ""
}

func valueOf(name, text string) (any, bool) {
	switch name {
	case "side":
		return strings.ToLower(text), text == "Blue" || text == "Red"
	case "square", "piece":
		return text, areSquares(text)
	case "move":
		return text, len(text) == len("a2-a3") && areSquares(text[:2], text[3:])
	case "targets", "attackers", "defenders":
		squares := strings.Split(text, " and ")
		return squares, areSquares(squares...)
	}
	number, err := strconv.Atoi(text)
	return number, err == nil
}

func areSquares(names ...string) bool {
	for _, name := range names {
		if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
			return false
		}
	}
	return true
}
