package log

import "testing"

func TestWhoIsABeginner(t *testing.T) {
	for name, test := range map[string]struct {
		account Account
		want    bool
	}{
		"a newcomer":             {Account{}, true},
		"beat level 3":           {Account{Totals: Totals{Ladder: Ladder{2: BeatenAlone}}}, true},
		"beat level 4 with help": {Account{Totals: Totals{Ladder: Ladder{3: BeatenWithHelp}}}, true},
		"beat level 4":           {Account{Totals: Totals{Ladder: Ladder{3: BeatenAlone}}}, false},
		"beat only level 9":      {Account{Totals: Totals{Ladder: Ladder{8: BeatenAlone}}}, false},
		"has imported games":     {Account{Totals: Totals{Aliases: []string{"ann"}}}, false},
	} {
		if got := test.account.IsBeginner(); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
