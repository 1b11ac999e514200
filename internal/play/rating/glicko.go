// Package rating estimates a player's strength from rounds against the computer,
// on the engine's own scale, and chooses an opponent to match it.
package rating

import "math"

// The method and its symbols are those of Mark Glickman's "Example of the Glicko-2 system".
const (
	// scale turns rating points into the method's units.
	scale = 400 / math.Ln10
	// tau limits how fast the volatility changes.
	tau       = 0.5
	tolerance = 1e-6
)

// Glicko is an estimate of strength.
type Glicko struct {
	Value float64 `json:"value"`
	// Deviation is the standard error of Value, and Volatility how far strength drifts in a period.
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// Game is a result against an opponent: 1 for a win, 0 for a loss.
type Game struct {
	Opponent Glicko
	Score    float64
}

// After returns the estimate after a period with at least one game.
func (g Glicko) After(games ...Game) Glicko {
	var information, surprise float64
	for _, game := range games {
		doubt := game.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(g.Value-game.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (game.Score - expected)
	}
	g.Volatility = g.volatilityAfter(1/information, surprise/information)
	phi := g.Idle(1).Deviation / scale
	variance := 1 / (1/(phi*phi) + information)
	return Glicko{g.Value + scale*variance*surprise, scale * math.Sqrt(variance), g.Volatility}
}

// Idle returns the estimate after some periods without a game.
func (g Glicko) Idle(periods float64) Glicko {
	drift := scale * g.Volatility
	g.Deviation = math.Sqrt(g.Deviation*g.Deviation + periods*drift*drift)
	return g
}

// volatilityAfter finds the root of the paper's f by the Illinois method.
func (g Glicko) volatilityAfter(v, delta float64) float64 {
	phi := g.Deviation / scale
	before, spread := 2*math.Log(g.Volatility), phi*phi+v
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(delta*delta-spread-ex)/(2*(spread+ex)*(spread+ex)) - (x-before)/(tau*tau)
	}
	a, b := before, before-tau
	if delta*delta > spread {
		b = math.Log(delta*delta - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance && fb != 0; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(b / 2)
}
