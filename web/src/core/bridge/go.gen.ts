// Written by `make generate`. Do not edit.
import type { Message } from "../messages/say";
import { pageRequest } from "./page";
import { workerRequest } from "./worker";

export type { Message };
/** A square's name, such as "a2". */
export type Square = string;
export type Side = "blue" | "red";

export const guideTry = /* @__PURE__ */ pageRequest<RuleArgs, VerdictView>("guide.try");
export const logAward = /* @__PURE__ */ pageRequest<ReadonlyArray<LogAward>, Update>("log.award");
export const logNote = /* @__PURE__ */ pageRequest<ReadonlyArray<LogDeed>, Update>("log.note");
export const logPending = /* @__PURE__ */ pageRequest<void, ReadonlyArray<LogEvent>>("log.pending");
export const logRecounted = /* @__PURE__ */ pageRequest<LogLedger, Update>("log.recounted");
export const logStored = /* @__PURE__ */ pageRequest<LogReceipt, Update>("log.stored");
export const logVersion1Games = /* @__PURE__ */ pageRequest<ReadonlyArray<string>, Update>("log.version1Games");
export const logVersion1Puzzles = /* @__PURE__ */ pageRequest<string, Update>("log.version1Puzzles");
export const playersAdd = /* @__PURE__ */ pageRequest<RoundPlayer, Update>("players.add");
export const playersEdit = /* @__PURE__ */ pageRequest<RoundPlayer, Update>("players.edit");
export const playersIntroduce = /* @__PURE__ */ pageRequest<void, Update>("players.introduce");
export const playersJoin = /* @__PURE__ */ pageRequest<RoundNewcomer, Update>("players.join");
export const playersJoins = /* @__PURE__ */ pageRequest<string, ReadonlyArray<LogLink>>("players.joins");
export const playersPart = /* @__PURE__ */ pageRequest<LogLink, Update>("players.part");
export const playersRemove = /* @__PURE__ */ pageRequest<string, Update>("players.remove");
export const playersRestore = /* @__PURE__ */ pageRequest<string, Update>("players.restore");
export const playersRivalries = /* @__PURE__ */ pageRequest<void, ReadonlyArray<Rivalry>>("players.rivalries");
export const playersSide = /* @__PURE__ */ pageRequest<SideArgs, Side | null>("players.side");
export const playersSwitch = /* @__PURE__ */ pageRequest<string, Update>("players.switch");
export const positionPlay = /* @__PURE__ */ pageRequest<MoveArgs, LineStep>("position.play");
export const positionView = /* @__PURE__ */ pageRequest<PositionArgs, PositionView>("position.view");
export const quickLoad = /* @__PURE__ */ pageRequest<void, void>("quick.load");
export const quickMove = /* @__PURE__ */ pageRequest<number, Move>("quick.move");
export const quickReady = /* @__PURE__ */ pageRequest<void, void>("quick.ready");
export const restoreRecognise = /* @__PURE__ */ pageRequest<RoundPlayer, string>("restore.recognise");
export const restoreSession = /* @__PURE__ */ pageRequest<RestoreArgs, Update>("restore.session");
export const restoreSituation = /* @__PURE__ */ pageRequest<ReadonlyArray<RoundPlayer>, Situation>("restore.situation");
export const restoreWelcome = /* @__PURE__ */ pageRequest<ReadonlyArray<RoundNewcomer>, Update>("restore.welcome");
export const roundBringBack = /* @__PURE__ */ pageRequest<void, Update>("round.bringBack");
export const roundCheckFlag = /* @__PURE__ */ pageRequest<void, Update>("round.checkFlag");
export const roundConfigure = /* @__PURE__ */ pageRequest<RoundSettings, Update>("round.configure");
export const roundFiled = /* @__PURE__ */ pageRequest<number, Update>("round.filed");
export const roundHelp = /* @__PURE__ */ pageRequest<RecordHelp, Update>("round.help");
export const roundLoad = /* @__PURE__ */ pageRequest<LoadArgs, Update>("round.load");
export const roundMoveOn = /* @__PURE__ */ pageRequest<void, Update>("round.moveOn");
export const roundNew = /* @__PURE__ */ pageRequest<void, Update>("round.new");
export const roundPause = /* @__PURE__ */ pageRequest<void, Update>("round.pause");
export const roundPlay = /* @__PURE__ */ pageRequest<MoveArgs, Update>("round.play");
export const roundPlayAgainst = /* @__PURE__ */ pageRequest<RoundChallenge, Update>("round.playAgainst");
export const roundPlayComputer = /* @__PURE__ */ pageRequest<MoveArgs, Update>("round.playComputer");
export const roundPlayFrom = /* @__PURE__ */ pageRequest<PlayFromArgs, Update>("round.playFrom");
export const roundRecords = /* @__PURE__ */ pageRequest<void, Records>("round.records");
export const roundRedo = /* @__PURE__ */ pageRequest<void, Update>("round.redo");
export const roundRematch = /* @__PURE__ */ pageRequest<void, Update>("round.rematch");
export const roundResetTally = /* @__PURE__ */ pageRequest<void, Update>("round.resetTally");
export const roundResign = /* @__PURE__ */ pageRequest<Side, Update>("round.resign");
export const roundRestoreTally = /* @__PURE__ */ pageRequest<void, Update>("round.restoreTally");
export const roundResume = /* @__PURE__ */ pageRequest<RoundSaved, Update>("round.resume");
export const roundShow = /* @__PURE__ */ pageRequest<number, Update>("round.show");
export const roundStart = /* @__PURE__ */ pageRequest<StartArgs, Update>("round.start");
export const roundStudied = /* @__PURE__ */ pageRequest<string, Update>("round.studied");
export const roundThink = /* @__PURE__ */ pageRequest<void, Update>("round.think");
export const roundUndo = /* @__PURE__ */ pageRequest<void, Update>("round.undo");
export const roundUnpause = /* @__PURE__ */ pageRequest<void, Update>("round.unpause");
export const safekeepingAdvise = /* @__PURE__ */ pageRequest<SafekeepingDevice, SafekeepingAdvice>("safekeeping.advise");
export const analysisAnswer = /* @__PURE__ */ workerRequest<string, LineStep, void>("analysis.answer");
export const analysisChange = /* @__PURE__ */ workerRequest<EditArgs, LibraryEntry, void>("analysis.change");
export const analysisDeepen = /* @__PURE__ */ workerRequest<DeepenArgs, ScoredMove, void>("analysis.deepen");
export const analysisDefend = /* @__PURE__ */ workerRequest<DefendArgs, LineStep, void>("analysis.defend");
export const analysisEdit = /* @__PURE__ */ workerRequest<EditArgs, StudyView, void>("analysis.edit");
export const analysisGlance = /* @__PURE__ */ workerRequest<GlanceArgs, ReadonlyArray<GlancedMove>, void>("analysis.glance");
export const analysisLink = /* @__PURE__ */ workerRequest<string, string, void>("analysis.link");
export const analysisOpen = /* @__PURE__ */ workerRequest<LibraryStored, StudyView, void>("analysis.open");
export const analysisProve = /* @__PURE__ */ workerRequest<ProveArgs, ProofView, ProofProgress>("analysis.prove");
export const analysisRead = /* @__PURE__ */ workerRequest<ReadArgs, StudyView, void>("analysis.read");
export const analysisSan = /* @__PURE__ */ workerRequest<string, string, void>("analysis.san");
export const analysisSetUp = /* @__PURE__ */ workerRequest<SetUpArgs, string, void>("analysis.setUp");
export const analysisThreat = /* @__PURE__ */ workerRequest<string, ScoredMove | null, void>("analysis.threat");
export const backupClose = /* @__PURE__ */ workerRequest<void, void, void>("backup.close");
export const backupEvents = /* @__PURE__ */ workerRequest<Stretch, ReadonlyArray<LogEvent>, void>("backup.events");
export const backupOpen = /* @__PURE__ */ workerRequest<void, void, void>("backup.open");
export const backupRead = /* @__PURE__ */ workerRequest<void, LibraryBackupPart, void>("backup.read");
export const backupSummary = /* @__PURE__ */ workerRequest<void, LibraryBackupSummary, void>("backup.summary");
export const backupWrite = /* @__PURE__ */ workerRequest<LibraryContents, string, void>("backup.write");
export const badgesFind = /* @__PURE__ */ workerRequest<void, ReadonlyArray<LogAward>, void>("badges.find");
export const badgesOfRound = /* @__PURE__ */ workerRequest<string, ReadonlyArray<LogAward>, void>("badges.ofRound");
export const bookLoad = /* @__PURE__ */ workerRequest<void, number, void>("book.load");
export const bookMoves = /* @__PURE__ */ workerRequest<BookArgs, ReadonlyArray<BookMoveView>, void>("book.moves");
export const bookPick = /* @__PURE__ */ workerRequest<PickArgs, Move | null, void>("book.pick");
export const coachHint = /* @__PURE__ */ workerRequest<CoachArgs, HintView, void>("coach.hint");
export const coachWarning = /* @__PURE__ */ workerRequest<CoachArgs, WarningView, void>("coach.warning");
export const computerMove = /* @__PURE__ */ workerRequest<ComputerArgs, Move, void>("computer.move");
export const computerReady = /* @__PURE__ */ workerRequest<void, void, void>("computer.ready");
export const courseGuess = /* @__PURE__ */ workerRequest<GuessArgs, VerdictView, void>("course.guess");
export const courseHint = /* @__PURE__ */ workerRequest<SolutionArgs, ReadonlyArray<LineStep>, void>("course.hint");
export const courseLook = /* @__PURE__ */ workerRequest<LookArgs, FindingView, void>("course.look");
export const courseMap = /* @__PURE__ */ workerRequest<void, MapView, void>("course.map");
export const courseStage = /* @__PURE__ */ workerRequest<string, StageView, void>("course.stage");
export const courseStars = /* @__PURE__ */ workerRequest<number, number, void>("course.stars");
export const courseTry = /* @__PURE__ */ workerRequest<TryArgs, VerdictView, void>("course.try");
export const drillDeck = /* @__PURE__ */ workerRequest<DeckArgs, DeckView, void>("drill.deck");
export const drillMake = /* @__PURE__ */ workerRequest<MakeDrillsArgs, ReadonlyArray<LogDrill>, void>("drill.make");
export const drillReason = /* @__PURE__ */ workerRequest<unknown, CoachNote, void>("drill.reason");
export const drillRenew = /* @__PURE__ */ workerRequest<RenewDrillArgs, RenewedDrill, void>("drill.renew");
export const drillTry = /* @__PURE__ */ workerRequest<TryDrillArgs, VerdictView, void>("drill.try");
export const explorerObjection = /* @__PURE__ */ workerRequest<ObjectionArgs, Message | null, void>("explorer.objection");
export const explorerOpenings = /* @__PURE__ */ workerRequest<OpeningsArgs, ReadonlyArray<OpeningView>, void>("explorer.openings");
export const gamesArrange = /* @__PURE__ */ workerRequest<ReadonlyArray<string>, Readonly<Record<string, LibraryRank>>, void>("games.arrange");
export const gamesBacklog = /* @__PURE__ */ workerRequest<BacklogArgs, LibraryBacklog, void>("games.backlog");
export const gamesCheck = /* @__PURE__ */ workerRequest<void, ReadonlyArray<number>, void>("games.check");
export const gamesGallery = /* @__PURE__ */ workerRequest<GalleryArgs, GalleryView, void>("games.gallery");
export const gamesIds = /* @__PURE__ */ workerRequest<FindArgs, ReadonlyArray<string>, void>("games.ids");
export const gamesInsights = /* @__PURE__ */ workerRequest<ViewerArgs, LibraryOverview, void>("games.insights");
export const gamesLevel = /* @__PURE__ */ workerRequest<ViewerArgs, number, void>("games.level");
export const gamesLikelyOwner = /* @__PURE__ */ workerRequest<OwnerArgs, LibraryPerson | null, void>("games.likelyOwner");
export const gamesList = /* @__PURE__ */ workerRequest<ListArgs, GameList, void>("games.list");
export const gamesLoad = /* @__PURE__ */ workerRequest<void, GistCounts, void>("games.load");
export const gamesOpponents = /* @__PURE__ */ workerRequest<ListArgs, ReadonlyArray<LibraryPerson>, void>("games.opponents");
export const gamesOwns = /* @__PURE__ */ workerRequest<OwnsArgs, boolean, void>("games.owns");
export const gamesPeople = /* @__PURE__ */ workerRequest<ViewerArgs, ReadonlyArray<LibraryPerson>, void>("games.people");
export const gamesSummaries = /* @__PURE__ */ workerRequest<LibraryViewer, ReadonlyArray<LibrarySummary>, void>("games.summaries");
export const gamesUnreviewed = /* @__PURE__ */ workerRequest<BacklogArgs, ReadonlyArray<LibraryUnreviewed>, void>("games.unreviewed");
export const libraryCheck = /* @__PURE__ */ workerRequest<CheckArgs, LibraryChecked, void>("library.check");
export const libraryEntry = /* @__PURE__ */ workerRequest<LibraryStored, LibraryEntry, void>("library.entry");
export const libraryImport = /* @__PURE__ */ workerRequest<ImportArgs, void, LibraryBatch>("library.import");
export const libraryInspect = /* @__PURE__ */ workerRequest<void, LibraryInspection, void>("library.inspect");
export const libraryMerge = /* @__PURE__ */ workerRequest<CopyArgs, ReadonlyArray<LibraryEntry>, void>("library.merge");
export const libraryPlace = /* @__PURE__ */ workerRequest<PlaceArgs, ReadonlyArray<LibraryEntry>, void>("library.place");
export const libraryResume = /* @__PURE__ */ workerRequest<LibraryStored, RoundSaved, void>("library.resume");
export const libraryRound = /* @__PURE__ */ workerRequest<RoundArgs, LibraryEntry, void>("library.round");
export const logGather = /* @__PURE__ */ workerRequest<GatherArgs, void, void>("log.gather");
export const logRecount = /* @__PURE__ */ workerRequest<RecountArgs, Recount, void>("log.recount");
export const logUpgrade = /* @__PURE__ */ workerRequest<UpgradeArgs, ReadonlyArray<LogEvent>, void>("log.upgrade");
export const opponentAnswers = /* @__PURE__ */ workerRequest<OpponentArgs, ReadonlyArray<AnsweredPlan>, number>("opponent.answers");
export const opponentOpen = /* @__PURE__ */ workerRequest<OpponentArgs, LibraryOpponent, void>("opponent.open");
export const opponentStudy = /* @__PURE__ */ workerRequest<StudyOfLinesArgs, LibraryEntry, void>("opponent.study");
export const practiceOverview = /* @__PURE__ */ workerRequest<LibraryStored, PracticeOverview, void>("practice.overview");
export const practiceResume = /* @__PURE__ */ workerRequest<PracticeArgs, PracticeResumed, void>("practice.resume");
export const practiceTry = /* @__PURE__ */ workerRequest<TryPracticeArgs, PracticeVerdict, void>("practice.try");
export const progressAdd = /* @__PURE__ */ workerRequest<ReadonlyArray<unknown>, number, void>("progress.add");
export const progressLevel = /* @__PURE__ */ workerRequest<void, number, void>("progress.level");
export const progressLoad = /* @__PURE__ */ workerRequest<string, number, void>("progress.load");
export const progressNext = /* @__PURE__ */ workerRequest<boolean, ProgressNext, void>("progress.next");
export const progressOverview = /* @__PURE__ */ workerRequest<LogDate, ProgressOverview, void>("progress.overview");
export const progressPlan = /* @__PURE__ */ workerRequest<DayArgs, ProgressPlan, void>("progress.plan");
export const progressRating = /* @__PURE__ */ workerRequest<void, RatingView, void>("progress.rating");
export const progressSave = /* @__PURE__ */ workerRequest<void, string, void>("progress.save");
export const progressToday = /* @__PURE__ */ workerRequest<LogDate, ProgressToday, void>("progress.today");
export const puzzleCalendar = /* @__PURE__ */ workerRequest<CalendarArgs, PuzzleMonth, void>("puzzle.calendar");
export const puzzleDaily = /* @__PURE__ */ workerRequest<DailyArgs, PuzzleView, void>("puzzle.daily");
export const puzzleGet = /* @__PURE__ */ workerRequest<PuzzleArgs, PuzzleView, void>("puzzle.get");
export const puzzleLoad = /* @__PURE__ */ workerRequest<void, number, void>("puzzle.load");
export const puzzleNext = /* @__PURE__ */ workerRequest<NextPuzzleArgs, PuzzleView, void>("puzzle.next");
export const puzzleProgress = /* @__PURE__ */ workerRequest<string, SolverView, void>("puzzle.progress");
export const puzzleSheet = /* @__PURE__ */ workerRequest<SheetArgs, Worksheet, void>("puzzle.sheet");
export const puzzleSolution = /* @__PURE__ */ workerRequest<SolutionArgs, ReadonlyArray<LineStep>, void>("puzzle.solution");
export const puzzleTry = /* @__PURE__ */ workerRequest<TryArgs, VerdictView, void>("puzzle.try");
export const remarkChoose = /* @__PURE__ */ workerRequest<RemarkArgs, RemarkView, void>("remark.choose");
export const reviewJoin = /* @__PURE__ */ workerRequest<JoinArgs, JoinedReview, void>("review.join");
export const reviewOpen = /* @__PURE__ */ workerRequest<ReviewArgs, ReviewedGame, void>("review.open");
export const reviewPlan = /* @__PURE__ */ workerRequest<PlanArgs, number, void>("review.plan");
export const reviewProve = /* @__PURE__ */ workerRequest<ProveGameArgs, ProvedGame, number>("review.prove");
export const reviewRetry = /* @__PURE__ */ workerRequest<RetryArgs, VerdictView, void>("review.retry");
export const reviewStretch = /* @__PURE__ */ workerRequest<StretchArgs, ReviewStretch, void>("review.stretch");
export const runOpen = /* @__PURE__ */ workerRequest<SavedRun, RunView | null, void>("run.open");
export const runPlay = /* @__PURE__ */ workerRequest<PlayInRunArgs, PlayedInRun, void>("run.play");
export const runResults = /* @__PURE__ */ workerRequest<PuzzleMode, RunResults, void>("run.results");
export const runStart = /* @__PURE__ */ workerRequest<StartRunArgs, RunView, void>("run.start");
export const wideLoad = /* @__PURE__ */ workerRequest<void, void, void>("wide.load");
export const wideReady = /* @__PURE__ */ workerRequest<void, void, void>("wide.ready");

export interface AnsweredLine {
  moves: ReadonlyArray<Move>;
  says: Message;
}

export interface AnsweredPlan {
  side: Side;
  study: string;
  lines: ReadonlyArray<AnsweredLine>;
}

export interface BacklogArgs {
  viewer: LibraryViewer;
  newest: number;
  /** Query chooses a list's games. Without one, they are the viewer's own. */
  query?: LibraryQuery;
}

/** ID names a badge. It is stored in the log, so it must never change. */
export type BadgeID = "first" | "friend" | "hattrick" | "halfway" | "champion" | "keeper" | "guards" | "flawless" | "lightning" | "marathon" | "sweep" | "photo" | "comeback" | "sacrifice" | "rescue" | "stage" | "chapter" | "stars" | "course" | "puzzles" | "sharp" | "sprint" | "climb" | "drill";

/** beatView is one part of a stage's idea. Its line is played from its position. */
export interface BeatView {
  says: Message;
  position: PositionView;
  marked: ReadonlyArray<Square>;
  danger: ReadonlyArray<Square>;
  arrows: ReadonlyArray<Move>;
  line: ReadonlyArray<LineStep>;
}

export interface BookArgs {
  fen: string;
  /** Apart lists two moves that mirror each other one by one. */
  apart?: boolean;
}

export interface BookMoveView {
  move: MoveView;
  mirror?: string;
  /** Chances are the mover's, in percent to one decimal place. */
  chances: number;
}

export interface CalendarArgs {
  today: string;
  /** Back counts the months before today's. */
  back: number;
}

export interface ChapterView {
  title: Message;
  stages: ReadonlyArray<StageStanding>;
  /** Round ends the chapter. It is against Level, and has earned Stars. */
  round: CourseWaypoint;
  level: number;
  stars: number;
  /** Earned counts the stars of the stages and the round, out of Possible. */
  earned: number;
  possible: number;
  /** Finished is when the chapter earned its certificate, in Unix milliseconds. */
  finished?: number;
}

export interface CheckArgs {
  /** Stored holds values as the page found them, by ID. */
  stored: Readonly<Record<string, unknown>>;
  device: string;
  marks?: ReadonlyArray<string>;
}

export interface CoachArgs {
  fen: string;
}

/** Code names the fact behind a [Note]. Reviews store codes and the command line prints them, so they never change. */
export type CoachCode = "" | "allowed-win" | "missed-win" | "lost-race" | "moved-guard" | "lost-piece" | "lost-exchange" | "missed-capture" | "spared-piece" | "let-piece-in" | "bad-trade" | "allowed-trade" | "left-defence" | "ran-alone" | "missed-advance" | "left-home" | "missed-attack" | "chances-fell" | "wins-now" | "wins-by-force" | "holds-longest" | "must-capture" | "stops-threat" | "captures-free" | "wins-exchange" | "trades-leader" | "trades" | "escapes" | "defends" | "attacks" | "challenges" | "advances" | "covers" | "supports" | "blocks" | "develops" | "best-chances" | "can-win" | "breaking-through" | "free-capture" | "hanging" | "resigned" | "defended" | "too-late";

/** Note is something that the coach says. */
export interface CoachNote {
  code: CoachCode;
  /** Messages are whole sentences, in the order in which they are said. */
  messages: ReadonlyArray<Message>;
  /** Squares are those to point at. */
  squares: ReadonlyArray<string>;
}

/** Outcome says what becomes of a try. */
export type CoachOutcome = "solved" | "right" | "aside" | "wrong";

export interface CommentEdit {
  words: string;
  /** Seen has what the words replace: the comment that the writer began from, and their own earlier wordings. */
  seen: ReadonlyArray<string>;
}

export interface ComputerArgs {
  fen: string;
  /** Played ends with the moves that led to FEN. The last two are enough. */
  played?: ReadonlyArray<Move>;
  level: number;
  /** Matched is a strength to play at, in place of the level's animal. */
  matched?: number;
  seed: number;
  /** Within is the time for the move in milliseconds, in a round with a clock. */
  within?: number;
}

export interface CopyArgs {
  stored: Readonly<Record<string, unknown>>;
  copies: ReadonlyArray<LibraryEntry>;
}

/** Sign is a picture that shows on the board what a task's words say. */
export type CourseSign = "star" | "target" | "flag" | "shield" | "query";

/** Task is what an exercise asks for. */
export type CourseTask = "rule" | "collect" | "win" | "hold" | "safe" | "defend" | "gain" | "choose" | "play" | "tap" | "race";

/** Waypoint is an exercise, or a chapter's round. */
export interface CourseWaypoint {
  /** ID is the exercise's or the chapter's. */
  id: string;
  /** Title is that of the stage or the round. */
  title: Message;
  address: string;
}

export interface DailyArgs {
  date: string;
  easy?: boolean;
}

export interface DayArgs {
  date: LogDate;
  /** Playing is the opponent of the round that is under way against the computer, if one is: a level, or 0 for Echo. */
  playing?: number;
}

/** Kind names what happened in a game, as the loser lived it. */
export type DebriefKind = "open" | "cut-short" | "thrown-win" | "lost-lead" | "wild" | "second-chance" | "hard-start" | "bad-opening" | "one-blunder" | "two-mistakes" | "squeeze";

/** Point is a sentence, and what shows it on the board. */
export interface DebriefPoint {
  says: Message;
  /** Ply is how many of the game's moves are on the board. */
  ply: number;
  squares: ReadonlyArray<string>;
  /** OfMove reports that the sentence is about the last of those moves. */
  ofMove: boolean;
}

/** Skill chooses a debrief's words and its advice. */
export type DebriefSkill = "beginner" | "improver" | "expert";

/** debriefView is a debrief, with the stage of the course that teaches its idea. */
export interface DebriefView {
  side: ReviewSide;
  skill: DebriefSkill;
  /** Kind, Headline and Turn are the story. They tell why the loser lost, whichever side that is. */
  kind: DebriefKind;
  headline: Message;
  turn: DebriefPoint;
  /** Sequel follows Turn if the game was lost for good only later. */
  sequel?: DebriefPoint;
  /** Proved is what a deep review has proved, in the order of play. A quick review has none. */
  proved: ReadonlyArray<DebriefPoint>;
  /** Good is missing if the side made no move that can truly be praised. */
  good?: DebriefPoint;
  idea: DebriefPoint;
  /** Moments has the plies of the side's moves to try again, in the order of play. */
  moments: ReadonlyArray<number>;
  /** WonAt has the plies of the marked moves, of either side, that were made in a winning position. */
  wonAt: ReadonlyArray<number>;
  /** Stage is missing if the reader is past it. */
  stage?: StageLink;
}

export interface DeckArgs {
  date: LogDate;
  /** Shown is the ID of the card on the board. */
  shown?: string;
  habit?: string;
}

export interface DeckView {
  /** Cards counts those that will come back, and Learned those that will not. */
  cards: number;
  learned: number;
  /** NextIn is the days from today to the next day with cards, or 0 if there are none. */
  nextIn: number;
  /** Dropped is the ID of the card that was dropped last, and has not been brought back. */
  dropped?: string;
  due: number;
  answered: number;
  /** Next is the first of the cards that are due. */
  next?: DrillView;
  /** Wait is the days until the card on the board comes back. */
  wait: number;
  /** Habit is the name of the one that is practised. */
  habit?: Message;
}

export interface DeepenArgs {
  fen: string;
  move: Move;
  depth: number;
}

export interface DefendArgs {
  fen: string;
  move: Move;
}

export interface DrawEdit {
  erase: ReadonlyArray<ShapeView>;
  add: ReadonlyArray<ShapeView>;
}

export interface DrillView {
  id: string;
  game: string;
  position: PositionView;
  lastMove?: Move;
  /** Played is missing if the drill asks for a study's move. */
  played?: MoveView;
  solution: ReadonlyArray<LineStep>;
  mirrored: boolean;
  /** Card is handed back with each try. */
  card: unknown;
}

/** edit is one change at a node. With none set, it only finds the node. */
export interface Edit {
  path: ReadonlyArray<string>;
  play?: ReadonlyArray<Move>;
  remove?: boolean;
  promote?: boolean;
  comment?: CommentEdit;
  draw?: DrawEdit;
  /** PutBack is the game as it was before the node was removed. */
  putBack?: LibraryStored;
  name?: string;
  /** Helped notes that a round which may go on has been analysed. */
  helped?: boolean;
}

export interface EditArgs {
  /** Game is the latest copy, which may have notes that the player has not seen. */
  game: LibraryStored;
  edit: Edit;
}

export interface ExerciseView {
  id: string;
  task: CourseTask;
  /** Says is a tip, if there is one, and then the task. */
  says: ReadonlyArray<Message>;
  position: PositionView;
  marked: ReadonlyArray<Square>;
  /** Sign shows the task on the squares of Goal. */
  sign: CourseSign;
  goal: ReadonlyArray<Square>;
  /** Offered are the moves to choose from, and Sought the squares to tap. */
  offered: ReadonlyArray<Move>;
  sought: ReadonlyArray<Square>;
}

export interface FindArgs {
  query: LibraryQuery;
  viewer?: LibraryViewer;
}

export interface FindingView {
  outcome: CoachOutcome;
  note: CoachNote;
  arrows: ReadonlyArray<Move>;
}

export interface GalleryArgs {
  viewer: LibraryViewer;
  habit: string;
  limit: number;
  /** Level is the viewer's own. */
  level?: number;
}

/** galleryView is a gallery, with the stage of the course that cures its habit. */
export interface GalleryView {
  habit: string;
  name: Message;
  says: Message;
  advice: Message;
  figure: string;
  games: number;
  /** Mistakes counts the Moments, which have the costliest first. */
  mistakes: number;
  /** Boards has the costliest first, up to a limit. */
  boards: ReadonlyArray<LibraryMoment>;
  /** Stage is missing if the viewer is past it. */
  stage?: StageLink;
}

export interface GameList {
  games: ReadonlyArray<LibrarySummary>;
  found: number;
  total: number;
  /** Unreviewed counts the games found that could be reviewed, and are not. */
  unreviewed: number;
  /** About names the figure or the move whose games these are. */
  about?: Message;
}

export interface GatherArgs {
  /** Before is how many values came before these. With 0 it starts afresh. */
  before: number;
  values: ReadonlyArray<unknown>;
}

/** gistCounts says how many gists could be read, and how many are damaged or of another version. */
export interface GistCounts {
  read: number;
  unread: number;
}

export interface GlanceArgs {
  fen: string;
  /** Played has the last moves before the position, which people's choices depend on. */
  played?: ReadonlyArray<Move>;
}

export interface GlancedMove {
  score: ScoredMove;
  /** People is the percentage of people who are expected to play the move. */
  people: number;
}

export interface GuessArgs {
  id: string;
  winner: Side;
}

export interface HintView {
  move: MoveView;
  reason: CoachNote;
}

export interface ImportArgs {
  added: number;
  /** Player gets the games. */
  player: string;
}

/** Finding is a habit that costs the player much. */
export interface InsightFinding {
  habit: string;
  name: Message;
  says: Message;
  advice: Message;
  figure: string;
  games: number;
  /** Mistakes counts the Moments, which have the costliest first. */
  mistakes: number;
}

/** Rival is an opponent, and the player's score against them. */
export interface InsightRival {
  key: string;
  games: number;
  wins: number;
}

/** Row is one figure. */
export interface InsightRow {
  /** Figure names the row for [Report.Behind]. */
  figure: string;
  label: Message;
  value: number;
  games: number;
}

/** Score counts finished games. */
export interface InsightScore {
  games: number;
  wins: number;
}

/** Section is one picture. With too few games it has no rows, and says so. */
export interface InsightSection {
  topic: InsightTopic;
  title: Message;
  says: ReadonlyArray<Message>;
  /** Measure says what the rows' values are. Without one, a value is the number of games. */
  measure?: Message;
  percent?: boolean;
  rows?: ReadonlyArray<InsightRow>;
}

/** Topic names a section. */
export type InsightTopic = "colours" | "opponents" | "months" | "trend" | "stages" | "causes" | "swings" | "gates" | "resigning";

export interface JoinArgs {
  pgn: string;
  /** Stretches are the game's first, or all of them. */
  stretches: ReadonlyArray<ReviewStretch>;
}

export interface JoinedReview {
  review: Review;
  /** Shown has a person's chances. */
  shown: Review;
}

/** Backlog is the work of reviewing the newest of some games. */
export interface LibraryBacklog {
  /** Available counts all the games that can be reviewed, and Wanted those that were asked for. */
  available: number;
  wanted: number;
  /** Left counts those of them that have no review, and Plies adds up their moves. */
  left: number;
  plies: number;
}

/** BackupHeader is all in a backup that is neither an event nor a game. */
export interface LibraryBackupHeader {
  /** Saved is when the backup was made, in Unix milliseconds. */
  saved: number;
  games: number;
  sections: LibrarySections;
  /** First is version 2's ID for the device's first player, whose games named nobody. */
  first?: string;
  /** Partial is set if the browser's database could not be read, so that the backup has only the session. */
  partial?: boolean;
}

/** BackupPart is what some lines of a backup hold for My games. */
export interface LibraryBackupPart {
  entries?: ReadonlyArray<LibraryEntry>;
  /** Problems says why each of its other games could not be read. */
  problems?: ReadonlyArray<Message>;
  /** Notices tell of choices that the reader made, which the player should check. */
  notices?: ReadonlyArray<Message>;
  /** Flipped counts the games whose ranks were turned over, which have no notice. */
  flipped?: number;
  /** Positions counts the entries that are a bare position, and so a study. */
  positions?: number;
  /** Total is the number of games in the whole file. */
  total: number;
  /** Faults says what else in these lines could not be read. */
  faults?: ReadonlyArray<Message>;
  /** Ended is set by the last line. A backup without one was cut short. */
  ended: boolean;
}

/** BackupSummary is what a backup holds beside its games and its events. */
export interface LibraryBackupSummary {
  players: ReadonlyArray<RoundPlayer>;
  /** Save is its session in today's form. It is empty if there is none that can be read. */
  save?: string;
  /** OpenRounds names that session's unfinished rounds. */
  openRounds?: ReadonlyArray<string>;
  /** Events counts those of [BackupReader.Events]. */
  events: number;
  partial?: boolean;
}

/** Batch is the next part of a file or a backup. */
export interface LibraryBatch {
  entries?: ReadonlyArray<LibraryEntry>;
  /** Problems says why each of its other games could not be read. */
  problems?: ReadonlyArray<Message>;
  /** Notices tell of choices that the reader made, which the player should check. */
  notices?: ReadonlyArray<Message>;
  /** Flipped counts the games whose ranks were turned over, which have no notice. */
  flipped?: number;
  /** Positions counts the entries that are a bare position, and so a study. */
  positions?: number;
  /** Total is the number of games in the whole file. */
  total: number;
}

/** Checked is what became of some stored values. */
export interface LibraryChecked {
  /** Entries has those that could be read, in today's form. */
  entries: ReadonlyArray<LibraryEntry>;
  /** Marks name the rounds among them that version 1 stored: see [KeepMarks]. */
  marks: ReadonlyArray<string>;
}

/** Contents is the next part of a backup that is being written. */
export interface LibraryContents {
  /** Head opens the first part, and Last closes the backup. */
  head?: LibraryBackupHeader;
  last?: boolean;
  /** Events and Games are written as they are stored, even if damaged. */
  events?: ReadonlyArray<unknown>;
  games?: ReadonlyArray<unknown>;
}

/** DrawnMove is a move as a picture and its caption need it. */
export interface LibraryDrawnMove {
  from: string;
  to: string;
  text: string;
}

/** Entry is a game that is ready to store. */
export interface LibraryEntry {
  game: LibraryStored;
  /** Gist is the line that stands for the game in an [Index]. */
  gist: string;
  /** SameGist is set if an edit or a merge has left the gist as it was. */
  sameGist?: boolean;
  /** SameGame is set if a merge has only given the game another owner. */
  sameGame?: boolean;
}

/** Filter chooses the games that the explorer counts. Its zero value counts all, with mirror images together. */
export interface LibraryFilter {
  /** Player and Opponent are keys of a [Person], or [Me]. */
  player?: string;
  opponent?: string;
  /** Colour is the player's side, "blue" or "red". Without one, the player has the side to move, so every move listed is theirs. */
  colour?: string;
  /** Result is as in a [Query], for the player. */
  result?: string;
  /** Apart keeps a position apart from its mirror image. */
  apart?: boolean;
}

/** Gallery is a habit, and the boards on which it showed. */
export interface LibraryGallery {
  habit: string;
  name: Message;
  says: Message;
  advice: Message;
  figure: string;
  games: number;
  /** Mistakes counts the Moments, which have the costliest first. */
  mistakes: number;
  /** Boards has the costliest first, up to a limit. */
  boards: ReadonlyArray<LibraryMoment>;
}

/** Inspection is what the start of a file tells. */
export interface LibraryInspection {
  backup: boolean;
  /** Whole is set for a backup that an editor has saved as UTF-16, which can't be cut at its line feeds. */
  whole: boolean;
  /** Limit is the size of the largest file that is not a backup. */
  limit: number;
}

/** Line names the games behind one move of the explorer. */
export interface LibraryLine {
  fen: string;
  move: string;
  filter: LibraryFilter;
}

/** Moment is a board on which someone went wrong. */
export interface LibraryMoment {
  /** Game has the pieces as they stood before the mistake. */
  game: LibrarySummary;
  side: Side;
  /** Ply is the mistake's, and Number its number in the game. */
  ply: number;
  number: number;
  played: LibraryDrawnMove;
  better: LibraryDrawnMove;
}

/** Opponent is what the stored games tell about someone whom the viewer may have to play. */
export interface LibraryOpponent {
  /** Key is the same in all their games. */
  key: string;
  label: Message;
  /** Name is set for a name of imported games. */
  name?: string;
  /** Seat is theirs in the newest game, and gives the page their face. */
  seat: RecordSeat;
  games: number;
  /** Blue and Red are the viewer's scores against them, by the viewer's side. */
  blue: InsightScore;
  red: InsightScore;
  /** Recent tells whether the viewer won each of their last games together, the latest first. */
  recent: ReadonlyArray<boolean>;
  /** SetUps has how they like to open with each side. */
  setUps: ReadonlyArray<LibrarySetUp>;
  /** Troubles are the openings in which the viewer does badly against them, the worst first. */
  troubles: ReadonlyArray<LibraryTrouble>;
  /** Habits are their mistakes, from the games that have a review. */
  habits: ReadonlyArray<LibraryGallery>;
  unreviewed: number;
  /** Plans are what the viewer can study against them, the most needed first. */
  plans: ReadonlyArray<LibraryPlan>;
}

/** Overview is the viewer's report, with the boards and the faces that the page leads with. */
export interface LibraryOverview {
  blue: InsightScore;
  red: InsightScore;
  /** Reviewed counts the games behind all that rests on reviews. */
  reviewed: number;
  sections: ReadonlyArray<InsightSection>;
  /** Findings are the habits that cost most, the costliest first. Verdict leads in to them, or says why there are none. */
  findings: ReadonlyArray<InsightFinding>;
  verdict: Message;
  /** Rival is the opponent who gives the player most trouble. */
  rival?: InsightRival;
  /** Examples has the costliest moment of each finding. */
  examples: ReadonlyArray<LibraryMoment>;
  /** Hardest is the report's rival. */
  hardest?: LibraryPerson;
}

/** Person is someone who sits in stored games, or one of the computer's levels. */
export interface LibraryPerson {
  /** Key is the same in all their games. */
  key: string;
  label: Message;
  /** Name is set for a name of imported games. */
  name?: string;
  /** Seat is theirs in the newest game, and gives the page their face. */
  seat: RecordSeat;
  games: number;
}

/** Plan is the games from which a study against an opponent is made, for one side of the viewer's. */
export interface LibraryPlan {
  side: Side;
  /** Study is the ID that the study has, or will have once it is made. */
  study: string;
  made: boolean;
}

/** Query chooses games. Its zero value chooses all. */
export interface LibraryQuery {
  /** Player is what was typed: part of either name, parts of both, or any words of the names, the event and the comments. Letter case and accents do not matter. */
  player: string;
  /** Computers are the names that the page gives the computer's levels. The first is the matched opponent's. */
  computers?: ReadonlyArray<string>;
  /** Result is "blue" or "red" for that side's wins, "unfinished", or "". It is "won" or "lost" for the results of the player who is named first, or without a name for the viewer's own, and "own-won" or "own-lost" for the viewer's whoever is named. */
  result: string;
  /** Side is the viewer's, "blue" or "red". */
  side?: string;
  /** Kind keeps only rounds, imported games or studies. */
  kind?: RecordKind;
  /** With is the key of a [Person] who had a side. */
  with?: string;
  /** Figure asks for the games behind a figure of the insights, and Line for those behind a move of the explorer. */
  figure?: string;
  line?: LibraryLine;
}

/** Rank is where a game stands among others whose order is known. Many files have no dates, so their order is all that tells an old game from a new one. */
export interface LibraryRank {
  /** Series names the games that came in one file, or in files that overlap, by the time at which the first of those files was imported. Zero stands for the time at which this game was added. */
  series?: number;
  /** Order rises down the file. It has a fraction for a game that was fitted in between two others. */
  order?: number;
}

/** Sections holds other saves, each in its own format. */
export interface LibrarySections {
  /** Play is the session. */
  play?: string;
  /** Puzzles is version 1's puzzle progress. */
  puzzles?: string;
}

/** SetUp is the first moves that someone likes to make with a side, whatever the other side does. */
export interface LibrarySetUp {
  side: Side;
  /** Moves are as in the newest game that had them, and Pieces are those that they start from. */
  moves: ReadonlyArray<LibraryDrawnMove>;
  pieces: Readonly<Record<string, Side>>;
  /** Games counts those with this set-up, and Of all with that side. */
  games: number;
  of: number;
}

/** Stored is a record as it is stored and backed up. A record that version 1 stored has no facts. */
export interface LibraryStored {
  /** PGN holds the play. Where it differs from the facts, the facts are right. */
  pgn: string;
  /** ID stays the same when the game goes on or is annotated. */
  id: string;
  kind: RecordKind;
  /** Name is a study's title. */
  name?: string;
  /** Seats has Blue's first. */
  seats: readonly [RecordSeat, RecordSeat];
  terms?: RecordTerms;
  ending?: RecordEnding;
  /** Spent is what the turn after the last move has cost on the clock, in milliseconds. */
  spent?: number;
  /** Started is when a round was set up, in Unix milliseconds. */
  started?: number;
  /** Changed is when the main line, the ending or the name last changed here. Of two copies, the later stands. */
  changed?: number;
  /** Noted is when a comment was last edited here. */
  noted?: number;
  /** Replaced has a digest of each comment that was edited away, so that an older copy does not bring it back. */
  replaced?: ReadonlyArray<string>;
  /** OpponentChanged keeps a round out of the tally. Only earlier versions let a round change its opponent. */
  opponentChanged?: boolean;
  /** Added is when the game was stored, in Unix milliseconds. */
  added: number;
  /** Series names the games that came in one file, or in files that overlap, by the time at which the first of those files was imported. Zero stands for the time at which this game was added. */
  series?: number;
  /** Order rises down the file. It has a fraction for a game that was fitted in between two others. */
  order?: number;
  /** Round is the ID under which a round was played here, if that is known. It is also the game's, unless version 1 stored it. */
  round?: string;
  /** Owners are the players whose game it is, where its seats do not say: see [Entry.Claim]. */
  owners?: ReadonlyArray<string>;
  /** Review is the coach's review of the main line. */
  review?: unknown;
}

/** Summary is what a list shows of a game. */
export interface LibrarySummary {
  id: string;
  kind: RecordKind;
  /** Name is a study's, and Event an imported game's. */
  name?: string;
  event?: string;
  /** Seats has Blue's seat and then Red's. */
  seats: readonly [RecordSeat, RecordSeat];
  date: string;
  ending?: RecordEnding;
  /** Moves counts a move of each side as one. */
  moves: number;
  /** Practised is the side that makes a study's last move. A line ends with its owner's answer, so the study is likely to be for that side. */
  practised?: Side;
  /** Resumable is set for an unfinished round that was played here. */
  resumable?: boolean;
  reviewed?: boolean;
  /** At is how many moves lead to the position for which the game was found. */
  at?: number;
  /** Pieces are those of that position, or else at the end. */
  pieces: Readonly<Record<string, Side>>;
}

/** Trouble is an opening position from which the viewer lost more games than they won. */
export interface LibraryTrouble {
  /** Side is the viewer's. */
  side: Side;
  games: number;
  wins: number;
  /** Game is the latest loss, at that position, and Moves are those that led there. */
  game: LibrarySummary;
  moves: ReadonlyArray<LibraryDrawnMove>;
}

/** Unreviewed is a game, and the number of its moves. */
export interface LibraryUnreviewed {
  id: string;
  plies: number;
}

/** Viewer is who looks at My games. */
export interface LibraryViewer {
  ids?: ReadonlyArray<string>;
  /** Aliases are their names in imported games. */
  aliases?: ReadonlyArray<string>;
  /** Players are all who play on the device. */
  players?: ReadonlyArray<RoundPlayer>;
  /** Device is the name of the device in its players' IDs. */
  device?: string;
}

/** LineStep is a move of a line, and the position after it. */
export interface LineStep {
  move: MoveView;
  position: PositionView;
}

export interface ListArgs {
  /** Player is what was typed: part of either name, parts of both, or any words of the names, the event and the comments. Letter case and accents do not matter. */
  player: string;
  /** Computers are the names that the page gives the computer's levels. The first is the matched opponent's. */
  computers?: ReadonlyArray<string>;
  /** Result is "blue" or "red" for that side's wins, "unfinished", or "". It is "won" or "lost" for the results of the player who is named first, or without a name for the viewer's own, and "own-won" or "own-lost" for the viewer's whoever is named. */
  result: string;
  /** Side is the viewer's, "blue" or "red". */
  side?: string;
  /** Kind keeps only rounds, imported games or studies. */
  kind?: RecordKind;
  /** With is the key of a [Person] who had a side. */
  with?: string;
  /** Figure asks for the games behind a figure of the insights, and Line for those behind a move of the explorer. */
  figure?: string;
  line?: LibraryLine;
  viewer?: LibraryViewer;
  limit: number;
}

export interface LoadArgs {
  /** Save is null on a first visit. */
  save: string | null;
}

/** Account is one person. */
export interface LogAccount {
  /** IDs holds more than one for a person who has come together from several devices. */
  ids: ReadonlyArray<string>;
  name?: string;
  /** Face names one of the page's pictures. */
  face?: string;
  /** Removed hides the player. Nothing of theirs is deleted. */
  removed?: boolean;
  /** Subject was the player whom a profile was about. */
  id?: string;
  tally?: LogTally;
  rating?: Rating;
  ladder?: readonly [number, number, number, number, number, number, number, number, number, number];
  latest?: LogChange;
  /** Left has the IDs of the latest rounds that Echo takes as given up. */
  left?: ReadonlyArray<string>;
  /** Aliases are the player's names in imported games. */
  aliases?: ReadonlyArray<string>;
  /** Sources are the devices on which the player has done something. */
  sources?: ReadonlyArray<string>;
  /** Reset is the ID of the reset that can be taken back. Cleared is what it cleared, if that is at hand. */
  reset?: string;
  cleared?: LogTally;
  /** Wins counts the wins against each of the other accounts, by its place in the ledger. */
  wins?: ReadonlyArray<number>;
}

/** Alias says that a name in imported games is the player's own, or with Dropped that it is not. */
export interface LogAlias {
  name: string;
  dropped?: boolean;
}

/** Award is a badge on its way into the log. */
export interface LogAward {
  /** Event is the ID for its event. It is the same on every device, so that the log has the badge once. */
  event: string;
  player: string;
  badge: LogBadge;
}

/** Badge says that a badge was earned on the board. With this event, it outlasts the game. */
export interface LogBadge {
  id: string;
  game: string;
  /** Time is when the game was stored, in Unix milliseconds, if the badge was found later. Otherwise the event has the time. */
  time?: number;
}

/** Balance is what version 1 stored in place of events: totals, with which a log opens. */
export interface LogBalance {
  tally?: LogTally;
  puzzles?: LogPuzzles;
  /** Marks name rounds of the device that it came from, which had no ID. Balances that share a mark share a past: they do not add up. */
  marks?: ReadonlyArray<string>;
}

/** Change is what a round's ending did. */
export interface LogChange {
  round: string;
  rated?: boolean;
  /** From is the rating before, or 0 if none was shown. */
  from?: number;
  reached?: number;
}

/** Date is a day as a device saw it. An event's Time cannot give it, since that knows no time zone. */
export interface LogDate {
  /** Day counts the device's calendar days from 1 January 1970. */
  day: number;
  /** Zone is how many minutes the device was ahead of UTC. */
  zone?: number;
}

/** Deed says what happened. One of its fields is set. */
export interface LogDeed {
  round?: LogRound;
  /** Left is the ID of a round against Echo that was well under way, and was given up for a new one. */
  left?: string;
  /** Resumed is the ID of such a round that was taken up again. */
  resumed?: string;
  /** Reset clears from the tally what these sources had given it. A device that is heard of later keeps its rounds. */
  reset?: ReadonlyArray<string>;
  /** Restore is the ID of a reset that was taken back. */
  restore?: string;
  puzzle?: LogTry;
  run?: LogRun;
  exercise?: LogExercise;
  drill?: LogDrill;
  practice?: LogPractice;
  badge?: LogBadge;
  profile?: LogProfile;
  link?: LogLink;
  alias?: LogAlias;
  balance?: LogBalance;
  salvage?: LogSalvage;
}

/** Drill is something that happened to a card that was made from a mistake. */
export interface LogDrill {
  /** ID names the card's position, so a mistake that is made twice has one card. */
  id: string;
  outcome: LogOutcome;
  /** Card comes with Made. Only package drill reads it, which keeps its code out of the page's program. */
  card?: unknown;
}

/** Event is one thing that happened. It never changes. */
export interface LogEvent {
  id: string;
  /** Time is what the device's clock said, in Unix milliseconds. */
  time: number;
  /** Order is the event's place in the log. It equals Time, unless that would put the event before one that its device already knew of. So a wrong clock cannot reorder what one device has seen. */
  order: number;
  date?: LogDate;
  /** Player is the ID of the player whom the event is about. */
  player?: string;
  /** Source is the device on which the event happened. */
  source?: string;
  round?: LogRound;
  /** Left is the ID of a round against Echo that was well under way, and was given up for a new one. */
  left?: string;
  /** Resumed is the ID of such a round that was taken up again. */
  resumed?: string;
  /** Reset clears from the tally what these sources had given it. A device that is heard of later keeps its rounds. */
  reset?: ReadonlyArray<string>;
  /** Restore is the ID of a reset that was taken back. */
  restore?: string;
  puzzle?: LogTry;
  run?: LogRun;
  exercise?: LogExercise;
  drill?: LogDrill;
  practice?: LogPractice;
  badge?: LogBadge;
  profile?: LogProfile;
  link?: LogLink;
  alias?: LogAlias;
  balance?: LogBalance;
  salvage?: LogSalvage;
  /** Inherit gave the event's player all that had happened on these sources under no ID. */
  inherit?: ReadonlyArray<string>;
  /** EndedUncounted stood for a round with the result [Uncounted]. */
  uncounted?: boolean;
}

/** Exercise says that one of the course's exercises was done. */
export interface LogExercise {
  id: string;
  /** Slips counts the wrong tries and the hints on the way. */
  slips?: number;
}

/** Ledger is what a log adds up to: who plays, and each player's totals. It is saved at every move, so it must stay small however long the log grows. */
export interface LogLedger {
  /** Events counts the events behind the ledger, and Order is that of the latest. */
  events: number;
  order: number;
  /** Seen has, for each source, the order of its latest event. */
  seen?: Readonly<Record<string, number>>;
  /** Revision is new with each recount. What was worked out from the log under one revision stays true, and needs only the events that have come since. */
  revision?: string;
  /** Accounts are in the order in which their players came. */
  accounts?: ReadonlyArray<LogAccount>;
  /** Links are those that have not been taken back. */
  links?: ReadonlyArray<LogLink>;
}

/** Link says that two IDs are one person. Of the links between two IDs, the latest stands. */
export interface LogLink {
  /** From is the ID that was joined to the ID To. */
  from: string;
  to: string;
  /** Name is what From was called at the time. */
  name?: string;
  /** Certain is set for two IDs that one device gave to the same player. Nobody is offered to take such a link back. */
  certain?: boolean;
  /** Undone takes the link back. */
  undone?: boolean;
}

/** Odds says how a round went in which the computer began with fewer pieces. */
export interface LogOdds {
  pieces: number;
  won?: boolean;
}

/** Outcome is how a try went, or what became of a drill's card. */
export type LogOutcome = "hint" | "solved" | "failed" | "made" | "dropped" | "returned" | "retired";

/** Practice says that a line of a study was played to its end, or without Line that the study was begun again. */
export interface LogPractice {
  game: string;
  /** Side is the player's: "blue" or "red". */
  side: string;
  line?: string;
}

/** Profile says how a player appears. It is only a label: the player is their ID. */
export interface LogProfile {
  name?: string;
  /** Face names one of the page's pictures. */
  face?: string;
  /** Removed hides the player. Nothing of theirs is deleted. */
  removed?: boolean;
  /** Subject was the player whom a profile was about. */
  id?: string;
}

/** Puzzles is version 1's progress at puzzles. */
export interface LogPuzzles {
  rating: number;
  /** Streak counts the latest rated puzzles that were solved in a row. */
  streak: number;
  /** Rated counts the attempts behind the rating. */
  rated: number;
  /** Solved and Tried hold IDs. Tried were failed, or solved only with a hint. */
  solved?: ReadonlyArray<string>;
  tried?: ReadonlyArray<string>;
  /** Dailies are dates whose puzzle was solved. */
  dailies?: ReadonlyArray<string>;
}

/** Receipt is what the store says once it has taken the pending events. */
export interface LogReceipt {
  ids: ReadonlyArray<string>;
  /** Expected is the ledger's count of events at the moment when these were pending. */
  expected: number;
  /** Before and After count the store's events. */
  before: number;
  after: number;
}

/** Result is what a round adds to the tally. */
export type LogResult = "won" | "lost" | "blue" | "red" | "uncounted" | "withdrawn";

/** Round says how a round ended. */
export interface LogRound {
  id: string;
  result: LogResult;
  /** Level is the computer's. It is 0 for Echo and between two players, which Result tells apart. */
  level?: number;
  helped?: boolean;
  /** Rated is the computer's strength, if the round counts for the rating. */
  rated?: number;
  /** Pair has the IDs of two players of this device, Blue's first. */
  pair?: readonly [string, string];
  /** Easy is set for a win over the computer that was never in doubt. */
  easy?: boolean;
  /** Odds is set if the computer gave a handicap. Result is then Uncounted. */
  odds?: LogOdds;
  /** Again makes this event overrule the round's earlier ones. */
  again?: boolean;
  resigned?: boolean;
  /** GivenUp stood for [Deed.Left]. */
  left?: boolean;
}

/** Run is a Sprint or a Climb that has ended. It names puzzles by their IDs, and its score is the number solved. */
export interface LogRun {
  id: string;
  mode: string;
  solved?: ReadonlyArray<string>;
  missed?: ReadonlyArray<string>;
  /** Unanswered is the puzzle that had been dealt when the run ended. */
  unanswered?: string;
}

/** Salvage is a player's totals, written as an event because the events behind them are lost. If a backup brings those events back, the salvage takes their place, so nothing counts twice. */
export interface LogSalvage {
  tally?: LogTally;
  rating?: Rating;
  ladder?: readonly [number, number, number, number, number, number, number, number, number, number];
  latest?: LogChange;
  /** Left has the IDs of the latest rounds that Echo takes as given up. */
  left?: ReadonlyArray<string>;
  /** Aliases are the player's names in imported games. */
  aliases?: ReadonlyArray<string>;
  /** Sources are the devices on which the player has done something. */
  sources?: ReadonlyArray<string>;
  /** Reset is the ID of the reset that can be taken back. Cleared is what it cleared, if that is at hand. */
  reset?: string;
  cleared?: LogTally;
  /** Wins counts the wins against each other player, by ID. */
  wins?: Readonly<Record<string, number>>;
  /** Seen says which events the totals had counted: see [Ledger.Seen]. */
  seen: Readonly<Record<string, number>>;
}

/** Score is the player's record against one level. */
export interface LogScore {
  level: number;
  wins: number;
  /** Helped is how many of the wins had a hint, a warning or undo. */
  helped: number;
  losses: number;
  /** Run is the number of wins since the last loss. */
  run: number;
}

/** Tally counts rounds won. */
export interface LogTally {
  /** Blue and Red count the wins between two players, and Helped those of them that had help. */
  blue: number;
  red: number;
  helped?: number;
  /** Computer has the levels that have been played, from the lowest. */
  computer?: ReadonlyArray<LogScore>;
}

/** Try is something that happened at a puzzle. */
export interface LogTry {
  id: string;
  /** Rating is the puzzle's, as it was then. */
  rating: number;
  outcome: LogOutcome;
  /** Helped is set if a hint or the solution was on show since the puzzle was opened. */
  helped?: boolean;
  /** Daily is the date, if this was one of that day's puzzles, and Easy is set for the easy one. */
  daily?: string;
  easy?: boolean;
  /** Placed is set if the solver's rounds give their first rating. Before version 3 everyone began as a beginner, and the ratings that grew from that must stay as they are. */
  placed?: boolean;
}

/** logView tells the page when the log needs its attention. */
export interface LogView {
  /** Device is the name that this device has in the log. */
  device: string;
  /** Events counts all events, and Pending those of them that are not stored yet. */
  events: number;
  pending: number;
  stale: boolean;
  revision?: string;
  /** Reset is set if the current player's tally has been reset. */
  reset?: boolean;
}

export interface LookArgs {
  id: string;
  square: Square;
}

export interface MakeDrillsArgs {
  player: RecordSomeone;
  habit?: string;
  /** Game holds its review. */
  game: LibraryStored;
}

/** mapView is the whole course, as one player stands in it. */
export interface MapView {
  chapters: ReadonlyArray<ChapterView>;
  /** Done and Total count the exercises and the chapters' rounds. */
  done: number;
  total: number;
  begun: boolean;
  /** Stars are those of every stage and round. */
  stars: number;
  /** Next is left out once all is done. */
  next?: CourseWaypoint;
}

/** Move is a move as the page spells it: {"from": "a2", "to": "b3"}. */
export interface Move {
  from: Square;
  to: Square;
}

export interface MoveArgs {
  fen: string;
  move: Move;
}

/** MoveView is a legal move with what a move list says about it. */
export interface MoveView {
  from: Square;
  to: Square;
  side: Side;
  capture: boolean;
  text: string;
}

export interface NextPuzzleArgs {
  seed: number;
  topic?: PuzzleTopic;
  /** Not is the ID of a puzzle to avoid. */
  not?: string;
}

/** nodeView is a position, and the move that led to it. Nodes name each other by index. */
export interface NodeView {
  /** Parent is 0 for the start position, which is node 0. */
  parent: number;
  /** Children has first the move that goes on with this node's line; the rest open variations. */
  children: ReadonlyArray<number>;
  /** Name tells the node from its siblings. The names from the start are its path. */
  name?: string;
  fen: string;
  move?: MoveView;
  number: number;
  /** NextNumber is that of a move played from here. */
  nextNumber: number;
  marks?: ReadonlyArray<string>;
  /** Before is a comment that opens a variation. */
  before?: string;
  comment?: string;
  shapes?: ReadonlyArray<ShapeView>;
}

export interface ObjectionArgs {
  fen: string;
  move: Move;
}

export interface OpeningView {
  move: MoveView;
  mirror?: string;
  games: number;
  blueWins: number;
  redWins: number;
  /** Usual marks the move that the filter's player mostly makes. */
  usual?: boolean;
}

export interface OpeningsArgs {
  fen: string;
  viewer?: LibraryViewer;
  filter?: LibraryFilter;
}

export interface OpponentArgs {
  viewer: LibraryViewer;
  key: string;
}

export interface OwnerArgs {
  viewer: LibraryViewer;
  /** IDs are those of an import's games. */
  ids: ReadonlyArray<string>;
}

export interface OwnsArgs {
  viewer: LibraryViewer;
  /** Game is a value as the page found it. */
  game: unknown;
}

export interface PastRunView {
  id: string;
  score: number;
  wasBest: boolean;
  missed: ReadonlyArray<PuzzleView>;
}

export interface PickArgs {
  fen: string;
  seed: number;
}

export interface PlaceArgs {
  entries: ReadonlyArray<LibraryEntry>;
  /** Since, in Unix milliseconds, leaves out of the match the games that were added before. */
  since?: number;
  /** Player gets the entries that name none. */
  player: string;
  /** Device is this device's name, for an entry that an earlier version left waiting. */
  device: string;
}

export interface PlanArgs {
  pgn: string;
}

export interface PlayFromArgs {
  fen: string;
  computer: boolean;
  /** Human is the side to move unless given. */
  human?: Side;
}

export interface PlayInRunArgs {
  run: unknown;
  move: Move;
}

export interface PlayedInRun {
  verdict: VerdictView;
  after: RunView;
}

/** playersView says who plays the round. */
export interface PlayersView {
  computer: boolean;
  level: number;
  /** Match has the computer follow the player's rating, in place of Level. */
  match?: boolean;
  /** Human is the player's side against the computer. */
  human: Side;
  /** Pair says who two people are, Blue first: each a player's ID or "guest". Without it, the round is the current player's. */
  pair?: readonly [string, string];
}

export interface PositionArgs {
  fen: string;
}

/** PositionView is all that a board needs to draw a position and offer its moves. */
export interface PositionView {
  fen: string;
  turn: Side;
  pieces: Readonly<Record<Square, Side>>;
  /** Destinations lists every piece that may be picked up, also a blocked one: trying to move it is how a learner finds out why it is stuck. */
  destinations: Readonly<Record<Square, ReadonlyArray<Square>>>;
  outcome?: RecordEnding;
}

export interface PracticeArgs {
  game: LibraryStored;
  side: Side;
  /** Played has the moves from the start. */
  played: ReadonlyArray<Move>;
}

export interface PracticeOverview {
  summary: LibrarySummary;
  start: PositionView;
  sides: Readonly<Record<Side, PracticeTally>>;
}

/** practicePlace is where the player stands in a line. */
export interface PracticePlace {
  position: PositionView;
  /** Opening is the study's comment on its start. */
  opening?: string;
  steps: ReadonlyArray<PracticeStep>;
  /** Turn is missing at the end of the line. */
  turn?: PracticeTurn;
  /** Line is the ID of the line, at its end. */
  line?: string;
  /** Shapes are the study's. They wait for the end of the line, since they often show the next move. */
  shapes?: ReadonlyArray<ShapeView>;
}

export interface PracticeResumed {
  /** Place is missing when every line is done. */
  place?: PracticePlace;
}

export interface PracticeStep {
  move: MoveView;
  number: number;
  comment?: string;
}

export interface PracticeTally {
  lines: number;
  done: number;
  /** Logged has the IDs of the lines that the log has as done, with which starting again can be undone. */
  logged?: ReadonlyArray<string>;
  /** Drills counts the missed moves that will come back. */
  drills: number;
}

export interface PracticeTurn {
  prompt: CoachNote;
  answer: ReadonlyArray<LineStep>;
  /** Drill is to be logged if the move is missed. */
  drill: LogDrill;
}

export interface PracticeVerdict {
  verdict: VerdictView;
  place: PracticePlace;
}

/** BadgeStanding is a badge, and how it was earned if it has been. */
export interface ProgressBadgeStanding {
  id: BadgeID;
  earned?: ProgressEarned;
}

/** Certificate stands for a finished chapter. */
export interface ProgressCertificate {
  chapter: string;
  number: number;
  title: Message;
}

/** Earned says how a badge first came. */
export interface ProgressEarned {
  /** Time is that of the event or the game that brought it. */
  time: number;
  /** Game is the ID of the game in which it was earned, if that was on the board. */
  game?: string;
}

/** Kind says what a step leads to. */
export type ProgressKind = "round" | "course" | "drills" | "puzzle" | "certificate";

/** Next is what a player should do now. */
export interface ProgressNext {
  /** After is the ID of the round that it follows from. */
  after?: string;
  why: ProgressReason;
  /** Milestone is set after a first win that deserves a celebration. */
  milestone?: boolean;
  step: ProgressStep;
  /** Rematch is set if the step is the latest round over again. */
  rematch?: boolean;
  /** Other is a second choice, if there is a good one. */
  other?: ProgressStep;
}

/** Overview is a player's progress in a few figures. A figure is 0 while there is nothing to show. */
export interface ProgressOverview {
  days: number;
  stars: number;
  /** Done and Total count the course's exercises and rounds. */
  done: number;
  total: number;
  certificates: ReadonlyArray<ProgressCertificate>;
  strength: number;
  /** Gain is what the last 30 days have added to the strength. It may be negative. */
  gain: number;
  puzzleRating: number;
  /** Best is the strongest opponent that was beaten, with or without help. */
  best: number;
  /** LastDay is the day on which the player last played or practised. */
  lastDay: number;
  /** Badges has every badge, earned or not. */
  badges: ReadonlyArray<ProgressBadgeStanding>;
}

/** Plan is about ten minutes of things to do on one day. A step that is done keeps its place. */
export interface ProgressPlan {
  steps: ReadonlyArray<ProgressStep>;
  done: boolean;
  /** Returning is set for a player who has practised on an earlier day. */
  returning: boolean;
  /** Days is the days in a row, up to today or yesterday. */
  days: number;
}

/** Point is a rated round, and the rating that it led to. */
export interface ProgressPoint {
  /** Round counts from the first rated one. */
  round: number;
  time: number;
  rating: number;
  /** Margin is two deviations: the player's strength is most likely within it. */
  margin: number;
  /** Level is the opponent's, or 0 for Echo. */
  level: number;
  won: boolean;
}

/** Reason says why a step is the next one. */
export type ProgressReason = "again" | "first-win" | "easy-win" | "winning" | "losing";

/** Step is one thing to do. */
export interface ProgressStep {
  kind: ProgressKind;
  /** Opponent and Handicap are those of a round. The opponent is a level, or 0 for Echo. */
  opponent: number;
  handicap?: number;
  /** Address leads to any step but a new round. */
  address?: string;
  /** Title is that of a stage of the course. */
  title?: Message;
  /** Count is the number of drills that are due. */
  count?: number;
  /** Done is set for a step of the day's plan that has been taken. */
  done?: boolean;
}

/** Today is what a day offers a player. */
export interface ProgressToday {
  /** Drills counts the cards that are due, and Drilled those that were done today. */
  drills: number;
  drilled: number;
  dailyDone: boolean;
  /** Days is the days in a row, up to today or yesterday. */
  days: number;
}

/** proofProgress has one of its fields set. */
export interface ProofProgress {
  /** Positions counts those that the solver has looked at. */
  positions?: number;
  proof?: ProofView;
}

/** proofView is all that the solver has proved of a position. */
export interface ProofView {
  /** Winner is left out until the position itself is proved. */
  winner?: Side;
  moves: ReadonlyArray<ProvenMove>;
}

export interface ProveArgs {
  fen: string;
  milliseconds: number;
}

export interface ProveGameArgs {
  pgn: string;
  /** Quick is the game's review so far, as it is stored. */
  quick: Review;
}

export interface ProvedGame {
  proofs: ReadonlyArray<ReviewProof>;
}

export interface ProvenMove {
  winner: Side;
  /** Line starts with the move. */
  line: ReadonlyArray<MoveView>;
}

export interface PuzzleArgs {
  id: string;
}

/** Day says which of a date's two puzzles were solved, with or without help. */
export interface PuzzleDay {
  date: string;
  easy: boolean;
  hard: boolean;
}

/** Difficulty is a band of ratings. */
export type PuzzleDifficulty = "easy" | "medium" | "hard";

/** Mode is a kind of run: puzzles one after another, each a little harder, with one try at each. */
export type PuzzleMode = "sprint" | "climb";

/** Month is a page of the calendar. */
export interface PuzzleMonth {
  days: ReadonlyArray<PuzzleDay>;
  /** Solved counts the days on which either puzzle was. */
  solved: number;
  /** HasEarlier is set if some month before this one has a day that was solved. */
  hasEarlier: boolean;
}

/** Rated says what a first attempt did to the rating. */
export interface PuzzleRated {
  id: string;
  change: number;
  /** Hinted is set if a hint kept a success from being rated. */
  hinted: boolean;
}

/** Record is how a solver's first attempts at one topic have gone. */
export interface PuzzleRecord {
  topic: PuzzleTopic;
  tried: number;
  /** Right counts those that needed no hint and no second try. */
  right: number;
}

/** SheetStart names a worksheet among those of a topic and a difficulty. */
export interface PuzzleSheetStart {
  /** Set seeds the order in which the puzzles are dealt. */
  set: number;
  /** Skip counts the puzzles of the set that earlier sheets have had. */
  skip: number;
}

/** Topic is what a solver can choose to practise. A longer win goes by its [Theme]. */
export type PuzzleTopic = "win-in-1" | "stop-runner" | "runner" | "race" | "sacrifice" | "deflection" | "two-threats" | "zugzwang" | "defence";

export interface PuzzleView {
  id: string;
  position: PositionView;
  lastMove: Move;
  task: Message;
  topic: PuzzleTopic;
  rating: number;
}

/** Rating is a player's. The zero value is that of one who has played no rated round. */
export interface Rating {
  value: number;
  /** Deviation is the standard error of Value, and Volatility how far strength drifts in a period. */
  deviation: number;
  volatility: number;
  rounds: number;
  /** Time is that of the latest round, in Unix milliseconds. */
  time: number;
  /** Established is set for good once the rating has been sure enough to show. */
  established?: boolean;
  /** Run counts the latest wins in a row against the matched opponent, or below zero the losses. */
  run?: number;
  /** Lean is what unrated rounds have added to the matched opponent's strength. */
  lean?: number;
}

export interface RatingView {
  /** Rounds counts the rated ones. */
  rounds: number;
  points: ReadonlyArray<ProgressPoint>;
  /** Levels has each level's place on the scale, from the lowest. */
  levels: ReadonlyArray<number>;
  /** Nearest is the level that is closest to the rating. */
  nearest: number;
}

export interface ReadArgs {
  /** Text is one game or position in any spelling, or a link. None gives a fresh board. */
  text?: string;
  /** Anew makes a study of its own. Otherwise one text is always the same study. */
  anew?: boolean;
}

/** Cause is how a game was won. */
export type RecordCause = "far-row" | "captured-all" | "resignation" | "time" | "unstated";

/** Clock is a side's time, in seconds. The zero value is no clock. */
export interface RecordClock {
  initial: number;
  increment: number;
}

/** Ending says who won and how. The zero value is a game that has not ended. */
export interface RecordEnding {
  winner: Side;
  by: RecordCause;
}

/** Help is something that a player was given. */
export type RecordHelp = "hint" | "warning" | "undo" | "some";

/** Ink is the colour of a shape, as PGN spells it. */
export type RecordInk = "G" | "R" | "Y" | "B";

/** Kind says where a game comes from. */
export type RecordKind = "played" | "imported" | "study";

/** Seat is who plays a side, and with what help. */
export interface RecordSeat {
  who?: RecordWho;
  /** Player is a local player's ID, or [Guest]. */
  player?: string;
  /** Name is a stranger's. */
  name?: string;
  /** Level is the computer's. */
  level?: number;
  /** Matched is the computer's strength if it was matched to the player. Level is then the nearest. */
  matched?: number;
  help?: ReadonlyArray<RecordHelp>;
}

/** Someone is a player of this device, by all that a seat may call them. */
export interface RecordSomeone {
  ids?: ReadonlyArray<string>;
  /** Aliases are their names in imported games. */
  aliases?: ReadonlyArray<string>;
}

/** Terms are what was agreed before the first move. */
export interface RecordTerms {
  /** Handicap counts the pieces that each side gave up for the start. */
  handicap?: readonly [number, number];
  /** Clock is Blue's, and Red's too unless RedClock is set. */
  clock?: RecordClock;
  redClock?: RecordClock;
}

/** Who is the kind of player in a seat. A study's seats are empty. */
export type RecordWho = "local" | "stranger" | "computer";

/** records are the session's rounds, as My games takes them. */
export interface Records {
  current: RoundSaved;
  /** Unfiled wait to be stored, oldest first. Once they are, pass Receipt to round.filed. */
  unfiled: ReadonlyArray<RoundSaved>;
  receipt: number;
}

export interface Recount {
  ledger: LogLedger;
  ended: ReadonlyArray<string>;
  /** Progress has each person's saved progress, by their first ID. */
  progress: Readonly<Record<string, string>>;
}

export interface RecountArgs {
  values: number;
  /** Rounds are IDs about which the page wants to know whether they have ended. */
  rounds: ReadonlyArray<string>;
}

/** Remark is something that an animal says. */
export interface Remark {
  says: Message;
  mood: RemarkMood;
  /** Until is the number of moves at which it is no longer shown. */
  until: number;
  /** Memory now holds this remark too. */
  memory: RemarkMemory;
}

export interface RemarkArgs {
  opponent: number;
  human: Side;
  start: string;
  moves: ReadonlyArray<Move>;
  ending?: RecordEnding;
  resumed: boolean;
  date: LogDate;
  memory: RemarkMemory;
}

/** Memory is what has been said during this visit. The page hands it back with each question. */
export interface RemarkMemory {
  /** Heard names the latest lines, the oldest first. */
  heard?: ReadonlyArray<string>;
  /** Ply is how many moves had been played at the last remark. */
  ply?: number;
}

/** Mood is how the animal's face reacts. */
export type RemarkMood = "greeting" | "pleased" | "startled" | "impressed" | "cheering" | "kind";

export interface RemarkView {
  remark?: Remark;
}

export interface RenewDrillArgs {
  id: string;
  card: unknown;
  study: LibraryStored;
}

export interface RenewedDrill {
  /** Drill is missing if the study no longer has a move there. */
  drill?: DrillView;
}

/** restoreArgs are those of [round.Restored]. */
export interface RestoreArgs {
  save: string;
  ledger: LogLedger;
  ended: ReadonlyArray<string>;
  whole: boolean;
}

export interface RetryArgs {
  fen: string;
  /** Marked is the review's move from that position. */
  marked: ReviewMove;
  move: Move;
}

/** Review is the verdict on a game. Its JSON is what is stored. */
export interface Review {
  version: number;
  /** Engine is the [engine.Version] that made the review. */
  engine: string;
  start: string;
  /** Deep marks a review that searched much longer, and has the solver's proofs in its standings. */
  deep?: boolean;
  /** Chances is Blue's chance of winning, in percent. */
  chances: number;
  /** Proven tells a forced result from an opinion that rounds to 0 or 100. */
  proven?: boolean;
  moves: ReadonlyArray<ReviewMove>;
  blue: ReviewSummary;
  red: ReviewSummary;
  /** TurningPoint is the Ply of the move that lost the game, or 0 if no one move did. The summary and the drills follow it. */
  turningPoint: number;
  /** Closing is there if the loser resigned with chances left. */
  closing?: CoachNote;
}

export interface ReviewArgs {
  /** Game holds its review, if it has one. */
  game: LibraryStored;
  /** Viewer is spoken to in their own games. */
  viewer?: RecordSomeone;
  /** Level is the viewer's own. */
  level?: number;
  /** Shown is the level that the viewer's imported games show. */
  shown?: number;
}

/** Mark says how bad a move is. */
export type ReviewMark = "inaccuracy" | "mistake" | "blunder";

/** Mistake explains a marked move. */
export interface ReviewMistake {
  /** Mark is empty for a slip. */
  mark?: ReviewMark;
  /** Cause is true after the move played and false after the better one. Its code is [coach.NoCause] if no such fact was found. */
  cause: CoachNote;
  /** Line is the move played and what follows. */
  line: ReadonlyArray<string>;
  /** Better is the better move as players write it, and Reason what it does. */
  better: string;
  reason: CoachNote;
  betterLine: ReadonlyArray<string>;
  /** Exercise reports that the move can be tried again: the position was not lost anyway. */
  exercise: boolean;
}

/** Move is the verdict on one move. */
export interface ReviewMove {
  /** Ply counts both sides' moves from 1; Number is the move's number in a record. */
  ply: number;
  number: number;
  side: ReviewSide;
  move: string;
  text: string;
  /** Chances is Blue's chance of winning, in percent. */
  chances: number;
  /** Proven tells a forced result from an opinion that rounds to 0 or 100. */
  proven?: boolean;
  /** Loss is the points of chance that the mover gave up, against the best move. */
  loss: number;
  mistake?: ReviewMistake;
  /** Slip explains a move that earns no mark, but costs a side that is behind much of what it had left. */
  slip?: ReviewMistake;
  /** Win is a move that is proved to win, where the one played is not. Only a deep review has it. */
  win?: string;
  /** Verdict sums the move up. Only a review that [Review.ForPeople] has converted has it. */
  verdict?: Message;
}

/** Proof says who wins, with best play, after so many of a game's moves. */
export interface ReviewProof {
  ply: number;
  winner: ReviewSide;
  /** Move keeps the win, if the winner is to move. */
  move?: string;
}

/** Side is a side as a review spells it. */
export type ReviewSide = "blue" | "red";

/** Standing is how a position stands. */
export interface ReviewStanding {
  /** Chances is Blue's chance of winning, in percent. */
  chances: number;
  /** Proven tells a forced result from an opinion that rounds to 0 or 100. */
  proven?: boolean;
}

/** Stretch is the review of a few moves in a row. It depends on no other, so any thread can make it. */
export interface ReviewStretch {
  start: ReviewStanding;
  moves: ReadonlyArray<ReviewMove>;
  deep?: boolean;
}

/** Summary is how one side played. */
export interface ReviewSummary {
  /** Accuracy runs from 0 to 100. A side that made no move that could matter has none. */
  accuracy: number | null;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}

export interface ReviewedGame {
  summary: LibrarySummary;
  start: PositionView;
  firstNumber: number;
  steps: ReadonlyArray<LineStep>;
  clocks?: ReadonlyArray<readonly [number, number]>;
  /** Shown is the review with a person's chances. It is not for storing. */
  shown?: Review;
  /** Debriefs come with it: the reader's, then the other side's unless that is the computer. */
  debriefs: ReadonlyArray<DebriefView>;
}

/** rivalry is the current player's score against another. */
export interface Rivalry {
  rival: RoundPlayer;
  wins: number;
  losses: number;
}

export interface RoundArgs {
  round: RoundSaved;
  /** MinutesEast is the player's time zone when the round started. */
  minutesEast: number;
  added: number;
}

/** Challenge is a round that another screen, or the end of a round, leads to. */
export interface RoundChallenge {
  /** Opponent is a level, or [log.Matched]. */
  opponent: number;
  /** Handicap is how many pieces the opponent gives up. */
  handicap?: number;
  /** EndsChapter is set for the round that ends a chapter of the course, which is played as Blue and has no clock. */
  endsChapter?: boolean;
}

/** Clocks is what the two clocks show at one moment, in milliseconds. Lists have Blue's first. */
export interface RoundClocks {
  left: readonly [number, number];
  /** Low is the time from which a side is warned. */
  low: readonly [number, number];
  /** Runs is how much longer the clock of the side to move counts down. It is 0 while neither does. */
  runs: number;
  /** Live is set from the clock's start to the round's end, but not during a pause. */
  live: boolean;
  paused: boolean;
}

/** Looks name the page's pictures, colours and language. The page takes one that is empty, or that it does not know, for its usual one. */
export interface RoundLooks {
  board?: string;
  pieces?: string;
  theme?: string;
  coordinates?: string;
  /** Language overrides the browser's. */
  language?: string;
}

/** Newcomer is a player of a backup whom this device does not know. */
export interface RoundNewcomer {
  /** ID is the one under which they play here. */
  id: string;
  /** IDs has all of theirs, if they have come together from several devices. */
  ids?: ReadonlyArray<string>;
  name?: string;
  face?: string;
  removed?: boolean;
  /** Is has the ID of the player of this device whom they are. It is empty for a new player. */
  is?: string;
}

/** Player is a person who plays on this device. */
export interface RoundPlayer {
  /** ID is the one under which they play here. */
  id: string;
  /** IDs has all of theirs, if they have come together from several devices. */
  ids?: ReadonlyArray<string>;
  name?: string;
  face?: string;
  removed?: boolean;
}

/** Saved is a round as it is saved, and as it passes to and from My games. */
export interface RoundSaved {
  /** ID stays the same when the game goes on or is annotated. */
  id: string;
  kind: RecordKind;
  /** Name is a study's title. */
  name?: string;
  /** Seats has Blue's first. */
  seats: readonly [RecordSeat, RecordSeat];
  terms?: RecordTerms;
  ending?: RecordEnding;
  /** Spent is what the turn after the last move has cost on the clock, in milliseconds. */
  spent?: number;
  /** Started is when a round was set up, in Unix milliseconds. */
  started?: number;
  /** Changed is when the main line, the ending or the name last changed here. Of two copies, the later stands. */
  changed?: number;
  /** Noted is when a comment was last edited here. */
  noted?: number;
  /** Replaced has a digest of each comment that was edited away, so that an older copy does not bring it back. */
  replaced?: ReadonlyArray<string>;
  /** OpponentChanged keeps a round out of the tally. Only earlier versions let a round change its opponent. */
  opponentChanged?: boolean;
  start: string;
  /** Moves and Undone are like "a2b3 h7g6". */
  moves: string;
  undone?: string;
  /** Times has the milliseconds that each of those moves left its player. */
  times?: ReadonlyArray<number>;
  /** Begun is set once a person has moved or resigned in this round. */
  begun?: boolean;
  /** EndsChapter is set if the course led to this round, so that winning it leads back there. */
  endsChapter?: boolean;
}

/** Settings are the choices that outlast a round: the device's, and those of the table that is shown. */
export interface RoundSettings {
  /** Computer shows the current player's table. Without it the table for two is shown. */
  computer: boolean;
  sound: boolean;
  looks?: RoundLooks;
  /** FaceToFace gives each of two players a panel of their own, on their side of the board. */
  faceToFace?: boolean;
  /** EngineLines is how many lines the analysis board shows, or 0 for the usual number. */
  engineLines?: number;
  level: number;
  /** Match has the computer follow the player's rating, in place of Level. */
  match?: boolean;
  /** Human is the player's side against the computer. */
  human: Side;
  /** Pair says who two people are, Blue first: each a player's ID or "guest". Without it, the round is the current player's. */
  pair?: readonly [string, string];
  /** Terms are the clock and the handicap. */
  terms?: RecordTerms;
  /** Bottom is the side drawn at the bottom of the board. */
  bottom: Side;
  warnings: boolean;
  /** FairMatch turns off hints, warnings and undo. */
  fairMatch: boolean;
  /** NoRemarks silences the opponents, and ReadAloud has all that is said spoken without a tap. */
  noRemarks?: boolean;
  readAloud?: boolean;
}

export interface RoundView {
  id: string;
  players: PlayersView;
  seats: readonly [RecordSeat, RecordSeat];
  terms?: RecordTerms;
  start: string;
  moves: ReadonlyArray<MoveView>;
  outcome?: RecordEnding;
  helped: boolean;
  /** SetUp is set for a round from a chosen position, which stays out of the tally. */
  setUp: boolean;
  endsChapter?: boolean;
  /** Day is the date of the latest move or of the ending, as [log.Date] counts it. */
  day?: number;
}

export interface RuleArgs {
  id: string;
  move: Move;
}

export interface RunResults {
  /** TimeLimit, in milliseconds, and MissLimit are the mode's. One that is zero does not apply. */
  timeLimit: number;
  missLimit: number;
  best: number;
  /** Last is the latest run of the mode. */
  last?: PastRunView;
}

export interface RunView {
  /** Run is handed back with the next request. */
  run: unknown;
  score: number;
  /** Misses counts the puzzles that were missed. */
  misses: number;
  /** Puzzle is missing once the run is over. */
  puzzle?: PuzzleView;
  /** Line has both sides' moves in that puzzle so far. */
  line?: ReadonlyArray<LineStep>;
  /** Result is for the log, if the run ends here. */
  result: LogRun;
}

/** Advice is the one thing that a player should know about their storage. */
export interface SafekeepingAdvice {
  /** Topic is empty if there is nothing to say. */
  topic?: SafekeepingTopic;
  /** Games counts the games that are in no backup, if they are most of what would be lost. */
  games: number;
  /** BackedUp replaces the device's. It falls as games are deleted, so that later ones do not pass for them. */
  backedUp: SafekeepingCount;
}

/** Count measures progress by the events and games that hold it. */
export interface SafekeepingCount {
  events: number;
  games: number;
}

/** Device is what the page knows about the browser and its storage. */
export interface SafekeepingDevice {
  stored: SafekeepingCount;
  /** BackedUp is how much of what is stored was last known to be in a backup. */
  backedUp: SafekeepingCount;
  /** Lost is set from the loss of the database until the player has restored a backup or closed the notice. */
  lost: boolean;
  persistent: boolean;
  webKit: boolean;
  installed: boolean;
  /** Closed lists the topics whose notices the player has closed. */
  closed: ReadonlyArray<SafekeepingTopic>;
}

/** Topic is something that a player may be told about their storage. */
export type SafekeepingTopic = "lost" | "empty-app" | "eviction" | "backup";

/** savedRun is what the page keeps of a run. */
export interface SavedRun {
  run: unknown;
  /** Spent is the time in play, in milliseconds. */
  spent: number;
}

/** scoredMove is what a search says of one move, from the mover's side. */
export interface ScoredMove {
  /** Line starts with the move. */
  line: ReadonlyArray<MoveView>;
  depth: number;
  /** Worth orders the moves of a position. The best has the most. */
  worth: number;
  /** Chances is a percentage. Only a forced result has 0 or 100. */
  chances: number;
  /** Forced is the number of moves in which the mover wins, or loses if it is negative. */
  forced?: number;
  /** Final is set if a deeper search could change nothing. */
  final?: boolean;
  /** FarAhead is set if the move leaves one side so far ahead that a proof is worth trying. */
  farAhead?: boolean;
}

export interface SetUpArgs {
  pieces: Readonly<Record<Square, Side>>;
  turn: Side;
}

/** shapeView is an arrow, or a marked square if its two ends are the same. */
export interface ShapeView {
  ink: RecordInk;
  from: Square;
  to: Square;
}

export interface SheetArgs {
  topic?: PuzzleTopic;
  difficulty: PuzzleDifficulty;
  pages: number;
  start: PuzzleSheetStart;
}

export interface SheetPuzzle {
  number: number;
  position: PositionView;
  task: Message;
  answers: ReadonlyArray<ReadonlyArray<MoveView>>;
}

export interface SideArgs {
  seats: readonly [RecordSeat, RecordSeat];
  player: RecordSomeone;
}

/** situation is what a backup meets on this device. */
export interface Situation {
  hasHistory: boolean;
  newcomers: ReadonlyArray<RoundNewcomer>;
  openRounds: ReadonlyArray<string>;
}

/** snapshot is all that the play view draws. */
export interface Snapshot {
  round: RoundView;
  /** FEN and Turn are where play stands, whichever position is shown. */
  fen: string;
  turn: Side;
  /** Thinking is set while play waits for the computer. */
  thinking: boolean;
  /** Quick is set against an opponent whose moves this program makes itself. */
  quick?: boolean;
  clocks?: RoundClocks;
  /** Shown is how many moves lead to the position on the board. */
  shown: number;
  board: PositionView;
  /** Left counts the pieces on the board. */
  left: Readonly<Record<Side, number>>;
  canUndo: boolean;
  canRedo: boolean;
  canResign: boolean;
  /** Resigner is the side that would resign. */
  resigner: Side;
  /** CanBringBack is set while a dropped round is on offer. */
  canBringBack: boolean;
  settings: RoundSettings;
  maxLevel: number;
  tally: TallyView;
  /** Unfiled counts the rounds that wait to be stored. */
  unfiled: number;
  log: LogView;
  /** Player is the current player's ID. */
  player: string;
  /** Aliases are the current player's names in imported games. */
  aliases?: ReadonlyArray<string>;
  /** Players has everyone on this device. */
  players: ReadonlyArray<RoundPlayer>;
  standing: StandingView;
}

/** solutionArgs names a place in a puzzle or an exercise. */
export interface SolutionArgs {
  id: string;
  /** Played holds both sides' moves so far. */
  played: ReadonlyArray<Move>;
}

export interface SolverView {
  rating: number;
  streak: number;
  solved: number;
  total: number;
  /** Today says which of the daily puzzles are solved. */
  today: PuzzleDay;
  /** SuitsEasy is set if the easy daily puzzle is the one to offer first. */
  suitsEasy: boolean;
  /** Best has the best score of each mode that has one. */
  best: Readonly<Record<PuzzleMode, number>>;
  latest: PuzzleRated;
  records: ReadonlyArray<PuzzleRecord>;
  weakest?: PuzzleTopic;
}

export interface StageLink {
  id: string;
  title: Message;
}

export interface StageStanding {
  id: string;
  title: Message;
  /** Exercises holds the stars of each, and Done counts those that have any. */
  exercises: ReadonlyArray<number>;
  done: number;
  /** Stars is 0 until every exercise is done. */
  stars: number;
}

export interface StageView {
  id: string;
  title: Message;
  idea: ReadonlyArray<BeatView>;
  exercises: ReadonlyArray<ExerciseView>;
  /** ForBeginners is set where the coach points at squares and does not name them, whoever the player is. */
  forBeginners?: boolean;
}

/** standingView is how the current player stands. */
export interface StandingView {
  /** Rating is left out until it means something. Sureness is the way there, in percent. */
  rating?: number;
  sureness?: number;
  ladder?: readonly [number, number, number, number, number, number, number, number, number, number];
  /** Beginner is set for someone to whom the coach points, in place of naming squares. */
  beginner?: boolean;
  /** Newcomer is set for someone who has yet to finish a round. */
  newcomer?: boolean;
  /** Strengths are Echo's and then each level's, once there is a rating to compare them with. */
  strengths?: ReadonlyArray<number>;
  /** Change is what the ending of the round on the board did. */
  change?: LogChange;
  /** HeadToHead has the wins of the round's pair against each other, Blue's first. */
  headToHead?: readonly [number, number];
}

export interface StartArgs {
  settings: RoundSettings;
  /** From is the position to start from, if it is not the usual one. */
  from?: string;
}

export interface StartRunArgs {
  mode: PuzzleMode;
  seed: number;
}

/** stretch chooses some of a list. */
export interface Stretch {
  from: number;
  count: number;
}

export interface StretchArgs {
  pgn: string;
  index: number;
  /** Deep is given for a deep review. */
  deep?: ProvedGame;
}

export interface StudyOfLinesArgs {
  id: string;
  name: string;
  lines: ReadonlyArray<WordedLine>;
  /** Now is in Unix milliseconds. */
  now: number;
}

/** studyView is a game on the analysis board. */
export interface StudyView {
  /** Entry is the game, ready to store. */
  entry: LibraryEntry;
  summary: LibrarySummary;
  /** Nodes 0 to Plies are the main line, so node n is the position after n moves. */
  nodes: ReadonlyArray<NodeView>;
  plies: number;
  /** Clocks go with the main line's nodes. */
  clocks?: ReadonlyArray<readonly [number, number]>;
  /** Current is where the edit that made this view led. */
  current: number;
  /** Fixed is set if the main line was played, and cannot change. */
  fixed: boolean;
  /** SetUp is set if it does not begin from the usual start. */
  setUp?: boolean;
  /** Idle is set for a study with no name, comment or variation. */
  idle: boolean;
  /** Review is the stored review, with its chances scaled for people. */
  review?: Review;
  /** Notices tell of choices made in reading its text. */
  notices?: ReadonlyArray<Message>;
  flipped?: boolean;
}

/** tallyView always has its list. */
export interface TallyView {
  blue: number;
  red: number;
  helped?: number;
  computer: ReadonlyArray<LogScore>;
}

export interface TryArgs {
  id: string;
  /** Played holds both sides' moves so far. */
  played: ReadonlyArray<Move>;
  move: Move;
}

export interface TryDrillArgs {
  card: unknown;
  move: Move;
}

export interface TryPracticeArgs {
  game: LibraryStored;
  side: Side;
  /** Played has the moves from the start. */
  played: ReadonlyArray<Move>;
  move: Move;
}

/** update is the reply to every change: what to draw and what to store. */
export interface Update {
  snapshot: Snapshot;
  save: string;
}

export interface UpgradeArgs {
  values: number;
  device: string;
}

/** VerdictView is the answer to a try. */
export interface VerdictView {
  outcome: CoachOutcome;
  note: CoachNote;
  /** Line is the try, and then the reply if it is right or the refutation if it is wrong. */
  line: ReadonlyArray<LineStep>;
}

export interface ViewerArgs {
  viewer: LibraryViewer;
}

export interface WarningView {
  note?: CoachNote;
}

export interface WordedLine {
  moves: ReadonlyArray<Move>;
  comment: string;
}

export interface Worksheet {
  /** Difficulty is the one asked for, or else the nearest of the topic's Difficulties. */
  difficulty: PuzzleDifficulty;
  difficulties: ReadonlyArray<PuzzleDifficulty>;
  pages: ReadonlyArray<ReadonlyArray<SheetPuzzle>>;
  /** Next is where the sheet with other puzzles starts. */
  next: PuzzleSheetStart;
}
