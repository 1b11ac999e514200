package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// addPlayers serves the players of this device.
func addPlayers(table bridge.Table, session *round.Session) {
	change(table, session, "players.add", func(s *round.Session, p log.Profile) error {
		_, err := s.AddPlayer(p.Name, p.Face)
		return err
	})
	change(table, session, "players.edit", func(s *round.Session, p log.Profile) error {
		return s.EditPlayer(p.ID, p.Name, p.Face)
	})
	change(table, session, "players.switch", (*round.Session).SwitchPlayer)
	change(table, session, "players.remove", (*round.Session).RemovePlayer)
	change(table, session, "players.restore", (*round.Session).RestorePlayer)
	bridge.Handle(table, "players.ledger", func(bridge.None) (log.Ledger, error) { return session.Log().Ledger(), nil })
	bridge.Handle(table, "players.side", func(args sideArgs) (*bridge.Side, error) {
		if side, seated := args.Player.Side(args.Seats); seated {
			return new(bridge.Side(side)), nil
		}
		return nil, nil
	})
}

type sideArgs struct {
	Seats  [2]record.Seat `json:"seats"`
	Player record.Someone `json:"player"`
}

// standingView is how the current player stands.
type standingView struct {
	// Rating is left out until it means something. Sureness is the way there, in percent.
	Rating   int        `json:"rating,omitempty"`
	Sureness int        `json:"sureness,omitempty"`
	Ladder   log.Ladder `json:"ladder,omitzero"`
	// Strengths are Match me's and then each level's, once there is a rating to compare them with.
	Strengths []level.Elo `json:"strengths,omitempty"`
	// Change is what the ending of the round on the board did.
	Change log.Change `json:"change,omitzero"`
	// HeadToHead has the wins of the round's pair against each other, Blue's first.
	HeadToHead [2]int `json:"headToHead,omitzero"`
}

func viewStanding(s *round.Session) standingView {
	r, totals := s.Round(), s.Log().Totals()
	view := standingView{Rating: totals.Rating.Shown(), Sureness: totals.Rating.Sureness(), Ladder: totals.Ladder}
	if view.Rating != 0 {
		view.Strengths = []level.Elo{totals.Rating.Match()}
		for l := level.Min; l <= level.Max; l++ {
			view.Strengths = append(view.Strengths, l.Elo())
		}
	}
	view.HeadToHead = s.Log().Ledger().HeadToHead(r.Players(round.Players{}).Pair)
	if r.Over() && totals.Latest.Round == r.ID {
		view.Change = totals.Latest
	}
	return view
}
