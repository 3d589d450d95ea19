// One tab's game. The tab keeps its record, and sends it with each move.
import { detailsOf, opponentIn } from "./details.js";
import { sleep } from "./dom.js";
import { keepGame, recentGame, tabsGame } from "./recent.js";
import { Outage, post, Refusal, untilServerIsBack } from "./server.js";
import { Stopwatch } from "./stopwatch.js";

const OPPONENTS_SET_SHOWS_MS = 2000;
const STALLED_AFTER_MS = 3000;
const COMPLAINTS = ["refused", "wrong", "too_late", "already_found"];
const NEW_TABLE = ["started", "taken", "dealt", "undone"];

const newId = () => Math.random().toString(36).slice(2);

export class Session {
  details = {};
  // The last thing that happened.
  event = null;
  #game = null;
  // The game as it was, while the opponent's set shows.
  #gameBefore = null;
  #isOffline = false;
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

  // The game as it is to be shown.
  get game() {
    return this.#gameBefore ?? this.#game;
  }

  // The game as it is stored.
  get entry() {
    const { saved, is_over: isOver, can_undo: isUnderWay, sets_found: sets, pace, rules } = this.#game;
    return { ...this.details, saved, seconds: this.seconds, isOver, isUnderWay, sets, pace, rules };
  }

  get seconds() {
    return this.#stopwatch.seconds;
  }

  // Why neither the table nor the clock may move, or null.
  get hold() {
    if (this.#isOffline) return "offline";
    if (this.#gameBefore) return "opponent";
    return this.details.isPaused && !this.#game.is_over ? "paused" : null;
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

  get opponent() {
    return opponentIn(this.details);
  }

  // An opponent chosen after the last set is for the next game.
  get isRace() {
    const { is_over, scores } = this.game;
    return Boolean(this.opponent && !is_over) || this.details.rivals.some(Boolean) || "opponent" in scores;
  }

  resume() {
    this.#enqueue({ run: () => this.#reopen() });
  }

  // Takes one of openings.js, which says what game comes next.
  replace(opening) {
    if (this.#isOffline) return;
    const run = async () => {
      try {
        await this.#open(await opening(this));
      } catch (error) {
        // A bad link must not leave the page without a game.
        if (!this.#game && error instanceof Refusal) await this.#reopen();
        throw error;
      }
    };
    this.#enqueue({ run });
  }

  note(details) {
    Object.assign(this.details, details);
    this.#keep();
    this.#listener();
  }

  // A click on a table that is about to change means nothing on the next one.
  move(move, card) {
    const isOpen = this.#pending.every((task) => task.fields);
    if (!this.#game || this.hold || !isOpen) return;
    const fields = { move, card, at: this.seconds };
    this.#enqueue({ fields, run: async () => this.#accept(await this.#send(fields)) });
  }

  tick() {
    if (!this.#plan || this.isBusy || this.hold || document.hidden) return;
    if (this.seconds >= this.#plan.at) this.#enqueue({ run: () => this.#letOpponentMove(this.#plan) });
  }

  // A page without a game asks once more when the server is back.
  ask(path, body) {
    return this.#post(path, body).catch((error) => {
      if (this.#game || !(error instanceof Outage)) throw error;
      return this.#post(path, body);
    });
  }

  #send(fields) {
    return this.#post("games/move", { ...this.#game.saved, ...fields, opponent: this.opponent });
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
    this.#isOffline = true;
    this.#pending = this.#pending.filter((task, place) => place === 0 || !task.fields);
    this.#stopwatch.stopAt(since);
    this.#keep();
    this.#listener();
  }

  #accept({ game, event, plan }) {
    this.#game = game;
    const { details } = this;
    details.rivals = Array.from({ length: game.sets_found }, (_, n) => details.rivals[n] || null);
    if (event?.kind === "taken") details.rivals[game.sets_found - 1] = this.opponent?.name ?? null;
    if (event?.player) details.playedAt = Date.now();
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
    if (answer.event.kind !== "taken") return this.#accept(answer);
    // The point is stored before the set is shown.
    [this.#gameBefore, this.#isOffline] = [this.#game, false];
    this.#stopwatch.stopAt(at);
    this.#accept(answer);
    this.#keep();
    this.#listener();
    // A player who has asked for another game is not kept waiting.
    for (let shown = 0; shown < OPPONENTS_SET_SHOWS_MS && this.#pending.length === 1;) {
      await sleep(100);
      if (!document.hidden) shown += 100;
    }
  }

  #reopen() {
    return this.#open(tabsGame()).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return this.#open({});
    });
  }

  async #open({ news = [], ...entry }) {
    const { game, plan } = await this.ask("games", { ...entry.saved, opponent: opponentIn(entry) });
    if (this.#game && entry.id === this.details.id) {
      this.details.opponent = entry.opponent;
    } else {
      this.#keep();
      const left = recentGame(tabsGame().id);
      if (left?.isUnderWay && !left.isOver && left.id !== entry.id) news = [...news, "replacing"];
      this.details = { ...detailsOf(entry, game), id: entry.id ?? newId() };
      this.#listedRecord = entry.saved?.record;
      this.#stopwatch.stopAt(Math.max(entry.seconds ?? 0, game.seconds));
    }
    this.#accept({ game, plan, event: { kind: "started", news } });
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
      [this.#isOffline, this.#gameBefore] = [false, null];
      this.#keep();
      this.#listener();
    }
  }

  // The clock runs only while there is a game to play.
  #keep() {
    if (!this.#game) return;
    this.#stopwatch.run(!this.#game.is_over && !this.hold && !document.hidden);
    // If another tab has played on from this game, the two are now different games.
    const listed = recentGame(this.details.id);
    if (listed && listed.saved.record !== this.#listedRecord) this.details.id = newId();
    this.#listedRecord = this.#game.saved.record;
    const dropped = keepGame(this.entry);
    if (dropped) this.event = { ...this.event, dropped };
  }
}
