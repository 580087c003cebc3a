const pegs = { A: [3, 2, 1], B: [], C: [] };

function move(discs, from, to, spare) {
  if (discs === 0) return;
  move(discs - 1, from, spare, to);
  pegs[to].push(pegs[from].pop());
  console.log(`Disc ${discs}: ${from} to ${to}`);
  move(discs - 1, spare, to, from);
}
