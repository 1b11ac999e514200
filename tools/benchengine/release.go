package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/breakthrough/breakthrough/internal/engine"
	"github.com/breakthrough/breakthrough/internal/engine/arena"
	"github.com/breakthrough/breakthrough/internal/engine/nnue"
)

// released is the release's program, within the limits and options of u.
func (s *setup) released(u arena.UCI) arena.Entrant {
	u.Command = []string{filepath.Join(s.Release, "breakthrough"), "uci"}
	return arena.Entrant{Name: "the release", Launch: u.Launch}
}

// wasm runs a built site under Node, with the script from the tree that it was built in.
func wasm(name, tree, site string, moveTime time.Duration) arena.Entrant {
	u := arena.UCI{Command: []string{"node", filepath.Join(tree, "web/bench/wasm-uci.mjs"), site}, MoveTime: moveTime}
	return arena.Entrant{Name: name, Launch: u.Launch}
}

type pairing func(s *setup, moveTime time.Duration) (now, before arena.Entrant)

func natively(s *setup, moveTime time.Duration) (now, before arena.Entrant) {
	return s.native(moveTime, 1), s.released(arena.UCI{MoveTime: moveTime})
}

func underNode(s *setup, moveTime time.Duration) (now, before arena.Entrant) {
	return wasm(".wasm", ".", s.Site, moveTime), wasm("the release", s.Release, filepath.Join(s.Release, "internal/site/dist"), moveTime)
}

// leadRow asks for a lead over the release at equal time.
func leadRow(name, where string, pair pairing, moveTime time.Duration, elo float64, games int) row {
	title := fmt.Sprintf("%s against the release, %v a move each", where, moveTime)
	return row{name, title, fmt.Sprintf("%+.0f Elo in %d games", elo, games), func(ctx context.Context, s *setup) (finding, error) {
		now, before := pair(s, moveTime)
		return s.playTimed(ctx, now, before, withLeeway(moveTime), goal{percentOf(elo), 100, games}, 1)
	}}
}

// steadyRow checks that a level is the opponent that players have tallies against.
func steadyRow(level engine.Level) row {
	const (
		leeway = 70
		games  = 600
	)
	title := fmt.Sprintf("Level %d against the release's", level)
	return row{fmt.Sprint("steady", level), title, fmt.Sprintf("Within %d Elo in %d games", leeway, games), func(ctx context.Context, s *setup) (finding, error) {
		before := s.released(arena.UCI{Options: map[string]string{"Level": fmt.Sprint(level), "Hash": "1"}})
		_, found, err := s.play(ctx, s.level(level), before, goal{percentOf(-leeway), percentOf(leeway), games}, 1)
		return found, err
	}}
}

func downloadRow() row {
	const most = 1_000_000
	return row{"download", "The wide network, gzipped", "1 MB or less", func(context.Context, *setup) (finding, error) {
		size, err := gzippedSize(nnue.Wide().Encode())
		return finding{fmt.Sprintf("%d kB", size/1000), metIf(size <= most)}, err
	}}
}

func gzippedSize(content []byte) (int, error) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write(content)
	err = errors.Join(err, packer.Close())
	return packed.Len(), err
}
