package drill

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/breakthrough/breakthrough/internal/coach"
	"github.com/breakthrough/breakthrough/internal/coach/review"
	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/play/record"
	"github.com/breakthrough/breakthrough/internal/testkit/property"
	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

func newCoach() *coach.Coach { return coach.New(engine.New(engine.Options{HashMB: 1})) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lost is a round in which Ann, as Blue, leaves a runner on g2 that she could take.
var lost = sync.OnceValues(func() (record.Game, review.Review) {
	game := must(notation.ParseGame(`[FEN "ppp5/8/8/8/8/8/PPP3p1/PPP2P2 w"]

1. a2-a3 g2-g1 0-1`))
	played := record.Read(game)
	played.ID = "round"
	played.Seats = [2]record.Seat{{Who: record.Local, Player: "ann"}, {Who: record.Computer}}
	return played, must(review.Game(newCoach(), game, nil))
})

func cardsFor(deck Deck, player string) []log.Drill {
	game, reviewed := lost()
	return must(deck.Make(newCoach(), record.Someone{IDs: []string{player}}, game, reviewed))
}

var aCard = sync.OnceValue(func() json.RawMessage { return cardsFor(deckOf(nil), "ann")[0].Card })

type history []log.Event

func (l *history) note(day int, id string, outcome log.Outcome) {
	drill := log.Drill{ID: id, Outcome: outcome}
	if outcome == log.Made {
		drill.Card = aCard()
	}
	*l = append(*l, log.Event{ID: strconv.Itoa(len(*l)), Time: int64(len(*l)), Date: log.Date{Day: day}, Deed: log.Deed{Drill: &drill}})
}

func deckOf(events history) Deck {
	deck := NewDeck()
	for _, event := range events {
		deck.Add(&event)
	}
	return deck
}

func TestAMistakeBecomesOneCardForWhoeverMadeIt(t *testing.T) {
	made := cardsFor(deckOf(nil), "ann")
	if len(made) != 1 || len(cardsFor(deckOf(nil), "")) != 0 {
		t.Fatalf("got %+v", made)
	}
	var l history
	l.note(1, made[0].ID, log.Made)
	l.note(1, made[0].ID, log.Dropped)
	if again := cardsFor(deckOf(l), "ann"); len(again) != 0 {
		t.Errorf("a second review made %+v", again)
	}
}

func TestACardAndItsMirrorImageAcceptOnlyTheAnswer(t *testing.T) {
	card, c := must(Decode(aCard())), newCoach()
	for answer, shown := range map[string]Card{"f1g2": card, "c1b2": must(Decode(card.Mirror().Encode()))} {
		for _, try := range shown.Position.Moves() {
			verdict := must(shown.Try(c, try))
			if verdict.Outcome.Accepted() != (try.String() == answer) || !verdict.Outcome.Accepted() && len(verdict.Line) == 0 || shown.Better().String() != answer {
				t.Errorf("%v, where %s is right: %+v", try, answer, verdict)
			}
		}
	}
}

func TestAMistakeThatMostMovesMendHasNoClearAnswer(t *testing.T) {
	mistake := review.Mistake{Line: []string{"d4d5"}, BetterLine: []string{"b2b3"}}
	pos := must(notation.ParseFEN("pppppppp/pppp1ppp/4p3/8/3P4/8/PPP1PPPP/PPPPPPPP w"))
	if (Card{Position: pos, marked: review.Move{Mistake: &mistake}}).hasClearAnswer(newCoach()) {
		t.Error("not stepping into a capture is a clear answer")
	}
}

func TestAWinTooLongToCountAndASmallSlipAreNotPlain(t *testing.T) {
	race := strings.Fields("a2a3 h7h6 a3a4 h6h5 a4a5 h5h4 a5a6 h4h3 a6b7 h3g2 b7c8")
	for _, c := range []struct {
		mark   review.Mark
		better []string
		want   bool
	}{{review.Blunder, race[:6], true}, {review.Blunder, race, false}, {review.Inaccuracy, race[:6], false}} {
		mistake := review.Mistake{Mark: c.mark, Exercise: true, Cause: coach.Note{Code: coach.MissedWin}, Line: []string{"b2b3"}, BetterLine: c.better}
		if isPlain(rules.Start(), &mistake) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

func TestGapsGrowUntilACardIsLearnedAndAFailureStartsThemAgain(t *testing.T) {
	var l history
	var days []int
	var mirrored []bool
	l.note(0, "a", log.Made)
	for day := range 400 {
		for _, entry := range deckOf(l).Due(day) {
			days = append(days, day)
			mirrored = append(mirrored, must(entry.Card()).Position != must(Decode(aCard())).Position)
			l.note(day, "a", map[bool]log.Outcome{true: log.Failed, false: log.Solved}[len(days) == 3])
			l.note(day, "a", log.Solved) // from a second tab
		}
	}
	if want := []int{1, 4, 11, 12, 15, 22, 38, 73, 153}; !slices.Equal(days, want) || !slices.Equal(mirrored[:3], []bool{false, true, false}) {
		t.Errorf("due on %v, want %v; mirrored %v", days, want, mirrored)
	}
	if got := deckOf(l).Summary(400); got != (Summary{Learned: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestADroppedCardCanBeBroughtBackAndADamagedOneIsPassedOver(t *testing.T) {
	l := history{{ID: "x", Deed: log.Deed{Drill: &log.Drill{ID: "x", Outcome: log.Made, Card: json.RawMessage(`{"fen":"8/8"}`)}}}}
	for _, outcome := range []log.Outcome{log.Made, log.Dropped} {
		l.note(0, "b", outcome)
		l.note(0, "a", outcome)
	}
	if deck := deckOf(l); len(deck.Due(5)) != 0 || deck.Summary(5) != (Summary{Dropped: "a"}) {
		t.Errorf("got %+v", deck.Summary(5))
	}
	l.note(5, "a", log.Returned)
	if deck := deckOf(l); len(deck.Due(5)) != 1 || deck.Summary(5) != (Summary{Cards: 1, NextIn: 1, Dropped: "b"}) {
		t.Errorf("got %+v", deck.Summary(5))
	}
}

func TestACardDoesNotWaitForTheDateOfAWrongClock(t *testing.T) {
	for made, due := range map[int]int{99: 1, 100: 0, 101: 0, 5000: 1} {
		var l history
		l.note(made, "a", log.Made)
		if got := len(deckOf(l).Due(100)); got != due {
			t.Errorf("made on day %d: %d due on day 100", made, got)
		}
		l.note(100, "a", log.Solved)
		if due == 1 && deckOf(l).Wait("a", 100) != gaps[1] {
			t.Errorf("made on day %d: the answer did not count", made)
		}
	}
}

func TestNoDayHasMoreThanTenCardsWhateverTheClockDoes(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		var l history
		for i := range rapid.IntRange(0, 14).Draw(t, "cards") {
			l.note(rapid.IntRange(0, 2).Draw(t, "made"), strconv.Itoa(i), log.Made)
		}
		done := map[int]int{}
		for _, day := range rapid.SliceOfN(rapid.IntRange(0, 6), 0, 4).Draw(t, "days") {
			for _, entry := range deckOf(l).Due(day) {
				l.note(day, entry.ID, rapid.SampledFrom([]log.Outcome{log.Solved, log.Failed}).Draw(t, "outcome"))
				done[day]++
			}
			if left := deckOf(l).Due(day); done[day] > PerDay || len(left) > 0 {
				t.Fatalf("day %d had %d cards, and has %d left", day, done[day], len(left))
			}
		}
	})
}

func TestAHabitIsPractisedOnceADayWithoutMovingItsCardsOn(t *testing.T) {
	own := []coach.Code{must(Decode(aCard())).marked.Mistake.Cause.Code}
	var l history
	l.note(5, "card", log.Made)
	if deck := deckOf(l); len(deck.Due(5)) != 0 || len(deck.Only(own).Due(5)) != 1 || len(deck.Only([]coach.Code{"other"}).Due(5)) != 0 {
		t.Error("a new card is not practised under its own habit alone")
	}
	l.note(5, "card", log.Solved)
	if deck := deckOf(l); len(deck.Only(own).Due(5)) != 0 || deck.Only(own).Answered(5) != 1 || len(deck.Due(6)) != 1 {
		t.Error("practice came twice in a day, or put the drill off")
	}
	if made := cardsFor(deckOf(nil).Only([]coach.Code{"other"}), "ann"); len(made) != 0 {
		t.Errorf("another habit made %+v", made)
	}
}
