// Package badge names the badges, and finds those that a won round has earned on the board.
// Package progress awards the others, which follow from the log.
package badge

// ID names a badge. It is stored in the log, so it must never change.
type ID string

// These badges are for results.
const (
	FirstWin ID = "first"
	Friend   ID = "friend"
	HatTrick ID = "hattrick"
	Halfway  ID = "halfway"
	Champion ID = "champion"
)

// These badges are for something done on the board, in a round that the player went on to win.
const (
	Keeper      ID = "keeper"
	Guards      ID = "guards"
	Flawless    ID = "flawless"
	Lightning   ID = "lightning"
	Marathon    ID = "marathon"
	Sweep       ID = "sweep"
	PhotoFinish ID = "photo"
	Comeback    ID = "comeback"
	Sacrifice   ID = "sacrifice"
	OnlyDefence ID = "rescue"
)

// These badges are for something learned.
const (
	Stage     ID = "stage"
	Chapter   ID = "chapter"
	EveryStar ID = "stars"
	Course    ID = "course"
	Puzzles   ID = "puzzles"
	Sharp     ID = "sharp"
	Sprint    ID = "sprint"
	Climb     ID = "climb"
	Drill     ID = "drill"
)

// All lists the badges, roughly in the order in which a beginner earns them.
var All = []ID{
	FirstWin, Stage, Puzzles, Friend, Keeper, Drill,
	HatTrick, Chapter, Guards, Flawless, Lightning, PhotoFinish,
	Sprint, Climb, Sharp, Sweep, Marathon, Comeback,
	Sacrifice, OnlyDefence, EveryStar, Halfway, Course, Champion,
}
