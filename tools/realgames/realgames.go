// Package realgames reads people's games from a folder of records. For a model
// of their moves, it sets some games aside on which the model can be tested.
package realgames

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/breakthrough/breakthrough/notation"
	"github.com/breakthrough/breakthrough/rules"
)

// Choice is a move that a person made.
type Choice struct {
	Position rules.Position
	// Played holds the moves that led to Position.
	Played []rules.Move
	Move   rules.Move
	// PliesLeft counts the game's moves from this one on.
	PliesLeft int
}

// InMiddle reports whether a choice is past the opening, which people know by
// heart, and short of the last moves, which are forced.
func (c Choice) InMiddle() bool {
	const opening, ending = 10, 6
	return len(c.Played) >= opening && c.PliesLeft > ending
}

// Choices are the moves of a folder's games, in two parts that share no game.
type Choices struct {
	ToFit, HeldOut []Choice
	// Unread has an error for each file that was left out in whole or in part, such as a licence.
	Unread []error
}

// Read reads every game in a folder and below it, each once. It leaves out the
// moves of the players who are named as programs.
func Read(folder string, programs []string) (Choices, error) {
	found, err := collect(folder)
	if err != nil {
		return Choices{}, err
	}
	all := Choices{Unread: found.unread}
	for _, game := range found.games {
		if isHeldOut(game.Moves()) {
			all.HeldOut = append(all.HeldOut, choicesOf(game, programs)...)
		} else {
			all.ToFit = append(all.ToFit, choicesOf(game, programs)...)
		}
	}
	if len(all.ToFit) == 0 || !slices.ContainsFunc(all.HeldOut, Choice.InMiddle) {
		tooFew := fmt.Errorf("%s has too few different games to hold some out: %d", folder, len(found.games))
		return Choices{}, errors.Join(tooFew, errors.Join(found.unread...))
	}
	return all, nil
}

// Games returns the games in a folder and below it, each once. It passes over what is no game, such as a licence.
func Games(folder string) ([]notation.Game, error) {
	found, err := collect(folder)
	return found.games, err
}

// isHeldOut picks one game in five. It goes by the first moves alone, because one
// game may stand in two files, under other names, or once unfinished.
func isHeldOut(moves []rules.Move) bool {
	const firstPlies, oneIn = 10, 5
	digest := sha256.Sum256(fmt.Append(nil, moves[:min(len(moves), firstPlies)]))
	return digest[0]%oneIn == 0
}

func choicesOf(game notation.Game, programs []string) []Choice {
	names := [2]string{rules.Blue: game.Tag("White"), rules.Red: game.Tag("Black")}
	moves := game.Moves()
	position := game.Start
	var choices []Choice
	for ply, move := range moves {
		if !slices.Contains(programs, names[position.Turn()]) {
			choices = append(choices, Choice{Position: position, Played: moves[:ply], Move: move, PliesLeft: len(moves) - ply})
		}
		position, _ = position.Play(move) // The reader has checked every move.
	}
	return choices
}

// collection is the different games of some files.
type collection struct {
	games  []notation.Game
	seen   map[string]bool
	unread []error
}

func collect(folder string) (collection, error) {
	c := collection{seen: map[string]bool{}}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if err := c.addFile(filepath.Join(folder, name)); err != nil {
			c.unread = append(c.unread, fmt.Errorf("%s: %w", name, err))
		}
		return nil
	})
	return c, err
}

// addFile adds all the games that it can read, even if it returns an error about the others.
func (c *collection) addFile(path string) error {
	source, err := os.Open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	file, err := notation.Read(source)
	if err != nil {
		return err
	}
	var problems []error
	for i := range file.Len() {
		game, err := file.Game(i)
		if err != nil {
			problems = append(problems, err)
			continue
		}
		if key := fmt.Sprint(game.Start, game.Moves()); !c.seen[key] {
			c.seen[key] = true
			c.games = append(c.games, game)
		}
	}
	if len(problems) > 0 {
		return fmt.Errorf("%d of %d games can't be read; the first problem is: %w", len(problems), file.Len(), problems[0])
	}
	return nil
}
