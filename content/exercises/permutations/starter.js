function orders(crew) {
  // Return an array of arrays. No two names are the same.
}
