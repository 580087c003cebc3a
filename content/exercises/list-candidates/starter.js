function listCandidates(ocean, island) {
  const candidates = [];
  // Push each candidate once, as { row, col }.
  return candidates;
}
