package notation

import (
	"strings"

	"github.com/breakthrough/breakthrough/rules"
)

// sgf is Smart Game Format, as PlayStrategy writes it.
type sgf struct{}

func (sgf) starts(text string) bool { return firstProperty(text) != "" }

func (f sgf) cut(games *index, from int) (int, error) {
	end := from + sgfLength(games.text[from:])
	if rest := skipSpace(games.text[end:]); continuesSGF(rest) { // The excess stays with the game, which is then refused.
		end = len(games.text) - len(rest) + lineLength(rest)
	}
	return end, games.add(f, from, end)
}

type sgfParser struct {
	sgfScanner
	game       Game
	claims     claims
	properties []property
	begun      bool // A move or a branch has been read.
}

func (sgf) read(text string, line int) (Game, *GameError) {
	p := sgfParser{sgfScanner: sgfScanner{text[1:], line}, game: Game{Start: rules.Start()}}
	main := lineBuilder{cursor: startOf(&p.game)}
	if fault := p.tree(&main, 0); fault != nil {
		return Game{}, fault
	}
	p.peek()
	if p.rest != "" {
		return Game{}, faultAt(p.line, errSGFEnded)
	}
	p.claims.settle(&p.game, &main)
	return p.game, nil
}

// fork is where a tree branches: the first branch goes on with the line, and the
// others are variations of that branch's first step.
type fork struct {
	cursor
	step  int
	count int // Brackets that open here are counted, so that empty nesting takes no memory.
}

// tree reads up to the ")" that matches a "(" already taken. First branches nest
// without making a variation, so they are followed in a loop, not by recursion.
func (p *sgfParser) tree(b *lineBuilder, depth int) *GameError {
	var forks []fork
	var closed *fork // This fork's first branch has just ended.
	for {
		var fault *GameError
		switch next := p.peek(); {
		case next == ';' && closed == nil:
			p.take(1)
			fault = p.play(b, depth)
		case next == '(' && closed != nil:
			p.take(1)
			fault = p.variation(b, *closed, depth+1)
		case next == '(':
			p.take(1)
			p.begun = true
			if len(forks) == 0 || forks[len(forks)-1].step != len(b.Steps) {
				forks = append(forks, fork{cursor: b.cursor, step: len(b.Steps)})
			}
			forks[len(forks)-1].count++
		case next == ')':
			p.take(1)
			if len(forks) == 0 {
				return nil
			}
			closed = &forks[len(forks)-1]
			closed.count--
			if closed.count == 0 {
				forks = forks[:len(forks)-1]
			}
		case p.rest == "":
			return faultAt(p.line, errSGFOpen)
		default:
			return faultAt(p.line, errNotSGF.about(p.rest[:lineLength(p.rest)]))
		}
		if fault != nil {
			return fault
		}
	}
}

func (p *sgfParser) variation(parent *lineBuilder, at fork, depth int) *GameError {
	if depth > MaxVariationDepth {
		return faultAt(p.line, errTooDeep)
	}
	line, b := p.line, lineBuilder{cursor: at.cursor}
	if fault := p.tree(&b, depth); fault != nil {
		return fault
	}
	switch variation := b.finish(); {
	case len(variation.Steps) == 0:
		parent.addComment(variation.Comment)
	case at.step == len(parent.Steps):
		return faultAt(line, errEarlyLine)
	default:
		parent.Steps[at.step].Variations = append(parent.Steps[at.step].Variations, variation)
	}
	return nil
}

// play reads one node. Its properties have no order, so the headers are taken
// first, then the move, then what annotates it.
func (p *sgfParser) play(b *lineBuilder, depth int) *GameError {
	p.properties = p.node(p.properties[:0])
	for _, property := range p.properties {
		if err := p.header(b, property); err != nil {
			return faultAt(property.line, err)
		}
	}
	for _, property := range p.properties {
		if property.name == "W" || property.name == "B" {
			if err := p.move(b, property, depth); err != nil {
				return b.fault(property.line, property.name+"["+property.value+"]", err)
			}
		}
	}
	for _, property := range p.properties {
		if property.name == "C" || property.name == "GC" {
			b.addComment(property.value)
		} else if mark := sgfMark(property); mark != 0 {
			b.addMark(mark)
		}
	}
	return nil
}

func (p *sgfParser) move(b *lineBuilder, property property, depth int) error {
	side := rules.Side(strings.Index("WB", property.name))
	if isOneOf(property.value, "resign", "resigns") {
		if depth == 0 {
			p.claims.resignation = WinFor(side.Other())
		}
		return nil
	}
	m, err := ParseMove(withRanks(property.value))
	switch {
	case err != nil || property.several:
		return errSGFMove
	case side != b.pos.Turn() && !b.pos.Over():
		return errOutOfTurn.with("side", side)
	}
	p.begun = true
	return b.addMove(fullSpelling(m), 0)
}

// withRanks turns "agbf" into "a2b3": SGF letters its rows from the top.
func withRanks(move string) string {
	text := []byte(move)
	for i := 1; len(text) == 4 && i < 4; i += 2 {
		if row := lower(text[i]); row >= 'a' && row <= 'h' {
			text[i] = '8' - (row - 'a')
		}
	}
	return string(text)
}

func (p *sgfParser) header(b *lineBuilder, property property) error {
	switch value := property.value; property.name {
	case "GM":
		if value != "41" && !isOneOf(value, "breakthrough") {
			return errSGFOtherGame.about(value)
		}
	case "SZ":
		width, height, found := strings.Cut(value, ":")
		if !found {
			height = width
		}
		if width != "8" || height != "8" {
			return wrongSize(excerpt(width), excerpt(height))
		}
	case "AB", "AW", "AE":
		return errSGFSetUp
	case "IP":
		if p.begun {
			return errLateStart
		}
		err := p.game.setStart(value)
		b.cursor = startOf(&p.game)
		return err
	case "CA":
		if !isDecoded(value) {
			p.game.notice(property.line, noticeEncoding.about(value))
		}
	case "RE":
		p.result(value)
	default:
		if name := sgfTagName(property.name); name != "" {
			p.game.addTag(name, value)
		}
	}
	return nil
}

// isDecoded reports whether an encoding is one that [Decode] reads, or part of one.
func isDecoded(encoding string) bool {
	name := strings.ReplaceAll(tagName(encoding), "_", "")
	return isOneOf(name, "", "utf8", "utf16", "utf16le", "utf16be", "ascii", "usascii", "iso88591", "latin1", "windows1252", "cp1252")
}

// result reads "1-0", "W+" or "B+Resign".
func (p *sgfParser) result(value string) {
	p.claims.tag = resultOf(value)
	if winner, how, found := strings.Cut(strings.ToUpper(value), "+"); found && isOneOf(winner, "W", "B") {
		p.claims.tag = WinFor(rules.Side(strings.Index("WB", winner)))
		if strings.HasPrefix(how, "R") {
			p.claims.resignation = p.claims.tag
		}
	}
}

// sgfTagName returns PGN's name for a header, or "".
func sgfTagName(name string) string {
	for _, pair := range [...]Tag{
		{"EV", "Event"}, {"PC", "Site"}, {"DT", "Date"}, {"RO", "Round"}, {"PW", "White"}, {"PB", "Black"},
		{"WR", "WhiteElo"}, {"BR", "BlackElo"}, {"WT", "WhiteTeam"}, {"BT", "BlackTeam"}, {"AN", "Annotator"},
	} {
		if pair.Name == name {
			return pair.Value
		}
	}
	return ""
}

// sgfMark returns the mark that a property gives its move, or 0.
func sgfMark(p property) Mark {
	var emphasis Mark
	if p.value == "2" {
		emphasis = 2
	}
	switch p.name {
	case "TE":
		return 1 + emphasis
	case "BM":
		return 2 + emphasis
	case "IT":
		return 5
	case "DO":
		return 6
	}
	return 0
}

// firstProperty returns "FF" for text that starts "(;FF[", and "" if it is not SGF.
func firstProperty(text string) string {
	rest, ok := strings.CutPrefix(text, "(")
	if !ok {
		return ""
	}
	rest, ok = strings.CutPrefix(skipSpace(rest), ";")
	if !ok {
		return ""
	}
	rest = skipSpace(strings.TrimPrefix(skipSpace(rest), ";"))
	name := rest[:lettersLength(rest)]
	if !strings.HasPrefix(skipSpace(rest[len(name):]), "[") {
		return ""
	}
	return name
}

// continuesSGF reports whether text is a node, a property or a ")", not a new game.
func continuesSGF(text string) bool {
	rest := skipSpace(strings.TrimPrefix(text, ";"))
	name := lettersLength(rest)
	return strings.HasPrefix(text, ")") || name > 0 && name <= 2 && strings.HasPrefix(rest[name:], "[")
}

// sgfLength measures one game. If a ")" is missing it stops at the next game.
func sgfLength(text string) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '[':
			i += valueLength(text[i:]) - 1
		case '(':
			if depth > 0 && isOneOf(firstProperty(text[i:]), "FF", "GM") {
				return i
			}
			depth++
		case ')':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// valueLength measures "[…]", or the rest of the text if it is never closed.
func valueLength(text string) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if text[i] == ']' {
			return i + 1
		}
	}
	return len(text)
}

type property struct {
	name, value string
	line        int
	several     bool // The property has more values than this one.
}

// sgfScanner walks through the text of one game.
type sgfScanner struct {
	rest string
	line int
}

func (s *sgfScanner) take(length int) string {
	taken := s.rest[:length]
	s.rest = s.rest[length:]
	s.line += strings.Count(taken, "\n")
	return taken
}

// peek passes over white space and returns the next character, or 0 at the end.
func (s *sgfScanner) peek() byte {
	s.take(len(s.rest) - len(skipSpace(s.rest)))
	if s.rest == "" {
		return 0
	}
	return s.rest[0]
}

// node appends the properties that follow a ";". Of several values it keeps the
// first, since only marks on the board have more.
func (s *sgfScanner) node(properties []property) []property {
	for s.peek() != 0 && lettersLength(s.rest) > 0 {
		p := property{line: s.line}
		before := *s
		p.name = strings.ToUpper(s.take(lettersLength(s.rest)))
		if s.peek() != '[' {
			*s = before
			break
		}
		value := strings.TrimSuffix(s.take(valueLength(s.rest))[1:], "]")
		p.value = plain(unescape(strings.ReplaceAll(value, "\\\n", "")))
		if last := len(p.value) - 1; p.name != "C" && last > 0 && p.value[0] == '"' && p.value[last] == '"' {
			p.value = plain(p.value[1:last]) // PlayStrategy's analysis board quotes its headers.
		}
		for s.peek() == '[' {
			s.take(valueLength(s.rest))
			p.several = true
		}
		properties = append(properties, p)
	}
	return properties
}
