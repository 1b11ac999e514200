package notation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/breakthrough/breakthrough/rules"
)

// languages has the words that our page uses for sides and results, which a test
// holds against its catalogues. Choices have "|" between them. In a sentence, "#"
// stands for a side or a player, and a closing "*" for any one word.
var languages = [...]struct{ blue, red, result, toMove, won, resigned string }{
	{
		"blue|white", "red|black", "result", "# to move",
		"# wins|# wins by *|# wins on time|# won|# won by *|# won on time|# won by capturing every piece|# won by reaching the far row",
		"# resigns|# resigned",
	}, {
		"blau", "rot", "ergebnis", "# am zug",
		"# gewinnt|# hat gewonnen|# hat durch aufgabe gewonnen|# hat auf zeit gewonnen|" +
			"# hat alle steine geschlagen und gewonnen|# hat die zielreihe erreicht und gewonnen",
		"# hat aufgegeben|# gibt auf",
	}, {
		"azul", "rojo", "resultado", "juega #",
		"gana #|ganó #|# ganó por *|# ganó al capturar todas las fichas|# ganó al llegar a la última fila",
		"# abandonó|# abandona",
	}, {
		"bleu", "rouge", "résultat", "à # de jouer",
		"# gagne|# a gagné|# a gagné par *|# a gagné au temps|# a gagné en prenant toutes les pièces|# a gagné en atteignant la dernière rangée",
		"# a abandonné|# abandonne",
	}, {
		"青", "赤", "結果", "#の番",
		"#の勝ち|相手の投了で#の勝ち|相手の時間切れで#の勝ち|駒をすべて取って#の勝ち|ゴールして#の勝ち",
		"#が投了しました",
	}, {
		"niebieskie|niebieskich", "czerwone|czerwonych", "wynik", "ruch #",
		"# wygrywają|wygrały #|# wygrały na czas|# wygrały, bo czerwone się poddały|# wygrały, bo niebieskie się poddały|" +
			"# wygrały, bijąc wszystkie bierki|# wygrały, docierając do ostatniego rzędu",
		"# się poddały",
	}, {
		"azul", "vermelho", "resultado", "vez do #",
		"# vence|# venceu|# venceu por *|# venceu capturando todas as peças|# venceu chegando à última fileira",
		"o # desistiu|# desistiu",
	}, {
		"蓝方", "红方", "结果", "轮到#",
		"#获胜|#胜|#因对方认输获胜|#因对方超时获胜|#吃光对方棋子获胜|#到达对方底线获胜",
		"#认输",
	},
}

// isAmong reports whether a word is one of some choices in [languages].
func isAmong(word, choices string) bool {
	for choice := range strings.SplitSeq(choices, "|") {
		if isOneOf(word, choice) {
			return true
		}
	}
	return false
}

// sideNamed reads "White", "Black", or Blue or Red in any of the languages.
func sideNamed(word string) (rules.Side, bool) {
	for i := range languages {
		if isAmong(word, languages[i].blue) {
			return rules.Blue, true
		}
		if isAmong(word, languages[i].red) {
			return rules.Red, true
		}
	}
	return rules.Blue, false
}

func isResultWord(word string) bool {
	for i := range languages {
		if isOneOf(word, languages[i].result) {
			return true
		}
	}
	return false
}

// subjectOf returns the side that a text is about, if the whole of it is one of the
// sentences. Anything longer is a remark. The players' names may stand for their sides.
func subjectOf(text, sentences string, players [2]string) (rules.Side, bool) {
	for sentence := range strings.SplitSeq(sentences, "|") {
		said := text
		sentence, open := strings.CutSuffix(sentence, " *")
		if open {
			said = text[:max(strings.LastIndexByte(text, ' '), 0)]
		}
		before, after, _ := strings.Cut(sentence, "#")
		if len(said) <= len(before)+len(after) || !isOneOf(said[:len(before)], before) || !isOneOf(said[len(said)-len(after):], after) {
			continue
		}
		subject := said[len(before) : len(said)-len(after)]
		if side, ok := sideNamed(subject); ok {
			return side, true
		}
		if i := slices.IndexFunc(players[:], func(name string) bool { return isOneOf(subject, name) }); i >= 0 {
			return rules.Side(i), true
		}
	}
	return rules.Blue, false
}

// resultSaidBy reads a sentence such as "White wins" or "Bob resigns, 1-0".
func resultSaidBy(text string, players [2]string) Result {
	text = strings.TrimRight(strings.TrimSpace(text), " .,!。01:"+dashes)
	for i := range languages {
		if winner, ok := subjectOf(text, languages[i].won, players); ok {
			return WinFor(winner)
		}
		if loser, ok := subjectOf(text, languages[i].resigned, players); ok {
			return WinFor(loser.Other())
		}
	}
	return Unfinished
}

// resultIn reads "Result: White wins" or "Winner: Red". After the moves, "White wins" is enough.
func resultIn(note string, afterMoves bool, players [2]string) Result {
	label, rest, _ := strings.Cut(note, ":")
	label = strings.TrimSpace(label)
	switch {
	case isResultWord(label):
		return max(resultOf(strings.TrimSpace(rest)), resultSaidBy(rest, players))
	case isOneOf(label, "winner"):
		return resultSaidBy(strings.TrimRight(rest, " .!")+" wins", players)
	case afterMoves:
		return resultSaidBy(note, players)
	}
	return Unfinished
}

// turnIn returns the English word for the side in "Black to move", "X's turn",
// "Turn: red" or "Rot am Zug", or "".
func turnIn(note string) string {
	note = note[:min(len(note), 80)]
	words := strings.FieldsFunc(strings.ToLower(note), func(r rune) bool { return !unicode.IsLetter(r) })
	for i := 1; i < len(words); i++ {
		linked := isOneOf(words[i-1], "to", "s") && isOneOf(words[i], "move", "play", "turn")
		switch {
		case linked && i >= 2 && isSideWord(words[i-2]):
			return words[i-2]
		case linked && i == len(words)-2 && isSideWord(words[i+1]):
			return words[i+1]
		case len(words) == 2 && isOneOf(words[0], "turn", "next") && isSideWord(words[1]) && !strings.ContainsAny(note, "0123456789"):
			return words[1]
		}
	}
	for i := range languages {
		if side, ok := subjectOf(strings.Join(words, " "), languages[i].toMove, [2]string{}); ok {
			return side.String()
		}
	}
	return ""
}

func isSideWord(word string) bool {
	_, named := sideNamed(word)
	return named || isOneOf(word, "w", "b", "r", "x", "o")
}

// usualSide returns the side that a word from [turnIn] means when no diagram says otherwise.
func usualSide(word string) rules.Side {
	if isOneOf(word, "b", "r", "o") {
		return rules.Red
	}
	side, _ := sideNamed(word)
	return side
}
