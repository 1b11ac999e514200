package remark

import (
	"fmt"

	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

var moods = map[moment]Mood{
	hello:        Greeting,
	rematch:      Greeting,
	welcomeBack:  Greeting,
	took:         Pleased,
	gave:         Startled,
	traded:       Pleased,
	runner:       Startled,
	comeback:     Impressed,
	beaten:       Cheering,
	gotThrough:   Cheering,
	flawless:     Impressed,
	won:          Kind,
	oneStepShort: Kind,
	resigned:     Kind,
}

// line is one way to remark on a moment.
type line struct {
	message.Message
	mood Mood
}

// name tells one animal's own line from another's.
func (l line) name() string {
	if animal, isOwn := l.Values["animal"]; isOwn {
		return fmt.Sprint(l.ID, " ", animal)
	}
	return l.ID
}

func animalOf(opponent level.Level) string {
	if opponent < level.Min {
		return level.MatchedAnimal
	}
	return opponent.Animal()
}

func linesOf(moments []moment, opponent level.Level) (lines []line) {
	script := scriptOf(animalOf(opponent))
	for _, m := range moments {
		for _, said := range script[m] {
			lines = append(lines, line{said, moods[m]})
		}
	}
	return lines
}

// scriptOf returns all that an animal can say. Its own lines come first, and then those that any animal may use.
func scriptOf(animal string) map[moment][]message.Message {
	return map[moment][]message.Message{
		hello: {
			message.New("remark.hello.own", message.Values{"animal": animal}),
			message.New("remark.hello.own-2", message.Values{"animal": animal}),
			message.New("remark.hello.any", nil),
			message.New("remark.hello.any-2", nil),
		},
		rematch: {
			message.New("remark.rematch.own", message.Values{"animal": animal}),
			message.New("remark.rematch.any", nil),
			message.New("remark.rematch.any-2", nil),
		},
		welcomeBack: {
			message.New("remark.return.own", message.Values{"animal": animal}),
			message.New("remark.return.any", nil),
			message.New("remark.return.any-2", nil),
		},
		took: {
			message.New("remark.took.own", message.Values{"animal": animal}),
			message.New("remark.took.any", nil),
			message.New("remark.took.any-2", nil),
		},
		gave: {
			message.New("remark.gave.own", message.Values{"animal": animal}),
			message.New("remark.gave.any", nil),
			message.New("remark.gave.any-2", nil),
		},
		traded: {
			message.New("remark.traded.own", message.Values{"animal": animal}),
			message.New("remark.traded.any", nil),
			message.New("remark.traded.any-2", nil),
		},
		runner: {
			message.New("remark.runner.own", message.Values{"animal": animal}),
			message.New("remark.runner.any", nil),
		},
		comeback: {
			message.New("remark.comeback.own", message.Values{"animal": animal}),
			message.New("remark.comeback.any", nil),
		},
		beaten: {
			message.New("remark.beaten.own", message.Values{"animal": animal}),
			message.New("remark.beaten.own-2", message.Values{"animal": animal}),
			message.New("remark.beaten.any", nil),
		},
		gotThrough: {
			message.New("remark.through.any", nil),
		},
		flawless: {
			message.New("remark.flawless.any", nil),
			message.New("remark.flawless.any-2", nil),
		},
		won: {
			message.New("remark.won.own", message.Values{"animal": animal}),
			message.New("remark.won.own-2", message.Values{"animal": animal}),
			message.New("remark.won.any", nil),
		},
		oneStepShort: {
			message.New("remark.close.any", nil),
		},
		resigned: {
			message.New("remark.resigned.any", nil),
			message.New("remark.resigned.any-2", nil),
			message.New("remark.resigned.any-3", nil),
		},
	}
}
