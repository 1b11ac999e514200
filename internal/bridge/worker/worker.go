// Package worker answers the requests that run in a Web Worker.
//
// Requests overlap wherever one calls Stop, so whatever they share, such as an
// engine, needs a mutex.
package worker

import "github.com/breakthrough/breakthrough/internal/bridge"

// Requests returns what the worker answers.
func Requests() bridge.Requests {
	requests := bridge.Requests{}
	addWideNetwork(requests)
	addComputer(requests)
	addLog(requests)
	games := addGames(requests)
	addLibrary(requests, games)
	addBackups(requests, games)
	prover := addProver(requests)
	room := addCoach(requests, prover)
	addExplorer(requests, games, room)
	addOpponents(requests, games, room)
	learner := addProgress(requests)
	addOverviews(requests, learner, games)
	addPuzzles(requests, room, learner)
	addDrills(requests, room, learner)
	addPractice(requests, learner)
	addRemarks(requests, room, learner)
	addCourse(requests, room, learner)
	addAnalysis(requests)
	return requests
}
