package round

import "github.com/breakthrough/breakthrough/internal/words/message"

// The reasons for a refusal, beside those of the rules.
var (
	Stale            error = message.New("round.stale", nil)
	ComputersTurn    error = message.New("round.computers-turn", nil)
	NothingToUndo    error = message.New("round.nothing-to-undo", nil)
	NothingToRedo    error = message.New("round.nothing-to-redo", nil)
	NothingToResign  error = message.New("round.nothing-to-resign", nil)
	NothingToRestore error = message.New("round.nothing-to-restore", nil)
	NotYourSide      error = message.New("round.not-your-side", nil)
	NoHelp           error = message.New("round.fair-match", nil)
	UnknownLevel     error = message.New("round.unknown-level", nil)
	UnknownPair      error = message.New("round.unknown-pair", nil)
	UnknownClock     error = message.New("round.unknown-clock", nil)
	UnknownHandicap  error = message.New("round.unknown-handicap", nil)
	UnknownPlayer    error = message.New("players.unknown", nil)
	LastPlayer       error = message.New("players.last", nil)
	ClockPaused      error = message.New("round.paused", nil)
	DamagedSave      error = message.New("round.damaged-save", nil)
	NewerSave        error = message.New("round.newer-save", nil)
)
