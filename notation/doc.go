// Package notation reads and writes Breakthrough positions, moves and game
// records.
//
// Positions are FEN as Fairy-Stockfish and PlayStrategy write it, and records
// are written as PGN. In both, Blue is called White. [Read] takes the spellings
// of other sites and programs too, and detects which one it is given.
package notation
