function fill(ocean, row, col) {
  // Write 2 in this empty cell, and in all that are joined to it.
}

function isSplit(ocean) {
  // Are the empty cells in more than one pocket?
}
