function sort(list) {
  if (list.length < 2) return list;
  const half = Math.floor(list.length / 2);
  const left = sort(list.slice(0, half));
  const right = sort(list.slice(half));
  return merge(left, right);
}

function merge(left, right) {
  const merged = [];
  let i = 0;
  let j = 0;
  while (i < left.length && j < right.length) {
    if (left[i] <= right[j]) merged.push(left[i++]);
    else merged.push(right[j++]);
  }
  return [...merged, ...left.slice(i), ...right.slice(j)];
}
