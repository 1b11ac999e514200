package notation

import "github.com/breakthrough/breakthrough/rules"

// Every sentence of this package. The page's catalogue has the same IDs, and a
// test holds the two together.

// Places.
var (
	inGame = &reason{id: "record.in-game", english: "game {game}: {why}"}
	atLine = &reason{id: "record.at-line", english: "game {game}, line {line}: {why}"}
	atMove = &reason{id: "record.at-move", english: "game {game}, line {line}, move {move}, {side}, {text}: {why}"}
)

// Files.
var (
	errTooLarge     = &reason{id: "record.too-large", english: "the file is larger than the limit of 16 MB: split it into smaller files"}
	errTooManyGames = &reason{id: "record.too-many-games", english: "the file has more than the limit of 50,000 games: split it into smaller files"}
	errEmpty        = &reason{id: "record.empty", english: "no game was found: there is nothing to read"}
	errNoGame       = &reason{id: "record.no-game", english: `no game was found in the text that starts "{text}": write moves like a2-b3`}
	errNotOneGame   = &reason{id: "record.not-one-game", english: "there are {count} games here, where one is needed"}
	errOnlyRemarks  = &reason{id: "record.only-remarks", english: "no game was found: on line {line}, {why}"}
	errNothingReads = &reason{id: "record.nothing-reads", english: "nothing in this text reads as a game of Breakthrough; the first fault is in {why}"}
	errArchive      = &reason{id: "record.archive", english: "this is a zip or another packed file, not a plain text file: unpack it, or save the games as PGN, SGF or plain text"}
	errPDF          = &reason{id: "record.pdf", english: "this is a PDF, not a plain text file: copy the moves out of it and paste them"}
	errWebPage      = &reason{id: "record.web-page", english: "this is a web page or XML, not a game record: download the game as PGN or SGF, or copy its moves and paste them"}
	errOtherJSON    = &reason{id: "record.other-json", english: "this JSON is not a game record: the only JSON that is read is Abstract Play's"}
	errNotText      = &reason{id: "record.not-text", english: "this is not a plain text file: save the games as PGN, SGF or plain text"}
)

// Games.
var (
	errTooDeep      = &reason{id: "record.too-deep", english: "variations are nested deeper than the limit of 64"}
	errGameTooLarge = &reason{id: "record.game-too-large", english: "the game is larger than the limit of 1 MB: shorten its comments or variations"}
	errTooManyMoves = &reason{id: "record.too-many-moves", english: "the game and its variations have more than the limit of 50,000 moves"}
	errChess        = &reason{id: "record.chess", english: "this looks like a game of chess, not Breakthrough"}
	errOtherGame    = &reason{id: "record.other-game", english: `this is a game of "{text}", not Breakthrough`}
	errOpenComment  = &reason{id: "record.open-comment", english: "a comment opens with { and is never closed"}
	errOpenLine     = &reason{id: "record.open-variation", english: "a variation opens with ( and is never closed"}
	errStrayClose   = &reason{id: "record.stray-close", english: "there is a ) with no ( before it"}
	errEarlyLine    = &reason{id: "record.early-variation", english: "a variation must follow the move that it replaces"}
	errBadTag       = &reason{id: "record.bad-tag", english: `a tag must look like [White "Ann"]`}
	errTwoStarts    = &reason{id: "record.two-starts", english: "the game has two different start positions"}
	errLateStart    = &reason{id: "record.late-start", english: "the start position must come before the moves"}
)

// Moves.
var (
	errNotAMove      = &reason{id: "record.not-a-move", english: "this is not a move: write moves like a2-b3, and put remarks in {braces}"}
	errNotTwoSquares = &reason{id: "record.not-two-squares", english: `"{text}" is not a move: write two squares, like a2b3`}
	errForeignLetter = &reason{id: "record.foreign-letter", english: `"{text}" is from another alphabet: write squares with the Latin letters a to h`}
	errNumber        = &reason{id: "record.number-out-of-order", english: "the move number {number} is out of order, or moves are missing before it"}
	errAfterResult   = &reason{id: "record.after-result", english: "the game has already ended here"}
	errWonAtStart    = &reason{id: "record.won-at-start", english: "the round was already won by {side} in its start position", wraps: rules.RoundOver}
	errWonAtMove     = &reason{id: "record.won-at-move", english: "the round was already won by {side} at move {move}", wraps: rules.RoundOver}
	errNoPieceFits   = &reason{id: "record.no-piece-fits", english: "no {side} piece can make this move: pieces move one square forward"}
	errTwoFit        = &reason{id: "record.ambiguous-move", english: "the piece could come from {first} or {second}"}
	errThreeFit      = &reason{id: "record.ambiguous-move-of-three", english: "the piece could come from {first}, {second} or {third}"}
	errOutOfTurn     = &reason{id: "record.out-of-turn", english: "it is not {side}'s turn"}
)

// Positions.
var (
	errBlankPosition  = &reason{id: "record.blank-position", english: "the position is blank"}
	errNotAPosition   = &reason{id: "record.not-a-position", english: `"{text}" is not a position: FEN has eight rows with / between them`}
	errBadTurn        = &reason{id: "record.bad-turn", english: `the side to move must be w (Blue) or b (Red), not "{text}"`}
	errBadField       = &reason{id: "record.bad-field", english: `"{text}" does not belong in a position, which ends like "w - - 0 1"`}
	errBadPiece       = &reason{id: "record.bad-piece", english: `"{text}" is not a piece: Blue's are P and Red's are p`}
	errDiagramLetters = &reason{id: "record.diagram-letters", english: "the diagram must show two kinds of piece: w and b, P and p, or X and O"}
	errBoardSize      = &reason{id: "record.board-size", english: "the board is {width}×{height}, and only 8×8 is played"}
	errRowCount       = &reason{id: "record.row-count", english: "the board has {count} rows, and only 8×8 is played"}
	errRowWidth       = &reason{id: "record.row-width", english: "row {row} has {count} squares, not 8"}
)

// SGF.
var (
	errNotSGF       = &reason{id: "record.not-sgf", english: `"{text}" is not SGF`}
	errSGFOpen      = &reason{id: "record.sgf-open", english: "the SGF is cut short: a ( is never closed"}
	errSGFEnded     = &reason{id: "record.sgf-ended", english: "the SGF goes on after its last ): there is one ) too many"}
	errSGFSetUp     = &reason{id: "record.sgf-set-up", english: "pieces placed with AB, AW or AE cannot be read: give the start as IP[FEN]"}
	errSGFMove      = &reason{id: "record.sgf-move", english: "this is not a move: SGF moves look like W[agbf]"}
	errSGFOtherGame = &reason{id: "record.sgf-other-game", english: "this SGF holds another game: Breakthrough is GM[41], not GM[{text}]"}
)

// Abstract Play and Ludii.
var (
	errDamagedJSON = &reason{id: "record.damaged-json", english: "the JSON is damaged or cut short"}
	errLudiiStart  = &reason{id: "record.ludii-start", english: "the trial does not start from the usual position on a square 8×8 board"}
	errLudiiMove   = &reason{id: "record.ludii-move", english: "this is not a move from one square to another"}
)

// Notices.
var (
	noticeSplit     = &reason{id: "record.split", english: "this was read as a new game; if it goes on from the game above, check the moves and words around this line"}
	noticeRemark    = &reason{id: "record.move-in-remark", english: `"{text}" looks like a move, but stands in a remark and was not played`}
	noticeNumber    = &reason{id: "record.number-slip", english: "the move number {number} is out of order, but those after it fit, so the moves were read as they stand"}
	noticePass      = &reason{id: "record.pass", english: "Breakthrough has no pass, so the variation with one was kept as words"}
	noticeOtherSide = &reason{id: "record.other-side", english: `"{text}" is labelled with the other side, but was read as {side}'s move`}
	noticeSides     = &reason{id: "record.sides-taken", english: `"{blue}" was taken as Blue, who moves towards rank 8, and "{red}" as Red, with {side} to move`}
	noticeEncoding  = &reason{id: "record.encoding", english: `the encoding "{text}" is not read, so names and comments may be garbled: save the file as UTF-8`}
	noticePlayedOn  = &reason{id: "record.played-on", english: "every piece of one side is captured, which ends the round, so the moves from here on were left out"}
	noticeFlipped   = &reason{id: "record.flipped", english: "the first player starts on ranks 7 and 8, as in OpenSpiel, so the ranks were flipped"}
)
