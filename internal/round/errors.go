package round

// Error is the reason that a session refused something. Its value is a code
// that never changes; its Error method gives the reason in a player's words.
type Error string

// The reasons for a refusal, beside those of the rules.
const (
	Stale            Error = "stale"
	ComputersTurn    Error = "computers-turn"
	NothingToUndo    Error = "nothing-to-undo"
	NothingToRedo    Error = "nothing-to-redo"
	NothingToRestore Error = "nothing-to-restore"
	NoHelp           Error = "fair-match"
	UnknownLevel     Error = "unknown-level"
	DamagedSave      Error = "damaged-save"
	NewerSave        Error = "newer-save"
)

// Code returns the reason's code.
func (e Error) Code() string { return string(e) }

func (e Error) Error() string {
	switch e {
	case Stale:
		return "the board changed before that move was made"
	case ComputersTurn:
		return "it is the computer's turn"
	case NothingToUndo:
		return "there is no move to take back"
	case NothingToRedo:
		return "there is no move to play again"
	case NothingToRestore:
		return "there is nothing to bring back"
	case NoHelp:
		return "a fair match has no hints, warnings or undo"
	case UnknownLevel:
		return "there is no such level"
	case DamagedSave:
		return "the save is damaged"
	case NewerSave:
		return "the save comes from a newer version of Breakthrough"
	}
	return string(e)
}
