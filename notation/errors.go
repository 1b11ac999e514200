package notation

// reason is an error that needs no initialiser, so unused ones are not linked.
type reason string

func (r reason) Error() string { return string(r) }

const errChess reason = "this looks like a game of chess, not Breakthrough"
