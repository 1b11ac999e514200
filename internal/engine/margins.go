package engine

import "github.com/breakthrough/breakthrough/internal/engine/nnue"

// Margins are the search's guesses about what is not worth a look. Scores and
// ratings are both in 1/128 logit, reductions in 1/256 ply, and multiples of an
// estimate's doubt in 1/128. None of them can make a forced score false.
// tools/tune adjusts every field.
type Margins struct {
	// How far above or below the window an estimate must be to cut the search
	// short: a score, plus a multiple of its doubt.
	SurplusBase, SurplusPerPly, SurplusDoubt, SurplusDoubtPerPly int32
	DeficitBase, DeficitPerPly, DeficitDoubt, DeficitDoubtPerPly int32
	// TableShare is how far such an estimate is first moved towards a bound in the hash table that contradicts it, in 1/128.
	TableShare int32
	// How far below the best a move's rating may be, and still be tried.
	ShortfallBase, ShortfallPerPly int32
	// How many moves a node tries, in 1/64.
	MovesBase, MovesPerSquaredPly int32
	// Recapture is how far behind the mover may be, and still try to recapture beyond the horizon.
	Recapture int32

	// Reductions: for 64 of shortfall, for twice as many moves tried before, and for an estimate 64 below the window.
	PerRating, PerRankDoubling, PerBehind int32
	// The first two again, for a first move.
	RootPerRating, AtRoot int32
	// PerEstimate is the reduction for a move whose own estimate is one doubt below the window.
	// EstimateSuspicion is taken off that estimate first, and EstimatePerPly is the growth with depth, in 1/64.
	PerEstimate, EstimateSuspicion, EstimatePerPly int32
	// PerHope is taken off the reduction of a move whose own estimate is one doubt above the window.
	PerHope int32
	// HalfwayFrom is the least reduction after which a move that beats alpha gets half of its depth back before the rest. 0 means none.
	HalfwayFrom int32
	// MainLineRelief is taken off a reduction, and EvasionPenalty is added under a threat.
	MainLineRelief, EvasionPenalty int32

	// HistoryWeight is the most that each history adds to a rating.
	HistoryWeight int32
	// Half the width of the first window around the last score: a score, plus a multiple of the doubt.
	Aspiration, AspirationDoubt int32
}

// narrowWidth is the width of the narrow network.
const narrowWidth = 256

// MarginsFor returns the margins of the shipped network of about this one's width.
func MarginsFor(network *nnue.Network) Margins {
	if network.Width <= narrowWidth {
		return narrowMargins()
	}
	return wideMargins()
}

// wideMargins turn on three rules that the narrow network's search must do without.
// The shared margins suit both networks, because each measures them in its own doubt.
func wideMargins() Margins {
	m := narrowMargins()
	m.TableShare = 128
	m.PerHope = 420
	m.HalfwayFrom = 640
	return m
}

// narrowMargins decide the levels' moves and the reviews. A change to them needs a new
// searchVersion, and the levels' places on the scale must be measured again.
func narrowMargins() Margins {
	return Margins{
		SurplusBase: 18, SurplusPerPly: 0, SurplusDoubt: 29, SurplusDoubtPerPly: 38,
		DeficitBase: 25, DeficitPerPly: 41, DeficitDoubt: 261, DeficitDoubtPerPly: 82,
		ShortfallBase: 163, ShortfallPerPly: 41,
		MovesBase: 324, MovesPerSquaredPly: 21,
		Recapture: 246,
		PerRating: 93, PerRankDoubling: 30, PerBehind: 130,
		RootPerRating: 29, AtRoot: 75,
		PerEstimate: 233, EstimateSuspicion: 11, EstimatePerPly: 20,
		MainLineRelief: 70, EvasionPenalty: 275,
		HistoryWeight: 214,
		Aspiration:    5, AspirationDoubt: 32,
	}
}
