package worker

import (
	"github.com/breakthrough/breakthrough/internal/bridge"
	"github.com/breakthrough/breakthrough/internal/play/log"
	"github.com/breakthrough/breakthrough/internal/study/library"
	"github.com/breakthrough/breakthrough/internal/words/message"
)

// errInterrupted answers a request that goes on with work which this worker has not begun, since it has taken a lost one's place.
var errInterrupted = message.New("worker.stopped", nil)

// backups holds the backup that is being restored. The page restores one at a time, and awaits each request.
type backups struct {
	games  *loadedGames
	reader *library.BackupReader
}

func addBackups(requests bridge.Requests, games *loadedGames) {
	b := &backups{games: games}
	bridge.Handle(requests, "backup.write", library.WriteBackup)
	bridge.Handle(requests, "backup.open", b.open)
	bridge.HandleLong(requests, "backup.read", b.read)
	bridge.Handle(requests, "backup.summary", b.summary)
	bridge.Handle(requests, "backup.events", b.events)
	bridge.Handle(requests, "backup.close", b.close)
}

func (b *backups) open(bridge.None) (bridge.None, error) {
	b.reader = library.NewBackupReader(b.games.index.Load().Matcher())
	return bridge.None{}, nil
}

func (b *backups) close(bridge.None) (bridge.None, error) {
	b.reader = nil
	return bridge.None{}, nil
}

func (b *backups) read(call bridge.Call, _ bridge.None) (library.BackupPart, error) {
	if b.reader == nil {
		return library.BackupPart{}, errInterrupted
	}
	return b.reader.Read(call.Data)
}

func (b *backups) summary(bridge.None) (library.BackupSummary, error) {
	if b.reader == nil {
		return library.BackupSummary{}, errInterrupted
	}
	return b.reader.Summary()
}

// stretch chooses some of a list.
type stretch struct {
	From  int `json:"from"`
	Count int `json:"count"`
}

func (b *backups) events(wanted stretch) ([]*log.Event, error) {
	if b.reader == nil {
		return nil, errInterrupted
	}
	events := b.reader.Events()
	from := min(wanted.From, len(events))
	return events[from:min(from+wanted.Count, len(events))], nil
}
