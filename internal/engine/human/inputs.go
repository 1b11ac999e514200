package human

import (
	"math/bits"
	"slices"

	"github.com/breakthrough/breakthrough/internal/engine/board"
)

// Input is one fact about a move, such as "it lands on a square with two attackers".
type Input uint16

// Inputs is the number of different facts. A change to them needs a new fit.
const Inputs = 479

// Option is a legal move, and the facts that are true of it.
type Option struct {
	Move   board.Move
	Inputs []Input
}

// Describe returns what the model is told of each legal move.
func (m *Model) Describe(question Question) []Option {
	whole := sceneOf(question)
	var list [board.MaxMoves]board.Move
	moves := whole.Moves(&list, board.Anywhere)
	var seen impressions
	if !question.Hasty {
		seen = m.glance(whole.Board, moves)
	}
	options := make([]Option, len(moves))
	for i, move := range moves {
		f := whole.describe(move, question.Hasty)
		if !question.Hasty {
			f.addImpression(seen, i)
		}
		options[i] = Option{move, f.inputs}
	}
	return options
}

// scene is a board, and the moves that led to it.
type scene struct {
	board.Board
	// enemyLast and ownLast are each as their maker saw them, or NoMove if they are not known.
	enemyLast, ownLast board.Move
}

func sceneOf(question Question) scene {
	s := scene{Board: board.From(question.Position)}
	// A hasty player who knew the last move would spot more threats. A level's
	// strength would then depend on whether its caller gives the moves.
	if played := question.Played; len(played) >= 2 && !question.Hasty {
		s.enemyLast = board.MoveFrom(played[len(played)-1])
		s.ownLast = board.MoveFrom(played[len(played)-2])
	}
	return s
}

func (s scene) hasHistory() bool { return s.enemyLast != board.NoMove }

func (s scene) mirror() scene {
	if !s.hasHistory() {
		return scene{Board: s.Mirror()}
	}
	return scene{s.Mirror(), s.enemyLast.Mirror(), s.ownLast.Mirror()}
}

// describe lists the facts about a move that anyone can see on the board.
func (s scene) describe(move board.Move, hasty bool) facts {
	const usualCount = 56
	f := facts{inputs: make([]Input, 0, usualCount)}
	// A move on the right is told as its mirror image, so that both wings learn from every game.
	onTheRight := fileOf(move.From()) >= 4
	if onTheRight {
		s = s.mirror()
		move = move.Mirror()
	}
	f.flag(onTheRight)
	f.addStage(s.Board)
	f.addStep(s.Board, move)
	f.addNeighbours(s.Board, move)
	f.addContact(s.Board, move)
	f.addSymmetry(s.Board, move)
	f.addHistory(s, move)
	f.flag(hasty)
	return f
}

// facts numbers the inputs as it goes. Each question takes a run of numbers, one
// for each possible answer, so the questions must always come in the same order.
type facts struct {
	inputs []Input
	// asked is how many numbers the questions so far have taken.
	asked int
}

// answer records which of count answers is true. An answer out of range counts as the nearest.
func (f *facts) answer(answer, count int) {
	f.answerIf(true, answer, count)
}

// answerIf is answer for a question that may not apply.
func (f *facts) answerIf(applies bool, answer, count int) {
	if applies {
		f.inputs = append(f.inputs, Input(f.asked+min(max(answer, 0), count-1)))
	}
	f.asked += count
}

func (f *facts) flag(isTrue bool) { f.answerIf(isTrue, 0, 1) }

// band records between which of some rising bounds a figure lies.
func (f *facts) band(figure int32, bounds ...int32) {
	place, _ := slices.BinarySearch(bounds, figure)
	f.answer(place, len(bounds)+1)
}

// addImpression tells how the network likes the move beside the others, and who is ahead.
func (f *facts) addImpression(seen impressions, index int) {
	shortfall, rank := standing(seen.ratings, index)
	f.band(shortfall, 0, 30, 60, 100, 140, 190, 250, 320, 400, 500, 650, 850)
	f.answer(bits.Len(uint(rank)), 6)
	shortfall, rank = standing(seen.values, index)
	f.band(shortfall, 0, 8, 18, 30, 45, 65, 90, 130, 180, 260, 400, 700, decided/2)
	f.answer(bits.Len(uint(rank)), 6)
	f.band(seen.values[index], -decided+1, -600, -300, -120, -40, 40, 120, 300, 600, decided-1)
}

// addStage tells how far the round has come.
func (f *facts) addStage(b board.Board) {
	own, enemy := bits.OnesCount64(b.Own), bits.OnesCount64(b.Enemy)
	f.band(int32(own), 7, 10, 12, 14, 15)
	f.answer(own-enemy+2, 5)
	f.band(int32(bits.OnesCount64(b.Own&(board.Row1|board.Row2))), 3, 5, 7, 9, 11, 13)
	f.answer(FrontRow(b)-2, 4)
	f.answer(FrontRow(b.Pass())-2, 4)
}

// addStep tells where the move goes, and how the forces stand on its side of the board.
func (f *facts) addStep(b board.Board, move board.Move) {
	const leftHalf = 0x0f0f0f0f0f0f0f0f
	from := move.From()
	f.answer((rowOf(from)*4+fileOf(from))*3+direction(move), 7*4*3)
	f.answer(FrontRow(b)-rowOf(from), 4)
	f.answer(bits.OnesCount64(b.Own&leftHalf)-bits.OnesCount64(b.Enemy&leftHalf)+3, 7)
	f.answer(bits.OnesCount64(b.Own&^leftHalf)-bits.OnesCount64(b.Enemy&^leftHalf)+3, 7)
}

// addNeighbours tells what stands around the moving piece, apart for each direction that it can take.
func (f *facts) addNeighbours(b board.Board, move board.Move) {
	from := move.From()
	for row := rowOf(from) - 1; row <= rowOf(from)+3; row++ {
		for file := fileOf(from) - 2; file <= fileOf(from)+3; file++ {
			var square uint64
			if row >= 0 && row < 8 && file >= 0 {
				square = 1 << (8*row + file)
			}
			f.answerIf(b.Own&square != 0, direction(move), 3)
			f.answerIf(b.Enemy&square != 0, direction(move), 3)
		}
	}
}

// addContact counts the attackers and defenders of both the move's squares.
func (f *facts) addContact(b board.Board, move board.Move) {
	from, to := uint64(1)<<move.From(), move.ToBit()
	contest := func(square uint64) int {
		attackers := bits.OnesCount64(board.AttacksUp(square) & b.Enemy)
		defenders := bits.OnesCount64(board.AttacksDown(square) & b.Own &^ from)
		return 3*attackers + defenders
	}
	captures := b.Enemy&to != 0
	f.answer(contest(from), 9)
	f.answerIf(captures, contest(to), 9)
	f.answerIf(!captures, contest(to), 9)
	underAttack := b.Own & board.AttacksDown(b.Enemy) &^ from
	f.flag(board.AttacksUp(to)&underAttack != 0)
	f.flag(board.AttacksUp(from)&underAttack != 0)
	f.answer(bits.OnesCount64(underAttack), 3)
}

// addSymmetry tells whether the move repeats what the other wing, or the enemy, has done.
func (f *facts) addSymmetry(b board.Board, move board.Move) {
	compare := func(pieces uint64, from, to uint) {
		f.answer(int(pieces>>from&1)*2+int(pieces>>to&1), 4)
	}
	from, to := move.From(), move.To()
	compare(b.Own, mirrored(from), mirrored(to))
	compare(b.Enemy, turned(from), turned(to))
	compare(b.Enemy, turned(mirrored(from)), turned(mirrored(to)))
}

// addHistory tells how the move lies to the last two. People answer near the
// enemy's move, and carry on with what they began.
func (f *facts) addHistory(s scene, move board.Move) {
	known := s.hasHistory()
	offset := func(from, to uint) {
		files := min(max(fileOf(from)-fileOf(to), fileOf(to)-fileOf(from)), 4)
		rows := min(max(rowOf(from)-rowOf(to), -3), 3)
		f.answerIf(known, 7*files+rows+3, 5*7)
	}
	offset(turned(s.enemyLast.To()), move.To())
	offset(s.ownLast.To(), move.From())
	f.flag(!known)
	f.flag(known && move == s.enemyLast)
	f.flag(known && move == s.enemyLast.Mirror())
	f.flag(known && move == s.ownLast.Mirror())
	f.flag(known && move.To() == s.ownLast.From())
}

func rowOf(square uint) int  { return int(square / 8) }
func fileOf(square uint) int { return int(square % 8) }

// direction is 0 for a move to the left, 1 for straight on and 2 for the right.
func direction(move board.Move) int { return fileOf(move.To()) - fileOf(move.From()) + 1 }

// FrontRow returns the row of the mover's front piece, from 0 for its home row.
func FrontRow(b board.Board) int { return (bits.Len64(b.Own) - 1) / 8 }
