package page

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/engine/level"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/play/round"
)

// addPlayers serves the players of this device.
func addPlayers(requests bridge.Requests, session *round.Session) {
	change(requests, session, "players.add", func(s *round.Session, player round.Player) error {
		_, err := s.AddPlayer(player.Name, player.Face)
		return err
	})
	change(requests, session, "players.edit", func(s *round.Session, player round.Player) error {
		return s.EditPlayer(player.ID, player.Name, player.Face)
	})
	change(requests, session, "players.switch", (*round.Session).SwitchPlayer)
	change(requests, session, "players.remove", (*round.Session).RemovePlayer)
	change(requests, session, "players.restore", (*round.Session).RestorePlayer)
	change(requests, session, "players.join", func(s *round.Session, same round.Newcomer) error {
		return s.JoinPlayers(same.Player, same.Is)
	})
	change(requests, session, "players.part", (*round.Session).PartPlayers)
	act(requests, session, "players.introduce", (*round.Session).Introduce)
	bridge.Handle(requests, "players.joins", func(id string) ([]log.Link, error) { return session.Joins(id), nil })
	bridge.Handle(requests, "players.rivalries", func(bridge.None) ([]rivalry, error) { return rivalriesOf(session), nil })
	bridge.Handle(requests, "players.side", func(args sideArgs) (*bridge.Side, error) {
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

// rivalry is the current player's score against another.
type rivalry struct {
	Rival  round.Player `json:"rival"`
	Wins   int          `json:"wins"`
	Losses int          `json:"losses"`
}

func rivalriesOf(s *round.Session) []rivalry {
	ledger := &s.Log().Ledger
	rivalries := []rivalry{}
	for _, rival := range s.Players() {
		score := ledger.HeadToHead([2]string{s.Current(), rival.ID})
		if score != [2]int{} && !rival.Removed && rival.ID != s.Current() {
			rivalries = append(rivalries, rivalry{Rival: rival, Wins: score[0], Losses: score[1]})
		}
	}
	return rivalries
}

// standingView is how the current player stands.
type standingView struct {
	// Rating is left out until it means something. Sureness is the way there, in percent.
	Rating   int        `json:"rating,omitempty"`
	Sureness int        `json:"sureness,omitempty"`
	Ladder   log.Ladder `json:"ladder,omitzero"`
	// Beginner is set for someone to whom the coach points, in place of naming squares.
	Beginner bool `json:"beginner,omitempty"`
	// Newcomer is set for someone who has yet to finish a round.
	Newcomer bool `json:"newcomer,omitempty"`
	// Strengths are Echo's and then each level's, once there is a rating to compare them with.
	Strengths []level.Elo `json:"strengths,omitempty"`
	// Change is what the ending of the round on the board did.
	Change log.Change `json:"change,omitzero"`
	// HeadToHead has the wins of the round's pair against each other, Blue's first.
	HeadToHead [2]int `json:"headToHead,omitzero"`
}

func viewStanding(s *round.Session) standingView {
	r := s.Round()
	account := s.Account()
	view := standingView{Rating: account.Rating.Shown(), Sureness: account.Rating.Sureness(), Ladder: account.Ladder}
	view.Beginner = account.IsBeginner()
	view.Newcomer = !account.HasPlayed() && s.Log().Ledger.HeadToHead(r.Pair()) == [2]int{}
	if view.Rating != 0 {
		view.Strengths = []level.Elo{account.Rating.Match()}
		for l := level.Min; l <= level.Max; l++ {
			view.Strengths = append(view.Strengths, l.Elo())
		}
	}
	view.HeadToHead = s.Log().Ledger.HeadToHead(r.Pair())
	if r.Over() && account.Latest.Round == r.ID {
		view.Change = account.Latest
	}
	return view
}
