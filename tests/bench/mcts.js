// The hard Kalah bot, through /v1, against OpenSpiel's MCTS with three times its time.

import { pythonJson, startParlour } from './support/processes.js';
import { mean, percentile, show } from './support/report.js';

/** @type {(seconds: number) => string} */
const inMillis = (seconds) => `${show(seconds * 1000, 1)} ms`;

/** @returns {AsyncIterable<import("./support/report.js").Figure>} */
export async function* mcts() {
  const { url } = await startParlour();
  /** @type {Record<"results" | "bot" | "mcts", number[]>} */
  const { results, bot, mcts } = await pythonJson('openspiel_match.py', url);
  const [won, drawn, lost] = [1, 0, -1].map((end) => results.filter((r) => r === end).length);
  const percent = (100 * (won + drawn / 2)) / results.length;
  yield {
    what: "The hard Kalah bot's points",
    parlour: `${show(percent, 1)}%: won ${won}, drew ${drawn}, lost ${lost}`,
    peer: `OpenSpiel's MCTS: ${show(100 - percent, 1)}%`,
    target: '≥ 80%',
    met: percent >= 80,
  };
  const longest = Math.max(...bot);
  yield {
    what: "The hard Kalah bot's time a move",
    parlour: `mean ${inMillis(mean(bot))}, p99 ${inMillis(percentile(bot, 99))}, longest ${inMillis(longest)}`,
    peer: `OpenSpiel's MCTS: mean ${inMillis(mean(mcts))}`,
    target: '≤ 100 ms',
    met: longest <= 0.1,
  };
}
