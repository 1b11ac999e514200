package uci

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// setPosition does as Fairy-Stockfish does with an illegal move: the moves
// before it stand.
func (s *session) setPosition(args []string) error {
	start, moves := splitAt(args, "moves")
	switch {
	case len(start) == 1 && start[0] == "startpos":
		s.position = rules.Start()
	case len(start) > 0 && start[0] == "fen":
		pos, err := notation.ParseFEN(strings.Join(start[1:], " "))
		if err != nil {
			return fmt.Errorf("bad FEN: %w", err)
		}
		s.position = pos
	default:
		return errors.New(`expected "position startpos" or "position fen FEN", and then "moves"`)
	}
	s.played = nil
	for _, text := range moves {
		m, next, err := play(s.position, text)
		if err != nil {
			return err
		}
		s.position = next
		s.played = append(s.played, m)
	}
	return nil
}

func play(pos rules.Position, text string) (rules.Move, rules.Position, error) {
	m, err := notation.ParseMove(text)
	if err != nil {
		return m, pos, fmt.Errorf("%.40q is not a move like a2b3", text)
	}
	next, err := pos.Play(m)
	if err != nil {
		return m, pos, fmt.Errorf("illegal move %v: %w", m, err)
	}
	return m, next, nil
}

// splitAt returns the words before and after the first keyword.
func splitAt(words []string, keyword string) (before, after []string) {
	if i := slices.Index(words, keyword); i >= 0 {
		return words[:i], words[i+1:]
	}
	return words, nil
}

// diagram answers "d". Scripts read its "Fen:" line.
func diagram(pos rules.Position) string {
	const rule = "\n +---+---+---+---+---+---+---+---+\n"
	var text strings.Builder
	for rank := 7; rank >= 0; rank-- {
		text.WriteString(rule + " |")
		for file := range 8 {
			square, _ := rules.SquareAt(file, rank)
			piece := ' '
			if side, ok := pos.At(square); ok {
				piece = rune("Pp"[side])
			}
			fmt.Fprintf(&text, " %c |", piece)
		}
	}
	return text.String() + rule + "\nFen: " + notation.FEN(pos)
}
