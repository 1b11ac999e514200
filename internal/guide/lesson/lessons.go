package lesson

import "github.com/breakthrough/breakthrough/internal/guide"

// All holds the lessons in the guide's order.
var All = []Lesson{
	{
		Exercise: guide.Exercise{
			ID: "runner", Blue: "b5 g5", Red: "d4 f7 g7 f8 g8",
			Marked: "f6 g6 h6 e7 f7 g7 h7 d8 e8 f8 g8 h8", MarkedAs: "in the cone of g5",
			Task: "The cone of g5 is marked. Picture the cone of b5, then run with the right piece.",
		},
		Moves:   3,
		Learned: "The cone of b5 was empty, so nothing could catch it.",
		remarks: map[string]string{
			"b5": "Keep running!",
			"g5": "Four Red pieces are waiting in that cone.",
		},
	},
	{
		Exercise: guide.Exercise{
			ID: "race", Blue: "b2 g5", Red: "c3 e5 b7 c8",
			Task: "Your runner on g5 needs 3 steps. Count Red’s steps before you run.",
		},
		Moves:   4,
		Learned: "You stopped the faster piece first, and then won the race.",
		remarks: map[string]string{
			"b2c3": "Count again: now you both need 3 steps, and it is your turn.",
			"b2":   "That lets c3 through, and it needs only 2 steps.",
			"g5":   "You needed 3 steps, but Red’s c3 needs only 2.",
		},
	},
	{
		Exercise: guide.Exercise{
			ID: "lone-defender", Blue: "d5 g1", Red: "d7 b4",
			Task: "Get past the defender on d7. Hurry: Red is running too.",
		},
		Moves:   3,
		Learned: "Straight in front of a defender is the safe place to stand.",
		remarks: map[string]string{
			"d5d6": "It can’t capture you here, so step round it.",
			"d5":   "The defender attacks both of its diagonals.",
			"g1":   "There is no time to wait.",
		},
	},
	{
		Exercise: guide.Exercise{
			ID: "pair", Blue: "d2 f1", Red: "e4",
			Task: "Red’s last piece is coming. Make a pair, then catch it.",
		},
		Moves:   2,
		Learned: "The pair covered every square that Red could step to.",
		remarks: map[string]string{
			"f1e2": "It had to step forward. Capture it!",
			"f1":   "There is a gap between your pieces, and nothing covers d3.",
			"d2":   "That leaves f1 to defend alone.",
		},
	},
	{
		Exercise: guide.Exercise{
			ID: "exchange", Blue: "a6 c6 f2 g1", Red: "b7 d7 a8 b8 d8 e8 c4", Marked: "b7 d7", MarkedAs: "target",
			Task: "Count the attackers and defenders of b7 and of d7. Capture where you have more.",
		},
		Moves:   3,
		Learned: "Two attackers beat one defender, because you capture last.",
		remarks: map[string]string{
			"a6b7": "Red has no defender left there. Capture again!",
			"c6b7": "Red has no defender left there. Capture again!",
			"c6d7": "On d7 it is one attacker against one defender, so Red captures last.",
			"a6":   "Red guards a7, and you have no piece to capture back with.",
			"c6":   "Red guards c7, and you have no piece to capture back with.",
			"f2":   "If you wait, Red captures first.",
			"g1":   "If you wait, Red captures first.",
		},
	},
	{
		Exercise: guide.Exercise{
			ID: "home-guards", Blue: "b1 c1 e1 f1 g1", Red: "d2 a3", Marked: "b1 c1 f1 g1", MarkedAs: "home guard",
			Task: "Two of your pieces can capture on d2. Choose well, and stop both attackers.",
		},
		Moves:   2,
		Learned: "Your four guards stayed at home and covered the whole row.",
		remarks: map[string]string{
			"e1d2": "Your guards are ready for it.",
			"c1d2": "That guard had another job: only c1 was covering b2.",
			"b1":   "Red’s d2 is one step from your home row.",
			"c1":   "Red’s d2 is one step from your home row.",
			"e1":   "Red’s d2 is one step from your home row.",
			"f1":   "Red’s d2 is one step from your home row.",
			"g1":   "Red’s d2 is one step from your home row.",
		},
	},
	{
		Exercise: guide.Exercise{
			ID: "deflection", Blue: "a6 d6 g2", Red: "a8 b8 e8 f8 d3",
			Task: "One Red guard is keeping out both of your attackers. Pull it away.",
		},
		Moves:   3,
		Learned: "The guard on b8 could not cover both a7 and c7.",
		remarks: map[string]string{
			"a6a7": "The guard has left b8. Which square is open now?",
			"d6c7": "The guard has left b8. Which square is open now?",
			"a6":   "That pulls away a8, which is not stopping your other piece.",
			"d6":   "That pulls away a guard that is not stopping your other piece.",
			"g2":   "There is no time to wait: Red’s d3 needs only 2 steps.",
		},
	},
	{
		Exercise: guide.Exercise{
			ID: "two-fronts", Blue: "c4 g4", Red: "e5 b7 c8 f8 g8",
			Task: "Threaten to run through the middle. When a guard comes to help, attack where it was.",
		},
		Moves:   5,
		Learned: "One defender could not be in two places.",
		remarks: map[string]string{
			"c4d5": "That guard has left the right side. Switch fronts!",
			"c4":   "The two defenders on the left can cope, so no guard has to leave the right.",
			"g4":   "Too soon: the pair on f8 and g8 is still at home.",
		},
	},
}
