package course

import "github.com/breakthrough/breakthrough/internal/words/message"

// Prompt returns the exercise's tip, if it has one, and then the sentence that sets its task.
func (e Exercise) Prompt() []message.Message {
	var said []message.Message
	if e.Tip != "" {
		said = append(said, e.Tip.Message())
	}
	return append(said, e.task())
}

func (e Exercise) task() message.Message {
	marked := only(e.Marks())
	switch {
	case e.Task == Rule:
		return e.Do.Message()
	case e.Task == Collect && e.Marked != "":
		return message.New("lesson.task.collect", nil)
	case e.Task == Collect:
		return message.New("lesson.task.capture-all", nil)
	case e.Task == Win && e.Moves > 0:
		return message.New("lesson.task.win-in", message.Values{"moves": e.Moves})
	case e.Task == Win:
		return message.New("lesson.task.win", nil)
	case e.Task == Hold:
		return message.New("lesson.task.hold", nil)
	case e.Task == Safe:
		return message.New("lesson.task.safe", message.Values{"square": marked})
	case e.Task == Defend:
		return message.New("lesson.task.defend", message.Values{"square": marked})
	case e.Task == Gain:
		return message.New("lesson.task.gain", nil)
	case e.Task == Choose:
		return message.New("lesson.task.choose", nil)
	case e.Task == Play:
		return message.New("lesson.task.play", nil)
	case e.Task == Race:
		return message.New("lesson.task.race", message.Values{"side": e.Position().Turn()})
	}
	return message.Message{ID: questions[e.Ask].task, Values: message.Values{"count": e.Sought().Count()}}
}
