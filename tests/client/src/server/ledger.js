/** Reads what is on record about a player, with `cd admin history`. */

const HEADING = /soul crystals: (\d+)\. The latest runs:/;
const PAYOUT = /(\d+) × ([\w ]+)/g;

/**
 * The store works in order, so its answer also says that every earlier write is on the disk.
 * @param {import('./server.js').Server} server
 * @param {string} playerName one who has been in a run
 */
export async function history(server, playerName) {
  const start = server.log.length;
  await server.run(`cd admin history ${playerName}`, HEADING);
  // The report has no last line of its own.
  await server.run('cd admin runs', /Runs under way: /);
  const lines = server.log.slice(start).map(({ text }) => text);
  return {
    crystals: Number(HEADING.exec(lines.join('\n'))?.[1]),
    latestRun: Number(/^\s+#(\d+) /m.exec(lines.join('\n'))?.[1]),
    paid: totals(lines.filter((line) => /^\s+Paid: /.test(line))),
    unclaimed: totals(lines.filter((line) => /^\s+Not yet claimed: /.test(line))),
  };
}

/** @param {string[]} lines */
function totals(lines) {
  /** @type {Record<string, number>} */
  const amounts = {};
  for (const [, amount, name] of lines.join().matchAll(PAYOUT)) {
    const item = name.replaceAll(' ', '_');
    amounts[item] = (amounts[item] ?? 0) + Number(amount);
  }
  return amounts;
}
