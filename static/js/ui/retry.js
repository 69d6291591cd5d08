// Trying again: soon at first, then less and less often.

const FIRST_WAIT = 400;
const LONGEST_WAIT = 8000;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** Chance spreads the waits, so that pages don't all come back at once. @type {(failures: number, chance?: number) => number} */
export const backOff = (failures, chance = Math.random()) =>
  Math.min(LONGEST_WAIT, FIRST_WAIT * 2 ** failures) * (0.5 + chance / 2);

/** Repeats `attempt` until it works, or until `goOn` says no: then its failure is thrown.
 * @type {<T>(attempt: () => Promise<T>, goOn?: (thrown: unknown, failures: number) => boolean) => Promise<T>} */
export async function retry(attempt, goOn = () => true) {
  for (let failures = 1; ; failures++) {
    try {
      return await attempt();
    } catch (thrown) {
      if (!goOn(thrown, failures)) throw thrown;
    }
    await sleep(backOff(failures));
  }
}
