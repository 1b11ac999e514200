// Package worker answers the requests that run in a Web Worker.
//
// Requests overlap wherever one calls Stop, so whatever they share, such as an
// engine, needs a mutex.
package worker

import "github.com/breakthrough/breakthrough/internal/bridge"

// Requests returns the worker's table.
func Requests() bridge.Table {
	table := bridge.Table{}
	addWideNetwork(table)
	addComputer(table)
	addLog(table)
	games := addGames(table)
	addLibrary(table, games)
	addBackups(table, games)
	room := addCoach(table)
	addExplorer(table, games, room)
	learner := addProgress(table)
	addPuzzles(table, room, learner)
	addDrills(table, room, learner)
	addCourse(table, room, learner)
	addAnalysis(table)
	return table
}
