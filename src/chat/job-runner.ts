import type { Chunks } from '../basics/chunks.js';
import { Refusal } from '../basics/refusal.js';
import type { Reply } from '../cards/reply.js';
import type { ControlSet } from '../store/records/controls.js';
import type { Receipt } from '../store/records/receipts.js';
import type { Origin } from '../table/origin.js';
import type { Session } from '../table/session.js';
import { Acknowledgements } from './acknowledgements.js';
import { type Command, finished, type HandlerReply, type Job } from './command.js';
import { withCommandMentions } from './command-mentions.js';
import { issueReply } from './controls.js';
import type { Dependencies } from './dependencies.js';
import { refusalReply } from './refusals.js';
import { repeatedReply } from './repeats.js';
import type { Answer, IssuedReply, Request } from './request.js';
import { type Retraction, Retractions } from './retractions.js';
import { commandRetry } from './retry.js';

/** How long a retraction waits for the database's lock. No user is waiting, so this can be long. */
const RETRACTION_PATIENCE_MS = 8000;

export type SaveCalls = (calls: ControlSet) => void;

/** An answer, and the request that is to run after it. */
export type JobAnswer = Answer & Pick<HandlerReply, 'retry' | 'skipsToRetry'>;

/** Runs a job inside its transaction, and turns the job's reply or refusal into an answer. */
export class JobRunner {
  readonly #retractions: Retractions;
  readonly #acknowledgements: Acknowledgements;

  constructor(
    private readonly commands: readonly Command[],
    private readonly dependencies: Dependencies,
    sessionAt: (origin: Origin) => Session,
  ) {
    this.#retractions = new Retractions(sessionAt);
    this.#acknowledgements = new Acknowledgements(dependencies.store, dependencies.onFault);
  }

  #issue(session: Session, reply: Reply, save: SaveCalls, replacesPrivate?: boolean): IssuedReply {
    return withCommandMentions(issueReply(session, reply, save, replacesPrivate), reply, this.dependencies.commandIds);
  }

  *#run(session: Session, job: Job, save: SaveCalls): Chunks<JobAnswer> {
    const { redraw, retry = job.retries?.carried, skipsToRetry, ...reply } = yield* finished(job.run());
    return {
      reply: this.#issue(session, reply, save, job.replacesPrivate),
      inPlace: job.inPlace,
      ...(redraw && { redraw: this.#issue(session, redraw, save) }),
      ...(retry && { retry, ...(skipsToRetry && { skipsToRetry }) }),
    };
  }

  /**
   * Rethrows any error that is not a refusal. `job` is undefined if the request was refused before its job was found.
   */
  #refusalReply(error: unknown, request: Request, job: Job | undefined): Reply {
    if (!(error instanceof Refusal)) throw error;
    return refusalReply(this.commands, error, job?.retries ?? { own: commandRetry(request) });
  }

  /**
   * For requests that are harmless to run twice: reads, and deletions by a user with no disk quota left for a receipt.
   */
  *runWithoutReceipt(session: Session, request: Request, findJob: () => Job, save: SaveCalls): Chunks<JobAnswer> {
    let job: Job | undefined;
    try {
      job = findJob();
      return yield* this.#run(session, job, save);
    } catch (error) {
      return { reply: this.#issue(session, this.#refusalReply(error, request, job), save) };
    }
  }

  *runWithReceipt(session: Session, request: Request, findJob: () => Job): Chunks<JobAnswer> {
    const { queue, receipts, controls } = this.dependencies.store;
    const { origin, now } = session;
    const save = (calls: ControlSet): void => controls.add(calls);
    let job: Job | undefined;
    try {
      job = findJob();
      if (job.usesUp) controls.useUp(job.usesUp, now);
      const outcome = yield* this.#run(session, job, save);
      // A press that only starts a retry has nothing to take back, but its button must work again.
      if (outcome.skipsToRetry && !session.recorded) session.reversal ??= () => {};
      receipts.add(origin.interactionId, now, { refused: false, actionId: session.recorded?.id });
      return Object.assign(outcome, this.#deliveryCallbacks(session, job.usesUp));
    } catch (error) {
      const reply = this.#refusalReply(error, request, job);
      queue.startOver();
      receipts.add(origin.interactionId, now, { refused: true, actionId: undefined });
      return { reply: this.#issue(session, reply, save) };
    }
  }

  /** Answers an interaction that Discord sent twice, by saying what happened the first time. */
  answerRepeat(session: Session, receipt: Receipt, save: SaveCalls): Answer {
    const action = receipt.actionId === undefined ? undefined : session.store.log.byId(receipt.actionId);
    return {
      reply: this.#issue(session, repeatedReply(session, receipt.refused, action), save),
      settle: action && this.#acknowledgements.expect(action, true),
    };
  }

  #deliveryCallbacks(session: Session, usedUp: string | undefined): Pick<Answer, 'settle' | 'retract'> {
    const settle = session.recorded && this.#acknowledgements.expect(session.recorded, false);
    const done = this.#retractions.retractable(session, usedUp);
    return { settle, ...(done && { retract: () => this.#retract(done) }) };
  }

  #retract(unseen: Retraction): Promise<boolean> {
    const { store, now, onFault } = this.dependencies;
    return store.queue
      .write(() => this.#retractions.add(unseen, now()), { patienceMs: RETRACTION_PATIENCE_MS })
      .catch((error: unknown) => {
        onFault(error);
        return false;
      });
  }
}
