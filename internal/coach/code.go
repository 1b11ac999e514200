package coach

// Code names the fact behind a [Note]. Reviews store codes and the command line prints them, so they never change.
type Code string

// NoCode is for a note of which only the words matter, as in most verdicts.
const NoCode Code = ""

// The causes of a mistake. docs/developers/coach.md defines each.
const (
	AllowedWin    Code = "allowed-win"
	MissedWin     Code = "missed-win"
	LostRace      Code = "lost-race"
	MovedGuard    Code = "moved-guard"
	LostPiece     Code = "lost-piece"
	LostExchange  Code = "lost-exchange"
	MissedCapture Code = "missed-capture"
	SparedPiece   Code = "spared-piece"
	LetPieceIn    Code = "let-piece-in"
	BadTrade      Code = "bad-trade"
	AllowedTrade  Code = "allowed-trade"
	LeftDefence   Code = "left-defence"
	RanAlone      Code = "ran-alone"
	MissedAdvance Code = "missed-advance"
	LeftHome      Code = "left-home"
	MissedAttack  Code = "missed-attack"
	// NoCause marks a mistake that no checked fact explains.
	NoCause Code = "chances-fell"
)

// The reasons for a good move, the weightiest first.
const (
	WinsNow      Code = "wins-now"
	WinsByForce  Code = "wins-by-force"
	HoldsLongest Code = "holds-longest"
	MustCapture  Code = "must-capture"
	StopsThreat  Code = "stops-threat"
	CapturesFree Code = "captures-free"
	WinsExchange Code = "wins-exchange"
	TradesLeader Code = "trades-leader"
	Trades       Code = "trades"
	Escapes      Code = "escapes"
	Defends      Code = "defends"
	Attacks      Code = "attacks"
	Challenges   Code = "challenges"
	Advances     Code = "advances"
	Covers       Code = "covers"
	Supports     Code = "supports"
	Blocks       Code = "blocks"
	Develops     Code = "develops"
	// NoReason marks a move that only the engine's opinion speaks for.
	NoReason Code = "best-chances"
)

// The warnings during a round.
const (
	CanWin          Code = "can-win"
	BreakingThrough Code = "breaking-through"
	FreeCapture     Code = "free-capture"
	Hanging         Code = "hanging"
)

// Resigned is the code of a review's closing note, on a resignation that came too soon.
const Resigned Code = "resigned"

// These tell one wrong try from another, where that changes what is shown next.
const (
	// Defended means that the opponent has a reply which holds.
	Defended Code = "defended"
	// TooLate means that every other move would have lost as well.
	TooLate Code = "too-late"
)
