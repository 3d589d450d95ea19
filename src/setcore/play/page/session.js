// One tab's game. The tab keeps its record, and sends it with each move.
import { sleep } from "./dom.js";
import { keepRecent, puzzleOf, recentGame } from "./recent.js";
import { Outage, post, Refusal, untilServerIsBack } from "./server.js";
import { Stopwatch } from "./stopwatch.js";
import { recall, remember } from "./storage.js";

const KEY = `game:${location.pathname}`;
const OPPONENTS_SET_SHOWS_MS = 2000;
const STALLED_AFTER_MS = 3000;
const COMPLAINTS = ["refused", "wrong", "too_late", "already_found"];
const NEW_TABLE = ["started", "taken", "dealt", "undone"];

const newId = () => Math.random().toString(36).slice(2);

export class Session {
  game = null;
  // What a record does not hold: the game's id here, its day, its opponent, whether one
  // has raced in it, and its notice.
  details = {};
  // The last thing that happened.
  event = null;
  // Why neither the table nor the clock may move: "offline", "opponent" or null.
  hold = null;
  #stopwatch = new Stopwatch();
  #plan = null;
  #pending = [];
  #listedRecord = null;
  #listener;

  constructor(listener) {
    this.#listener = listener;
    addEventListener("pagehide", () => this.#keep());
    document.addEventListener("visibilitychange", () => this.#keep());
  }

  get seconds() {
    return this.#stopwatch.seconds;
  }

  // The selection as it will be once the clicks on their way have arrived.
  get selected() {
    const ids = new Set(this.game?.selected);
    for (const { fields: { card } = {} } of this.#pending) {
      if (card !== undefined && !ids.delete(card)) ids.add(card);
      if (ids.size === this.game.rules.set_size) ids.clear();
    }
    return ids;
  }

  get isBusy() {
    return this.#pending.length > 0;
  }

  // An opponent chosen after the last set is for the next game.
  get isRace() {
    const { opponent, wasRaced } = this.details;
    return Boolean(opponent && wasRaced) || "opponent" in this.game.scores;
  }

  resume() {
    this.#enqueue({ run: () => this.#reopen() });
  }

  start(request) {
    const { daily } = request;
    this.#replace(() => {
      const begun = daily && puzzleOf(daily);
      if (begun) return this.#open(begun.saved, begun);
      return this.#open(request, { daily, opponent: this.details.opponent });
    });
  }

  dealAgain(newOpponent) {
    this.#replace(() => {
      const opponent = newOpponent ?? this.details.opponent;
      return this.#open({ like: this.game.saved.record }, { opponent });
    });
  }

  returnTo(id) {
    this.#replace(async () => {
      const entry = recentGame(id);
      if (!entry) throw new Refusal("that game has made way for newer ones");
      return this.#open(entry.saved, entry);
    });
  }

  openFile(file, largest) {
    this.#replace(async () => {
      if (file.size > largest) throw new Refusal("that file is not a saved game: it is too large");
      return this.#open(await this.#post("files", file), {}, "opened");
    });
  }

  playAgainst(opponent) {
    if (!this.game) return;
    this.#replace(() =>
      this.#open(this.game.saved, { ...this.details, opponent, seconds: this.seconds }),
    );
  }

  setNotice(notice) {
    this.details.notice = notice;
    this.#keep();
  }

  // A click on a table that is about to change means nothing on the next one.
  move(move, card) {
    const isOpen = this.#pending.every((task) => task.fields);
    if (!this.game || this.hold || !isOpen) return;
    const fields = { move, card, at: this.seconds };
    this.#enqueue({ fields, run: async () => this.#accept(await this.#send(fields)) });
  }

  tick() {
    if (!this.#plan || this.isBusy || document.hidden || this.seconds < this.#plan.at) return;
    this.#enqueue({ run: () => this.#letOpponentMove(this.#plan) });
  }

  #send(fields) {
    return this.#post("games/move", { ...this.game.saved, ...fields, opponent: this.details.opponent });
  }

  // A server that is stopped rather than gone refuses nothing. It only keeps the page waiting.
  async #post(path, body) {
    const sentAt = this.seconds;
    const timer = setTimeout(() => this.#holdForServer(sentAt), STALLED_AFTER_MS);
    try {
      return await post(path, body);
    } catch (error) {
      if (error instanceof Outage) {
        this.#pending = [{}];
        this.#holdForServer(sentAt);
        await untilServerIsBack();
      }
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  // Moves that the player made without seeing their outcome are dropped, not played later.
  #holdForServer(since) {
    this.hold = "offline";
    this.#pending = this.#pending.filter((task, place) => place === 0 || !task.fields);
    this.#stopwatch.stopAt(since);
    this.#keep();
    this.#listener();
  }

  #accept({ game, event, plan }) {
    this.game = game;
    if (plan) this.details.wasRaced = true;
    // A complaint would seem to be about the new selection. Other news stays to be read.
    if (event || COMPLAINTS.includes(this.event?.kind)) this.event = event;
    if (NEW_TABLE.includes(event?.kind)) this.#plan = plan && { ...plan, at: this.seconds + plan.delay };
    if (game.is_over) this.#stopwatch.stopAt(game.seconds);
  }

  async #letOpponentMove(plan) {
    const [at, { cards }] = [this.seconds, plan];
    this.#plan = null;
    const answer = await this.#send({ move: "opponent", at, cards }).catch((error) => {
      // It thinks again, rather than sending the same move again and again.
      if (error instanceof Outage) this.#plan = { ...plan, at: at + plan.delay };
      throw error;
    });
    if (answer.event.kind === "taken") {
      this.#stopwatch.stopAt(at);
      [this.hold, this.event] = ["opponent", answer.event];
      this.#listener();
      // A player who has asked for another game is not kept waiting.
      for (let shown = 0; shown < OPPONENTS_SET_SHOWS_MS && this.#pending.length === 1;) {
        await sleep(100);
        if (!document.hidden) shown += 100;
      }
    }
    this.#accept(answer);
  }

  #replace(open) {
    if (this.hold === "offline") return;
    const run = () =>
      open().catch(async (error) => {
        // A bad link must not leave the page without a game.
        if (!this.game && error instanceof Refusal) await this.#reopen();
        throw error;
      });
    this.#enqueue({ run });
  }

  #reopen() {
    const entry = recall("sessionStorage", KEY) ?? {};
    return this.#open(entry.saved ?? {}, entry).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return this.#open({}, {});
    });
  }

  async #open(request, { id = newId(), daily, opponent, wasRaced, notice, seconds }, arrival) {
    const ask = () => this.#post("games", { ...request, opponent });
    // A page without a game asks once more when the server is back.
    const { game, plan } = await ask().catch((error) => {
      if (this.game || !(error instanceof Outage)) throw error;
      return ask();
    });
    if (id !== this.details.id && this.game?.can_undo && !this.game.is_over) arrival ??= "replacing";
    this.#keep();
    this.details = { id, daily, opponent, wasRaced, notice };
    this.#listedRecord = request.record;
    this.#stopwatch.stopAt(seconds ?? game.seconds);
    this.#accept({ game, plan, event: { kind: "started", arrival } });
  }

  // Requests go one at a time, so that fast clicks are neither lost nor reordered.
  async #enqueue(task) {
    this.#pending.push(task);
    this.#listener();
    if (this.#pending.length > 1) return;
    while (this.#pending.length) {
      try {
        await this.#pending[0].run();
      } catch (error) {
        if (!(error instanceof Refusal || error instanceof Outage)) reportError(error);
        this.event = { kind: "refused", reason: error.message };
      }
      this.#pending.shift();
      this.hold = null;
      this.#keep();
      this.#listener();
    }
  }

  // The clock runs only while there is a game to play.
  #keep() {
    if (!this.game) return;
    const { saved, is_over: isOver, can_undo: isUnderWay, sets_found: sets, rules } = this.game;
    this.#stopwatch.run(!isOver && !this.hold && !document.hidden);
    // If another tab has played on from this game, the two are now different games.
    const listed = recentGame(this.details.id);
    if (listed && listed.saved.record !== this.#listedRecord) this.details.id = newId();
    this.#listedRecord = saved.record;
    const entry = { ...this.details, saved, seconds: this.seconds };
    remember("sessionStorage", KEY, entry);
    keepRecent({ ...entry, isOver, isUnderWay, sets, rules });
  }
}
